// Package prose writes and reads sources. A source is how a journal keeps what
// was said, in no language:
//
//	3fa9c01d22b7 9000 "acme" true 09:00 ?    a scenario's passage, and the values filled in
//	{"id":"record.ignored"}                  one of the catalogue's messages
//
// The values are a number, a choice, a truth, a time, and one that could not be computed.
// Text and a row's key are quoted after an equals sign.
package prose

import (
	"encoding/json"
	"strconv"
	"strings"

	"countersign/internal/lang"
)

// Passages are a scenario's words, by id. In each, {0} is the first value and {{ is a brace.
type Passages map[string]string

// A Shelf holds the passages of the domain that embeds it, and adds nothing to its API.
type Shelf struct {
	passages    Passages
	translation *Translation
}

func (s *Shelf) shelf() *Shelf { return s }

type holder interface{ shelf() *Shelf }

// Shelve gives a sealed *world.Domain its passages.
func Shelve(d holder, p Passages) { d.shelf().passages = p }

// Of returns a domain's passages. One that was not compiled from files has none, and its events keep their text.
func Of(d holder) Passages { return d.shelf().passages }

// Fixed gives words in the form that a passage has them.
func Fixed(words string) string { return strings.ReplaceAll(words, "{", "{{") }

// Slot stands in a passage for its nth value.
func Slot(n int) string { return "{" + strconv.Itoa(n) + "}" }

// RepairID is the passage that names a repair.
func RepairID(repair string) string { return "repair/" + repair }

// PartID is the passage of a repair's nth part.
func PartID(repair string, n int) string { return "repair/" + repair + "/" + strconv.Itoa(n) }

// Unknown is the value of what could not be computed.
const Unknown = "?"

const verbatim = "="

// Verbatim is the value of a cell's text or a row's key, which is shown just as it is.
func Verbatim(text string) string { return verbatim + strconv.Quote(text) }

// Message returns the source of a message.
func Message(m lang.Message) string {
	source, _ := json.Marshal(m) // strings and numbers always encode
	return string(source)
}

// Word puts a source into words. One that cannot be read shows as it is.
func (ps Passages) Word(p *lang.Printer, source string) string {
	var m lang.Message
	if strings.HasPrefix(source, "{") && json.Unmarshal([]byte(source), &m) == nil {
		return p.Print(m)
	}
	id, rest, _ := strings.Cut(source, " ")
	passage, ok := ps[id]
	if !ok {
		return source
	}
	var untranslated *Translation
	return fill(passage, untranslated.Values(p, rest))
}

// fill is the one place where a story's words meet a value, in any language.
func fill(passage string, values []string) string {
	return lang.Fill(passage, func(number string) (string, bool) {
		n, err := strconv.ParseUint(number, 10, 0)
		if err != nil || n >= uint64(len(values)) {
			return "", false
		}
		return values[n], true
	})
}

// Vouch returns a source if it gives this text, and otherwise "". A program may
// edit a domain before it opens it, and then the text must be kept as it is.
func (ps Passages) Vouch(source, text string) string {
	if ps.Word(nil, source) != text {
		return ""
	}
	return source
}

// split parts a list of values.
func split(list string) (values []string) {
	for list != "" {
		value, _, _ := strings.Cut(list, " ")
		rest := strings.TrimPrefix(list, verbatim)
		if quoted, err := strconv.QuotedPrefix(rest); err == nil {
			value = list[:len(list)-len(rest)] + quoted
		}
		values, list = append(values, value), strings.TrimPrefix(list[len(value):], " ")
	}
	return values
}

// Value words one value.
func Value(p *lang.Printer, value string) string {
	if n, err := strconv.ParseInt(value, 10, 64); err == nil {
		return p.Number(n)
	}
	if quoted, ok := strings.CutPrefix(value, verbatim); ok {
		text, _ := strconv.Unquote(quoted)
		return text
	}
	if choice, err := strconv.Unquote(value); err == nil {
		return strings.ReplaceAll(choice, "_", " ")
	}
	switch value {
	case "true":
		return p.Say("value.true")
	case "false":
		return p.Say("value.false")
	default:
		return value
	}
}

// The sources of a reason that a standing order could not give itself.
const (
	Incomputable = "!incomputable"
	Unexplained  = "!unexplained"
)

// Reason words why the order with this name is broken.
func (ps Passages) Reason(p *lang.Printer, source, order string) string {
	switch source {
	case Incomputable:
		return p.Say("value.order.incomputable", lang.Text("order", order))
	case Unexplained:
		return p.Say("value.order.unexplained", lang.Text("order", order))
	default:
		return ps.Word(p, source)
	}
}
