package replay

import (
	"context"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"countersign/game/internal/tools/inspect"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// momentJSON is the object of `replay --step --json`. Its keys are promised for good.
type momentJSON struct {
	Step  int            `json:"step"`
	Hash  string         `json:"hash"`
	State map[string]any `json:"state"`
	Dusk  map[string]any `json:"dusk,omitempty"`
}

// WriteState writes the whole state after a step, and at dusk if it ended a day, as JSON.
func (g Game) WriteState(ctx context.Context, out io.Writer, n int) error {
	step, err := g.Journal.Step(n)
	if err != nil {
		return err
	}
	state, err := g.after(n)
	if err != nil {
		return err
	}
	dusk, err := g.dusk(ctx, &step)
	if err != nil {
		return err
	}
	m := momentJSON{Step: n, Hash: step.Hash, State: inspect.Values(state)}
	if dusk != nil {
		m.Dusk = inspect.Values(dusk)
	}
	return json.NewEncoder(out).Encode(m)
}

// PrintStep writes one step as plain text, with its Inspector and its secrets.
func (g Game) PrintStep(ctx context.Context, out io.Writer, say *lang.Printer, n int) error {
	p, err := readPage(ctx, say, g.Journal, g.Domain, n)
	if err != nil {
		return err
	}
	lines := slices.Concat(p.plain(say), []string{under(say.Say("replay.secrets.plain"), p.secrets)})
	_, err = io.WriteString(out, text.Clean(strings.Join(lines, "\n"))+"\n")
	return err
}
