package english

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"

	snowball "github.com/kljensen/snowball/english"

	"countersign/game/internal/play/hear/grammar"
)

//go:embed kin.txt
var kinFile string

// A thesaurus groups everyday English words by sense. A sense is named by its first stem.
type thesaurus struct {
	sense    map[string]string // by stem
	opposite map[string]string // by sense
}

var kin = sync.OnceValue(func() thesaurus {
	t := thesaurus{map[string]string{}, map[string]string{}}
	for line := range strings.Lines(kinFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var senses []string
		for side := range strings.SplitSeq(line, "/") {
			words := strings.Fields(side)
			for _, w := range words {
				t.sense[snowball.Stem(w, true)] = snowball.Stem(words[0], true)
			}
			if len(words) > 0 {
				senses = append(senses, snowball.Stem(words[0], true))
			}
		}
		if len(senses) == 2 {
			t.opposite[senses[0]], t.opposite[senses[1]] = senses[1], senses[0]
		}
	}
	return t
})

func termOf(word string) grammar.Term {
	t := grammar.Term{Word: word, Stem: word, Sense: grammar.AnyNumber, Glue: glue[word]}
	_, spelled := numerals[word]
	counts := spelled && word != "one" // which is more often a pronoun
	if counts || grammar.IsFigure(word) || scales[word] > 0 {
		return t
	}
	t.Stem = snowball.Stem(word, true)
	t.Sense = cmp.Or(kin().sense[t.Stem], t.Stem)
	return t
}
