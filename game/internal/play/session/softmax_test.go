package session

import (
	"math"

	"countersign/game/internal/play/hear"
)

// A puzzle is a choice among candidates, of which some are right.
type puzzle struct {
	candidates []candidate
	counts     float64
}

type candidate struct {
	given float64
	right bool
	clues []hear.Clue

	terms []term // the clues, numbered
}

type term struct {
	weight int32
	value  float32
}

// fit is softmax regression by Adam, with steps that shrink to nothing. It finds the weights under which the
// right candidates are likeliest, less a cost for each weight's square.
func fit(puzzles []puzzle, cost float64) map[string]float64 {
	const rounds, step, memory, longMemory = 300, 0.2, 0.9, 0.99
	numbers := numberClues(puzzles)
	weights, drift, spread := make([]float64, len(numbers)), make([]float64, len(numbers)), make([]float64, len(numbers))
	for round := 1.0; round <= rounds; round++ {
		slope := make([]float64, len(numbers))
		for _, p := range puzzles {
			p.addSlope(slope, weights)
		}
		for i, s := range slope {
			s -= cost * weights[i]
			drift[i], spread[i] = memory*drift[i]+(1-memory)*s, longMemory*spread[i]+(1-longMemory)*s*s
			scale := math.Sqrt(spread[i]/(1-math.Pow(longMemory, round))) + 1e-6
			weights[i] += step * (1 - round/rounds) * drift[i] / (1 - math.Pow(memory, round)) / scale
		}
	}
	named := map[string]float64{}
	for name, i := range numbers {
		named[name] = weights[i]
	}
	return named
}

func numberClues(puzzles []puzzle) map[string]int32 {
	numbers := map[string]int32{}
	for _, p := range puzzles {
		for i := range p.candidates {
			c := &p.candidates[i]
			for _, clue := range c.clues {
				if _, known := numbers[clue.Name]; !known {
					numbers[clue.Name] = int32(len(numbers))
				}
				c.terms = append(c.terms, term{numbers[clue.Name], float32(clue.Value)})
			}
		}
	}
	return numbers
}

// addSlope adds how each weight bears on the log of the chance of a right candidate.
func (p puzzle) addSlope(slope, weights []float64) {
	odds := make([]float64, len(p.candidates))
	var all, right float64
	for i, c := range p.candidates {
		odds[i] = c.given
		for _, t := range c.terms {
			odds[i] += weights[t.weight] * float64(t.value)
		}
		odds[i] = math.Exp(odds[i])
		if all += odds[i]; c.right {
			right += odds[i]
		}
	}
	for i, c := range p.candidates {
		pull := -odds[i] / all
		if c.right {
			pull += odds[i] / right
		}
		if math.Abs(pull) < 1e-4 {
			continue
		}
		for _, t := range c.terms {
			slope[t.weight] += p.counts * pull * float64(t.value)
		}
	}
}
