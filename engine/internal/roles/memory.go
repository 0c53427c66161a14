package roles

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
)

const mostFound = 3

// remembered lists, latest first, what the player said to this person and what
// the player heard them say. Nothing else is theirs to search.
func (t *Turn) remembered(d *world.Domain) []string {
	id := d.People[t.Person].ID
	var memory []string
	add := func(day string, events []world.Event) {
		open := false // the latest entry is the player's words, and waits for the answer
		for _, e := range events {
			when := func() string { return day + " at " + e.Time.String() }
			switch {
			case e.Hidden || e.Move == t.Move:
			case e.Kind == world.EventMove:
				if open = e.Move.Person == id; open {
					memory = append(memory, when()+", the player "+strings.TrimSpace(gist(d, e.Move)+". "+clip(e.Move.Words, aboutTokens)))
				}
			case e.Kind == world.EventSpeech && e.Person == id && open:
				memory[len(memory)-1] += " You said: " + e.Text
			case e.Kind == world.EventSpeech && e.Person == id:
				memory = append(memory, when()+", you said: "+e.Text)
			}
		}
	}
	add("Yesterday", t.Earlier)
	add("Today", t.Today)
	slices.Reverse(memory)
	return memory
}

// search is search_history: the entries with most of the query's words or, among equals, the latest.
func search(memory []string, query string) string {
	wanted := stems(query)
	shared := map[string]int{}
	for _, entry := range memory {
		shared[entry] = wanted.shared(stems(entry))
	}
	found := slices.Clone(memory)
	slices.SortStableFunc(found, func(a, b string) int { return cmp.Compare(shared[b], shared[a]) })
	return list(found[:min(len(found), mostFound)], lineTokens, 2*lineTokens)
}
