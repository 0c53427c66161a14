// Package present words what the engine says has happened, or would: events,
// moves, meters, forecasts and traces. It reads no state, so an old step reads
// as it did, and its words are the catalogue's and the scenario's.
package present

import (
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// A Presenter words one scenario in one language.
type Presenter struct {
	*lang.Printer
	Domain *world.Domain
}

// A Setting is the language of the Planner that embeds it, and adds nothing to its API.
type Setting struct{ printer *lang.Printer }

func (s *Setting) setting() *Setting { return s }

type planner interface{ setting() *Setting }

// SetPrinter has an *engine.Planner, and forks made of it later, speak a language. Nil is English.
func SetPrinter(p planner, printer *lang.Printer) { p.setting().printer = printer }

// PrinterOf returns what SetPrinter set.
func PrinterOf(p planner) *lang.Printer { return p.setting().printer }

func (p Presenter) person(id string) string { return p.Domain.NameOf(world.People, id) }

// Words returns the words for a source or, with none, the text that was kept: a model's, or an old journal's.
func (p Presenter) Words(source, text string) string { return p.Said("", source, text) }

// Said is Words, as a translator has had one person put them.
func (p Presenter) Said(person, source, text string) string {
	if source == "" {
		return text
	}
	return prose.Say(p.Domain, p.Printer, person, source)
}

func (p Presenter) translation() *prose.Translation { return prose.TranslationOf(p.Domain) }

// Text returns an event's Text, in this language.
func (p Presenter) Text(e *world.Event) string {
	switch {
	case e.Source != "" && e.Kind == world.EventChange:
		return strings.Join(p.translation().Values(p.Printer, e.Source), " → ")
	case e.Source != "" && e.Kind == world.EventHold:
		var reasons []string
		for line := range strings.SplitSeq(e.Source, "\n") {
			id, source, _ := strings.Cut(line, " ")
			reasons = append(reasons, p.Reason(world.Breach{ID: id, Source: source}))
		}
		return strings.Join(reasons, "\n")
	default:
		return p.Said(e.Person, e.Source, e.Text)
	}
}

// Fill puts back into a step the words that a save leaves out.
func (p Presenter) Fill(step *world.Step) {
	for i := range step.Events {
		step.Events[i].Text = p.Text(&step.Events[i])
	}
	for i, r := range step.Records {
		step.Records[i].Text = p.Words(r.Source, r.Text)
	}
}

// Reason says why an order is broken.
func (p Presenter) Reason(b world.Breach) string {
	if b.Source != prose.Incomputable && b.Source != prose.Unexplained {
		return p.Words(b.Source, b.Reason)
	}
	return p.AuthorsReason(b)
}

// AuthorsReason is what a breach's source says before any translation.
func (p Presenter) AuthorsReason(b world.Breach) string {
	name := b.ID
	if i := slices.IndexFunc(p.Domain.Orders, func(o world.Order) bool { return o.ID == b.ID }); i >= 0 {
		name = p.Domain.Orders[i].Name
	}
	return prose.Of(p.Domain).Reason(p.Printer, b.Source, name)
}

// Value words a variable's value.
func (p Presenter) Value(t world.Type, n int64) string {
	return p.translation().Value(p.Printer, rules.SourceValue(p.Domain, t, n))
}

var risks = terms{
	string(world.Low): lang.M("value.risk.low"), string(world.High): lang.M("value.risk.high"), string(world.Critical): lang.M("value.risk.critical"),
}

// Risk names a band of scores.
func Risk(p *lang.Printer, r world.Risk) string { return p.Print(risks.of(string(r))) }

// terms name the ids that events hold.
type terms map[string]lang.Message

// of returns a term's message. An id from a later version has none, and prints as itself.
func (t terms) of(id string) lang.Message {
	if m, ok := t[id]; ok {
		return m
	}
	return lang.Message{ID: id}
}

func signed(name string, n int) lang.Arg { return lang.Text(name, fmt.Sprintf("%+d", n)) }
