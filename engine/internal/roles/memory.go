package roles

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
)

const (
	mostFound = 3
	mostCues  = 64
)

// An exchange is something that a person said, and what drew it from them.
type exchange struct {
	when, heard, said string
	move              *world.Command // nil if they spoke unasked
	cue, answer       string         // its two turns in a prompt
}

func (e exchange) String() string { return e.when + ", " + e.heard + " You said: " + e.said }

// Cues are the latest turns that a model was given, and what was spoken of its answers, letter for letter.
// A server has those in its cache, and the journal does not keep them. They are never changed in place.
type Cues []exchange

func (c Cues) with(e exchange) Cues {
	return append(slices.Clone(c[max(0, len(c)+1-mostCues):]), e)
}

func heard(d *world.Domain, m *world.Command) string {
	if m == nil {
		return "the player said nothing."
	}
	return "the player " + put(d, m)
}

// exchanges lists, oldest first, what the player said to this person and what
// the player heard them say. Nothing else is theirs to remember.
func (t *Turn) exchanges(d *world.Domain, day string, events []world.Event, cues Cues) []exchange {
	id := d.People[t.Person].ID
	var all []exchange
	var waiting *world.Command // said to them, and not yet answered
	for _, e := range events {
		switch {
		case e.Hidden:
		case e.Kind == world.EventMove:
			if waiting = e.Move; e.Move.Person != id && e.Move.Verb != world.VerbQuestion {
				waiting = nil
			}
		case e.Kind == world.EventSpeech && e.Person == id:
			x := exchange{when: day + " at " + e.Time.String(), heard: heard(d, waiting), said: Read(d, &e), move: waiting}
			x.cue, x.answer = cmp.Or(strings.TrimSpace(opening(d, waiting)), "Speak."), `{"reply": `+quote(clip(x.said, lineTokens))+`}`
			if i := slices.IndexFunc(cues, func(c exchange) bool { return c.heard == x.heard && c.said == x.said }); i >= 0 {
				x.cue, x.answer = cues[i].cue, cues[i].answer
			}
			all, waiting = append(all, x), nil
		}
	}
	return all
}

// fitting returns where the exchanges that fit in a prompt begin. When they
// outgrow it half go at once, so that the prompt's start seldom changes.
func fitting(all []exchange) (start int) {
	size := func(e exchange) int { return 2*turnTokens + tokens(e.cue) + tokens(e.answer) }
	total := 0
	for i, e := range all {
		if total += size(e); total <= historyTokens {
			continue
		}
		for total > historyTokens || total > historyTokens/2 && start < i {
			total -= size(all[start])
			start++
		}
	}
	return start
}

// search is search_history: the exchanges with most of the query's words or, among equals, the latest.
func search(memory []exchange, query string) string {
	wanted := stems(query)
	var found []string
	shared := map[string]int{}
	for _, e := range slices.Backward(memory) {
		found = append(found, e.String())
		shared[e.String()] = wanted.shared(stems(e.String()))
	}
	slices.SortStableFunc(found, func(a, b string) int { return cmp.Compare(shared[b], shared[a]) })
	return list(found[:min(len(found), mostFound)], lineTokens, 2*lineTokens)
}
