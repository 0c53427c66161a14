package replay

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/text"
	"countersign/oracle"
	"countersign/saves"
)

// A page is one step, as it was journalled. Nothing is played to make it.
type page struct {
	step      *world.Step
	heading   string
	story     []string // what the player read
	inspector []string // how it was carried out
	meters    []string // each with its causes so far that day
	secrets   []string // what the player was not shown
}

func readPage(ctx context.Context, say *lang.Printer, j *saves.Journal, d *world.Domain, n int) (page, error) {
	planner, err := engine.Open(ctx, d, engine.Options{Seed: j.Header().Seed, Oracle: oracle.Memory{}, Store: j.At(n)})
	if err != nil {
		return page{}, err
	}
	present.SetPrinter(planner, say)
	result, view := planner.Last(), planner.View()
	step := result.Step
	p := page{step: step, meters: meters(say, &view), secrets: secrets(step)}
	p.heading = heading(say, j, n, max(step.Day, 1), step.Command.String())
	if step.Input != "" && step.Input != step.Command.String() {
		p.story = append(p.story, say.Say("replay.typed", lang.Text("line", step.Input)))
	}
	lines := result.Lines()
	if view.Hold != nil {
		lines = append(lines, session.AskLines(say, view.Hold)...)
		lines = lines[:len(lines)-1] // how to answer
	}
	for _, line := range lines {
		p.story = append(p.story, present.Plain(say, string(line.Kind), line.Label, line.Text))
	}
	for _, trace := range result.Traces() {
		p.inspector = append(p.inspector, fmt.Sprintf("%s %s", trace.Time, trace.Move))
		for _, s := range trace.Steps {
			p.inspector = append(p.inspector, "  "+s)
		}
	}
	p.inspector = append(p.inspector, say.Say("replay.hash", lang.Text("hash", step.Hash)))
	return p, nil
}

func heading(say *lang.Printer, j *saves.Journal, n, day int, move string) string {
	m := lang.M("replay.heading", lang.Int("step", n), lang.Int("last", j.Last()), lang.Int("day", day), lang.Text("move", cmp.Or(move, say.Say("replay.opening"))))
	if j.Header().Watched {
		m = lang.M("replay.heading.watched", lang.Nested("heading", m))
	}
	return say.Print(m)
}

// plain is a page as it is printed.
func (p *page) plain(say *lang.Printer) []string {
	return append(append([]string{p.heading}, p.story...), under(say.Say("replay.inspector.plain"), p.inspector))
}

func under(title string, lines []string) string {
	return strings.Join(append([]string{title}, lines...), "\n  ")
}

func meters(say *lang.Printer, v *engine.View) (lines []string) {
	add := func(heading string, m engine.Meter) {
		lines = append(lines, heading)
		for _, s := range m.Steps {
			lines = append(lines, "  "+say.Say("report.meter_step", lang.Text("time", s.Time.String()),
				lang.Text("amount", fmt.Sprintf("%+d", s.Amount)), lang.Int("value", s.Value), lang.Text("why", s.Why)))
		}
	}
	theirs := func(person, name string, m engine.Meter) {
		add(say.Say("replay.meter", lang.Text("person", person), lang.Text("meter", name), lang.Int("value", m.Value)), m)
	}
	add(say.Say("replay.own_meter", lang.Text("meter", v.Words.Voice), lang.Int("value", v.VoiceMeter.Value)), v.VoiceMeter)
	for _, p := range v.People {
		if p.Present {
			theirs(p.Name, v.Words.Trust, p.Trust)
			theirs(p.Name, v.Words.Suspicion, p.Suspicion)
		}
	}
	return lines
}

// secrets are for a tester, and so are in the journal's own terms.
func secrets(step *world.Step) (lines []string) {
	events := deedsOf(step.Events)
	for i, e := range events {
		if e.Hidden {
			lines = append(lines, describe(events[i:]))
		}
	}
	for _, r := range step.Records {
		if r.Role != "" {
			lines = append(lines, text.Line(fmt.Sprintf("model, as %s %s: %s %s", r.Role, r.Person, r.Answer, r.Text)))
		}
	}
	for _, c := range step.Changes {
		if !isMemory(c.Key) {
			lines = append(lines, fmt.Sprintf("%s: %s → %s", c.Key, cmp.Or(c.Before, nothing), cmp.Or(c.After, nothing)))
		}
	}
	return lines
}

// Print writes every step as plain text, with its Inspector.
func Print(ctx context.Context, out io.Writer, say *lang.Printer, j *saves.Journal, d *world.Domain) error {
	for n := range j.Last() + 1 {
		p, err := readPage(ctx, say, j, d, n)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(out, text.Clean(strings.Join(p.plain(say), "\n"))+"\n\n"); err != nil {
			return err
		}
	}
	return nil
}
