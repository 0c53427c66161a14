package scenario_test

import (
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

func play(t *testing.T, d *world.Domain, moves ...world.Command) *world.State {
	t.Helper()
	p, err := engine.Open(t.Context(), d, engine.Options{Seed: 1, Oracle: &oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		if _, err := p.Dispatch(t.Context(), move); err != nil {
			t.Fatalf("%v: %v", move, err)
		}
	}
	return p.State()
}

func pay(amount string) world.Command {
	return world.Command{Verb: world.VerbRequest, Person: "ines", Subject: "pay", Args: []world.Arg{{Name: "to", Value: "acme"}, {Name: "amount", Value: amount}}}
}

func TestConditions(t *testing.T) {
	d := scenario.MustBuild(t, scenario.With("variables: {count: 2, matches: yes, 물: 3, पानी: 4}\nscenes: {2nd: {at: 08:00}, later: {at: 12:00}}"))
	symbols := slices.Clone(d.Symbols)
	env := world.Env{State: play(t, d, pay("30"), pay("5"),
		world.Command{Verb: world.VerbAsk, Person: "ines", Subject: "tide"},
		world.Command{Verb: world.VerbTell, Person: "ines", Subject: "low-gauge"},
		world.Command{Verb: world.VerbWait})}
	for _, words := range []string{
		"cash == 65 and shut and gate == jammed", `GATE == "Jammed" AND Shut == YES`, "gate != “open”",
		"day == 1 and voice == 8 and not held", `time == "10:00" and time > 9:59 and time < 2pm and time - 30 == "09:30" and time - "08:00" == 120`,
		"knows(low-gauge) and believes('ines', low-gauge) and told(ines, low-gauge) and asked(ines, tide)",
		"trust(ines) == 35 and suspicion(ines) == 10 and not trusts(ines) and not contrary(ines)",
		"here(quay) and not here(mill) and at(ines, mill) and not at(ines, away) and not with(ines)",
		"following(ines, work) and happened(2nd) and not happened(later)",
		"ran(pay) and not refused(pay) and count(pay) == 2 and count(pay, 119) == 0 and count(pay, 120) == 2 and total(pay, amount) == 35",
		"min(1, 2) + max(3, 4) * 2 == 9 and 7 / 2 == 3 and 7 % 4 == 3 and -cash == 0 - 65 and percent_over(51, 50) == 2",
		"(shut ? 1 : 2) == 1 and cash in [1, 65] and gate not in [open] and 1 < cash < 66",
		"count == 2 and matches and 물 + पानी == 7 and 1_000 == 1000 and 010 == 10", "false || !false && true", "9_000_000_000 / 3_000 == 3_000_000",
	} {
		for _, c := range []struct {
			words string
			want  bool
		}{{words, true}, {"not (" + words + ")", false}} {
			if e, err := scenario.Condition(d, c.words); err != nil || e.Holds(env) != c.want {
				t.Errorf("%s: want %v, error %v", c.words, c.want, err)
			}
		}
	}
	for _, words := range []string{"", "gate == ajar", "cash", "knows(low-gage)", "following(ines, x)"} {
		if _, err := scenario.Condition(d, words); err == nil || strings.Contains(err.Error(), "low-gauge") {
			t.Errorf("%q: want an error that gives no id away, got %v", words, err)
		}
	}
	if !slices.Equal(symbols, d.Symbols) {
		t.Errorf("Condition changed the domain's symbols to %v", d.Symbols)
	}
}

func TestWithIsFalseWhenBothAreNowhere(t *testing.T) {
	d := scenario.MustBuild(t, scenario.With("facts: {f: {text: x}}\nscenes: {s: {at: 12:00, when: with(ines), convince: {otto: f}}}\n"+
		"people: {otto: {remembers: true, plans: {p: {route: quay}}}}"))
	if s := play(t, d, world.Command{Verb: world.VerbSleep}); s.Has(world.Believes, 1, 1) {
		t.Error("a sleeping player was with someone who was away")
	}
}

func TestText(t *testing.T) {
	for yaml, want := range map[string]string{
		"no": "no", "10:30": "10:30", "4.70": "4.70", "null": "null", "0x10": "0x10", "2024-01-01": "2024-01-01",
		`"a\e[2J\u202eb\tc"`: "a[2Jb c",
		`"{{{cash * 20}}} {gate} {shut ? 'Shut' : 'Not shut'} {time}"`:                     "{2,000} open Not shut 08:00",
		"|\n      One\n      line.\n\n\n      Two: still.\n      ines:Hello\n      there.": "One line.\nTwo: still.\nines: Hello there.",
		">\n      One\n      line.\n\n      Two.":                                          "One line.\nTwo.",
		"[{when: shut, text: No.}, Yes.]":                                                  "Yes.",
	} {
		d := scenario.MustBuild(t, scenario.With("places:\n  p:\n    text: "+yaml))
		env := world.Env{State: play(t, d)}
		if got, _ := d.Places[2].Text.Pick(env, 0).Render(env); got != want {
			t.Errorf("%s: got %q, want %q", yaml, got, want)
		}
	}
}

func TestOrderFindsArgumentsByName(t *testing.T) {
	d := scenario.MustBuild(t, scenario.With(`tools:
  lend: {use: true, args: {amount: {}, days: {}}}
orders:
  limit: {tools: [pay, lend], broken: amount > 50, reason: "{amount} leaves {after(cash)}"}
`))
	lend := func(amount, days string) world.Command {
		return world.Command{Verb: world.VerbUse, Subject: "lend", Args: []world.Arg{{Name: "amount", Value: amount}, {Name: "days", Value: days}}}
	}
	for want, move := range map[string]world.Command{"60 leaves 40": pay("60"), "70 leaves 100": lend("70", "1"), "": lend("1", "70")} {
		got := ""
		if hold := play(t, d, move).Hold(); hold != nil {
			got = hold.Verdict.Breaches[0].Reason
		}
		if got != want {
			t.Errorf("%v: reason %q, want %q", move, got, want)
		}
	}
}

// FuzzCompile holds that any file either has an error with a place, or plays.
func FuzzCompile(f *testing.F) {
	f.Add(scenario.Base, "true")
	f.Add(scenario.Base+"orders: {o: {tools: pay, broken: after(cash) < amount, reason: '{to}'}}", `gate in [open, "jammed"] ? -cash < 1 : with(ines)`)
	f.Add(string(scenario.MustRead(f, "starter").Files[0].Data), "count(buy_yeast, 10) > 1 and time >= 10:00")
	f.Fuzz(func(t *testing.T, file, condition string) {
		d, problems := scenario.Compile(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(file)}}})
		for _, p := range problems {
			if p.Pos.Line < 1 || p.Pos.Column < 1 || strings.ContainsAny(p.String(), "\x1b\r\u202e") {
				t.Fatalf("a problem with no place, or with a control: %q", p)
			}
		}
		if (d == nil) != (len(problems.Errors()) > 0) {
			t.Fatalf("domain %v with problems %v", d != nil, problems)
		}
		if d == nil {
			return
		}
		p, err := engine.Open(t.Context(), d, engine.Options{Oracle: &oracle.Memory{}})
		if err != nil {
			t.Fatal(err)
		}
		if e, err := scenario.Condition(d, condition); err == nil {
			e.Holds(world.Env{State: p.State()})
		}
		for _, move := range p.Moves(nil) {
			if _, err := p.Fork(nil).Dispatch(t.Context(), move); err != nil {
				t.Fatalf("%v: %v", move, err)
			}
		}
	})
}
