package grammar

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// A Rule is a pattern, compiled when first used so that starting the game pays nothing.
type Rule func() *Compiled

// Regexp makes a rule of an ordinary regular expression.
func Regexp(source string) Rule { return sync.OnceValue(func() *Compiled { return compile(source) }) }

var brackets = strings.NewReplacer("(", "(?:", "<", "(", ">", ")")

// Pattern makes a rule in which round brackets only group, and <angle> brackets catch.
func Pattern(parts ...string) Rule {
	return sync.OnceValue(func() *Compiled { return compile(brackets.Replace(strings.Join(parts, ""))) })
}

// Compiled is a regular expression, and keywords of which any match has one. A line is put to a
// hundred long rules at every key, and most can be passed over for want of a keyword.
type Compiled struct {
	*regexp.Regexp
	keywords []string
	pairs    []pairSet // of each keyword
}

// A pairSet has a bit for each pair of neighbouring bytes in a text. A text has all the bits of any part of it.
type pairSet uint64

func pairsOf(s string) (set pairSet) {
	for i := 1; i < len(s); i++ {
		set |= 1 << ((s[i-1]*11 + s[i]) % 64)
	}
	return set
}

func compile(source string) *Compiled {
	tree, _ := syntax.Parse(source, syntax.Perl) // MustCompile reports a fault first
	c := &Compiled{Regexp: regexp.MustCompile(source), keywords: shapeOf(tree).keywords()}
	for _, keyword := range c.keywords {
		c.pairs = append(c.pairs, pairsOf(keyword))
	}
	return c
}

func (c *Compiled) mayMatch(s string) bool {
	has := pairsOf(s)
	for i, needs := range c.pairs {
		if needs&^has == 0 && strings.Contains(s, c.keywords[i]) {
			return true
		}
	}
	return false
}

// MatchString is regexp's.
func (c *Compiled) MatchString(s string) bool { return c.mayMatch(s) && c.Regexp.MatchString(s) }

// FindStringSubmatch is regexp's.
func (c *Compiled) FindStringSubmatch(s string) []string {
	if !c.mayMatch(s) {
		return nil
	}
	return c.Regexp.FindStringSubmatch(s)
}

// FindStringSubmatchIndex is regexp's.
func (c *Compiled) FindStringSubmatchIndex(s string) []int {
	if !c.mayMatch(s) {
		return nil
	}
	return c.Regexp.FindStringSubmatchIndex(s)
}

// ReplaceAllString is regexp's.
func (c *Compiled) ReplaceAllString(s, with string) string {
	if !c.mayMatch(s) {
		return s
	}
	return c.Regexp.ReplaceAllString(s, with)
}

// A shape is what is known of the matches of part of an expression: each is one of the texts or, if they are not exact, has one in it.
type shape struct {
	texts []string
	exact bool
}

// mostTexts bounds the texts that joining two parts may make.
const mostTexts = 256

var anything = shape{texts: []string{""}}

func shapeOf(re *syntax.Regexp) shape {
	switch re.Op {
	case syntax.OpLiteral:
		if re.Flags&syntax.FoldCase != 0 {
			return anything
		}
		return shape{[]string{string(re.Rune)}, true}
	case syntax.OpEmptyMatch, syntax.OpBeginText, syntax.OpEndText, syntax.OpWordBoundary:
		return shape{[]string{""}, true}
	case syntax.OpCharClass:
		return classShape(re.Rune)
	case syntax.OpCapture:
		return shapeOf(re.Sub[0])
	case syntax.OpPlus:
		return shape{texts: shapeOf(re.Sub[0]).texts}
	case syntax.OpQuest:
		s := shapeOf(re.Sub[0])
		return shape{append(s.texts, ""), s.exact}
	case syntax.OpAlternate:
		either := shape{exact: true}
		for _, sub := range re.Sub {
			s := shapeOf(sub)
			either = shape{append(either.texts, s.texts...), either.exact && s.exact}
		}
		return either
	case syntax.OpConcat:
		return sequenceShape(re.Sub)
	default:
		return anything
	}
}

func classShape(ranges []rune) shape {
	const mostLetters = 8
	class := shape{exact: true}
	for pair := range slices.Chunk(ranges, 2) {
		for r := pair[0]; r <= pair[1]; r++ {
			if class.texts = append(class.texts, string(r)); len(class.texts) > mostLetters {
				return anything
			}
		}
	}
	return class
}

// sequenceShape joins each run of exact parts, and keeps the run or part that rules out most.
func sequenceShape(parts []*syntax.Regexp) shape {
	best, run, isWhole := anything, []string{""}, true
	for _, part := range parts {
		s := shapeOf(part)
		if s.exact && len(run)*len(s.texts) <= mostTexts {
			run = joined(run, s.texts)
			continue
		}
		best, isWhole = rarer(best, shape{texts: run}), false
		if run = s.texts; !s.exact {
			best, run = rarer(best, s), []string{""}
		}
	}
	if isWhole {
		return shape{run, true}
	}
	return rarer(best, shape{texts: run})
}

func joined(heads, tails []string) (all []string) {
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

func rarer(a, b shape) shape {
	if b.commonness() < a.commonness() {
		return b
	}
	return a
}

// commonness guesses how often a line has one of the texts by chance.
func (s shape) commonness() (sum float64) {
	for _, text := range s.texts {
		sum += 1 / float64(int(1)<<min(2*len(strings.TrimSpace(text)), 16))
	}
	return sum
}

// keywords are the texts, less any that has a shorter one in it.
func (s shape) keywords() (kept []string) {
	for _, text := range slices.SortedFunc(slices.Values(s.texts), func(a, b string) int { return len(a) - len(b) }) {
		if !slices.ContainsFunc(kept, func(shorter string) bool { return strings.Contains(text, shorter) }) {
			kept = append(kept, text)
		}
	}
	return kept
}
