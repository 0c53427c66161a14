package scenario

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"countersign/engine/world"
)

func TestTermsKeepTheirSourceAndPlace(t *testing.T) {
	d := mustBuild(t, with("scenes:\n  s:\n    when: >\n      (cash + 1) * 2 > 3 and (not shut\n      and knows( low-gauge )) and gate not in [open]"))
	var got []string
	for _, term := range d.Scenes[0].When.Args {
		got = append(got, term.Pos.String()+" "+term.Source)
	}
	want := []string{"b.yaml:4:7 (cash + 1) * 2 > 3", "b.yaml:4:31 not shut", "b.yaml:5:11 knows( low-gauge )", "b.yaml:5:35 gate not in [open]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSpeechLosesItsQuotationMarks(t *testing.T) {
	for written, want := range map[string]string{
		`“Mine.”`: "Mine.", `"Mine."`: "Mine.", `‘Don’t.’`: "Don’t.", `"He said "no" to me."`: `He said "no" to me.`,
		`“Go,” he said, “now.”`: `“Go,” he said, “now.”`, `"Go," he said, "now."`: `"Go," he said, "now."`, `"`: `"`,
	} {
		d := mustBuild(t, with("tools:\n  t:\n    say: |\n      "+written+"\n    text: |\n      "+written+"\n      ines: "+written))
		if got := d.Tools[1].Say[0].Pieces[0].Words; got != want {
			t.Errorf("%s: said as %s", written, got)
		}
		if got := d.Tools[1].Text[0].Pieces[0].Words; got != written+"\nines: "+want {
			t.Errorf("%s: narrated as %s", written, got)
		}
	}
}

func TestTopicsArePlainText(t *testing.T) {
	for _, id := range []string{"yes", "no", "null", "time", "date", "text", "name", "order", "pay", "w2", "loop", "10"} {
		for _, words := range []string{"no", "10:30", "4.70", "{cash} {", "what's #1?"} {
			for _, layout := range []string{
				"format: 1\ntopics:\n  %s:\n    name: %q\n    examples:\n    - %[2]q",
				"{\n\t\"format\":1,\n\t\"topics\":{%q:{\"name\":%q,\"examples\":[%[2]q]}}\n}",
			} {
				got := mustBuild(t, with(fmt.Sprintf(layout, id, words))).Topics[1]
				if got.ID != id || got.Name != words || !slices.Equal(got.Examples, []string{words}) {
					t.Errorf("%s, %s: got %+v", id, words, got)
				}
			}
		}
	}
	got := mustBuild(t, with("topics:\n  no:\n    name: a {b} c#\n    examples: [no, 10:30, who's there?, C# then]")).Topics[1]
	if got.Name != "a {b} c#" || !slices.Equal(got.Examples, []string{"no", "10:30", "who's there?", "C# then"}) {
		t.Errorf("unquoted: got %+v", got)
	}
}

func TestPeople(t *testing.T) {
	d := mustBuild(t, with(`people:
  old_otto:
    credits: [ines, loop]
    hides: {low-gauge: shut}
    requests: [pay]
    reactions: {low-gauge: Oh.}
    lines: {chats: {when: shut, text: Not now.}}
    plans:
      late: {when: shut, route: {12:00: quay, 10:00: away}}
      same: {when: cash > 1}
      usual: {route: mill}
    answers:
      tide: [One., {when: shut, say: One.}, Two.]
`))
	p := d.People[1]
	for i, want := range [][]int{{1, world.None, 0}, {1, 1, 1}, {1, 1, 1}} {
		if !slices.Equal(p.Plans[i].Route, want) {
			t.Errorf("route of %s = %v, want %v", p.Plans[i].ID, p.Plans[i].Route, want)
		}
	}
	if p.Name != "old otto" || !p.CreditsLoop || !slices.Equal(p.Credits, []world.Gated{{Index: 0}}) || p.Hides[0].When == nil {
		t.Errorf("got %+v", p)
	}
	if !p.Requests[0].When.Holds(world.Env{}) || len(p.Reactions[0].Believes) != 1 {
		t.Errorf("short forms: %+v, %+v", p.Requests[0], p.Reactions[0])
	}
	if a := p.Answers[0]; len(a) != 2 || a[0].When == nil || len(a[1].Say) != 2 || a[0].Say[0].Passage != a[1].Say[0].Passage {
		t.Errorf("plain answers should come last, and the same words be one passage: %+v", a)
	}
	for field, line := range reflect.ValueOf(p.Lines).Fields() {
		if !slices.ContainsFunc(line.Interface().(world.Text), func(l world.Line) bool { return l.When == nil }) {
			t.Errorf("the line %s has no default", field.Name)
		}
	}
}

func TestEveryRuleIsRead(t *testing.T) {
	seen := map[world.Rules]bool{mustBuild(t, with("")).Rules: true}
	for _, k := range theRules.keys {
		value := "7"
		if k.shape == aTruth {
			value = "true"
		}
		seen[mustBuild(t, with("rules: {"+k.name+": "+value+"}")).Rules] = true
	}
	if want := reflect.TypeFor[world.Rules]().NumField() + 1; len(seen) != want {
		t.Errorf("the keys make %d different sets of rules, want %d", len(seen), want)
	}
}

func TestShortForms(t *testing.T) {
	d := mustBuild(t, with(`variables:
  big: 80,000,000
  shown: {start: -1_000, visible: yes}
  channel: off
tools:
  tune: {use: false, args: {to: {choices: [6, 16]}}, set: {channel: to}}
facts:
  f: {text: x, foretells: s}
  g: {text: x, deadline: {at: 12:00, text: Ask by now, when: not shut}}
  h: {text: x, deadline: 12:00}
scenes:
  s: {at: 10:00, place: mill, when: channel == 16}
causes:
  second: {at: 12:00, text: x}
  first: {at: 8am, text: x}
`))
	big, shown := d.Variables[3], d.Variables[4]
	if big.Start != 80_000_000 || big.Visible != nil || shown.Start != -1000 || shown.Visible == nil || d.Variables[5].Type != world.Symbol {
		t.Errorf("variables: %+v", d.Variables)
	}
	if tune := d.Tools[1]; tune.Use != nil || tune.Budget != 1 || len(tune.Params[0].Samples) != 2 || d.Tools[0].Params[1].Samples[0] != 1 {
		t.Errorf("tools: %+v", d.Tools)
	}
	if g, h := d.Facts[2], d.Facts[3]; g.Deadline != 2 || g.Reminder != "Ask by now" || g.Pending == nil || h.Deadline != 2 || h.Pending != nil {
		t.Errorf("deadlines: %+v, %+v", g, h)
	}
	if d.Facts[1].Deadline != 1 || d.Facts[0].Deadline != world.None || d.Causes[0].ID != "first" {
		t.Errorf("facts: %+v, causes: %+v", d.Facts, d.Causes)
	}
}
