package tui

import (
	"slices"

	"countersign/internal/lang"
)

// A part is one thing that the modal says of a held call.
type part struct {
	strip
	least, enough int                  // the rows that it asks for when there is little room, and when there is some
	brief         func(n int) []string // it in at most n rows, when that is fewer than its height
	table         int                  // how many changed rows it lists, if it is a table
	rank          rank
}

// A rank is a part's claim on the room. What the rehearsal found comes before what anyone says.
type rank int

const (
	rankCall rank = iota
	rankOrders
	rankChanges
	rankShows
	rankRows
	rankKnown
	rankPlea
	rankExchange
	rankGap
)

// gap is a blank row, where there is room for one.
var gap = part{strip: stripOf([]string{""}), enough: 1, rank: rankGap}

// A dossier is a held call set out for one size of screen. It is shown
// folded, with some of each part, until the player scrolls through the whole.
type dossier struct {
	of     dossierState
	parts  []part   // the call is first
	aside  []string // beside the parts, on a wide screen
	width  int      // of the parts
	room   int
	shares []int // the rows that each part has when folded
}

// fold shares out the room: the least to each part by rank, then enough, and the rest a row at a time.
func (d *dossier) fold() {
	d.shares = make([]int, len(d.parts))
	ranked := make([]int, len(d.parts))
	for i := range ranked {
		ranked[i] = i
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return int(d.parts[a].rank - d.parts[b].rank) })
	spare := d.room
	grow := func(wants func(p *part, has int) int) (grew bool) {
		for _, i := range ranked {
			p, has := &d.parts[i], d.shares[i]
			gets := min(wants(p, has), p.height, has+spare)
			if onlyHeading := p.table > 0 && gets < 2; gets > has && !onlyHeading {
				d.shares[i], spare, grew = gets, spare-(gets-has), true
			}
		}
		return grew
	}
	grow(func(p *part, _ int) int { return p.least })
	grow(func(p *part, _ int) int { return p.enough })
	for grow(func(p *part, has int) int { return max(has+1, p.least) }) {
	}
}

// height is that of the whole.
func (d *dossier) height() (n int) {
	for _, p := range d.parts {
		n += p.height
	}
	return n
}

// hidden counts what folding leaves out: lines of text, and the rows of long tables.
func (d *dossier) hidden() (lines, rows int) {
	for i, p := range d.parts {
		switch has := d.shares[i]; {
		case p.rank == rankGap:
		case p.table > fewRows:
			rows += p.table - max(has-1, 0)
		default:
			lines += p.height - has
		}
	}
	return lines, rows
}

// cut reports whether folding leaves out some of a kind of part.
func (d *dossier) cut(r rank) bool {
	for i, p := range d.parts {
		if p.rank == r && d.shares[i] < p.height {
			return true
		}
	}
	return false
}

func (d *dossier) folded() (rows []string) {
	for i, p := range d.parts {
		switch n := d.shares[i]; {
		case n == 0:
		case n < p.height && p.brief != nil:
			rows = append(rows, p.brief(n)...)
		default:
			rows = append(rows, p.draw(0, n)...)
		}
	}
	return rows
}

// lastTop is as far as the whole can be scrolled.
func (d *dossier) lastTop() int { return max(d.height()-d.room, 0) }

// pinned is how many rows stay in view as the rest scroll: the call's, unless they would leave too few.
func (d *dossier) pinned() int {
	if call := d.parts[0].height; call <= d.room/3 {
		return call
	}
	return 0
}

// scrolled draws the whole, with some rows gone off the top.
func (d *dossier) scrolled(top int) []string {
	rows := slices.Clone(d.parts[0].draw(0, d.pinned()))
	skip := top + len(rows)
	for _, p := range d.parts {
		if n := min(p.height-skip, d.room-len(rows)); n > 0 {
			rows = append(rows, p.draw(skip, n)...)
		}
		skip = max(skip-p.height, 0)
	}
	return rows
}

// outOfSight says how much is not on the screen, if any. The top is nothing while the dossier is folded.
func (t *theme) outOfSight(d *dossier, top int) string {
	var above, lines, rows int
	if top == nothing {
		lines, rows = d.hidden()
	} else {
		above, lines = top, d.lastTop()-top
	}
	var said []string
	if above > 0 {
		said = append(said, t.Say("app.lines_above", lang.Number("count", int64(above))))
	}
	if rows > 0 {
		said = append(said, t.Say("rows.below", lang.Number("count", int64(rows))))
	}
	if lines > 0 {
		said = append(said, t.Say("app.lines_below", lang.Number("count", int64(lines))))
	}
	return joined(" · ", said...)
}
