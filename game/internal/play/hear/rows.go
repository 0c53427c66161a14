package hear

import (
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
	"countersign/internal/prose"
)

// Sight is the rows that the player can see. Tables are given by id.
type Sight interface {
	Has(table, key string) bool
	// Rows may be empty for a large table, whose rows are then named only by key.
	Rows(table string) []Row
}

// A Row is a key, and the other words by which a line may name it.
type Row struct {
	key   string
	words []string // sorted
}

// NewRow takes a row's words from its cells' texts.
func NewRow(key string, texts []string) Row {
	words := letters(key + " " + strings.Join(texts, " "))
	slices.Sort(words)
	return Row{key, slices.Compact(words)}
}

func (r Row) has(word string) bool {
	_, found := slices.BinarySearch(r.words, word)
	return found
}

// letters parts text into words, in lower case.
func letters(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
}

// tokens parts a line at spaces and takes the punctuation off each part, so that a key or an amount stays whole.
func tokens(line string) (all []string) {
	for word := range strings.FieldsSeq(strings.ToLower(line)) {
		word = strings.TrimFunc(word, unicode.IsPunct)
		all = append(all, strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s"))
	}
	return all
}

// Matching lists the keys of the rows that have every one of some words.
func Matching(rows []Row, words []string) (keys []string) {
	words = letters(strings.Join(words, " "))
	for _, row := range rows {
		if len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !row.has(w) }) {
			keys = append(keys, row.key)
		}
	}
	return keys
}

// Meaningful lists a line's words, less those that say nothing of what it is about.
func (e *Ear) Meaningful(line string) []string {
	return slices.DeleteFunc(tokens(line), func(w string) bool { return w == "" || e.corpus().Term(w).Glue })
}

// SameWord reports whether two words differ only in their endings.
func (e *Ear) SameWord(a, b string) bool {
	return e.corpus().Term(strings.ToLower(a)).Stem == e.corpus().Term(strings.ToLower(b)).Stem
}

// A naming is what a line says of one table's rows.
type naming struct {
	keys  []string // that it could mean
	spent []string // the line's words that went to say so
	loose bool     // it has other words too, which may be the name of a row that there is not
}

// name finds rows of a table in the line: by key or, failing that, by words that are not the tool's own.
func (h *hearing) name(table string, tool *subject) (n naming) {
	if h.Sight == nil {
		return n
	}
	byLabel, rest := h.labelled(table, tokens(h.line))
	if byLabel.keys != nil {
		return byLabel
	}
	var words []string
	for _, w := range rest {
		isFigure := !strings.ContainsFunc(w, unicode.IsLetter)
		switch term := h.Term(w); {
		case term.Glue || slices.Contains(n.keys, w):
		case h.Sight.Has(table, w):
			n.keys = append(n.keys, w)
		case !isFigure && !h.owns(tool, w):
			words = append(words, w)
		}
	}
	rows := h.Sight.Rows(table)
	for _, w := range words {
		if Matching(rows, []string{w}) != nil {
			n.spent = append(n.spent, w)
		} else {
			n.loose = true
		}
	}
	n.spent = append(n.spent, n.keys...)
	// "Birch" is a key, and "Birch and Sons Ltd" is another row.
	if byWords := Matching(rows, n.spent); len(n.keys) == 0 || len(byWords) > 0 && len(n.spent) > len(n.keys) && !slices.Contains(byWords, n.keys[0]) {
		n.keys = byWords
	} else {
		n.loose = false
	}
	return n
}

// owns reports whether a word is the tool's, its arguments' or a person's, and so names no row.
func (h *hearing) owns(tool *subject, word string) bool {
	term := h.Term(word)
	isArgument := func(p world.Param) bool {
		isChoice := func(choice int64) bool { return h.domain.Symbols[choice] == word }
		return h.Term(h.called(p)).Stem == term.Stem || slices.ContainsFunc(p.Choices, isChoice)
	}
	isPerson := func(p world.Person) bool { return p.ID == word || strings.EqualFold(p.Name, word) }
	return tool.mentions(term.Sense) || slices.Contains(h.cue, word) ||
		slices.ContainsFunc(h.domain.Tools[tool.index].Params, isArgument) || slices.ContainsFunc(h.domain.People, isPerson)
}

// mostNamed is how many keys a doubt lists.
const mostNamed = 5

// pickRow returns the key of the row that the line names for a parameter, or script.Unsaid and what to tell the player.
func (h *hearing) pickRow(p world.Param, tool *subject) (key string, doubt error) {
	table, name := h.domain.Tables[p.Row.Table()].ID, h.argumentName(p)
	rivals := slices.ContainsFunc(h.domain.Tools[tool.index].Params, func(o world.Param) bool { return o.ID != p.ID && o.Row == p.Row })
	n := h.name(table, tool)
	if h.Held != "" && len(n.keys) == 2 { // "not the three o'clock, the six"
		n.keys = slices.DeleteFunc(n.keys, func(key string) bool { return slices.Contains(h.Args, world.Arg{Name: p.ID, Value: key}) })
	}
	switch {
	case len(n.keys) == 0:
		return script.Unsaid, lang.M("hear.row_missing", lang.Text("name", name), lang.Text("argument", prose.TranslationOf(h.domain).Parameter(p.ID)))
	case len(n.keys) > 1 || rivals || n.loose:
		var labels []string
		for _, key := range n.keys[:min(len(n.keys), mostNamed)] {
			labels = append(labels, prose.TranslationOf(h.domain).Label(key))
		}
		return n.keys[0], lang.M("hear.row_unclear", lang.Text("name", name), lang.Text("keys", strings.Join(labels, ", ")))
	default:
		return n.keys[0], nil
	}
}

// withoutRows is the line less the words that name a row for some of these tools, which no author's example could have.
func (h *hearing) withoutRows(tools []*subject) string {
	var spent []string
	for _, tool := range tools {
		for _, p := range h.domain.Tools[tool.index].Params {
			if table := p.Row.Table(); table != world.None {
				spent = append(spent, h.name(h.domain.Tables[table].ID, tool).spent...)
			}
		}
	}
	if spent == nil {
		return h.line
	}
	var kept []string
	for word := range strings.FieldsSeq(h.line) {
		if !slices.Contains(spent, tokens(word)[0]) {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}

// rowTools lists the tools in scope that take a row.
func (h *hearing) rowTools() []*subject {
	return slices.DeleteFunc(slices.Clone(h.scope), func(s *subject) bool {
		return s.kind != world.Tools || !slices.ContainsFunc(h.domain.Tools[s.index].Params, func(p world.Param) bool { return p.Row.Table() != world.None })
	})
}

// startingRows is the sight of one who knows every key.
type startingRows struct{ state *world.State }

func (s startingRows) Has(table, key string) bool {
	d := s.state.Domain()
	t := d.Find(world.Tables, table)
	return s.state.Row(t, d.Tables[t].Find(key)) != nil
}

func (startingRows) Rows(string) []Row { return nil }
