package engine

import (
	"slices"

	"countersign/engine/world"
)

// A Debrief is one day as the player saw it.
type Debrief struct {
	Day    int
	Ending []Line // its name and its story; nil if the day is not over
	Said   []Line // by the player and to them
	Signed []Line // each hold, and how it was answered
	Missed []Line // the night's chain, and what each repair still lacked
}

// Debrief returns the latest day to end, if one has, and then today, if a move has been made in it.
func (p *Planner) Debrief() (days []Debrief) {
	v, w := p.View(), p.presenter()
	earlier, today := splitAtDawn(p.events(v.Day - 2))
	if v.Night != nil {
		lived := today
		if v.Night.Day < v.Day {
			_, lived = splitAtDawn(earlier)
		}
		lived = lived[:slices.IndexFunc(lived, isEnding)]
		undone := slices.DeleteFunc(slices.Clone(v.Night.Repairs), func(l Line) bool { return l.Done })
		days = append(days, Debrief{
			Day: v.Night.Day, Ending: append([]Line{{Kind: LineEnding, Text: v.Night.Name}}, v.Night.Story...),
			Said: lines(w, only(lived, said)), Signed: lines(w, only(lived, signed)), Missed: append(v.Night.Chain, undone...),
		})
	}
	if over := v.Night != nil && v.Night.Day == v.Day; !over && len(splitAtMoves(today)) > 0 {
		days = append(days, Debrief{Day: v.Day, Said: lines(w, only(today, said)), Signed: lines(w, only(today, signed))})
	}
	return days
}

func only(events []world.Event, wanted func(*world.Event) bool) []world.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e world.Event) bool { return !wanted(&e) })
}

func said(e *world.Event) bool {
	return e.Kind == world.EventSpeech || e.Kind == world.EventMove && e.Move.Person != ""
}

func signed(e *world.Event) bool {
	return e.Kind == world.EventHold || e.Kind == world.EventAnswer
}
