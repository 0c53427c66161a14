package hear

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/kljensen/snowball/english"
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
				t.sense[english.Stem(w, true)] = english.Stem(words[0], true)
			}
			if len(words) > 0 {
				senses = append(senses, english.Stem(words[0], true))
			}
		}
		if len(senses) == 2 {
			t.opposite[senses[0]], t.opposite[senses[1]] = senses[1], senses[0]
		}
	}
	return t
})

// A term is a word as it is compared.
type term struct {
	word, stem string
	sense      string // shared by words of like meaning; otherwise the stem
}

const anyNumber = "#"

func termOf(word string) term {
	if _, spelled := numerals[word]; isFigure(word) || scales[word] > 0 || spelled && word != "one" {
		return term{word, word, anyNumber}
	}
	stem := english.Stem(word, true)
	if sense, ok := kin().sense[stem]; ok {
		return term{word, stem, sense}
	}
	return term{word, stem, stem}
}
