package hear

import (
	"math"

	"countersign/game/internal/play/hear/grammar"
)

// A feature is one thing that two texts can share, as a hash.
type feature struct {
	key    uint64
	weight float32
}

// How much each kind of feature counts. A word's letter runs share lettersWeight between them.
const (
	glueWeight    = 0.85
	stemWeight    = 0.8
	senseWeight   = 0.8
	lettersWeight = 1.4
	pairWeight    = 0.55
	nearWeight    = 0.25

	shortestRun, longestRun = 2, 4
	nearness                = 4  // words this far apart still make a loose pair
	longestWord             = 40 // letters
)

// features lists what a text is compared by, each once and in a fixed order.
func features(terms []grammar.Term) []feature {
	list := make([]feature, 0, 24*len(terms))
	seen := make(map[uint64]bool, 24*len(terms))
	add := func(weight float64, parts ...string) {
		if key := hash(parts); !seen[key] {
			seen[key] = true
			list = append(list, feature{key, float32(weight)})
		}
	}
	last := ""
	for i, t := range terms {
		weight := 1.0
		if t.Glue {
			weight = glueWeight
		}
		add(weight*stemWeight, "stem", t.Stem)
		add(weight*senseWeight, "sense", t.Sense)
		add(pairWeight, "pair", last, t.Sense)
		last = t.Sense
		for _, u := range terms[max(0, i-nearness):i] {
			add(nearWeight, "near", min(t.Sense, u.Sense), max(t.Sense, u.Sense))
		}
		if t.Sense != grammar.AnyNumber && !grammar.IsPerson(t.Word) {
			runs := letterRuns(t.Word)
			for _, run := range runs {
				add(weight*lettersWeight/math.Sqrt(float64(len(runs))), run)
			}
		}
	}
	if last != "" {
		add(pairWeight, "pair", last, "")
	}
	return list
}

// letterRuns is what lets a misspelt, compound or unspaced word match in part.
func letterRuns(word string) []string {
	word = "<" + word + ">"
	starts := make([]int, 0, len(word)+1)
	for at := range word {
		starts = append(starts, at)
	}
	starts = append(starts, len(word))
	runs := make([]string, 0, 3*len(starts))
	for n := shortestRun; n <= longestRun; n++ {
		for i := 0; i+n < len(starts) && i < longestWord; i++ {
			runs = append(runs, word[starts[i]:starts[i+n]])
		}
	}
	return runs
}

// hash is 64-bit FNV-1a, inline because hash/fnv would allocate for every feature.
func hash(parts []string) uint64 {
	const prime = 1099511628211
	h := uint64(14695981039346656037)
	for _, part := range parts {
		for i := range len(part) {
			h = (h ^ uint64(part[i])) * prime
		}
		h *= prime
	}
	return h
}
