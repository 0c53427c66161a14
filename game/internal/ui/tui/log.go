package tui

import (
	"slices"
	"strings"

	"countersign/engine"
	"countersign/game/internal/play/session"
	"countersign/internal/present"
)

// lineFault is for what the machine could not do.
const lineFault engine.LineKind = "fault"

// A log is what has been read today, and how far.
type log struct {
	lines   []engine.Line
	markNew bool // from the second day, prose that is new stands out

	leaf
	starts []int // the first row of each line
	width  int
	theme  *theme

	fresh  int  // the first line of the latest move
	top    int  // the first row shown, if pinned
	pinned bool // else the last row is at the bottom
	unread bool // pinned by a move that gave more than fits, and not by the player
}

// layout wraps the lines that have no rows yet, and all of them if the width or theme is new.
func (l *log) layout(t *theme, w int) {
	if w != l.width || t != l.theme {
		at, exact := slices.BinarySearch(l.starts, l.top)
		if !exact {
			at--
		}
		l.rows, l.starts, l.width, l.theme = nil, nil, w, t
		defer func() { l.top = l.rowOf(max(at, 0)) }()
	}
	for i := len(l.starts); i < len(l.lines); i++ {
		if i > 0 && parted(l.lines[i-1].Kind, l.lines[i].Kind) {
			l.rows = append(l.rows, "")
		}
		l.starts = append(l.starts, len(l.rows))
		l.rows = append(l.rows, t.entry(l.lines[i], w, l.markNew)...)
	}
	l.fill(l.rows)
}

func (l *log) rowOf(line int) int {
	if line < len(l.starts) {
		return l.starts[line]
	}
	return len(l.rows)
}

// freshRows is the height of the latest move's text.
func (l *log) freshRows() int { return len(l.rows) - l.rowOf(l.fresh) }

// reveal shows the latest move from its start, in a pane of height h.
func (l *log) reveal(h int) {
	l.top = l.rowOf(l.fresh)
	l.pinned = l.freshRows() > h
	l.unread = l.pinned
}

// pane fits the leaf to a height, and scrolls it to where the reader is.
func (l *log) pane(h int) *leaf {
	l.SetHeight(h)
	if l.pinned {
		l.SetYOffset(l.top)
	} else {
		l.SetYOffset(len(l.rows))
	}
	return &l.leaf
}

func (l *log) first(h int) int { return l.pane(h).YOffset() }

// below counts the rows under a pane of height h.
func (l *log) below(h int) int { return max(len(l.rows)-l.first(h)-h, 0) }

func (l *log) scroll(by, h int) {
	l.top, l.pinned = max(l.first(h)+by, 0), true
	if l.below(h) == 0 {
		l.pinned, l.unread = false, false
	}
}

// parted reports whether a blank row goes between two kinds of line.
func parted(before, kind engine.LineKind) bool {
	switch kind {
	case engine.LineYou, engine.LineNotice, lineFault:
		return true
	case session.LineHint:
		return before != kind
	case engine.LinePlace:
		return before != engine.LineYou
	case session.LineInfo:
		return before != kind && before != engine.LineNarration
	default:
		return false
	}
}

// entry draws one line. Each kind has its own mark, in a gutter that also marks what is new.
func (t *theme) entry(l engine.Line, w int, markNew bool) []string {
	switch l.Kind {
	case engine.LineNarration, engine.LineSpeech:
		return t.prose(l, w, markNew)
	case engine.LinePlace:
		return hang("  "+t.accent.on(l.Label)+"  ", t.strong, l.Text, w)
	case engine.LineDay, engine.LineEnding:
		return hang("  ", bold, l.Text, w)
	case engine.LineYou:
		return hang(t.accent.on("› "), t.accent, l.Text, w)
	case engine.LineSight:
		return hang("  ", t.dim.and(italic), l.Text, w)
	case engine.LineNote:
		return hang(t.note.on("✎ "), t.note, t.plain(l), w)
	case engine.LineMeter:
		return hang(t.figure.on("  ± "), t.figure, l.Text, w)
	case engine.LineReason:
		return hang(t.dim.on("  ∙ "), italic, l.Text, w)
	case engine.LineCall:
		return hang(t.dim.on("  » "), t.dim, l.Text, w)
	case engine.LineHold:
		return hang(t.warn.on("! "), t.warn, l.Text, w)
	case engine.LineNotice:
		return hang(t.warn.on("* "), t.warn, l.Text, w)
	case lineFault:
		return hang(t.bad.on("✗ "), t.bad, l.Text, w)
	case session.LineHint:
		return hang(t.note.on("? "), italic, t.plain(l), w)
	default:
		return hang("  ", bare, t.plain(l), w)
	}
}

// plain is a line with its label, in words.
func (t *theme) plain(l engine.Line) string {
	return present.Plain(t.Printer, string(l.Kind), l.Label, l.Text)
}

func (t *theme) prose(l engine.Line, w int, markNew bool) []string {
	gutter, body, name := "  ", bare, bold
	if l.Old {
		body, name = t.dim, t.dim
	} else if markNew {
		gutter = t.note.on("▎") + " "
	}
	if l.Kind == engine.LineNarration {
		return indent(gutter, hang("", body, l.Text, w-2))
	}
	rows := wrap(l.Label+"  "+t.quoted(l.Text), w-4)
	for i, row := range rows {
		if rest, ok := strings.CutPrefix(row, l.Label); ok && i == 0 {
			rows[i] = name.on(l.Label) + body.on(rest)
		} else {
			rows[i] = "  " + body.on(row)
		}
	}
	return indent(gutter, rows)
}
