package check

import (
	"fmt"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

const mostTwins = 20 // warnings

var plurals = map[world.Kind]string{world.Topics: "topics", world.Facts: "facts", world.Tools: "tools", world.Places: "places"}

// twins warns of entries between which free text would be a toss-up.
func twins(d *world.Domain) (warnings scenario.Problems) {
	all := hear.FindTwins(d)
	for i, t := range all[:min(len(all), mostTwins)] {
		message := fmt.Sprintf("free text cannot tell the %s `%s` and `%s` (%s) apart, since both go by %q; give each `examples` in words that the other lacks",
			plurals[t.Kind], t.Second.ID, t.First.ID, t.First.Pos, t.Example)
		if i == mostTwins-1 && len(all) > mostTwins {
			message += fmt.Sprintf(". There are %d more such pairs", len(all)-mostTwins)
		}
		warnings = append(warnings, scenario.Problem{Pos: t.Second.Pos, Message: text.Line(message), Warning: true})
	}
	return warnings
}
