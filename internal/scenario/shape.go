package scenario

import (
	"cmp"
	"slices"
)

// A form is a way of writing a value.
type form uint8

const (
	formText       form = iota // taken as typed
	formID                     // an id that is being defined
	formExpression             // a condition or a value
	formNumber
	formTruth
	formClock
	formRecord // fixed keys
	formTable  // keys of the author's choosing
	formList   // a list of one may be the bare item
)

// A shape says what may be written in one place. The loader and the JSON Schema
// both follow shapes, so they cannot disagree.
type shape struct {
	form form
	name string // what a message calls it

	choices  []string // formText: if set, the only words allowed
	blank    bool     // formExpression: it may be empty
	min, max int64    // formNumber: its range. formTable, formList: max is the most entries

	keys  []key  // formRecord
	short string // formRecord: the key for which a bare value stands
	open  bool   // formRecord: several files may each give some of its keys

	index *shape // formTable: its keys
	item  *shape // formTable, formList
	bare  bool   // formTable: one bare item may stand for the table
	lone  *shape // formTable: what that bare item is, if it is not like the others
	set   bool   // formTable: a list of keys stands for each of them being true
}

// A key is one of a record's fixed keys.
type key struct {
	name     string
	shape    *shape
	help     string
	required bool
	fallback int64 // for a number
}

func may(name string, s *shape, help string) key { return key{name: name, shape: s, help: help} }

func must(name string, s *shape, help string) key {
	return key{name: name, shape: s, help: help, required: true}
}

func (k key) or(fallback int64) key {
	k.fallback = fallback
	return k
}

func record(name string, groups ...[]key) *shape {
	return &shape{form: formRecord, name: name, keys: slices.Concat(groups...)}
}

func (s *shape) shortFor(key string) *shape {
	s.short = key
	return s
}

func (s *shape) merged() *shape {
	s.open = true
	return s
}

func table(index, item *shape, most int64) *shape {
	return &shape{form: formTable, index: index, item: item, max: most}
}

func list(item *shape, most int64) *shape { return &shape{form: formList, item: item, max: most} }

func number(lo, hi int64) *shape {
	return &shape{form: formNumber, name: "a whole number", min: lo, max: hi}
}

func oneOf(choices ...string) *shape {
	return &shape{form: formText, name: "a word", choices: choices}
}

// alone is the shape of the one bare item that stands for a table.
func (s *shape) alone() *shape { return cmp.Or(s.lone, s.item) }

func (s *shape) key(name string) *key {
	for i := range s.keys {
		if s.keys[i].name == name {
			return &s.keys[i]
		}
	}
	return nil
}

func (s *shape) keyNames() []string {
	names := make([]string, len(s.keys))
	for i, k := range s.keys {
		names[i] = k.name
	}
	return names
}

// describe says what to write, for a message.
func (s *shape) describe() string {
	switch s.form {
	case formRecord:
		return "the keys of " + s.name
	case formList:
		return s.item.name + ", or a list of them"
	default:
		return s.name
	}
}
