package hear

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"countersign/engine/world"
)

// weightsFile has a line for each clue: its name, its weight, and its weight with a model. docs/hearing.md says how it is fitted.
//
//go:embed weights.tsv
var weightsFile string

// A Clue is one measure of how well a line suits a meaning. No clue names a word or a subject, so its weight serves any story.
type Clue struct {
	Name  string
	Value float64
}

// amongMany ends the name of what is added to a clue's weight in a crowded scope.
const amongMany = ", among many"

type weights struct{ plain, crowded map[string]float64 }

var fitted = sync.OnceValue(func() (columns [2]weights) {
	for i := range columns {
		columns[i] = weights{map[string]float64{}, map[string]float64{}}
	}
	for line := range strings.Lines(weightsFile) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		name, isCrowded := strings.CutSuffix(fields[0], amongMany)
		for i, field := range fields[1:] {
			into := columns[i].plain
			if isCrowded {
				into = columns[i].crowded
			}
			into[name], _ = strconv.ParseFloat(field, 64) // a test reads the file strictly
		}
	}
	return columns
})

// crowding goes from 0 to 1 as a scope outgrows a day's talk. Among many subjects,
// an unrelated line fits one by chance, and a line's form says less of its subject.
func (h *hearing) crowding() float64 {
	const usual, crowd = 80, 150
	return min(max(float64(len(h.scope)-usual)/(crowd-usual), 0), 1)
}

// odds weighs some clues, as the log of a chance that is yet to be scaled.
func (h *hearing) odds(clues []Clue) (odds float64) {
	w, crowding := fitted()[0], h.crowding()
	if h.near.neighbours != nil {
		w = fitted()[1]
	}
	for _, c := range clues {
		odds += (w.plain[c.Name] + crowding*w.crowded[c.Name]) * c.Value
	}
	return odds
}

// A Meaning is an option as the fitting of the weights sees it. Its move has no verb if it is to hear none.
type Meaning struct {
	Move  world.Command
	Clues []Clue
	Given float64

	Intent Intent
	Cues   []string
}

// Meanings lists what Hear would choose between.
func (e *Ear) Meanings(line string, in Scope) (meanings []Meaning) {
	h := e.listen(in)
	h.line = line
	parsed := h.parser.Parse(line, h.context())
	if h.Held != "" {
		for _, intent := range heldIntents {
			meanings = append(meanings, Meaning{Intent: intent, Cues: parsed.Cues})
		}
		return meanings
	}
	h.near = h.locate()
	h.choose(parsed)
	for _, o := range h.options {
		m := Meaning{Clues: o.clues, Given: o.given, Intent: o.intent, Cues: h.cues}
		for _, c := range o.clues {
			if crowding := h.crowding(); crowding > 0 {
				m.Clues = append(m.Clues, Clue{c.Name + amongMany, crowding * c.Value})
			}
		}
		if o.subject != nil {
			h.said = o.take.Utterance
			m.Move, _, _ = h.move(o.subject)
		}
		meanings = append(meanings, m)
	}
	return meanings
}
