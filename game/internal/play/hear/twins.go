package hear

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	mostCompared = 16 // examples of each entry
	mostOwners   = 8  // entries remembered for one wording, so that the work is linear
)

// Twins are two entries of one kind that the matcher cannot tell apart: at least
// half of one's examples are the other's too, but for case, punctuation, endings and set phrases.
type Twins struct {
	Kind          world.Kind
	First, Second world.Thing
	Example       string // of Second, which First has too
}

// FindTwins pairs each entry with an earlier one that is its twin, if there is one.
func FindTwins(d *world.Domain) []Twins {
	f := twinFinder{grammar: grammarOf(LanguageOf(d))(d.People), stems: map[string]string{}}
	return slices.Concat(
		f.among(world.Topics, things(d.Topics, func(t *world.Topic) world.Thing { return t.Thing })),
		f.among(world.Facts, things(d.Facts, func(t *world.Fact) world.Thing { return t.Thing })),
		f.among(world.Tools, things(d.Tools, func(t *world.Tool) world.Thing { return t.Thing })),
		f.among(world.Places, things(d.Places, func(t *world.Place) world.Thing { return t.Thing })),
	)
}

func things[T any](entries []T, thing func(*T) world.Thing) []world.Thing {
	list := make([]world.Thing, len(entries))
	for i := range entries {
		list[i] = thing(&entries[i])
	}
	return list
}

type twinFinder struct {
	grammar grammar.Grammar
	stems   map[string]string // by word
}

func (f twinFinder) among(kind world.Kind, entries []world.Thing) (found []Twins) {
	owners, sizes := map[string][]int{}, make([]int, len(entries))
	for i, entry := range entries {
		keys, examples := f.wordings(kind, entry)
		sizes[i] = len(keys)
		common, paired := map[int]int{}, false
		for k, key := range keys {
			for _, other := range owners[key] {
				if common[other]++; !paired && 2*common[other] >= min(sizes[i], sizes[other]) {
					found, paired = append(found, Twins{kind, entries[other], entry, examples[k]}), true
				}
			}
			if len(owners[key]) < mostOwners {
				owners[key] = append(owners[key], i)
			}
		}
	}
	return found
}

// wordings gives what the matcher keeps of an entry's examples, each once. With none, it is heard by its name.
func (f twinFinder) wordings(kind world.Kind, entry world.Thing) (keys, examples []string) {
	written := entry.Examples[:min(len(entry.Examples), mostCompared)]
	if len(written) == 0 {
		written = []string{entry.Name}
	}
	for _, example := range written {
		phrase, _ := f.grammar.Wording(example)
		var stems []string
		for _, word := range phrase.Words() {
			if !grammar.IsMark(word) {
				stems = append(stems, f.stem(word))
			}
		}
		if kind == world.Topics { // in a claim or a call, the order says who does what
			slices.Sort(stems)
		}
		if key := strings.Join(stems, " "); key != "" && !slices.Contains(keys, key) {
			keys, examples = append(keys, key), append(examples, example)
		}
	}
	return keys, examples
}

func (f twinFinder) stem(word string) string {
	stem, known := f.stems[word]
	if !known {
		t := f.grammar.Term(word)
		if stem = t.Stem; t.Sense == grammar.AnyNumber {
			stem = word
		}
		f.stems[word] = stem
	}
	return stem
}
