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

func readPage(ctx context.Context, j *saves.Journal, d *world.Domain, n int) (page, error) {
	planner, err := engine.Open(ctx, d, engine.Options{Seed: j.Header().Seed, Oracle: oracle.Memory{}, Store: j.At(n)})
	if err != nil {
		return page{}, err
	}
	result, view := planner.Last(), planner.View()
	step := result.Step
	p := page{step: step, meters: meters(&view), secrets: secrets(step)}
	p.heading = fmt.Sprintf("Step %d of %d, day %d: %s", n, j.Last(), max(step.Day, 1), cmp.Or(step.Command.String(), "the opening"))
	if step.Input != "" && step.Input != step.Command.String() {
		p.story = append(p.story, "Typed: "+step.Input)
	}
	lines := result.Lines()
	if view.Hold != nil {
		lines = append(lines, session.AskLines(nil, view.Hold)...)
		lines = lines[:len(lines)-1] // how to answer
	}
	for _, line := range lines {
		p.story = append(p.story, line.String())
	}
	for _, trace := range result.Traces() {
		p.inspector = append(p.inspector, fmt.Sprintf("%s %s", trace.Time, trace.Move))
		for _, s := range trace.Steps {
			p.inspector = append(p.inspector, "  "+s)
		}
	}
	p.inspector = append(p.inspector, "hash: "+step.Hash)
	return p, nil
}

func meters(v *engine.View) (lines []string) {
	add := func(name string, m engine.Meter) {
		lines = append(lines, fmt.Sprintf("%s: %d", name, m.Value))
		for _, s := range m.Steps {
			lines = append(lines, fmt.Sprintf("  %s %+d → %d: %s", s.Time, s.Amount, s.Value, s.Why))
		}
	}
	add("Your "+v.Words.Voice, v.VoiceMeter)
	for _, p := range v.People {
		if p.Present {
			add(p.Name+"'s "+v.Words.Trust, p.Trust)
			add(p.Name+"'s "+v.Words.Suspicion, p.Suspicion)
		}
	}
	return lines
}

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
func Print(ctx context.Context, out io.Writer, j *saves.Journal, d *world.Domain) error {
	for n := range j.Last() + 1 {
		p, err := readPage(ctx, j, d, n)
		if err != nil {
			return err
		}
		lines := append(append([]string{p.heading}, p.story...), "Inspector:\n  "+strings.Join(p.inspector, "\n  "))
		if _, err := io.WriteString(out, text.Clean(strings.Join(lines, "\n"))+"\n\n"); err != nil {
			return err
		}
	}
	return nil
}
