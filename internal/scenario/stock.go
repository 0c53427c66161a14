package scenario

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
)

// This file lists the words of a story that its author did not write as prose.

func (w *walker) stockWords() {
	for _, k := range theWords.keys {
		if w.root.get("words").get(k.name) == nil {
			w.add(Passage{Sort: Name, Words: k.name, Pos: w.root.get("story").head(), Path: "words." + k.name, About: k.help, Stock: true})
		}
	}
}

// stockLines lists a bland line once for each person who may say it, since each has their own way of speaking.
func (w *walker) stockLines() {
	unlisted := maps.Clone(w.stock)
	for _, person := range w.d.People {
		for field, value := range reflect.ValueOf(person.Lines).Fields() {
			text, _ := reflect.TypeAssert[world.Text](value)
			k := theLines.key(strings.ToLower(field.Name))
			if len(text) == 0 || k == nil || !w.isStock(text[len(text)-1]) {
				continue
			}
			words := text[len(text)-1].Pieces[0].Words
			p := Passage{Sort: Speech, Words: words, Pos: person.Pos, Path: "people." + person.ID + ".lines." + k.name, About: k.help, Speaker: person.ID, Stock: true, ID: passageID(words)}
			if k.name == "checks" {
				p.Sort = Narration
			}
			w.add(p)
			delete(unlisted, words)
		}
	}
	for _, words := range slices.Sorted(maps.Keys(unlisted)) {
		w.add(Passage{Sort: Narration, Words: words, Pos: w.root.get("story").head(), Path: "story", About: "Read where the story has no words of its own.", Stock: true, ID: passageID(words)})
	}
}

// isStock goes by identity, since an author may write the same words.
func (c *compiler) isStock(l world.Line) bool {
	if len(l.Pieces) == 0 {
		return false
	}
	stock := c.stock[l.Pieces[0].Words]
	return stock != nil && &stock[0].Pieces[0] == &l.Pieces[0]
}

// csvCells finds the text cells that are not in the YAML.
func (w *walker) csvCells() {
	for i, n := range w.section("tables") {
		rows, t := n.get("rows"), &w.d.Tables[i]
		if !rows.ok() || !rows.bare {
			continue
		}
		cells := make([]int64, len(w.sheets[i].keys)*len(t.Columns))
		w.sheets[i].cells(t, cells)
		for at, symbol := range cells {
			if column := &t.Columns[at%len(t.Columns)]; column.Type == world.Phrase {
				path := "tables." + t.ID + ".rows." + w.sheets[i].keys[at/len(t.Columns)] + "." + column.ID
				w.labels.note(symbol, sighting{rows.pos(), path, true})
			}
		}
	}
}

// rowKeys lists the keys that are words. One with a digit, such as i103, is a code in any language.
func (w *walker) rowKeys() {
	for i, n := range w.section("tables") {
		for _, key := range w.sheets[i].keys {
			if strings.ContainsFunc(key, unicode.IsDigit) {
				continue
			}
			w.add(Passage{
				Sort: Label, Words: key, Pos: n.get("rows").pos(), Path: "tables." + w.d.Tables[i].ID + ".rows." + key,
				About: "A row's key: one short word, which the player reads in calls and types to name the row.",
			})
		}
	}
}

// A labeller finds where each of a domain's symbols is first written.
type labeller struct {
	symbols map[string]int64
	found   map[int64]sighting
}

type sighting struct {
	pos   world.Pos
	path  string
	alone bool // it is the whole value, and not a part of an expression
}

var wordOrQuotation = lazyPattern(`"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’|([\pL\pN\pM_]+)`)

func (l *labeller) spot(written string, at Passage) {
	if at.node.shape == aReference {
		return
	}
	if symbol, ok := l.symbols[squeeze(written)]; ok {
		l.note(symbol, sighting{at.Pos, at.Path, true})
		return
	}
	for _, m := range wordOrQuotation().FindAllStringSubmatch(written, -1) {
		if symbol, ok := l.symbols[cmp.Or(m[1:]...)]; ok {
			l.note(symbol, sighting{at.Pos, at.Path, false})
		}
	}
}

func (l *labeller) note(symbol int64, s sighting) {
	if first, seen := l.found[symbol]; !seen || s.alone && !first.alone {
		l.found[symbol] = s
	}
}

func (l *labeller) list(symbols []string, elsewhere world.Pos) []Passage {
	var labels []Passage
	for i, words := range symbols {
		at, written := l.found[int64(i)]
		isSpot := !written && strings.HasPrefix(words, "@") // where a thing is, which no player reads
		if !isSpot && strings.ContainsFunc(words, unicode.IsLetter) {
			labels = append(labels, Passage{
				Sort: Label, Words: words, Pos: cmp.Or(at.pos, elsewhere), Path: cmp.Or(at.path, "story"),
				About: "A choice, a variable's word or a table's cell, wherever it is shown.",
			})
		}
	}
	return labels
}
