package english

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// names finds people in a line, by id, name, description or example.
type names struct {
	grammar.Cast
	person  map[grammar.Phrase]int // None for a name that two share
	given   map[string]bool        // the words of people's own names, which have no plural
	longest int                    // in words
}

const longestName = 6 // words

var titles = set("mr mrs ms miss dr old young mister madam dear")

func newNames(people []world.Person) names {
	n := names{Cast: grammar.CastOf(people), person: map[grammar.Phrase]int{}, given: map[string]bool{}}
	for i, p := range people {
		parts := slices.DeleteFunc(split(p.Name), func(w string) bool { return titles[w] || glue[w] || grammar.IsMark(w) })
		for _, part := range parts {
			n.given[part] = !strings.Contains(p.Name, part) // it has a capital there
		}
		for _, name := range slices.Concat([]string{p.Name, p.About}, parts, p.Examples) {
			key := n.key(name)
			if other, taken := n.person[key]; taken && other != i {
				n.person[key] = world.None
			} else {
				n.person[key] = i
			}
		}
	}
	for i, p := range people {
		n.person[n.key(p.ID)] = i // an id is never shared
	}
	delete(n.person, "")
	return n
}

func (n *names) key(name string) grammar.Phrase {
	words := split(name)
	if len(words) > 1 && determiners[words[0]] {
		words = words[1:]
	}
	words = words[:min(len(words), longestName)]
	n.longest = max(n.longest, len(words))
	return grammar.Join(words...)
}

var determiners = set("the my our your")

// mark replaces each naming of a person, with its article or title, by their grammar.PersonWord.
func (n names) mark(words []string) []string {
	var marked []string
	for i := 0; i < len(words); {
		person, length := n.at(words, i)
		if owner, isPlural := strings.CutSuffix(words[i], "s"); length == 0 && isPlural && n.isGiven(owner) { // "mauds book"
			marked = append(marked, grammar.PersonWord(n.person[grammar.Join(owner)]), grammar.Owner)
			i++
			continue
		}
		if length == 0 {
			marked = append(marked, words[i])
			i++
			continue
		}
		if last := len(marked) - 1; last >= 0 && (determiners[marked[last]] || titles[marked[last]]) {
			marked = marked[:last]
		}
		if word := grammar.PersonWord(person); len(marked) == 0 || marked[len(marked)-1] != word {
			marked = append(marked, word)
		}
		i += length
	}
	return marked
}

func (n names) isGiven(word string) bool {
	return n.given[word] && n.person[grammar.Join(word)] != world.None
}

func (n names) at(words []string, i int) (person, length int) {
	for length = min(n.longest, len(words)-i); length > 0; length-- {
		person, ok := n.person[grammar.Join(words[i:i+length]...)]
		if !ok || person == world.None {
			continue
		}
		// Someone called Will or May is only named where nothing else could be meant.
		ordinaryWord := length == 1 && glue[words[i]]
		hailed := i == 0 && wordAt(words, 1) == grammar.Pause
		spokenTo := i == 1 && (words[0] == "ask" || words[0] == "tell")
		if !ordinaryWord || hailed || spokenTo {
			return person, length
		}
	}
	return world.None, 0
}

// words returns a new set of the words in everyone's names.
func (n names) words() map[string]bool {
	words := map[string]bool{}
	for name := range n.person {
		for _, w := range name.Words() {
			words[w] = true
			if n.given[w] {
				words[w+"s"] = true
			}
		}
	}
	return words
}
