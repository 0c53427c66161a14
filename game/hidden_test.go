package game

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/game/internal/play/session"
)

// Whatever is hidden in a secretive story has zq in its name, or is the number 7,777,777.
var secret = regexp.MustCompile(`(?i)zq|7,?777,?777`)

func secretive(dice *rand.Rand) string {
	rows := []string{"r0: {owed: 5, tag: tag0}", "r1: {owed: 70, tag: tag1}"}
	for n := 2; n < 12; n++ {
		row := fmt.Sprintf("r%d: {owed: %d, tag: tag%[1]d, zqnote: zqtext, zqsum: 7777777}", n, dice.IntN(100))
		if dice.IntN(2) == 0 {
			row = fmt.Sprintf("zq%d: {owed: 7777777, tag: zqtag, zqshut: true}", n)
		}
		rows = append(rows, row)
	}
	return `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["22:00", "23:00", "01:00"]}
places: {desk: {}}
endings: {over: {}}
tables:
  bills:
    visible: true
    visible_rows: not row.zqshut
    notable: {large: row.owed > 50, zqkind: row.zqsum > 0}
    columns: {owed: number, tag: text, zqnote: {type: text, visible: false}, zqsum: {type: number, visible: false}, zqshut: {type: truth, visible: false}}
    rows: {` + strings.Join(rows, ", ") + `}
  zqbook: {columns: {zqentry: number}, rows: {zqfirst: {zqentry: 7777777}}}
tools:
  pay:
    use: true
    budget: 99
    args: {bill: {row: bills, amend: true}, amount: {amend: true, samples: [1, 40]}}
    change:
      - {update: bills, row: bill, set: {owed: amount, zqsum: 7777777}}
      - {insert: zqbook, values: {zqentry: 7777777}}
      - {insert: bills, values: {owed: 7777777, tag: zqmade, zqshut: true}}
  tidy:
    use: true
    budget: 99
    args: {above: {amend: true, samples: [60, 90]}}
    change: [{delete: bills, where: row.owed > above}, {delete: zqbook, where: row.zqentry > above}]
orders: {all: {tools: [pay, tidy], broken: true, reason: Look first.}}
people:
  bot:
    reads: [bills, zqbook]
    requests: [pay, tidy]
    plans: {work: {route: desk, calls: [{tool: pay, at: "23:00", task: Pay a bill., with: {bill: r0, amount: 9}}]}}
`
}

// A listener is a model that reads every prompt and answers none.
type listener struct{ read func(string) }

func (l listener) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	l.read(fmt.Sprint(p.Messages, string(p.Schema)))
	return nil, errors.New("no answer")
}

// everything is all that a front end could draw from a reply and the view after it.
func everything(s *session.Session, r session.Reply) string {
	v := s.View()
	parts := []any{r.Earlier, r.Lines, r.Rejected, r.Terms, r.Moves, r.Move.Doubt, r.Move.Forecast, v}
	for _, c := range r.Choices {
		parts = append(parts, c.Label, c.Group)
	}
	for _, t := range v.Tables {
		count, nth := t.Rows("")
		for n := range count {
			parts = append(parts, nth(n))
		}
	}
	if v.Hold != nil {
		for _, t := range v.Hold.Tables {
			for n := range t.Len() {
				parts = append(parts, t.Row(n))
			}
		}
	}
	text, _ := json.Marshal(parts)
	return string(text)
}

func TestNothingHiddenIsEverShown(t *testing.T) {
	lines := []string{
		"show", "show bills", "show changes", "show me the bills", "look", "moves", "1", "2", "3", "4", "5", "6", "why", "notes", "y", "wait", "approve", "approve", "refuse",
		"question", "use pay bill=r1 amount=3", "request bot pay bill=r0 amount=60", "use tidy above=80", "amend amount=8", "amend bill=r1", "amend above=95", "pay 40",
	}
	// Each is typed with a hidden name and with one that names nothing, and must read the same.
	probes := []string{"show %s", "show bills %s", "show changes %s", "use pay bill=%s amount=3", "amend bill=%s", "pay %s 30", "change it to %s", "show me the %s"}
	hidden := []string{"zqbook", "zqtag", "zqtext", "zqnote", "zqfirst", "zq2", "zq3", "zq4", "zq5", "zqkind"}
	prompts, holds := 0, 0
	for seed := range uint64(6) {
		dice := rand.New(rand.NewPCG(seed, 7))
		check := func(what, text string) {
			if at := secret.FindStringIndex(text); at != nil {
				t.Fatalf("seed %d: %s gives away …%s…", seed, what, text[max(0, at[0]-150):min(len(text), at[1]+50)])
			}
		}
		s := sessionOf(t, secretive(dice), listener{func(prompt string) { prompts++; check("a prompt", prompt) }})
		ticket := s.Open().Ticket
		for range 120 {
			line := lines[dice.IntN(len(lines))]
			reply, err := s.Line(t.Context(), ticket, line)
			if err != nil {
				t.Fatal(err)
			}
			check(line, everything(s, reply))
			if ticket = reply.Ticket; reply.Wait == session.ForAnswer {
				holds++
			}
			probe, name := probes[dice.IntN(len(probes))], hidden[dice.IntN(len(hidden))]
			unknown := "xj" + name[2:]
			if got, want := probed(t, s, probe, name), probed(t, s, probe, unknown); strings.ReplaceAll(got, name, unknown) != want {
				t.Fatalf("seed %d: %q tells what is hidden from what is not there:\n%s\n%s", seed, probe, got, want)
			}
		}
		check("JSON", fmt.Sprintf("%s", runJSON(t, s, "refuse", "use tidy above=0", "show bills")))
	}
	if prompts == 0 || holds < 50 {
		t.Errorf("only %d prompts and %d holds were read", prompts, holds)
	}
}

// probed is what a line's preview says and, if it is a free move, its answer.
func probed(t *testing.T, s *session.Session, probe, name string) string {
	r := s.Read(fmt.Sprintf(probe, name))
	said := fmt.Sprint(r)
	if r.Free != "" {
		reply, err := s.Script(t.Context(), string(r.Free)+" "+r.Text)
		said += fmt.Sprint(reply.Lines, reply.Rejected, err)
	}
	return said
}
