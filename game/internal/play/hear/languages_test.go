package hear

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// verbLast is the grammar of a made-up language with nothing of English's shape.
// Particles follow their words after a hyphen: -ya hails, -ro marks a choice
// and -man multiplies by 10,000. The last word's ending gives the act, and "an" denies.
type verbLast struct{ people []world.Person }

var verbLastActs = map[string]grammar.Act{"-ka": grammar.Asking, "-da": grammar.Telling, "-ra": grammar.Requesting}

func (verbLast) Wording(text string) (grammar.Phrase, grammar.Act) {
	words := strings.Fields(strings.ReplaceAll(text, "-", " -"))
	if n := len(words) - 1; n > 0 && verbLastActs[words[n]] != grammar.Unmarked {
		return grammar.Join(words[:n]...), verbLastActs[words[n]]
	}
	return grammar.Join(words...), grammar.Unmarked
}

func (verbLast) Term(word string) grammar.Term {
	t := grammar.Term{Word: word, Stem: word, Sense: word, Glue: word[0] == '-' || word == "an"}
	if grammar.IsFigure(word) {
		t.Sense = grammar.AnyNumber
	}
	return t
}

func (verbLast) Opposite(string) string                     { return "" }
func (g verbLast) Parser(grammar.Vocabulary) grammar.Parser { return g }
func (verbLast) Figures(grammar.Phrase) []grammar.Figure    { return nil }

func (g verbLast) Parse(line string, _ grammar.Context) grammar.Line {
	var u grammar.Utterance
	for _, p := range g.people {
		if rest, ok := strings.CutPrefix(line, p.Name+"-ya "); ok {
			u.To, line = p.ID, rest
		}
	}
	u.Phrase, u.Act = g.Wording(line)
	u.Whole, u.Chat = u.Phrase, line == "annyo"
	if line == "mian" {
		u.Stock = []grammar.Stock{{Move: world.Command{Verb: "apologise"}, Sure: true}}
	}
	return grammar.Line{Plain: u}
}

func (g verbLast) Clauses(p grammar.Phrase, _ world.Kind) []grammar.Clause {
	c := grammar.Clause{Senses: slices.DeleteFunc(p.Words(), func(w string) bool { return g.Term(w).Glue })}
	if c.Negative = slices.Contains(p.Words(), "an"); c.Negative {
		c.Denied = c.Senses[len(c.Senses)-1]
	}
	return []grammar.Clause{c}
}

func (verbLast) Amounts(p grammar.Phrase, _ grammar.Tool) (list []grammar.Amount) {
	for _, w := range slices.DeleteFunc(p.Words(), func(w string) bool { return !grammar.IsFigure(w) }) {
		value, _ := grammar.ReadFigure(w)
		if strings.Contains(string(p), w+" -man ") {
			value.Mul(value, big.NewRat(10_000, 1))
		}
		list = append(list, grammar.Amount{Said: w, Value: value})
	}
	return list
}

func (verbLast) Choice(p grammar.Phrase, param grammar.Param) (string, bool) {
	for _, c := range param.Choices {
		if strings.Contains(string(p), c+" -ro ") {
			return c, true
		}
	}
	return "", false
}

func TestAnotherLanguageNeedsOnlyAGrammar(t *testing.T) {
	d := mill()
	d.Topics[0].Examples = []string{"bakwi-ga buso-ka"}
	d.Facts[0].Examples = []string{"bakwi-ga buso-da"}
	d.Tools[1].Examples = []string{"acme-ro 100 bone-ra"}
	ear, in := newEar(d, func(people []world.Person) grammar.Grammar { return verbLast{people} }), Everything(d)
	in.Moves = append(in.Moves, world.Command{Verb: "apologise"})
	for line, want := range map[string]string{
		"bakwi-ga buso-ka":              "ask miller about wheel",
		"Will-ya bakwi-ga buso-da":      "tell boy axle",
		"bakwi-ga an buso-da":           "",
		"north_farm-ro 300-man bone-ra": "request bookkeeper transfer to=north_farm amount=3000000",
		"acme-ro 5 an bone-ra":          "",
		"acme-ro bone-ra":               "",
		"annyo":                         "say miller annyo",
		"mian":                          "apologise",
		// English is only its grammar's.
		"hello":         "",
		"wait":          "",
		"call it a day": "",
	} {
		if got := ear.Hear(line, in).Move.String(); got != want {
			t.Errorf("%q was heard as %q, want %q", line, got, want)
		}
	}
}

func TestALanguageWithNoGrammarIsHeardByItsExamples(t *testing.T) {
	d := mill()
	d.Topics[4].Examples = append(d.Topics[4].Examples, "onko teillä teetä")
	if got := New(d, language.Finnish).Hear("onko teetä?", Everything(d)).Move.String(); got != "ask miller about tea" {
		t.Errorf("heard as %q", got)
	}
}
