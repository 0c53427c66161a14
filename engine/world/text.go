package world

import (
	"strings"

	"countersign/internal/lang"
)

// Text is authored prose with alternatives. The first Line whose When holds is
// used; failing that, the lines with no When take turns.
type Text []Line

// A Line is one alternative. Paragraphs are parted by "\n", and in narration
// one that starts with a person's id and ": " is that person speaking.
type Line struct {
	When    *Expr
	Pieces  []Piece
	Passage int // index into Domain.Passages
}

// A Piece is fixed words followed by a computed value, if it has one.
type Piece struct {
	Words string
	Value *Expr
}

// Pick chooses the line to use now, or nil if there is none.
func (t Text) Pick(env Env, turn int) *Line {
	plain := 0
	for i := range t {
		if t[i].When == nil {
			plain++
		} else if t[i].When.Holds(env) {
			return &t[i]
		}
	}
	if plain == 0 {
		return nil
	}
	turn %= plain
	for i := range t {
		if t[i].When == nil {
			if turn == 0 {
				return &t[i]
			}
			turn--
		}
	}
	return nil
}

// Render fills in a line's values. It reports false if one could not be
// computed, and writes "?" in its place. A nil line is empty.
func (l *Line) Render(env Env) (text string, ok bool) {
	if l == nil {
		return "", true
	}
	if len(l.Pieces) == 1 && l.Pieces[0].Value == nil {
		return l.Pieces[0].Words, true
	}
	var b strings.Builder
	var value string // that the next words follow
	ok = true
	for _, p := range l.Pieces {
		b.WriteString(lang.Agree(value, p.Words))
		if value = ""; p.Value == nil {
			continue
		}
		if v, fine := p.Value.Eval(env); fine {
			value = env.State.domain.Format(p.Value.Type, v)
		} else {
			value, ok = "?", false
		}
		b.WriteString(value)
	}
	return b.String(), ok
}
