package tui

import (
	"cmp"
	"slices"
	"strconv"
)

// A ruling is the width of each column of a sheet. One that is left out has none.
type ruling struct {
	key     int
	columns []int
	more    string // says how many are left out
}

// rule shares out a width. Changed columns are served first, text is cut short, and a number never is.
func (s *sheet) rule(w int) ruling {
	r := ruling{key: min(max(s.keyWidth, min(width(s.Name), leastText)), w/3)}
	room := w - markWidth - r.key
	r.columns = s.share(room)
	if slices.Contains(r.columns, 0) {
		r.columns = s.share(room - len(" +99"))
		r.more = "+" + strconv.Itoa(len(slices.DeleteFunc(slices.Clone(r.columns), func(w int) bool { return w > 0 })))
	}
	return r
}

// ruleWhole leaves out the longest columns, changed ones last, until no cell in the rest is cut.
func (s *sheet) ruleWhole(w int) ruling {
	r := ruling{key: s.rule(w).key, columns: make([]int, len(s.needs))}
	order := make([]int, len(s.needs))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.needs[a].width, s.needs[b].width) })
	room := w - markWidth - r.key
	for _, changed := range []bool{true, false} {
		for _, i := range order {
			if n := s.needs[i]; n.changed == changed && n.width+columnGap <= room {
				r.columns[i], room = n.width, room-n.width-columnGap
			}
		}
	}
	return r
}

func (s *sheet) share(room int) []int {
	widths := make([]int, len(s.needs))
	for _, changed := range []bool{true, false} {
		for i, n := range s.needs {
			least := n.width
			switch {
			case s.Columns[i].Number:
			case n.changed:
				least = min(least, 2*leastText+width(arrow))
			default:
				least = min(least, leastText)
			}
			if n.changed == changed && least+columnGap <= room {
				widths[i], room = least, room-least-columnGap
			}
		}
	}
	for before := -1; room != before; {
		before = room
		for i, n := range s.needs {
			if room > 0 && widths[i] > 0 && widths[i] < n.width {
				widths[i], room = widths[i]+1, room-1
			}
		}
	}
	return widths
}
