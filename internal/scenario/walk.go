package scenario

import (
	"cmp"
	"slices"
	"strings"

	"countersign/engine/world"
)

// This file walks a scenario's prose. It follows the shapes, so a key that is
// added to the format is proofread and translated with no more ado.

// A Sort says what a passage is to its reader.
type Sort uint8

// The sorts of passage.
const (
	Name      Sort = iota // of a thing, or one of the story's `words`
	Examples              // ways to put it, one to a line
	Statement             // prose in which nobody speaks
	Narration             // a paragraph that starts with a person's id and ": " is that person speaking
	Speech
	Label    // a choice, a variable's word, a text cell or a row's key, wherever it is shown
	Argument // the name of a tool's argument, in every tool that has it
)

// A Passage is some of a story's words, and where they stand.
type Passage struct {
	Sort    Sort
	Words   string    // as they are read, one paragraph to a line
	Pos     world.Pos // of the words or, if they are Stock, of what lacks its own
	Path    string    // the keys that lead to it, as in people.ada.answers.tea.say
	About   string    // what that key is for
	When    []string  // what must be so for it to be read, as in "when trusts(ada)" and "at 10:00"
	Speaker string    // of Speech, a person's id; "" is whoever calls the tool
	Stock   bool      // the loader supplied it

	// ID is set for a line of a world.Text, and is in Domain.Passages. Lines with the same words share one.
	ID string

	node  *node  // that has the words or, if they are Stock, lacks them
	owner *shape // of the record that they are in
}

// Optional is true of a name that stands where the author gave no examples.
// Another language may need some, and it is no fault if a translator adds none.
func (p *Passage) Optional() bool { return p.Sort == Examples && p.Stock }

// Passages compiles a scenario and lists its words, in the order of its sections. Its error is Problems.
func Passages(src Source) (*world.Domain, []Passage, error) {
	c, passages := listPassages(src)
	if c.errors > 0 {
		return nil, nil, c.sorted().Errors()
	}
	return c.d, passages, nil
}

// A reading is what the compiler made of some prose.
type reading struct {
	how   manner
	prose string
}

type walker struct {
	*compiler
	passages []Passage
	labels   labeller
}

func listPassages(src Source) (*compiler, []Passage) {
	c := newCompiler(src)
	c.readings = map[*node]reading{}
	if c.compileTree(read(src, c.report)); c.errors > 0 {
		return c, nil
	}
	w := &walker{compiler: c, labels: labeller{symbols: c.symbols, found: map[int64]sighting{}}}
	for _, k := range aScenario.keys {
		if n := c.root.get(k.name); n != nil {
			w.visit(n, Passage{Path: k.name})
		}
	}
	w.stockWords()
	w.stockLines()
	w.csvCells()
	w.passages = append(w.passages, w.labels.list(c.d.Symbols, c.root.get("story").head())...)
	w.rowKeys()
	return c, w.passages
}

// visit lists the passages in a value. The passage given says where that is.
func (w *walker) visit(n *node, at Passage) {
	at.Pos, at.node = n.pos(), n
	switch {
	case n.shape == aPhrase:
		w.phrase(n, at)
	case n.shape == examplesKey.shape && len(n.items) > 0:
		lines := make([]string, len(n.items))
		for i, example := range n.items {
			lines[i] = oneLine(example)
		}
		at.Sort, at.Words = Examples, strings.Join(lines, "\n")
		w.add(at)
	case n.shape.form == formRecord:
		w.record(n, at)
	case n.shape.form < formRecord:
		w.labels.spot(n.text, at)
	default:
		for _, item := range n.items {
			w.visit(item, at.under(item))
		}
	}
}

var nameKey, examplesKey = named[0], heard[1]

func (p Passage) under(item *node) Passage {
	if item.key != nil {
		p.Path += "." + item.key.text
	}
	return p
}

func (w *walker) record(n *node, at Passage) {
	if at.owner = n.shape; n.shape == aPerson {
		at.Speaker = n.key.text
	}
	if n.shape == anArgument {
		w.add(Passage{Sort: Argument, Words: n.key.text, Pos: n.head(), Path: at.Path, About: "The name of an argument."})
	}
	neverShown := n.shape == aVariable && n.get("visible") == nil
	if slices.Contains(n.shape.keys, nameKey) && n.get("name") == nil && !neverShown {
		w.add(Passage{Sort: Name, Words: thing(n).Name, Pos: n.head(), Path: at.Path + ".name", About: nameKey.help, Stock: true, node: n, owner: n.shape})
	}
	neverNamed := n.shape == anOrder && n.get("posted") == nil
	if slices.Contains(n.shape.keys, examplesKey) && !neverNamed && len(n.get("examples").all()) == 0 {
		w.add(Passage{Sort: Examples, Words: thing(n).Name, Pos: n.head(), Path: at.Path + ".examples", About: examplesKey.help, Stock: true, node: n})
	}
	for _, item := range n.items {
		inner := at
		if n.shape != aText.item {
			inner = at.under(item)
			inner.About = n.shape.key(item.key.text).help
		} else if item.shape == aPhrase {
			inner.ID = passageID(w.readings[item].prose)
		}
		inner.When = slices.Concat(at.When, gates(n, item.key.text))
		w.visit(item, inner)
	}
}

// gates words what a record asks before the text under one of its keys is read.
func gates(n *node, key string) []string {
	var all []string
	add := func(word string, value *node) {
		if value.string() != "" {
			all = append(all, word+" "+squeeze(value.text))
		}
	}
	add("at", n.get("at"))
	add("in", n.get("place"))
	if key == "otherwise" || key == "declines" {
		add("unless", n.get("when"))
	} else {
		add("when", cmp.Or(n.get("when"), n.get("broken")))
	}
	return all
}

func (w *walker) phrase(n *node, at Passage) {
	r, isProse := w.readings[n]
	switch {
	case isProse:
		at.Words, at.Sort = r.prose, [...]Sort{stated: Statement, narrated: Narration, spoken: Speech}[r.how]
	case strings.HasSuffix(at.Path, ".name") || strings.HasPrefix(at.Path, "words."):
		at.Words, at.Sort = oneLine(n), Name
	default:
		at.Words, at.Sort = oneLine(n), Statement
	}
	if at.ID != "" {
		for _, written := range expressionsIn(at.Words) {
			w.labels.spot(written, at)
		}
	}
	w.add(at)
}

func (w *walker) add(p Passage) {
	if p.Sort != Speech {
		p.Speaker = ""
	}
	if p.Sort == Name || p.Sort == Examples {
		p.When = nil
	}
	w.passages = append(w.passages, p)
}
