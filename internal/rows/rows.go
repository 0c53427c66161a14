// Package rows holds a table's rows in a copy-on-write tree. Changing a row
// copies one path, and comparing two versions visits only the paths that differ,
// so the cost of a call follows the rows that it changes.
package rows

import (
	"iter"
	"slices"
)

// A Digest stands for a row's key and cells. A set's is the sum of its rows',
// so that it is kept up to date without reading the others.
type Digest [2]uint64

// Plus adds another digest.
func (d Digest) Plus(o Digest) Digest { return Digest{d[0] + o[0], d[1] + o[1]} }

func (d Digest) minus(o Digest) Digest { return Digest{d[0] - o[0], d[1] - o[1]} }

// A Row never changes once it is in a set.
type Row struct {
	Cells  []int64
	Digest Digest
}

const (
	leafRows     = 32
	branchLeaves = 64
	branchRows   = leafRows * branchLeaves
)

type (
	leaf   [leafRows]*Row
	branch [branchLeaves]*leaf
)

// A Set is one version of a table. It never changes, and the zero Set is empty.
type Set struct {
	branches []*branch
	Len      int
	Next     int // one past the highest id ever used, so that no id names two rows
	Digest   Digest
}

// An Edit puts a row under an id or, with nil, removes the row there.
type Edit struct {
	ID  int
	Row *Row
}

func (s *Set) branch(i int) *branch {
	if i < 0 || i >= len(s.branches) {
		return nil
	}
	return s.branches[i]
}

func (b *branch) leaf(i int) *leaf {
	if b == nil {
		return nil
	}
	return b[i]
}

func (l *leaf) row(i int) *Row {
	if l == nil {
		return nil
	}
	return l[i]
}

// Get returns nil if no row has that id.
func (s *Set) Get(id int) *Row {
	if id < 0 {
		return nil
	}
	return s.branch(id / branchRows).leaf(id % branchRows / leafRows).row(id % leafRows)
}

// With returns the set after some edits. Those in order of id copy each node once.
func (s *Set) With(edits []Edit) Set {
	next := *s
	next.branches = slices.Clone(s.branches)
	var ownBranch *branch
	var ownLeaf *leaf
	for _, e := range edits {
		b, l := e.ID/branchRows, e.ID%branchRows/leafRows
		for len(next.branches) <= b {
			next.branches = append(next.branches, nil)
		}
		ownBranch = own(&next.branches[b], ownBranch)
		ownLeaf = own(&ownBranch[l], ownLeaf)
		if old := ownLeaf[e.ID%leafRows]; old != nil {
			next.Len, next.Digest = next.Len-1, next.Digest.minus(old.Digest)
		}
		if e.Row != nil {
			next.Len, next.Digest = next.Len+1, next.Digest.Plus(e.Row.Digest)
		}
		ownLeaf[e.ID%leafRows], next.Next = e.Row, max(next.Next, e.ID+1)
	}
	return next
}

// own makes the node in a slot safe to write: a copy, unless it is the last one made.
func own[Node branch | leaf](slot **Node, last *Node) *Node {
	if last == nil || *slot != last {
		fresh := new(Node)
		if *slot != nil {
			*fresh = **slot
		}
		*slot = fresh
	}
	return *slot
}

// All visits the rows in order of id.
func (s *Set) All() iter.Seq2[int, *Row] {
	return func(yield func(int, *Row) bool) {
		for d := range new(Set).Differences(s) {
			if !yield(d.ID, d.After) {
				return
			}
		}
	}
}

// A Difference is a row that two sets do not share. A side is nil where there is no such row.
type Difference struct {
	ID            int
	Before, After *Row
}

// Differences visits, in order of id, the rows in which after differs from s.
func (s *Set) Differences(after *Set) iter.Seq[Difference] {
	return func(yield func(Difference) bool) {
		for b := range max(len(s.branches), len(after.branches)) {
			was, is := s.branch(b), after.branch(b)
			for l := 0; was != is && l < branchLeaves; l++ {
				if !differences(b*branchRows+l*leafRows, was.leaf(l), is.leaf(l), yield) {
					return
				}
			}
		}
	}
}

func differences(first int, was, is *leaf, yield func(Difference) bool) bool {
	for i := 0; was != is && i < leafRows; i++ {
		if before, after := was.row(i), is.row(i); !same(before, after) && !yield(Difference{first + i, before, after}) {
			return false
		}
	}
	return true
}

func same(a, b *Row) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Digest == b.Digest
}
