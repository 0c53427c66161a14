package hear

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// cuesFile has a line for each everyday word or pair of words that suggests a kind of move: the cue, then
// "intent=weight" for each kind. docs/hearing.md says how it is fitted.
//
//go:embed cues.tsv
var cuesFile string

// An Intent is a kind of move: a verb, a free move's word, or NoIntent.
type Intent string

// NoIntent is small talk, and whatever else is no move.
const NoIntent Intent = "none"

// The intents that need no subject. Each is also a script line.
var (
	bareIntents = []Intent{"wait", "sleep", "hint", "notes", "log", "orders", "map", "look"}
	heldIntents = []Intent{NoIntent, "approve", "refuse", "question", "amend"}
)

type pull struct {
	intent Intent
	weight float64
}

var pulls = sync.OnceValue(func() map[string][]pull {
	byCue := map[string][]pull{}
	for line := range strings.Lines(cuesFile) {
		cue, weights, _ := strings.Cut(line, "\t")
		for field := range strings.FieldsSeq(weights) {
			intent, number, _ := strings.Cut(field, "=")
			weight, _ := strconv.ParseFloat(number, 64) // a test reads the file strictly
			byCue[cue] = append(byCue[cue], pull{Intent(intent), weight})
		}
	}
	return byCue
})

// leanings sums what some cues say for each intent, as the log of a chance.
func leanings(cues []string) map[Intent]float64 {
	odds := map[Intent]float64{}
	for _, cue := range cues {
		for _, p := range pulls()[cue] {
			odds[p.intent] += p.weight
		}
	}
	return odds
}

var verbsOf = map[world.Kind]world.Verb{world.Topics: world.VerbAsk, world.Facts: world.VerbTell, world.Tools: world.VerbRequest, world.Places: world.VerbGo}

// intentOf is the kind of move that is made with a subject.
func (h *hearing) intentOf(s *subject) Intent {
	if s.kind == world.Tools && h.domain.Tools[s.index].Use != nil {
		return Intent(world.VerbUse)
	}
	return Intent(verbsOf[s.kind])
}

// bareIntent is the move with no subject that a line is likely enough to mean, or "".
func (h *hearing) bareIntent() Intent {
	const likelyEnough = 0.6
	for _, o := range h.options {
		if o.subject == nil && o.intent != NoIntent && o.chance >= likelyEnough && h.stock().Move.Verb == "" { // which would have a time to be asked about
			return o.intent
		}
	}
	return ""
}

// isLikelyNoMove is true of a line that would sooner be answered than asked about.
func (h *hearing) isLikelyNoMove() bool {
	const likelyEnough = 0.6
	return h.cues != nil && h.options[0].chance >= likelyEnough
}

// answerChances says how likely each answer to a hold is, by a line's cues alone. It is empty if there are none.
func answerChances(line grammar.Line) map[Intent]float64 {
	chances, odds, total := map[Intent]float64{}, leanings(line.Cues), 0.0
	if line.Cues == nil {
		return chances
	}
	for _, intent := range heldIntents {
		chances[intent] = math.Exp(odds[intent])
		total += chances[intent]
	}
	for intent := range chances {
		chances[intent] /= total
	}
	return chances
}

// The chances at which an answer that the grammar is unsure of is heard. No chance is enough for a signature:
// even at 97%, one line in a hundred that mocks or refuses would sign.
const (
	sureToRefuse = 0.75
	sureToAsk    = 0.7
	sureToAmend  = 0.6
)

// weighAnswer adds to a line's stock phrases the answer to a hold that its cues make plain.
func weighAnswer(line grammar.Line) []grammar.Stock {
	stock, chances := line.Plain.Stock, answerChances(line)
	first := func(verb world.Verb) []grammar.Stock {
		return slices.Concat([]grammar.Stock{{Move: world.Command{Verb: verb}, Sure: true}}, stock)
	}
	switch isSettled := len(stock) > 0 && stock[0].Sure; {
	case isSettled:
		return stock
	case line.MayRefuse && chances["refuse"] >= sureToRefuse:
		return first(world.VerbRefuse)
	case chances["question"] >= sureToAsk:
		return first(world.VerbQuestion)
	default:
		return stock
	}
}
