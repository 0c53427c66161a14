package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"

	"countersign/assets"
	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/prose"
	"countersign/oracle"
	"countersign/saves"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var wordOrSlot = regexp.MustCompile(`\{\w+\}|\w*[A-Za-z]\w*`)

// mask puts words into a made-up language that has no Latin letters.
func mask(text string) string {
	return wordOrSlot.ReplaceAllStringFunc(text, func(word string) string {
		if word[0] == '{' {
			return word
		}
		return "ж"
	})
}

func maskedPrinter() *lang.Printer {
	folder := fstest.MapFS{}
	for _, name := range must(fs.Glob(assets.Files, "lang/en/*.yaml")) {
		var messages map[string]any
		must(0, yaml.Unmarshal(must(fs.ReadFile(assets.Files, name)), &messages))
		for id, text := range messages {
			messages[id] = mask(fmt.Sprint(text))
		}
		folder[filepath.Base(name)] = &fstest.MapFile{Data: must(yaml.Marshal(messages))}
	}
	return lang.New(language.Russian, folder)
}

// maskDomain translates a scenario's names and passages, and returns its ids and choices, which stay.
func maskDomain(d *world.Domain) (ids []string) {
	var walk func(name string, v reflect.Value)
	walk = func(name string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for i := range v.NumField() {
				if field := v.Type().Field(i); field.IsExported() {
					walk(field.Name, v.Field(i))
				}
			}
		case reflect.Slice:
			for i := range v.Len() {
				walk(name, v.Index(i))
			}
		case reflect.String:
			if name == "ID" || name == "Symbols" {
				ids = append(append(ids, v.String()), strings.Split(v.String(), "_")...)
			} else if name != "Passages" && name != "Action" {
				v.SetString(mask(v.String()))
			}
		default:
		}
	}
	walk("", reflect.ValueOf(d).Elem())
	for id, words := range prose.Of(d) {
		prose.Of(d)[id] = mask(words)
	}
	return ids
}

// record plays at random into a save, and returns it with the lines of each step as they were first shown.
func record(t *testing.T, d *world.Domain, steps int) (*saves.Journal, [][]engine.Line) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.save")
	store := saves.Create(path, saves.Header{Story: d.Name}, []byte("x"))
	p := must(engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Store: store}))
	shown, dice := [][]engine.Line{p.Last().Lines()}, rand.New(rand.NewPCG(1, 2))
	for moves := p.Moves(nil); len(shown) < steps && moves != nil; moves = p.Moves(nil) {
		c := moves[dice.IntN(len(moves))]
		if dice.IntN(12) == 0 {
			c = world.Command{Verb: world.VerbAgain}
		}
		r, err := p.Dispatch(t.Context(), c)
		if _, rejected := errors.AsType[engine.Rejection](err); !rejected {
			shown = append(shown, must(r, err).Lines())
		}
	}
	must(0, store.Close())
	return must(saves.Read(path)), shown
}

func reopen(t *testing.T, d *world.Domain, j *saves.Journal, n int) *engine.Planner {
	t.Helper()
	return must(engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Store: j.At(n)}))
}

// worded gathers all that the engine would put into words at this moment.
func worded(p *engine.Planner) (all []string) {
	v := p.View()
	lines := slices.Concat(p.Last().Lines(), v.Description, v.Morning, v.Today)
	for _, l := range lines {
		all = append(all, l.Label, l.Text)
	}
	for _, trace := range p.Last().Traces() {
		all = append(append(all, trace.Move), trace.Steps...)
	}
	for _, person := range v.People {
		for _, step := range slices.Concat(person.Trust.Steps, person.Suspicion.Steps, v.VoiceMeter.Steps) {
			all = append(all, step.Why)
		}
	}
	for _, x := range v.Vars {
		all = append(all, x.Value.Text)
	}
	if h := v.Hold; h != nil {
		all = append(all, h.Call, h.Plea)
		for _, o := range h.Orders {
			all = append(all, o.Reason)
		}
	}
	for _, c := range p.Meanings() {
		f, err := p.Forecast(c)
		if all = append(all, f.Label, f.Cost, f.Outlook, f.Brief, f.Warning); err != nil {
			all = append(all, err.Error())
		}
	}
	return all
}

func TestASavedGameReadsAsItDidAndInAnotherLanguage(t *testing.T) {
	d, other, printer := must(engine.Load("audit")), must(engine.Load("audit")), maskedPrinter()
	// A stopped `again` keeps a command as it is typed, and any name in the rejection that stopped it.
	kept := append(maskDomain(other), "ask", "about", "tell", "citing", "loop", "request", "use", "go", "wait", "refuse",
		"noor", "rapport")
	j, shown := record(t, d, 142)
	for _, table := range reopen(t, d, j, 0).View().Tables { // a cell's text is translated by a story's labels, not here
		count, nth := table.Rows("")
		for i := range count {
			kept = append(kept, wordOrSlot.FindAllString(strings.ToLower(fmt.Sprint(nth(i).Values)), -1)...)
		}
	}
	kinds := map[engine.LineKind]bool{}
	for n, want := range shown {
		if got := reopen(t, d, j, n).Last().Lines(); !slices.Equal(got, want) {
			t.Fatalf("step %d was shown as %v, and reads as %v", n, want, got)
		}
		for _, l := range want {
			kinds[l.Kind] = true
		}
		p := reopen(t, other, j, n)
		present.SetPrinter(p, printer)
		for _, text := range worded(p) {
			for _, word := range wordOrSlot.FindAllString(text, -1) {
				if !slices.Contains(kept, strings.ToLower(word)) {
					t.Fatalf("step %d has %q in %q", n, word, text)
				}
			}
		}
	}
	for _, kind := range []engine.LineKind{engine.LineHold, engine.LineNotice, engine.LineCause, engine.LinePart, engine.LineMeter} {
		if !kinds[kind] {
			t.Errorf("no %s was played", kind)
		}
	}
}

func TestAJournalKeepsValuesAndNoWords(t *testing.T) {
	d := compile(t, `
places: {desk: {text: "Zebra {{0}} {n}, {big}, {who}, {time}, {1 / zero}."}}
variables: {zero: 0, n: {start: 12000, visible: true}, big: true, who: the_clerk}
tools: {pay: {set: {n: n + 1}, plea: "Zebra {n}?"}}
orders: {o: {tools: [pay], broken: true, reason: "Zebra {after(n)}."}, p: {name: Zebra, tools: [pay], broken: 1 / zero > 0, reason: x}}
people: {bot: {plans: {p: {route: desk, calls: [pay]}}}}
endings: {over: {}}`)
	j, shown := record(t, d, 12)
	for n := range shown {
		if saved := string(must(json.Marshal([]any{must(j.Step(n)), must(j.At(n).Load())}))); strings.Contains(saved, "Zebra") {
			t.Fatalf("step %d is saved as %s", n, saved)
		}
	}
	p := reopen(t, d, j, 0)
	hold := p.State().Hold()
	got := fmt.Sprint(p.View().Description, p.View().Hold.Orders[1].Reason, hold.Plea, hold.Verdict.Breaches[0].Reason)
	for _, want := range []string{"Zebra {0} 12,000, yes, the clerk, 01:00, ?.", "Zebra: its figures overflow", "Zebra 12,000?", "Zebra 12,001."} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
	if !slices.ContainsFunc(p.Last().Step.Events, func(e world.Event) bool { return e.Text == "Zebra 12,000?" }) {
		t.Errorf("the events were not given their text again: %v", p.Last().Step.Events)
	}
}
