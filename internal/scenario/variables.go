package scenario

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
)

var (
	keywords = []string{"and", "or", "not", "in", "true", "false", "yes", "no"}
	builtIn  = []string{"day", "time", "voice", "held"}
)

func (c *compiler) declareVariables() {
	for i, n := range c.section("variables") {
		v := world.Variable{Thing: thing(n), Keeps: n.is("keeps")}
		c.checkVariableName(n, "a variable")
		c.words.held = append(c.words.held, &wordSet{})
		start := n.get("start")
		truth, isTruth := parseTruth(start.string())
		number, err := world.ParseNumber(start.string())
		switch {
		case !start.ok() || c.drawnStart(start):
			c.untyped[i] = true
		case isTruth:
			v.Type, v.Start = world.Truth, truth
		case err == nil:
			v.Type, v.Start = world.Number, number
		case validID(start.text) && !digits([]rune(start.text)):
			v.Type, v.Start = world.Symbol, c.intern(start.text)
			c.words.held[i].add(v.Start)
		default:
			c.errorf(start.pos(), "a variable starts as a whole number, true, false or one lower-case word, not %s", quote(start.text))
			c.untyped[i] = true
		}
		c.d.Variables = append(c.d.Variables, v)
	}
}

func (c *compiler) checkVariableName(n *node, what string) {
	if c.checkName(n.key, what); slices.Contains(builtIn, n.key.text) {
		c.errorf(n.head(), "%s cannot be called %s: every scenario has that name already", what, quote(n.key.text))
	}
}

// checkName checks an id that expressions will use bare.
func (c *compiler) checkName(n *node, what string) {
	switch {
	case n.bad:
	case strings.Contains(n.text, "-"):
		c.errorf(n.pos(), "the name of %s cannot have a -, which would read as a minus; write %s", what, strings.ReplaceAll(n.text, "-", "_"))
	case unicode.IsDigit([]rune(n.text)[0]):
		c.errorf(n.pos(), "the name of %s cannot start with a digit", what)
	case slices.Contains(keywords, n.text):
		c.errorf(n.pos(), "%s cannot be called %s, which has a meaning in conditions", what, quote(n.text))
	}
}

func (c *compiler) variables() {
	for i, n := range c.section("variables") {
		c.d.Variables[i].Visible = c.visibility(n.get("visible"))
	}
}

// visibility gives nil for what is never shown.
func (c *compiler) visibility(n *node) *world.Expr {
	if e := c.condition(n); e != nil && (e.Op != world.OpConst || e.N != 0) {
		return e
	}
	return nil
}

func (c *compiler) intern(word string) int64 {
	symbol, ok := c.symbols[word]
	if !ok {
		symbol = int64(len(c.d.Symbols))
		c.symbols[word] = symbol
		c.d.Symbols = append(c.d.Symbols, word)
	}
	return symbol
}

// A vocabulary tracks the words that each variable can hold, so that comparing
// one with a misspelt word is an error and not a condition that never holds.
type vocabulary struct {
	held        []*wordSet // by variable
	comparisons []comparison
	mentions    []mention
	unsure      bool // a `set` was in error, so some words may be missing
}

type comparison struct{ variable, word *world.Expr }

// A wordSet is shared by variables that are set from one another.
type wordSet struct {
	words  map[int64]bool
	joined *wordSet
}

func (s *wordSet) root() *wordSet {
	for s.joined != nil {
		s = s.joined
	}
	return s
}

func (s *wordSet) add(words ...int64) {
	if s = s.root(); s.words == nil {
		s.words = map[int64]bool{}
	}
	for _, w := range words {
		s.words[w] = true
	}
}

func (s *wordSet) join(other *wordSet) {
	big, small := s.root(), other.root()
	if len(big.words) < len(small.words) {
		big, small = small, big
	}
	if big != small {
		maps.Copy(big.words, small.words)
		small.words, small.joined = nil, big
	}
}

// outcomes lists the terms whose value an expression can take.
func outcomes(e *world.Expr) []*world.Expr {
	switch {
	case e == nil || e == mistake:
		return nil
	case e.Op == world.OpIf:
		return append(outcomes(e.Args[1]), outcomes(e.Args[2])...)
	case e.Op == world.OpAfter:
		return outcomes(e.Args[0])
	default:
		return []*world.Expr{e}
	}
}

func (c *compiler) assign(variable int, value *world.Expr) {
	held := c.words.held[variable]
	c.mentionAsValue(value, mention{holder: c.d.Variables[variable].ID, held: held})
	for _, e := range outcomes(value) {
		switch {
		case e.Type != world.Symbol:
		case e.Op == world.OpConst:
			held.add(e.N)
		case e.Op == world.OpArg:
			held.add(c.params[e.Row].Choices...)
		case e.Op == world.OpColumn:
			held.add(c.d.Tables[e.Row].Columns[e.Col].Choices...)
		default:
			held.join(c.words.held[e.Row])
		}
	}
}

// compare checks a word against an argument now, or a variable once every `set` is known.
func (c *compiler) compare(name, word *world.Expr) {
	c.mentionBeside(word, name)
	terms := outcomes(name)
	switch {
	case c.sealed || word.Op != world.OpConst || len(terms) != 1:
	case terms[0].Op == world.OpArg:
		c.checkArgument(&c.params[terms[0].Row], word.N, word.Pos)
	case terms[0].Op == world.OpColumn:
		if column := &c.d.Tables[terms[0].Row].Columns[terms[0].Col]; !slices.Contains(column.Choices, word.N) {
			c.never(word.Pos, column.ID, word.N, column.Choices)
		}
	case terms[0].Op == world.OpCell:
		c.words.comparisons = append(c.words.comparisons, comparison{terms[0], word})
	}
}

func (c *compiler) checkWords() {
	for _, use := range c.words.comparisons {
		if held := c.words.held[use.variable.Row].root().words; !held[use.word.N] && !c.stopped && !c.words.unsure {
			c.never(use.word.Pos, c.d.Variables[use.variable.Row].ID, use.word.N, slices.Sorted(maps.Keys(held)))
		}
	}
}

func (c *compiler) spelled(symbols []int64) []string {
	words := make([]string, len(symbols))
	for i, symbol := range symbols {
		words[i] = c.d.Symbols[symbol]
	}
	return words
}

func (c *compiler) never(at world.Pos, name string, word int64, possible []int64) {
	c.errorf(at, "%s can never be %s%s", name, quote(c.d.Symbols[word]), suggest(c.d.Symbols[word], c.spelled(possible)))
}
