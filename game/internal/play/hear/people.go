package hear

import (
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
)

// names finds people in a line, by id, name, description or example.
type names struct {
	person  map[phrase]int // None for a name that two share
	longest int            // in words
}

var titles = set("mr mrs ms miss dr old young")

func newNames(d *world.Domain) names {
	n := names{person: map[phrase]int{}}
	for i, p := range d.People {
		parts := slices.DeleteFunc(split(p.Name), func(w string) bool { return titles[w] || glue[w] || isMark(w) })
		for _, name := range slices.Concat([]string{p.Name, p.About}, parts, p.Examples) {
			key := n.key(name)
			if other, taken := n.person[key]; taken && other != i {
				n.person[key] = world.None
			} else {
				n.person[key] = i
			}
		}
	}
	for i, p := range d.People {
		n.person[n.key(p.ID)] = i
	}
	delete(n.person, "")
	return n
}

func (n *names) key(name string) phrase {
	words := split(name)
	if len(words) > 1 && determiners[words[0]] {
		words = words[1:]
	}
	words = words[:min(len(words), 6)]
	n.longest = max(n.longest, len(words))
	return join(words)
}

var determiners = set("the my our your")

// mark replaces each naming of a person with one word, such as "@2", so that
// the grammar can find it and all their names match each other.
func (n names) mark(words []string) []string {
	var marked []string
	for i := 0; i < len(words); {
		person, length := n.at(words, i)
		if length == 0 {
			marked = append(marked, words[i])
			i++
			continue
		}
		if last := len(marked) - 1; last >= 0 && (determiners[marked[last]] || titles[marked[last]]) {
			marked = marked[:last]
		}
		if word := personWord(person); len(marked) == 0 || marked[len(marked)-1] != word {
			marked = append(marked, word)
		}
		i += length
	}
	return marked
}

func (n names) at(words []string, i int) (person, length int) {
	for length = min(n.longest, len(words)-i); length > 0; length-- {
		person, ok := n.person[join(words[i:i+length])]
		if !ok || person == world.None {
			continue
		}
		// Someone called Will or May is only named where nothing else could be meant.
		called := i == 0 && len(words) > 1 && words[1] == pause || i == 1 && (words[0] == "ask" || words[0] == "tell")
		if length > 1 || !glue[words[i]] || called {
			return person, length
		}
	}
	return world.None, 0
}

func personWord(person int) string { return "@" + strconv.Itoa(person) }

func isPerson(word string) bool { return strings.HasPrefix(word, "@") }

func personOf(word string) int {
	if person, err := strconv.Atoi(strings.TrimPrefix(word, "@")); err == nil && isPerson(word) {
		return person
	}
	return world.None
}

const (
	someone  = `<@\d+ >`
	anyone   = `<@\d+ |him |her |them >`
	greeting = `((hi|hello|hey|good|morning|afternoon|evening|ok|so|well|look|listen|sorry|thanks|thank you|excuse me|please|oh|and|now) ([,.] )?)*`
	intent   = `((i|we) (want to|would like to|need to|will|should|am going to) |let (me|us) |can i |please |now |go (and )?)*`
)

var (
	asked = pattern(`^`, intent, `(ask|question|quiz|(talk|speak|chat) (to|with)|check with) `, anyone)
	told  = pattern(`^`, intent, `(tell|warn|inform|remind|show|convince|persuade|promise|assure|(say|explain|mention) to) `, anyone,
		`|^`, intent, `let `, anyone, `know `)
	bidden = pattern(`^`, intent, `(order|get|beg|urge) `, anyone, `to |^request `, someone)
	toldTo = pattern(`^`, intent, `(tell|explain|mention|report|say) <.+ >to @\d+ (\. )?$`)

	calledFirst = pattern(`^`, greeting, someone, `([,.?] |$)`)
	calledLast  = pattern(`([,.?]|\b(please|thanks|thank you|hello|hi|morning|bye)) `, someone, `([.?] )?$`)
	calledAmid  = pattern(`, `, someone, `, `)
	namedFirst  = pattern(`^`, greeting, someone)
	// After a name with no comma, these begin a sentence of their own.
	freshStart = pattern(`^(the|a|an|i|we|you|your|my|our|it|that|this|there|what|where|when|why|who|how|please|tell|any|let|about|do|@\d+|`,
		auxiliary, `(you|i|we|there)|`, auxiliary, `(the|your|it|that|this|@\d+) .*\?) `)

	toAct = pattern(`^(to|for|(if|whether) (he|she|they) (can|could|will|would)) `)
	ofIt  = pattern(`^(, )?(that|about|of|regarding|on) `)
)

// address finds whom a line is said to, as against whom it is about, and
// returns the rest. Reported speech ("ask her about…") also settles the mood.
func (m *matcher) address(p phrase) (rest phrase, person int, mood mood) {
	if rest, who, ok := p.cut(asked); ok && !strings.HasPrefix(string(rest), owner) {
		return reported(rest, who, question)
	}
	if rest, who, ok := p.cut(told); ok && !strings.HasPrefix(string(rest), owner) {
		return reported(rest, who, statement)
	}
	if rest, who, ok := p.cut(bidden); ok {
		return rest, personOf(who), order
	}
	if _, what, ok := p.cut(toldTo); ok {
		words := strings.Fields(strings.TrimSuffix(string(p), stop+" "))
		return reported(phrase(what+" "), words[len(words)-1], statement)
	}
	for i, called := range [...]rule{calledFirst, calledLast, calledAmid} {
		if _, who, ok := p.cut(called); ok {
			at := called().FindStringSubmatchIndex(string(p))
			if i == 0 && at[1] < len(p) {
				return p[at[1]:], personOf(who), unmarked
			}
			return p[:at[2]] + p[at[3]:], personOf(who), unmarked
		}
	}
	if rest, who, ok := p.cut(namedFirst); ok && (rest.is(freshStart) || m.commands(rest)) {
		return rest, personOf(who), unmarked
	}
	return p, world.None, unmarked
}

func reported(rest phrase, who string, mood mood) (phrase, int, mood) {
	if after, ok := strings.CutPrefix(string(rest), "not to "); ok {
		return phrase("do not " + after), personOf(who), order
	}
	if act, _, ok := rest.cut(toAct); ok {
		return act, personOf(who), order
	}
	rest, _, _ = rest.cut(ofIt)
	return rest, personOf(who), mood
}

// commands reports whether a phrase opens with the bare verb of some tool.
func (m *matcher) commands(p phrase) bool {
	first, _, _ := strings.Cut(string(p), " ")
	inflected := (strings.HasSuffix(first, "ed") || strings.HasSuffix(first, "ing")) && m.term(first).stem != first || pastForms[first] ||
		strings.HasSuffix(first, "s") && !strings.HasSuffix(first, "ss")
	sense := m.term(first).sense
	return !inflected && (m.verbs[sense] || m.verbs[kin().opposite[sense]])
}

var pastForms = set("paid sent gave took kept held left came went ran made wrote brought lent hid found saw spoke broke stole")
