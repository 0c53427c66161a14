package rules

import (
	"slices"
	"strconv"

	"countersign/engine/world"
	"countersign/internal/prose"
)

// Source returns a line as a journal keeps it: its passage, and its values now.
// It is "" for a line with no words, and in a domain that has no passages.
func Source(l *world.Line, env world.Env) string {
	d := env.State.Domain()
	if l == nil || prose.Of(d) == nil || silent(l, env) {
		return ""
	}
	source := d.Passages[l.Passage]
	for _, piece := range l.Pieces {
		if piece.Value == nil {
			continue
		}
		if v, ok := piece.Value.Eval(env); ok {
			source += " " + SourceValue(d, piece.Value.Type, v)
		} else {
			source += " " + prose.Unknown
		}
	}
	return source
}

func silent(l *world.Line, env world.Env) bool {
	if slices.ContainsFunc(l.Pieces, func(p world.Piece) bool { return p.Words != "" }) {
		return false
	}
	text, _ := l.Render(env)
	return text == ""
}

// SourceValue writes a value as a source has it.
func SourceValue(d *world.Domain, t world.Type, v int64) string {
	if t == world.Phrase || t.Table() != world.None {
		return prose.Verbatim(d.Format(t, v))
	}
	switch t {
	case world.Truth:
		return strconv.FormatBool(v != 0)
	case world.Symbol:
		return strconv.Quote(d.Symbols[v])
	case world.Time:
		return d.Format(t, v)
	default:
		return strconv.FormatInt(v, 10)
	}
}

// ChangeSource is the source of a change to a variable: its values before and after.
func ChangeSource(d *world.Domain, t world.Type, before, after int64) string {
	return SourceValue(d, t, before) + " " + SourceValue(d, t, after)
}
