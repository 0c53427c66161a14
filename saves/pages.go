package saves

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
	"strconv"

	"countersign/internal/lang"
)

// The layout of a bbolt file, version 2.
const (
	pageSize    = 4096
	pageHeader  = 16 // id, flags, count, overflow
	elementSize = 16
	metaSize    = 64 // magic, version, page size, flags, root, sequence, free list, pages, transaction, sum
	boltMagic   = 0xED0CDAED

	branchPage = 0x01
	leafPage   = 0x02
	freePage   = 0x10
	bucketFlag = 0x01 // of a leaf's element

	mostDepth = 16
)

var native = binary.NativeEndian

// A survey checks a file's pages before bbolt may trust them. Left to itself,
// bbolt follows a cycle for ever, allocates whatever a size says, writes over a
// page that is wrongly listed as free, and falls back on an older commit.
type survey struct {
	file     io.ReaderAt
	thorough bool
	claimed  []bool   // each page must have exactly one owner
	skipped  []uint64 // leaves that a move does not rewrite
}

// checkPages accounts for every page. Unless it is thorough, it reads the old
// leaves of the journal only where it needs their length.
func checkPages(file io.ReaderAt, size int64, thorough bool) error {
	meta, err := latestMeta(file)
	if err != nil {
		return err
	}
	root, free, pages := native.Uint64(meta[16:]), native.Uint64(meta[32:]), native.Uint64(meta[40:])
	if pages < 2 || pages > uint64(size/pageSize) {
		return damage(lang.M("saves.why.cut_short"))
	}
	s := survey{file: file, thorough: thorough, claimed: make([]bool, pages)}
	s.claimed[0], s.claimed[1] = true, true
	if err := s.freeList(free); err != nil {
		return err
	}
	if _, err := s.tree(root, nil, 0); err != nil {
		return err
	}
	for _, id := range s.skipped {
		if id+1 < pages && !s.claimed[id+1] {
			if _, err := s.extent(id); err != nil {
				return err
			}
		}
	}
	for id, claimed := range s.claimed {
		if !claimed {
			return badPage(uint64(id))
		}
	}
	return nil
}

// latestMeta needs both meta pages, since a lost one may have been the later.
func latestMeta(file io.ReaderAt) ([]byte, error) {
	var sound [][]byte
	for page := range int64(2) {
		meta, sum := make([]byte, metaSize), fnv.New64a()
		_, err := file.ReadAt(meta, page*pageSize+pageHeader)
		sum.Write(meta[:metaSize-8])
		if err == nil && native.Uint32(meta) == boltMagic && native.Uint32(meta[8:]) == pageSize && native.Uint64(meta[metaSize-8:]) == sum.Sum64() {
			sound = append(sound, meta)
		}
	}
	switch {
	case len(sound) == 0:
		return nil, noSave
	case len(sound) == 1:
		return nil, damage(lang.M("saves.why.last_move"))
	case native.Uint64(sound[0][48:]) > native.Uint64(sound[1][48:]):
		return sound[0], nil
	default:
		return sound[1], nil
	}
}

func badPage(id uint64) error {
	return damage(lang.M("saves.why.page", lang.Text("page", strconv.FormatUint(id, 10))))
}

func (s *survey) claim(id uint64) error {
	if id >= uint64(len(s.claimed)) || s.claimed[id] {
		return damage(lang.M("saves.why.page_index"))
	}
	s.claimed[id] = true
	return nil
}

// extent claims the pages that a page runs on into, and returns its whole size.
func (s *survey) extent(id uint64) (int, error) {
	var header [pageHeader]byte
	if _, err := s.file.ReadAt(header[:], int64(id)*pageSize); err != nil {
		return 0, err
	}
	overflow := uint64(native.Uint32(header[12:]))
	if native.Uint64(header[:]) != id || overflow > 4*mostBody/pageSize {
		return 0, badPage(id)
	}
	for i := range overflow {
		if err := s.claim(id + 1 + i); err != nil {
			return 0, err
		}
	}
	return int(overflow+1) * pageSize, nil
}

func (s *survey) page(id uint64) ([]byte, error) {
	if err := s.claim(id); err != nil {
		return nil, err
	}
	size, err := s.extent(id)
	if err != nil {
		return nil, err
	}
	page := make([]byte, size)
	_, err = s.file.ReadAt(page, int64(id)*pageSize)
	return page, err
}

func (s *survey) freeList(id uint64) error {
	page, err := s.page(id)
	if err != nil {
		return err
	}
	count, ids := uint64(native.Uint16(page[10:])), page[pageHeader:]
	if count == 0xFFFF {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if native.Uint16(page[8:]) != freePage || count > uint64(len(ids)/8) {
		return badPage(id)
	}
	for i := range count {
		if err := s.claim(native.Uint64(ids[8*i:])); err != nil {
			return err
		}
	}
	return nil
}

// tree checks a page and those under it. first is the key that its parent has for it.
func (s *survey) tree(id uint64, first []byte, depth int) (leaf bool, err error) {
	page, err := s.page(id)
	if err != nil {
		return false, err
	}
	all, leaf, ok := elements(page)
	if !ok || depth > mostDepth || first != nil && (len(all) == 0 || !bytes.Equal(first, all[0].key)) {
		return false, badPage(id)
	}
	if leaf {
		return true, s.buckets(id, all, depth)
	}
	skip := false // the last child comes first, and shows whether the others are leaves
	for i := len(all) - 1; i >= 0 && err == nil; i-- {
		if skip {
			s.skipped, err = append(s.skipped, all[i].child), s.claim(all[i].child)
		} else {
			skip, err = s.tree(all[i].child, all[i].key, depth+1)
			skip = skip && !s.thorough
		}
	}
	return false, err
}

// buckets checks the buckets in a leaf. A small one lies inside its value.
func (s *survey) buckets(id uint64, all []element, depth int) error {
	const bucketHeader = 16 // root, sequence
	for _, e := range all {
		switch {
		case !e.bucket:
		case len(e.value) < bucketHeader:
			return badPage(id)
		case native.Uint64(e.value) != 0:
			thorough := s.thorough
			s.thorough = thorough || bytes.Equal(e.key, rowsBucket) // a move may rewrite any of its leaves
			_, err := s.tree(native.Uint64(e.value), nil, depth+1)
			if s.thorough = thorough; err != nil {
				return err
			}
		default:
			if _, leaf, ok := elements(e.value[bucketHeader:]); !ok || !leaf {
				return badPage(id)
			}
		}
	}
	return nil
}

type element struct {
	key, value []byte
	bucket     bool
	child      uint64
}

// elements reads a branch or a leaf, whose keys and values must lie end to end, in order.
func elements(page []byte) (all []element, leaf, ok bool) {
	if len(page) < pageHeader {
		return nil, false, false
	}
	flags, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	next := uint64(pageHeader + count*elementSize)
	if leaf = flags == leafPage; !leaf && (flags != branchPage || count == 0) || next > uint64(len(page)) {
		return nil, false, false
	}
	all = make([]element, count)
	for i := range all {
		at := pageHeader + i*elementSize
		field := func(n int) uint64 { return uint64(native.Uint32(page[at+4*n:])) }
		offset, keySize, valueSize := field(0), field(1), uint64(0)
		if leaf {
			all[i].bucket, offset, keySize, valueSize = field(0)&bucketFlag != 0, field(1), field(2), field(3)
		} else {
			all[i].child = native.Uint64(page[at+8:])
		}
		if uint64(at)+offset != next || keySize == 0 || next+keySize+valueSize > uint64(len(page)) {
			return nil, false, false
		}
		all[i].key, all[i].value = page[next:next+keySize], page[next+keySize:next+keySize+valueSize]
		if i > 0 && bytes.Compare(all[i-1].key, all[i].key) >= 0 {
			return nil, false, false
		}
		next += keySize + valueSize
	}
	return all, leaf, true
}
