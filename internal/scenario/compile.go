// Package scenario reads a scenario's YAML files and compiles them to a
// world.Domain. docs/format.md describes the format.
package scenario

import (
	"errors"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/text"
)

// Load reads and compiles a scenario. It does not look for warnings.
func Load(nameOrPath string) (*world.Domain, Source, error) {
	src, err := Read(nameOrPath)
	if err != nil {
		return nil, src, err
	}
	d, err := Build(src)
	return d, src, err
}

// Build compiles a scenario without looking for warnings. Its error is Problems.
func Build(src Source) (*world.Domain, error) {
	c := compile(src)
	if c.errors > 0 {
		return nil, c.sorted().Errors()
	}
	return c.d, nil
}

// Compile finds every problem. The domain is nil unless all are warnings.
func Compile(src Source) (*world.Domain, Problems) {
	c := compile(src)
	if c.errors > 0 {
		return nil, c.sorted()
	}
	c.review()
	return c.d, c.sorted()
}

// Condition compiles a condition for a scenario that is already loaded.
func Condition(d *world.Domain, words string) (*world.Expr, error) { return Expectation(d, words, nil) }

// Expectation is Condition with ended(), shown() and rejected(), which are settled as it is compiled.
func Expectation(d *world.Domain, words string, past func() Past) (*world.Expr, error) {
	return (&compiler{report: &report{}, d: d, sealed: true, past: past}).typed(words)
}

// Goal is Condition with ended(), for judging many states of a game. It is to be given one
// argument: the ending of the latest day to end, or None.
func Goal(d *world.Domain, words string) (*world.Expr, error) {
	return (&compiler{report: &report{}, d: d, sealed: true, goal: true}).typed(words)
}

// typed compiles a condition that is in no file.
func (c *compiler) typed(words string) (*world.Expr, error) {
	words = text.Line(words)
	e := c.expression(words, &cursor{file: newFile("", words)}, world.Truth)
	if c.errors > 0 {
		return nil, errors.New(c.problems[0].Message)
	}
	return e, nil
}

// A compiler fills in a domain. After an error it goes on, to find the rest.
type compiler struct {
	*report
	d      *world.Domain
	sealed bool        // d is in use, and must not change
	past   func() Past // only in a script's expectation
	goal   bool        // it is compiling one

	source     Source
	root       *node
	sheets     []sheet // for each table
	ids        map[world.Kind]map[string]int
	plans      []map[string]int // for each person
	untyped    map[int]bool     // variables whose start was an error
	symbols    map[string]int64
	passages   map[string]int
	prose      [][]world.Piece // of each passage
	stock      map[string]world.Text
	readings   map[*node]reading   // kept only if it is not nil
	trees      map[string]ast.Node // likewise
	words      vocabulary
	conditions []use // every one, for the review
	terms      int   // so far, against the limit
	cast       *cast // made when a speaker is first in doubt
	guesses    int   // at who was meant to be speaking; they are slow, so they have one too

	params  []world.Param // the arguments in scope; one with no ID is out of it
	order   bool          // whether after() is in scope
	scanned *int          // the table whose row at hand is in scope, if any
	atStart bool          // only draws are in scope
}

// kinds gives the key and the noun of each list whose ids can be referred to.
var kinds = map[world.Kind]struct{ section, noun string }{
	world.Places: {"places", "place"}, world.People: {"people", "person"},
	world.Topics: {"topics", "topic"}, world.Facts: {"facts", "fact"},
	world.Variables: {"variables", "variable"}, world.Tools: {"tools", "tool"},
	world.Scenes: {"scenes", "scene"}, world.Tables: {"tables", "table"}, world.Props: {"things", "thing"},
	world.Postings: {"orders", "board order"}, world.Harms: {"harms", "harm"},
}

func compile(src Source) *compiler {
	c := newCompiler(src)
	c.compileTree(read(src, c.report))
	return c
}

func newCompiler(src Source) *compiler {
	return &compiler{
		report: &report{files: map[string]*file{}}, d: &world.Domain{}, source: src,
		ids: map[world.Kind]map[string]int{}, untyped: map[int]bool{},
		symbols: map[string]int64{}, passages: map[string]int{}, stock: map[string]world.Text{}, trees: map[string]ast.Node{},
	}
}

func (c *compiler) compileTree(root *node) {
	if c.root = root; root == nil {
		return
	}
	// What an expression needs to know comes first: ids, rules, types and arguments.
	for _, step := range []func(){
		c.declare, c.declareDrawIDs, c.settings, c.declareTables, c.declareVariables, c.declareDraws, c.declareTools, c.declareThings,
		c.story, c.places, c.things, c.topics, c.variables, c.tables, c.scenes, c.facts, c.tools, c.board, c.orders,
		c.people, c.endings, c.causes, c.repairs, c.harms, c.checkWords,
	} {
		if !c.stopped {
			step()
		}
	}
	if c.errors == 0 {
		c.d.Seal()
		c.shelve()
	}
}

func (c *compiler) section(name string) []*node { return c.root.get(name).all() }

func indexOf(entries []*node) map[string]int {
	index := make(map[string]int, len(entries))
	for i, n := range entries {
		index[n.key.text] = i
	}
	return index
}

func (c *compiler) declare() {
	for kind, k := range kinds {
		c.ids[kind] = indexOf(c.section(k.section))
	}
	c.ids[world.Postings] = indexOf(c.boardOrders())
	plans := 0
	for _, n := range c.section("people") {
		c.plans = append(c.plans, indexOf(n.get("plans").all()))
		plans += len(n.get("plans").all())
	}
	c.reserve(world.People, world.Loop, "it is what a player cites to say that they have lived this day before")
	c.reserve(world.Places, away, "in a route it means nowhere")
	c.reserve(world.Tools, world.AskThirdParty, "every scenario has that tool already")
	c.reserve(world.Tools, world.SearchHistory, "every scenario has that tool already")

	if len(c.section("people"))*(len(c.section("topics"))+len(c.section("facts"))) > maxPairs {
		c.stop(c.root.get("people").head(), "too big: people × (topics + facts) may be at most %s", figure(maxPairs))
	}
	if plans*len(c.root.get("story").get("beats").all()) > maxPairs {
		c.stop(c.root.get("people").head(), "too big: plans × beats may be at most %s", figure(maxPairs))
	}
}

func (c *compiler) reserve(kind world.Kind, id, why string) {
	if i, ok := c.ids[kind][id]; ok {
		c.errorf(c.section(kinds[kind].section)[i].head(), "a %s cannot have the id %s: %s", kinds[kind].noun, quote(id), why)
	}
}

func (c *compiler) find(kind world.Kind, id string) int {
	if c.sealed {
		return c.d.Find(kind, id)
	}
	if i, ok := c.ids[kind][id]; ok {
		return i
	}
	return world.None
}

// resolve finds an id, or reports it and returns None.
func (c *compiler) resolve(kind world.Kind, id string, at world.Pos) int {
	i := c.find(kind, id)
	switch {
	case i != world.None || c.stopped:
	case c.sealed: // a suggestion could name what the player has not learned
		c.errorf(at, "there is no %s %s", kinds[kind].noun, quote(id))
	case !c.root.get(kinds[kind].section).spoilt():
		c.errorf(at, "there is no %s %s%s", kinds[kind].noun, quote(id), c.idAdvice(kind, id))
	}
	return i
}

func (n *node) spoilt() bool { return n != nil && n.bad }

func (c *compiler) idAdvice(kind world.Kind, id string) string {
	if strings.Contains(id, ",") {
		return "; a list goes between brackets, as in [a, b]"
	}
	known := keysOf(c.section(kinds[kind].section))
	if kind == world.Postings && slices.Contains(known, id) {
		return "; that order has no `posted`, so it is always in force"
	}
	if nearest(id, known) == "" {
		for other := world.Places; other <= world.Tables; other++ {
			if c.find(other, id) != world.None {
				return "; that is the id of a " + kinds[other].noun
			}
		}
		if len(known) == 0 || len(known) > 8 {
			return "; add it under `" + kinds[kind].section + "`"
		}
	}
	return suggest(id, known)
}

func keysOf(entries []*node) []string {
	keys := make([]string, len(entries))
	for i, n := range entries {
		keys[i] = n.key.text
	}
	return keys
}

// ref resolves a value that is an id. An absent one is None.
func (c *compiler) ref(kind world.Kind, n *node) int {
	if !n.ok() {
		return world.None
	}
	return c.resolve(kind, n.text, n.pos())
}

func (c *compiler) refs(kind world.Kind, n *node) []int {
	var indices []int
	seen := map[int]bool{}
	for _, item := range n.all() {
		if i := c.ref(kind, item); seen[i] {
			c.errorf(item.pos(), "%s is in this list twice", quote(item.text))
		} else if i != world.None {
			indices, seen[i] = append(indices, i), true
		}
	}
	return indices
}

// beat resolves a time of day. An absent one is None.
func (c *compiler) beat(n *node) int {
	if !n.ok() || len(c.d.Beats) == 0 {
		return world.None
	}
	clock := inside.Methods(c.d).InOrder(world.Clock(n.n))
	i, found := slices.BinarySearch(c.d.Beats, clock)
	if !found {
		near := c.d.Beats[min(i, len(c.d.Beats)-1)]
		if i > 0 && clock-c.d.Beats[i-1] < near-clock {
			near = c.d.Beats[i-1]
		}
		c.errorf(n.pos(), "%s is not one of the story's beats; did you mean %s?", n.text, near)
		return world.None
	}
	return i
}

func thing(n *node) world.Thing {
	t := world.Thing{ID: n.key.text, Name: oneLine(n.get("name")), Pos: n.head()}
	if t.Name == "" {
		t.Name = strings.ReplaceAll(t.ID, "_", " ")
	}
	for _, example := range n.get("examples").all() {
		t.Examples = append(t.Examples, oneLine(example))
	}
	return t
}
