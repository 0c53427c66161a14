package prose

import (
	"cmp"
	"strconv"
	"strings"

	"countersign/internal/lang"
)

// A Translation has the words that a game must not play by, since its journal
// and its hash know them by the author's. Names, examples and statements are
// simply replaced in the domain. A nil one translates nothing.
type Translation struct {
	Language     string // its code
	AuthorsTitle string
	Mistake      string // the first for which a passage was left as the author wrote it, with its place

	Passages  map[Spoken]string // in the form of Passages, with the author's numbers for the values
	Labels    map[string]string // by choice, variable's word, text cell or row's key
	Arguments map[string]string // by id
	Keys      map[RowLabel]string
}

// A RowLabel is a table's id, and the label of one of its rows as Loose gives it.
type RowLabel struct{ Table, Label string }

var gaps = strings.NewReplacer(" ", "", "_", "")

// Loose is the form in which a label is compared with what a player typed.
func Loose(label string) string { return gaps.Replace(strings.ToLower(label)) }

// Key returns the key of the row that has a label. Any other word is returned as it is.
func (t *Translation) Key(table, word string) string {
	if t == nil {
		return word
	}
	return cmp.Or(t.Keys[RowLabel{table, Loose(word)}], word)
}

// Either returns a name for the player of a translation, and otherwise the id, which is in the author's language.
func (t *Translation) Either(id, name string) string {
	if t == nil {
		return id
	}
	return name
}

// Typed writes a label or an argument's name as one word, as NAME=VALUE needs.
func Typed(label string) string { return strings.ReplaceAll(label, " ", "_") }

// Spoken is a passage in one person's mouth, since each may put the same words
// differently. Speaker is "" for narration, and for whoever calls a tool.
type Spoken struct{ Speaker, Passage string }

// Translate gives a sealed *world.Domain its translation, which must not change after.
func Translate(d holder, t *Translation) { d.shelf().translation = t }

// TranslationOf returns a domain's translation, or nil.
func TranslationOf(d holder) *Translation { return d.shelf().translation }

// Say is Word, in the domain's translation where that has the words. The speaker may be "".
func Say(d holder, p *lang.Printer, speaker, source string) string {
	id, values, _ := strings.Cut(source, " ")
	t := TranslationOf(d)
	passage, ok := Of(d)[id]
	if t == nil || !ok {
		return Of(d).Word(p, source)
	}
	if own, ok := t.Passages[Spoken{speaker, id}]; ok {
		passage = own
	} else if anyones, ok := t.Passages[Spoken{"", id}]; ok {
		passage = anyones
	}
	return fill(passage, t.Values(p, values))
}

// Values words a list of values.
func (t *Translation) Values(p *lang.Printer, list string) []string {
	values := split(list)
	for i, value := range values {
		values[i] = t.Value(p, value)
	}
	return values
}

// Value words one value, by its label if it has one.
func (t *Translation) Value(p *lang.Printer, value string) string {
	if t != nil {
		if symbol, err := strconv.Unquote(strings.TrimPrefix(value, verbatim)); err == nil && t.Labels[symbol] != "" {
			return t.Labels[symbol]
		}
	}
	return Value(p, value)
}

// Label returns what is shown for a choice or a row's key: its label, or else the word as it is typed.
func (t *Translation) Label(choice string) string {
	if t != nil && t.Labels[choice] != "" {
		return t.Labels[choice]
	}
	return choice
}

// Argument names one of a tool's arguments.
func (t *Translation) Argument(id string) string {
	if t != nil && t.Arguments[id] != "" {
		return t.Arguments[id]
	}
	return strings.ReplaceAll(id, "_", " ")
}

// Parameter is an argument's name as it is typed before an equals sign.
func (t *Translation) Parameter(id string) string { return Typed(t.Argument(id)) }
