package prose

import (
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
	Labels    map[string]string // by choice, variable's word or text cell
	Arguments map[string]string // by id
}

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

// Label returns what is shown for a choice: its label, or else the choice as it is typed.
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
