package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

// This file names the signs that an input method types in place of YAML's own.
// They are sound in prose, so one is blamed only where something has gone wrong.

// A lookalike is a sign that is easily taken for a plain one.
type lookalike struct {
	name  string
	plain rune
}

const wideSpace = '\u3000'

var lookalikes = map[rune]lookalike{
	'：': {"a full-width colon", ':'}, '﹕': {"a small colon", ':'}, '︓': {"a vertical colon", ':'},
	'∶': {"a ratio sign", ':'}, '꞉': {"a modifier colon", ':'},
	'，': {"a full-width comma", ','}, '﹐': {"a small comma", ','}, '、': {"an ideographic comma", ','}, '،': {"an Arabic comma", ','},
	'｛': {"a full-width brace", '{'}, '｝': {"a full-width brace", '}'},
	'［': {"a full-width bracket", '['}, '］': {"a full-width bracket", ']'},
	'【': {"a lenticular bracket", '['}, '】': {"a lenticular bracket", ']'},
	'（': {"a full-width bracket", '('}, '）': {"a full-width bracket", ')'},
	'－': {"a full-width dash", '-'}, '–': {"an en dash", '-'}, '−': {"a typeset minus", '-'},
	'＝': {"a full-width equals sign", '='}, '＋': {"a full-width plus", '+'}, '！': {"a full-width exclamation mark", '!'},
	'＜': {"a full-width less-than sign", '<'}, '＞': {"a full-width greater-than sign", '>'},
	'｜': {"a full-width bar", '|'}, '＃': {"a full-width number sign", '#'},
	wideSpace: {"a full-width space", ' '},
}

func nameLookalike(sign rune) string {
	l := lookalikes[sign]
	return fmt.Sprintf(`the "%c" here is %s; write a plain "%c"`, sign, l.name, l.plain)
}

func isColon(r rune) bool { return r == ':' || r > unicode.MaxASCII && lookalikes[r].plain == ':' }

// lookalikeAfter finds a lookalike that ends the first word at a place.
func (f *file) lookalikeAfter(at world.Pos) (world.Pos, bool) {
	line := f.line(at.Line)
	i := at.Column - 1
	skip := func(match func(rune) bool) {
		for limit := min(len(line), i+maxID); i < limit && match(line[i]); {
			i++
		}
	}
	skip(func(r rune) bool { return strings.ContainsRune(` -"'`, r) })
	skip(func(r rune) bool { return r == '-' || wordRune(r) })
	if i+1 < len(line) && line[i] == ':' && line[i+1] == wideSpace {
		i++
	}
	skip(func(r rune) bool { return r == ' ' })
	at.Column = i + 1
	return at, i < len(line) && lookalikes[line[i]].plain != 0
}

func (f *file) sign(at world.Pos) rune { return f.runes[f.offset(at.Line, at.Column)] }

// blameLookalike gives an error better advice, if a lookalike stands where it points.
func (f *file) blameLookalike(at world.Pos, message string) (world.Pos, string) {
	found, ok := f.lookalikeAfter(at)
	if !ok {
		return at, message
	}
	cause, _, _ := strings.Cut(message, "; ")
	return found, cause + "; " + nameLookalike(f.sign(found))
}

var soundKey = lazyPattern(`^ *(?:- +)*[\pL\pM\pN_:-]+:( |$)`)

// suspects lists the lookalikes that could have caused a fault. YAML reads a line
// with no plain colon as the start of a long value, and stumbles only at the next key.
func (f *file) suspects(at world.Pos) []world.Pos {
	top := at.Line
	for top > 1 && !soundKey().MatchString(string(f.line(top-1))) {
		top--
	}
	var found []world.Pos
	for n := top; n < at.Line; n++ {
		if head, ok := f.lookalikeAfter(world.Pos{File: f.path, Line: n, Column: 1}); ok {
			found = append(found, head)
		}
	}
	found = found[:min(len(found), maxSuspects/2)]
	for i, r := range f.line(at.Line) {
		if lookalikes[r].plain != 0 && len(found) < maxSuspects {
			found = append(found, world.Pos{File: f.path, Line: at.Line, Column: i + 1})
		}
	}
	return found
}

// mendLookalike finds a lookalike without which YAML gets past an error, and
// returns the file with the plain sign in its place.
func (f *file) mendLookalike(at world.Pos, err error) (found fault, mended string, ok bool) {
	for _, suspect := range f.suspects(at) {
		offset, sign := f.offset(suspect.Line, suspect.Column), f.sign(suspect)
		plain := []rune{lookalikes[sign].plain}
		if isColon(sign) {
			plain = append(plain, ' ')
		}
		mended = string(slices.Concat(f.runes[:offset], plain, f.runes[offset+1:]))
		if _, next := load(mended); next == nil || movedPast(suspect, err, next) {
			return fault{suspect, nameLookalike(sign), true}, mended, true
		}
	}
	return fault{}, "", false
}

// movedPast reports whether mending a sign left another error, further on.
func movedPast(sign world.Pos, before, after error) bool {
	was, _ := errors.AsType[*yaml.LoadError](before)
	now, _ := errors.AsType[*yaml.LoadError](after)
	if was == nil || now == nil {
		return false
	}
	if now.Mark.Line == sign.Line { // mending a colon moves the rest of the line by one
		return now.Mark.Column > max(sign.Column, was.Mark.Column+1)
	}
	same := now.Message == was.Message && now.Mark.Line == was.Mark.Line && now.ContextMark.Line == was.ContextMark.Line
	return !same && now.Mark.Line > sign.Line
}

// swallowedKey warns of a key that a lookalike colon has made into part of a short form's value.
func (r *reader) swallowedKey(n *node) {
	end := strings.IndexFunc(n.raw.Value, isColon)
	if end <= 0 || !plain(n.raw) || n.shape.key(strings.TrimSpace(n.raw.Value[:end])) == nil {
		return
	}
	if at, ok := n.file.lookalikeAfter(n.pos()); ok {
		sign := n.file.sign(at)
		r.warnf(at, "`%s` is read as part of the value, since %s", strings.TrimSpace(n.raw.Value[:end]), nameLookalike(sign))
	}
}
