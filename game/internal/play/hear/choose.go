package hear

import (
	"cmp"
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// sureEnough is the chance at which a subject is heard without asking. A wrong call costs more than a wrong question.
var sureEnough = map[world.Kind]float64{world.Topics: 0.45, world.Facts: 0.5, world.Places: 0.5, world.Tools: 0.55}

const (
	worthAsking = 0.2 // the chance under which speech is small talk, and no question is asked about it
	mostParts   = 3   // sentences of a line, from its end, that are weighed alone
)

// A take is a line, or the part of it that may be what it is about.
type take struct {
	grammar.Utterance
	part string // "" for all of it
}

// An option is something that a line may mean.
type option struct {
	match  // with no subject for the option that it means none
	take   take
	intent Intent
	given  float64 // odds that no fitting may take away
	clues  []Clue
	chance float64
}

// choose weighs every subject that is near some take of a line against the others, and against there being none.
func (h *hearing) choose(line grammar.Line) {
	h.said, h.isBarred = line.Plain, false
	h.To = cmp.Or(h.echoer(), h.To)
	h.onOffer = h.findOffer()
	none := option{take: take{Utterance: line.Plain}, clues: h.cluesToNone(line), intent: NoIntent}
	h.options, h.cues = []option{none}, nil
	if h.Held == "" && h.crowding() == 0 && line.Cues != nil { // among many subjects, a line's form says little
		h.cues = line.Cues
		for _, none.intent = range bareIntents {
			h.options = append(h.options, none)
		}
	}
	for _, t := range h.takes(line) {
		h.options = append(h.options, h.optionsOf(t, line)...)
	}
	h.weighOptions()
	if len(h.ranked) > 0 && h.ranked[0].chance >= worthAsking {
		h.said = h.ranked[0].take.Utterance
		h.isBarred = h.bars(h.ranked[0].match, h.ranked[0].take, line)
	}
	hasQuestion := slices.ContainsFunc(line.Plain.Parts, func(p grammar.Part) bool { return p.Act == grammar.Asking })
	if h.settle() == nil && line.Plain.Feeling && !hasQuestion {
		h.said = line.Plain // which is small talk
	}
}

func (h *hearing) takes(line grammar.Line) []take {
	said := line.Plain
	takes := []take{{Utterance: said}}
	add := func(part string, p grammar.Part) {
		t := take{said, part}
		t.Phrase, t.Act, t.Feeling = p.Phrase, p.Act, p.Feeling
		isTaken := slices.ContainsFunc(takes, func(o take) bool { return o.Phrase == t.Phrase && o.Act == t.Act })
		if t.Phrase != "" && !isTaken {
			takes = append(takes, t)
		}
	}
	if line.Cited != nil {
		takes = append(takes, take{*line.Cited, "cited"})
	}
	add("personal", grammar.Part{Phrase: said.Personal, Act: grammar.Asking, Feeling: said.Feeling})
	add("first", grammar.Part{Phrase: said.FirstAct, Act: said.Act, Feeling: said.Feeling})
	add("heading", grammar.Part{Phrase: said.Heading, Act: grammar.Going})
	for i, p := range said.Parts {
		switch fromEnd := len(said.Parts) - i; {
		case fromEnd == 1:
			add("last", p)
		case fromEnd <= mostParts:
			add("earlier", p)
		}
	}
	return takes
}

// weighOptions gives each option its chance, and ranks the subjects by the sum of theirs.
func (h *hearing) weighOptions() {
	top, total, lean := math.Inf(-1), 0.0, leanings(h.cues)
	for i := range h.options {
		o := &h.options[i]
		o.chance = o.given + h.odds(o.clues) + lean[o.intent]
		top = max(top, o.chance)
	}
	for i := range h.options {
		h.options[i].chance = math.Exp(h.options[i].chance - top)
		total += h.options[i].chance
	}
	for i := range h.options {
		h.options[i].chance /= total
	}
	likeliestFirst := func(a, b option) int { return cmp.Compare(b.chance, a.chance) }
	h.ranked = nil
	for _, o := range slices.SortedStableFunc(slices.Values(h.options), likeliestFirst) {
		if o.subject == nil {
			continue
		}
		if at := slices.IndexFunc(h.ranked, func(r option) bool { return r.subject == o.subject }); at >= 0 {
			h.ranked[at].chance += o.chance
		} else {
			h.ranked = append(h.ranked, o)
		}
	}
	slices.SortStableFunc(h.ranked, likeliestFirst)
}

// Odds that are given, since too few lines would teach them and a story may depend on them.
const (
	byTheAuthor = 20 // to a line that is one of the examples
	byEcho      = 3  // to the last topic, for a question all of whose words its answer has just used
	byTheModel  = 10 // at most, to a subject with an example whose vector is all but the line's
)

func (h *hearing) given(m match, t take, l leaning) (odds float64) {
	if t.isExampleOf(m) {
		odds += byTheAuthor
	}
	if m.subject == l.topic && l.repeats {
		odds += byEcho
	}
	return odds + byTheModel*h.near.sameness(m.subject)
}

func (t take) isExampleOf(m match) bool {
	return t.part == "" && m.nearest.isWritten && m.nearest.phrase == t.Phrase && m.nearest.act == t.Act
}

// settle returns the subject that the line means, or nil if that is not clear.
func (h *hearing) settle() *option {
	if len(h.ranked) == 0 || h.isBarred || h.ranked[0].chance < sureEnough[h.ranked[0].kind] {
		return nil
	}
	return &h.ranked[0]
}
