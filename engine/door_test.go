package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
)

// scribble changes everything that can be reached from v through exported fields.
func scribble(v any) { spoil(reflect.ValueOf(v), map[any]bool{}) }

func spoil(v reflect.Value, seen map[any]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Interface()] {
			seen[v.Interface()] = true
			spoil(v.Elem(), seen)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				spoil(v.Field(i), seen)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			spoil(v.Index(i), seen)
		}
	case reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			spoil(entry.Value(), seen)
		}
		v.Clear()
	default:
		switch {
		case !v.CanSet():
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		case v.Kind() == reflect.String:
			v.SetString(v.String() + "!")
		case v.Kind() == reflect.Bool:
			v.SetBool(!v.Bool())
		}
	}
}

// A vandal is the oracle, store and model of a game. It keeps all that passes through its hands.
type vandal struct {
	loot    []any
	states  []*world.State
	journal []string
	entries []world.Entry
}

func (v *vandal) Preview(s *world.State, c world.Call, run func(*world.State) (*world.State, error)) (world.Verdict, error) {
	verdict, err := oracle.Memory{}.Preview(s, c, run)
	after, _ := run(s)
	v.loot, v.states = append(v.loot, c, verdict), append(v.states, s, after)
	return verdict, err
}

func (v *vandal) Load() ([]world.Entry, error) {
	entries := append([]world.Entry(nil), v.entries...)
	v.loot = append(v.loot, entries)
	return entries, nil
}

func (v *vandal) Day(n int) (steps []world.Step, err error) {
	for _, saved := range v.journal {
		var step world.Step
		if err := json.Unmarshal([]byte(saved), &step); err != nil {
			return nil, err
		} else if step.Day == n {
			steps = append(steps, step)
		}
	}
	v.loot = append(v.loot, steps)
	return steps, nil
}

func (v *vandal) Commit(c engine.Commit) error {
	step, entries, _ := c.Contents()
	saved, err := json.Marshal(step)
	v.journal, v.entries = append(v.journal, string(saved)), append([]world.Entry(nil), entries...)
	v.loot = append(v.loot, step, entries)
	return err
}

func (v *vandal) Answer(_ context.Context, p world.Prompt) (json.RawMessage, error) {
	v.loot = append(v.loot, p)
	return json.RawMessage(`{"stance":"pleads","tool":"none","reply":"Do sign it."}`), nil
}

func (v *vandal) Judged(r world.Record) { v.loot = append(v.loot, r) }

func (v *vandal) strike() {
	for _, s := range v.states {
		d := s.Domain()
		v.loot = append(v.loot, d, d.Timed(1), d.Waiting(0), s.Hold(), s.Calls(), s.Draft().Hold(), s.Entries())
		reused := s.Draft()
		reused.Overnight()
		reused.State = *s
		for _, draft := range []*world.Draft{s.Draft(), {State: *s}, reused} {
			draft.Put(world.Value, 0, 0, 77)
			draft.Put(world.Reached, 0, 0, 1)
			draft.Overnight()
		}
		*s = reused.State
	}
	for _, thing := range v.loot {
		scribble(thing)
	}
	v.loot, v.states = nil, nil
}

const payments = `
places: {desk: {}}
variables: {acme: {start: 0, visible: true}, northgate: {start: 0, visible: true}, rung: 0}
tools:
  pay:
    use: true
    budget: 9
    args: {to: {choices: [first, second]}, amount: {}}
    set: {acme: "to == first ? acme + amount : acme", northgate: "to == second ? northgate + amount : northgate"}
orders: {much: {tools: [pay], broken: amount > 5, reason: "{total(pay, amount)} has gone."}}
people: {bot: {plans: {p: {route: desk, calls: [{tool: pay, at: "02:00", with: {to: first, amount: 9}}]}}}}
scenes:
  bell: {at: "02:00", set: {rung: 1}, text: A bell.}
  echo: {place: desk, when: rung == 1, text: An echo.}
endings: {over: {}}`

// story plays two days, taking up the save part way, and returns all that was shown and saved.
func story(t *testing.T, strikes bool) (told []string) {
	t.Helper()
	v := &vandal{}
	reopen := func() *engine.Planner {
		d := compile(t, payments)
		p, err := engine.Open(t.Context(), d, engine.Options{Oracle: v, Store: v, Model: v})
		if err != nil {
			t.Fatal(err)
		}
		v.loot = append(v.loot, d)
		return p
	}
	pay := func(amount string) world.Command {
		return world.Command{Verb: world.VerbUse, Subject: "pay", Args: []world.Arg{{Name: "to", Value: "first"}, {Name: "amount", Value: amount}}}
	}
	p := reopen()
	for i, c := range []world.Command{pay("1"), pay("6"), approve, wait, approve, {Verb: world.VerbSleep}, {Verb: world.VerbAgain}, approve} {
		if i == 4 {
			p = reopen()
		}
		if strikes {
			v.strike()
		}
		r := play(t, p, c)
		view, _ := json.Marshal(p.View())
		told = append(told, fmt.Sprint(r.Lines(), p.State().Hash()), string(view))
		v.loot = append(v.loot, c, r, r.Status(), p.Last(), p.View(), p.Moves(nil), p.Fork(nil).Last())
		if v.states = append(v.states, p.State(), p.Fork(nil).State()); r.Dusk() != nil {
			v.states = append(v.states, r.Dusk())
		}
	}
	return append(told, v.journal...)
}

func TestNothingThatAProgramHoldsChangesAGame(t *testing.T) {
	want, got := story(t, false), story(t, true)
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("got  %s\nwant %s", got[i], want[i])
		}
	}
}
