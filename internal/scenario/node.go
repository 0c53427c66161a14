package scenario

import (
	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

// A node is a value that fits its shape, with every short form spelled out.
// A nil node is an absent key, and reads as empty.
type node struct {
	shape *shape
	file  *file
	raw   *yaml.Node
	key   *node   // in a record or a table
	items []*node // of a record, a table or a list
	text  string  // of a single value, as typed
	n     int64   // of a number, a truth or a clock
	bad   bool    // already reported, so it reads as empty
	bare  bool    // written in a short form
}

func (n *node) pos() world.Pos {
	return world.Pos{File: n.file.path, Line: n.raw.Line, Column: n.raw.Column}
}

// head is where a value's key is, or else the value.
func (n *node) head() world.Pos {
	if n.key != nil {
		return n.key.pos()
	}
	return n.pos()
}

// cursor starts at a single value's first word.
func (n *node) cursor() cursor {
	switch {
	case n.raw.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return cursor{n.file, n.file.offset(n.raw.Line+1, 1)}
	case n.raw.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return cursor{n.file, n.file.offset(n.raw.Line, n.raw.Column+1)}
	default:
		return cursor{n.file, n.file.offset(n.raw.Line, n.raw.Column)}
	}
}

func (n *node) ok() bool { return n != nil && !n.bad }

func (n *node) all() []*node {
	if n == nil {
		return nil
	}
	return n.items
}

func (n *node) get(key string) *node {
	for _, item := range n.all() {
		if item.key.text == key {
			return item
		}
	}
	return nil
}

func (n *node) string() string {
	if !n.ok() {
		return ""
	}
	return n.text
}

// number reads a key of a record, or the key's default.
func (n *node) number(key string) int64 {
	if item := n.get(key); item.ok() {
		return item.n
	}
	return n.shape.key(key).fallback
}

func (n *node) int(key string) int { return int(n.number(key)) }

func (n *node) is(key string) bool { return n.number(key) != 0 }
