package scenario

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	exprfile "github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"countersign/engine/world"
)

// anyType is wanted where a value of any type will do.
const anyType = world.Type(math.MaxUint8)

// mostTrees are kept to be used again.
const mostTrees = 1024

const useSigns = "write == to compare two values, or one of != < <= > >="

// mistake stands for an expression whose error has been reported.
var mistake = &world.Expr{}

// A formula is one expression on its way from words to a tree.
type formula struct {
	*compiler
	source  string
	file    *file
	masked  []rune // what the parser reads
	bytes   []int  // for each rune and the end, its offset in source
	offsets []int  // likewise, in the file
	closers map[int]int
	spans   map[ast.Node]span
}

// A span is a range of a formula's runes.
type span struct{ from, to int }

func (c *compiler) condition(n *node) *world.Expr { return c.conditionAt(n, world.None) }

func (c *compiler) conditionAt(n *node, beat int) *world.Expr {
	e := c.value(n, world.Truth)
	if e != nil {
		c.conditions = append(c.conditions, use{e, beat})
	}
	return e
}

func (c *compiler) value(n *node, want world.Type) *world.Expr {
	if n == nil {
		return nil
	}
	if n.bad {
		return mistake
	}
	at := n.cursor()
	return c.expression(n.text, &at, want)
}

// expression compiles the words at a cursor, and moves the cursor past them.
func (c *compiler) expression(words string, at *cursor, want world.Type) *world.Expr {
	words = squeeze(words)
	start := at.file.pos(at.offset)
	switch size := utf8.RuneCountInString(words); {
	case c.stopped:
		return mistake
	case size == 0:
		c.errorf(start, "an expression is missing here")
		return mistake
	case size > maxExpression:
		c.errorf(start, "an expression may have at most %s characters", figure(maxExpression))
		return mistake
	}
	f := &formula{compiler: c, source: words, file: at.file, masked: []rune(words), spans: map[ast.Node]span{}}
	f.bytes, f.offsets = make([]int, 0, len(f.masked)+1), make([]int, 0, len(f.masked)+1)
	for i, r := range words {
		f.bytes, f.offsets = append(f.bytes, i), append(f.offsets, at.next(r))
	}
	f.bytes, f.offsets = append(f.bytes, len(words)), append(f.offsets, at.offset)

	if want == world.Number || want == anyType {
		if n, err := world.ParseNumber(words); err == nil {
			f.count(f.pos(0))
			return &world.Expr{Op: world.OpConst, N: n, Source: words, Pos: f.pos(0)}
		}
	}
	if !f.mask() {
		return mistake
	}
	tree, err := c.parse(string(f.masked))
	if err != nil {
		f.explain(err)
		return mistake
	}
	e := f.expect(tree, want)
	if c.atStart {
		c.checkStart(e)
	}
	return e
}

// parse makes one tree for all the expressions that are alike once masked. Nothing may change it.
func (c *compiler) parse(masked string) (ast.Node, error) {
	if known, ok := c.trees[masked]; ok {
		return known, nil
	}
	tree, err := parser.Parse(masked)
	if err != nil {
		return nil, err
	}
	if c.trees != nil && len(c.trees) < mostTrees {
		c.trees[masked] = tree.Node
	}
	return tree.Node, nil
}

func (f *formula) pos(at int) world.Pos { return f.file.pos(f.offsets[at]) }

func (f *formula) cut(s span) string { return f.source[f.bytes[s.from]:f.bytes[s.to]] }

var (
	clockAhead = regexp.MustCompile(`^\d\d?:\d\d\b`)
	groupAhead = regexp.MustCompile(`^\d{1,3},\d{3}\b`)
	closeQuote = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’'}
)

func digits(word []rune) bool {
	return word[0] != '_' && !slices.ContainsFunc(word, func(r rune) bool { return r != '_' && (r < '0' || r > '9') })
}

// mask blanks out names and quoted words, rune for rune, so that the parser sees
// only grammar: none of its own keywords and functions can clash with an author's
// ids, which may be in any script.
func (f *formula) mask() bool {
	m := f.masked
	var open []int
	f.closers = map[int]int{}
	for i := 0; i < len(m); i++ {
		switch r := m[i]; {
		case closeQuote[r] != 0:
			size := slices.Index(m[i+1:], closeQuote[r])
			if size < 0 {
				return f.refuse(i, "this quotation mark is never closed")
			}
			blankOut(m[i+1 : i+1+size])
			m[i], m[i+1+size] = '"', '"'
			i += size + 1
		case wordRune(r):
			if unicode.IsDigit(r) && groupAhead.MatchString(f.source[f.bytes[i]:]) {
				return f.refuse(i, ungroup)
			}
			i = f.maskWord(i) - 1
		case r == '(' || r == '[':
			if open = append(open, i); len(open) > maxDepth {
				return f.refuse(i, errTooDeep.Error())
			}
		case r == ')' || r == ']':
			if len(open) == 0 {
				return f.refuse(i, "this bracket was never opened")
			}
			f.closers[open[len(open)-1]], open = i, open[:len(open)-1]
		case opensComment(m[i:]), !strings.ContainsRune(" +-*/%<>=!&|?:,.", r):
			return f.refuse(i, quote(string(r))+" has no meaning here")
		}
	}
	return len(open) == 0 || f.refuse(open[len(open)-1], "this bracket is never closed")
}

// opensComment reports whether the parser would drop what follows, unread.
func opensComment(rest []rune) bool {
	start := string(rest[:min(len(rest), 2)])
	return start == "//" || start == "/*"
}

func (f *formula) maskWord(from int) (to int) {
	rest := f.source[f.bytes[from]:]
	if unicode.IsDigit(f.masked[from]) && !strings.Contains(f.source, "?") {
		if clock := clockAhead.FindString(rest); clock != "" {
			blankOut(f.masked[from : from+len(clock)])
			return from + len(clock)
		}
	}
	for to = from; to < len(f.masked) && wordRune(f.masked[to]); to++ {
		f.masked[to] = unicode.ToLower(f.masked[to])
	}
	if f.followsDot(from) { // a key may be all digits, and a column may be called `in`
		blankOut(f.masked[from:to])
		return to
	}
	switch word := f.masked[from:to]; string(word) {
	case "and", "or", "not", "in":
	default:
		if !digits(word) {
			blankOut(word)
		} else if n, err := integer(string(word)); err == nil && n > math.MaxInt32 {
			copy(word, slices.Repeat([]rune{'0'}, len(word))) // the parser's int may have 32 bits
		}
	}
	return to
}

// followsDot reports whether a word comes after a name, already blanked out, and a dot.
func (f *formula) followsDot(at int) bool {
	return at >= 2 && f.masked[at-1] == '.' && strings.ContainsRune("_])", f.masked[at-2])
}

// integer reads a number as it was written, since the parser may have seen zeros.
func integer(written string) (int64, error) {
	return strconv.ParseInt(strings.ReplaceAll(written, "_", ""), 10, 64)
}

func (f *formula) integer(n ast.Node) int64 {
	value, _ := integer(f.written(n)) // the parser or maskWord has read it
	return value
}

func blankOut(runes []rune) {
	for i := range runes {
		runes[i] = '_'
	}
}

func (f *formula) refuse(at int, message string) bool {
	f.errorf(f.pos(at), "%s", message)
	return false
}

func (f *formula) explain(err error) {
	var e *exprfile.Error
	if !errors.As(err, &e) {
		f.refuse(0, "this expression cannot be read")
		return
	}
	from := min(max(e.From, 0), len(f.masked))
	switch token := f.cut(span{from, min(max(e.To, from), len(f.masked))}); {
	case strings.Contains(e.Message, "integer literal"):
		f.refuse(0, "a number here is too big: the limit is 9,223,372,036,854,775,807")
	case strings.Contains(e.Message, "EOF") || token == "":
		f.refuse(len(f.masked), "the expression stops short; something must follow")
	case token == "=":
		f.refuse(from, useSigns)
	case token == "&" || token == ",":
		f.refuse(from, quote(token)+" was not expected here; join conditions with `and` or `or`")
	default:
		f.refuse(from, quote(token)+" was not expected here"+f.english(from))
	}
}

var (
	conjunction = regexp.MustCompile(`\b(and|or)\b|[()&|]`)
	comparing   = regexp.MustCompile(`\b(is|are|was|equals?|than|over|under|above|below|least|most)\b`)
)

// english says how to write the clause about a rune, if it reads as plain English.
func (f *formula) english(at int) string {
	before := conjunction.Split(strings.ToLower(f.cut(span{0, at})), -1)
	clause := before[len(before)-1] + conjunction.Split(strings.ToLower(f.cut(span{at, len(f.masked)})), 2)[0]
	words := strings.Fields(strings.Replace(clause, " is in ", " at ", 1))
	bounds := strings.Contains(clause, "at least") || strings.Contains(clause, "at most") // and not the function at()
	for _, name := range words {
		if bounds || functions[name] == nil || f.find(world.Variables, name) != world.None {
			continue
		}
		var args []string
		for _, param := range functions[name] {
			kind, isID := nouns[param]
			if i := slices.IndexFunc(words, func(w string) bool { return isID && f.find(kind, w) != world.None }); i >= 0 {
				args = append(args, words[i])
			} else if param[0] != '[' {
				args = append(args, strings.ToUpper(param))
			}
		}
		return "; write " + name + "(" + strings.Join(args, ", ") + ")"
	}
	if comparing.MatchString(clause) {
		return "; " + useSigns
	}
	return ""
}

// span finds the whole of a term; the parser marks only its main token.
func (f *formula) span(n ast.Node) span {
	s, ok := f.spans[n]
	if ok {
		return s
	}
	s = span{n.Location().From, n.Location().To}
	switch n := n.(type) {
	case *ast.UnaryNode:
		inner := f.bracketed(n.Node)
		s = span{min(s.from, inner.from), inner.to} // `not in` has its sign in the middle
	case *ast.BinaryNode:
		s = span{f.bracketed(n.Left).from, f.bracketed(n.Right).to}
	case *ast.ConditionalNode:
		s = span{f.bracketed(n.Cond).from, f.bracketed(n.Exp2).to}
	case *ast.CallNode:
		s.to = f.closers[s.from+slices.Index(f.masked[s.from:], '(')] + 1
	case *ast.MemberNode:
		s = f.memberSpan(n)
	case *ast.ArrayNode:
		s.to = f.closers[s.from] + 1
	default:
		return f.within(s) // a single token, which is not worth keeping
	}
	s = f.within(s)
	f.spans[n] = s
	return s
}

func (f *formula) within(s span) span {
	from := min(max(s.from, 0), len(f.masked))
	return span{from, min(max(s.to, from), len(f.masked))}
}

// bracketed is a term's span with any round brackets about it.
func (f *formula) bracketed(n ast.Node) span {
	for s := f.span(n); ; {
		from, to := s.from-1, s.to
		if from >= 0 && f.masked[from] == ' ' {
			from--
		}
		if to < len(f.masked) && f.masked[to] == ' ' {
			to++
		}
		if from < 0 || f.masked[from] != '(' || f.closers[from] != to {
			return s
		}
		s = span{from, to + 1}
	}
}

func (f *formula) written(n ast.Node) string { return f.cut(f.span(n)) }

func (f *formula) at(n ast.Node) world.Pos { return f.pos(f.span(n).from) }

// spelling reads a term as one word, bare or in quotes. An id with a hyphen
// in it was parsed as a subtraction, and comes back whole.
func (f *formula) spelling(n ast.Node) string {
	s := f.span(n)
	if _, quoted := n.(*ast.StringNode); quoted {
		s = span{s.from + 1, s.to - 1}
	}
	return f.cut(s)
}

func (f *formula) word(n ast.Node) string { return strings.ToLower(f.spelling(n)) }
