package transcript

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// A transcript prints what `run` plays, as text or as JSON.
type transcript struct {
	out, notices io.Writer
	json         bool
	session      *session.Session
}

// The objects of `run --json`. Their keys are promised for good.
type (
	stepJSON struct {
		Step   int            `json:"step"`
		Day    int            `json:"day"`
		Voice  int            `json:"voice"`
		Input  string         `json:"input,omitempty"`
		Status string         `json:"status"`
		Lines  []lineJSON     `json:"lines"`
		Error  string         `json:"error,omitempty"`
		Hold   *holdJSON      `json:"hold,omitempty"`
		Vars   map[string]any `json:"vars"`
		Moves  []string       `json:"moves,omitzero"`
		Rows   []rowJSON      `json:"rows,omitzero"`
		Ending *endingJSON    `json:"ending,omitempty"`
		Hash   string         `json:"hash"`
	}
	lineJSON struct {
		Kind engine.LineKind `json:"kind"`
		Text string          `json:"text"`
	}
	holdJSON struct {
		Tool    string          `json:"tool"`
		By      string          `json:"by,omitempty"`
		Args    map[string]any  `json:"args"`
		Risk    world.Risk      `json:"risk"`
		Score   int             `json:"score"`
		Final   bool            `json:"final"`
		Orders  []world.Breach  `json:"orders"`
		Changes []changeJSON    `json:"changes"`
		Rows    []rowChangeJSON `json:"rows"`
	}
	rowJSON struct {
		Key    string         `json:"key"`
		Values map[string]any `json:"values"`
	}
	rowChangeJSON struct {
		Table  string         `json:"table"`
		Key    string         `json:"key"`
		Before map[string]any `json:"before"`
		After  map[string]any `json:"after"`
	}
	changeJSON struct {
		Name   string `json:"name"`
		Before any    `json:"before"`
		After  any    `json:"after"`
	}
	endingJSON struct {
		ID      string        `json:"id"`
		Outcome world.Outcome `json:"outcome"`
	}
)

// open prints the opening, with the notices that came of opening the game.
func (t *transcript) open(notices []string) error {
	reply := t.session.Open()
	reply.Notices = slices.Concat(notices, reply.Notices)
	return t.print("", reply)
}

// print writes a reply in one piece, so that a reader on a pipe never sees half.
func (t *transcript) print(input string, out session.Reply) error {
	out.Arrange()
	for _, notice := range out.Notices {
		fmt.Fprintln(t.notices, "countersign:", text.Clean(notice))
		if t.json { // a program on a pipe may not read standard error
			out.Lines = append(out.Lines, engine.Line{Kind: engine.LineNotice, Text: notice})
		}
	}
	last := t.session.Planner.Last()
	status := last.Status()
	if out.Result.Changed {
		status = out.Result.Status()
	}
	out.Lines = append(out.Lines, out.Terms...)
	for _, fault := range t.session.Faults() {
		fmt.Fprintln(t.notices, "countersign:", text.Line(fault))
	}
	var b bytes.Buffer
	if t.json {
		step := t.stepJSON(input, out, status)
		step.Step, step.Hash = last.Step.N, t.session.Hash()
		encoder := json.NewEncoder(&b)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(step); err != nil {
			return err
		}
	} else {
		if input != "" {
			fmt.Fprintf(&b, "\n> %s\n", input)
		}
		for _, line := range out.Lines {
			fmt.Fprintln(&b, text.Clean(t.session.Plain(line)))
		}
		if out.Spent != "" {
			fmt.Fprintln(&b, text.Clean(out.Spent))
		}
		if out.Rejected != "" {
			fmt.Fprintln(&b, text.Clean(t.session.Printer.Say("session.rejected", lang.Text("reason", out.Rejected))))
		}
	}
	_, err := t.out.Write(b.Bytes())
	return err
}

func (t *transcript) stepJSON(input string, out session.Reply, status engine.Status) stepJSON {
	step := stepJSON{
		Day: status.Day, Voice: status.Voice, Input: input, Status: "done",
		Lines: []lineJSON{}, Error: out.Rejected, Vars: map[string]any{},
	}
	for _, line := range out.Lines {
		step.Lines = append(step.Lines, lineJSON{line.Kind, text.Clean(t.session.Plain(line))})
	}
	for _, v := range status.Vars {
		step.Vars[v.ID] = v.Value.JSON
	}
	if h := status.Hold; h != nil {
		step.Status = "held"
		step.Hold = &holdJSON{h.Tool, h.By, map[string]any{}, h.Risk, h.Score, h.Final, []world.Breach{}, []changeJSON{}, rowChanges(h)}
		for _, a := range h.Args {
			step.Hold.Args[a.ID] = a.Value.JSON
		}
		for _, o := range h.Orders {
			step.Hold.Orders = append(step.Hold.Orders, world.Breach{ID: o.ID, Reason: o.Reason})
		}
		for _, c := range h.Changes {
			step.Hold.Changes = append(step.Hold.Changes, changeJSON{c.ID, c.Before.JSON, c.After.JSON})
		}
	}
	if out.Rejected != "" {
		step.Status = "rejected"
	}
	if rows := out.Rows; rows != nil {
		step.Rows = make([]rowJSON, rows.Count)
		for n := range step.Rows {
			row := rows.Nth(n)
			step.Rows[n] = rowJSON{row.Key, cells(rows.Heading, row.Values)}
		}
	}
	if out.Moves != nil {
		step.Moves = []string{}
		for _, c := range out.Moves {
			step.Moves = append(step.Moves, c.String())
		}
	}
	if out.Result.Changed {
		if id, outcome, ok := out.Result.Ending(); ok {
			step.Ending = &endingJSON{id, outcome}
		}
	}
	return step
}

func rowChanges(h *engine.Hold) []rowChangeJSON {
	all := []rowChangeJSON{}
	for _, t := range h.Tables {
		for n := range t.Len() {
			c := t.Row(n)
			all = append(all, rowChangeJSON{t.ID, c.Key, cells(t.Heading, c.Before), cells(t.Heading, c.After)})
		}
	}
	return all
}

// cells is nil for a row that is not there.
func cells(t engine.Heading, values []engine.Value) map[string]any {
	if values == nil {
		return nil
	}
	byColumn := make(map[string]any, len(values))
	for i, v := range values {
		byColumn[t.Columns[i].ID] = v.JSON
	}
	return byColumn
}
