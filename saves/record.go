package saves

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// format is the version of the records that this program writes.
const format = 2

// migrations[i] turns a body of format i+1 into one of format i+2. Records are
// migrated as they are read, so an old save is continued and never rewritten.
var migrations = [format - 1]func(k kind, body []byte) ([]byte, error){
	// Format 2 adds rows, and a game of format 1 has none: a step with no sum of them has the right one.
	func(_ kind, body []byte) ([]byte, error) { return body, nil },
}

// A kind says what a record's body is.
type kind byte

const (
	headerKind   kind = 'H'
	scenarioKind kind = 'Y'
	stepKind     kind = 'J'
	stateKind    kind = 'S'
)

// A record is one value in the database. It describes and checks itself, so it
// can be found again in a file whose pages no longer make a tree. Its frame is
// the same in every format: mark, format, kind, day, n, link, size, body, sum.
type record struct {
	format byte
	kind   kind
	day, n uint32
	link   uint32 // a step has the sum of the step before; a state, that of its step
	body   []byte
	sum    uint32 // CRC-32C of all before it
}

const (
	mark      = "\x89CSG"
	frontSize = len(mark) + 2 + 4*4
	sumSize   = 4
	mostBody  = 64 << 20
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(data []byte) uint32 { return crc32.Checksum(data, castagnoli) }

// seal returns the record's bytes, and sets its sum.
func (r *record) seal() []byte {
	if r.format == 0 {
		r.format = format
	}
	data := make([]byte, 0, frontSize+len(r.body)+sumSize)
	data = append(append(data, mark...), r.format, byte(r.kind))
	for _, v := range []uint32{r.day, r.n, r.link, uint32(len(r.body))} {
		data = binary.BigEndian.AppendUint32(data, v)
	}
	data = append(data, r.body...)
	r.sum = checksum(data)
	return binary.BigEndian.AppendUint32(data, r.sum)
}

// unseal reads the record at the start of data, if a sound one is there. It
// keeps no reference to data.
func unseal(data []byte) (r record, ok bool) {
	if len(data) < frontSize+sumSize || string(data[:len(mark)]) != mark {
		return r, false
	}
	number := func(i int) uint32 { return binary.BigEndian.Uint32(data[len(mark)+2+4*i:]) }
	if size := number(3); size > mostBody || int(size) > len(data)-frontSize-sumSize {
		return r, false
	}
	end := frontSize + int(number(3))
	sum := binary.BigEndian.Uint32(data[end:])
	if sum != checksum(data[:end]) || data[len(mark)] == 0 {
		return r, false
	}
	return record{data[len(mark)], kind(data[len(mark)+1]), number(0), number(1), number(2), bytes.Clone(data[frontSize:end]), sum}, true
}

// key sorts the journal by day, and so by step.
func (r *record) key() []byte {
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, r.day), r.n)
}

// follows reports whether r is the step after prev or, if prev is nil, the opening.
func (r *record) follows(prev *record) bool {
	if prev == nil {
		return r.kind == stepKind && r.n == 0
	}
	return r.kind == stepKind && r.n == prev.n+1 && r.link == prev.sum && r.day >= prev.day
}

// current returns the body in the present format.
func (r *record) current() (body []byte, err error) {
	if r.format > format {
		return nil, newerFormat(r.format)
	}
	body = r.body
	for _, migrate := range migrations[r.format-1:] {
		if body, err = migrate(r.kind, body); err != nil {
			return nil, err
		}
	}
	return body, nil
}
