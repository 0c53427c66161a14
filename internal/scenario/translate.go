package scenario

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/internal/po"
	"countersign/internal/prose"
	"countersign/internal/text"
)

// BuildIn is Build, in a language if the story is translated into it. What is
// missing, stale or in error stays as it is in the source.
func BuildIn(src Source, tongue language.Tag) (*world.Domain, error) {
	if _, ok := src.Translation(tongue); !ok {
		return Build(src)
	}
	d, _, err := PassagesIn(src, tongue)
	return d, err
}

// PassagesIn is Passages, with the Words that a player would read in a language.
func PassagesIn(src Source, tongue language.Tag) (*world.Domain, []Passage, error) {
	f, ok := src.Translation(tongue)
	if !ok {
		return Passages(src)
	}
	c, passages := listPassages(src)
	if c.errors > 0 {
		return nil, nil, c.sorted().Errors()
	}
	tag, _ := languageOf(f) // it was found by that
	t, story := c.readTranslation(f, passages), &prose.Translation{
		Language: tag.String(), AuthorsTitle: c.d.Title,
		Passages: map[prose.Spoken]string{}, Labels: map[string]string{}, Arguments: map[string]string{},
		Keys: map[prose.RowLabel]string{},
	}
	if t.errors > 0 {
		story.Mistake = t.sorted()[0].String()
	}
	d, err := c.translated(story, t.ready)
	for _, r := range t.ready {
		r.Words = r.words
	}
	return d, passages, err
}

// key names a passage in a PO file. The lines of a Text are known to a journal
// by their words and their speaker, so nothing else may tell two of them apart.
func (p *Passage) key() po.Key {
	context := p.Path
	switch {
	case p.Sort == Label:
		context = "label"
	case p.Sort == Argument:
		context = "argument"
	case p.ID != "" && p.Speaker != "":
		context = p.Speaker + " says"
	case p.ID != "":
		context = "text"
	}
	return po.Key{Context: context, Source: p.Words}
}

func readPO(f File) ([]po.Entry, []po.Fault) {
	return po.Parse(text.Of(f.Data))
}

// A rendering is a passage's translation, which has been found fit to use.
type rendering struct {
	*Passage
	words   string
	slotted string // those of a line of a Text, in the form of prose.Passages
	line    int
}

// A translator holds one PO file against a story's passages.
type translator struct {
	*report
	story *compiler
	path  string

	entries map[po.Key]*po.Entry
	ready   []rendering
}

func (t *translator) at(line int) world.Pos { return world.Pos{File: t.path, Line: line, Column: 1} }

func (c *compiler) readTranslation(f File, passages []Passage) *translator {
	t := &translator{report: &report{}, story: c, path: c.source.Path(f), entries: map[po.Key]*po.Entry{}}
	entries, faults := readPO(f)
	for _, fault := range faults {
		t.errorf(t.at(fault.Line), "%s", fault.Message)
	}
	for i, e := range entries {
		if !e.Obsolete && e.Source != "" {
			t.entries[e.Key] = &entries[i]
		}
	}
	for i := range passages {
		p := &passages[i]
		if e := t.entries[p.key()]; e != nil && !e.Fuzzy() {
			if r := (rendering{Passage: p, words: c.tidy(e.Text, p.Sort), line: e.Line}); r.words != "" && t.fits(&r) {
				t.ready = append(t.ready, r)
			}
		}
	}
	t.keepChoicesApart()
	return t
}

// tidy reads a translator's words as the compiler does an author's.
func (c *compiler) tidy(words string, sort Sort) string {
	var lines []string
	for line := range strings.Lines(text.Clean(words)) {
		line = squeeze(line)
		if id, said, ok := strings.Cut(line, ":"); ok && sort == Narration && c.find(world.People, strings.TrimSpace(id)) != world.None {
			line = strings.TrimSpace(id) + ": " + unquoted(strings.TrimSpace(said))
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	switch words = strings.Join(lines, "\n"); sort {
	case Speech:
		return unquoted(words)
	case Name, Label, Argument:
		return squeeze(words)
	default:
		return words
	}
}

// translated compiles the story again with the new names, examples and
// statements written into its tree. Whatever a passage id, a hash or a CSV
// header depends on stays as it was until that is done.
func (c *compiler) translated(story *prose.Translation, ready []rendering) (*world.Domain, error) {
	later := map[*node]string{} // the names of people and columns
	for _, r := range ready {
		switch {
		case r.Sort == Label:
			story.Labels[r.Words] = r.words
		case r.Sort == Argument:
			story.Arguments[r.Words] = r.words
		case r.ID != "":
			story.Passages[prose.Spoken{Speaker: r.Speaker, Passage: r.ID}] = r.slotted
		case r.Sort == Name && (r.owner == aPerson || r.owner == aColumn):
			later[r.node] = r.words
		default:
			c.rewrite(r)
		}
	}
	again := newCompiler(c.source)
	if again.compileTree(c.root); again.errors > 0 {
		return nil, again.sorted().Errors()
	}
	rename := func(t *world.Thing, n *node) {
		if name := later[n] + later[n.get("name")]; name != "" {
			t.Name = name
		}
	}
	d := again.d
	for i, n := range c.section("people") {
		rename(&d.People[i].Thing, n)
	}
	for i, table := range c.section("tables") {
		for j, n := range table.get("columns").all() {
			rename(&d.Tables[i].Columns[j].Thing, n)
		}
		for _, key := range c.sheets[i].keys {
			if label := story.Labels[key]; label != "" {
				story.Keys[prose.RowLabel{Table: d.Tables[i].ID, Label: prose.Loose(label)}] = key
			}
		}
	}
	prose.Translate(d, story)
	return d, nil
}

func (c *compiler) rewrite(r rendering) {
	phrase := func(near *node, key, words string) *node {
		raw := &yaml.Node{Line: near.raw.Line, Column: near.raw.Column} // no | block, so each line is a paragraph
		return &node{shape: aPhrase, file: near.file, raw: raw, text: words, key: &node{file: near.file, raw: raw, text: key}}
	}
	n, key := r.node, r.Path[strings.LastIndexByte(r.Path, '.')+1:]
	switch {
	case r.Sort == Examples:
		if r.Stock && n.get(key) == nil {
			n.items = append(slices.Clip(n.items), phrase(n, key, ""))
		}
		if r.Stock {
			n = n.get(key)
		}
		n.shape, n.items = examplesKey.shape, nil
		for example := range strings.SplitSeq(r.words, "\n") {
			n.items = append(n.items, phrase(n, "", example))
		}
	case !r.Stock:
		n.text, n.raw = r.words, phrase(n, key, "").raw
	case n != nil:
		n.items = append(slices.Clip(n.items), phrase(n, key, r.words))
	default: // one of the story's `words`
		if c.root.get("words") == nil {
			words := phrase(c.root, "words", "")
			words.shape, c.root.items = theWords, append(c.root.items, words)
		}
		n = c.root.get("words")
		n.items = append(n.items, phrase(n, key, r.words))
	}
}
