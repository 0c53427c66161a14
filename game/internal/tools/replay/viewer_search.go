package replay

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"countersign/internal/lang"
)

const (
	mostQuery    = 500 // characters
	stepsAtATime = 25  // between which a key can stop a search
)

// A searchMsg asks for more of a search, if that is still the viewer's.
type searchMsg struct{ *Search }

func (v *viewer) openQuery() {
	v.query.Reset()
	v.query.Focus() // its cursor does not blink, so there is no command to run
}

// typeQuery takes a key or a paste while the query is being written.
func (v *viewer) typeQuery(msg tea.Msg) tea.Cmd {
	key, _ := msg.(tea.KeyPressMsg)
	switch key.String() {
	case "esc":
		v.query.Blur()
	case "enter":
		v.query.Blur()
		search, err := NewSearch(Game{Journal: v.journal, Domain: v.domain}, v.Printer, v.query.Value())
		if v.search = search; err != nil {
			v.status = v.Explain(err)
			return nil
		}
		return v.searchOn()
	default:
		v.query, _ = v.query.Update(msg)
	}
	return nil
}

func (v *viewer) searching() bool { return v.search != nil && !v.search.Done() }

func (v *viewer) searchOn() tea.Cmd {
	s := v.search
	if v.err = s.Advance(v.ctx, stepsAtATime); s.Done() {
		v.turnToMatch(v.page.step.N, 1)
		return nil
	}
	v.status = v.Say("replay.find.busy", lang.Int("step", s.next), lang.Int("last", v.journal.Last()))
	return func() tea.Msg { return searchMsg{s} }
}

// turnToMatch goes to the nearest match from a step on, or back, and round the ends.
func (v *viewer) turnToMatch(from, direction int) {
	if v.search == nil {
		return
	}
	all := v.search.Matches
	if len(all) == 0 {
		v.status = v.Say("replay.find.found", lang.Nested("sought", v.search.Sought), lang.Int("count", 0))
		return
	}
	i, exact := slices.BinarySearchFunc(all, from, func(m Match, step int) int { return m.Step - step })
	if direction < 0 && !exact {
		i--
	}
	i = (i + len(all)) % len(all)
	v.turnTo(all[i].Step)
	v.status = v.Say("replay.find.match", lang.Int("number", i+1), lang.Int("count", len(all)), lang.Nested("sought", v.search.Sought))
	v.found = all[i].detail
	v.lay()
}
