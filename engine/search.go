package engine

import (
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
)

// mostWords is how many words of a query count. Each is a bit of a wordSet.
const mostWords = 64

type wordSet uint64

// A search finds words in a table's rows. It words each distinct value only once.
type search struct {
	*cells
	words []string
	all   wordSet
	seen  []map[int64]wordSet // for each shown column
}

func (c *cells) search(query string) search {
	words := strings.Fields(strings.ToLower(query))
	words = words[:min(len(words), mostWords)]
	s := search{c, words, wordSet(1)<<len(words) - 1, make([]map[int64]wordSet, len(c.shown))}
	for i := range s.seen {
		s.seen[i] = map[int64]wordSet{}
	}
	return s
}

// finds reports whether every word is in a row's key or in some shown cells of it.
func (s *search) finds(row int, sides ...[]int64) bool {
	found := s.inLabelled(s.key(row))
	for _, side := range sides {
		for column, cell := range side {
			if found != s.all {
				found |= s.inCell(column, cell)
			}
		}
	}
	return found == s.all
}

// inCell finds an amount with or without its digit groups, and a choice as it is shown or typed.
func (s *search) inCell(column int, cell int64) wordSet {
	kind := s.presenter.Domain.Tables[s.table].Columns[s.shown[column]].Type
	if kind == world.Phrase { // texts seldom repeat, and need no wording but a translator's
		return s.inLabelled(s.presenter.Domain.Symbols[cell])
	}
	found, ok := s.seen[column][cell]
	if ok {
		return found
	}
	found = s.inValue(value(s.presenter, kind, cell))
	s.seen[column][cell] = found
	return found
}

func (s *search) inLabelled(text string) wordSet {
	if label := s.presenter.Choice(text); label != text {
		return s.in(text) | s.in(label)
	}
	return s.in(text)
}

// inRow searches a row that has been worded already.
func (s *search) inRow(row RowChange) wordSet {
	found := s.in(row.Key) | s.in(row.Label)
	for _, v := range slices.Concat(row.Before, row.After) {
		found |= s.inValue(v)
	}
	return found
}

func (s *search) inValue(v Value) (found wordSet) {
	found = s.in(v.Text)
	switch typed := v.JSON.(type) {
	case int64:
		found |= s.in(strconv.FormatInt(typed, 10))
	case string:
		found |= s.in(typed)
	}
	return found
}

func (s *search) in(text string) (found wordSet) {
	text = strings.ToLower(text)
	for i, word := range s.words {
		if strings.Contains(text, word) {
			found |= 1 << i
		}
	}
	return found
}
