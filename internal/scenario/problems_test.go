package scenario

import (
	"fmt"
	"strings"
	"testing"

	"countersign/engine/world"
)

// base is a small sound scenario, to which each test adds a file.
const base = `format: 1
story: {id: tiny, title: Tiny, opening: Morning., goal: Win., start: quay, beats: [08:00, 10:00, 12:00]}
places: {quay: {}, mill: {}}
topics: {tide: {}}
facts:
  low-gauge: {text: The gauge reads low., known: true}
variables: {cash: 100, shut: false, gate: open}
people:
  ines:
    plans:
      work: {route: {08:00: quay, 10:00: mill, 12:00: away}}
    requests: {pay: {}}
tools:
  pay:
    args: {to: {choices: [acme, north-gate]}, amount: {min: 1, max: 5_000}}
    budget: 5
    set: {cash: cash - amount, shut: true, gate: jammed}
endings:
  dry: {outcome: win, when: shut}
  wet: {}
`

func with(added string) Source {
	return Source{Files: []File{{"a.yaml", []byte(base)}, {"b.yaml", []byte(added)}}}
}

func mustBuild(t testing.TB, src Source) *world.Domain {
	t.Helper()
	d, err := Build(src)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// A case marks with § where each problem should be reported.
type problemCase struct{ yaml, want string }

func (c problemCase) run(t *testing.T, warning bool) {
	t.Helper()
	var places []string
	for i, line := range strings.Split(c.yaml, "\n") {
		for before, after, ok := strings.Cut(line, "§"); ok; before, after, ok = strings.Cut(before+after, "§") {
			places = append(places, fmt.Sprintf("b.yaml:%d:%d", i+1, len([]rune(before))+1))
		}
	}
	d, problems := Compile(with(strings.ReplaceAll(c.yaml, "§", "")))
	var got []string
	for _, p := range problems {
		if got = append(got, p.Pos.String()); p.Warning != warning {
			t.Errorf("%s\nwarning = %v: %v", c.yaml, p.Warning, p)
		}
	}
	if fmt.Sprint(got) != fmt.Sprint(places) || !strings.Contains(problems.Error(), c.want) || (d != nil) != warning {
		t.Errorf("%s\nwant %q at %v, got:\n%v", c.yaml, c.want, places, problems)
	}
}

func TestMistakesInYAML(t *testing.T) {
	for _, c := range []problemCase{
		{"topics:\n§\tkettle: {}", "indented with a tab"},
		{"topics:\n  kettle:\n    name: x\n  §\twhen: shut", "indented with a tab"},
		{"topics:\n  kettle:\n    name: Look§: tea", "takes this colon"},
		{"topics:\n  kettle:\n    name: §\"tea\n", "never closed"},
		{"topics:\n  kettle:\n    name: §\"Tea,\" she said", "to the \" that"},
		{"topics:\n  kettle:\n    name: §*sigh", "quotes"},
		{"topics:\n  kettle:\n    name: tea\n   §when: shut", "indentation"},
		{"topics:\n  kettle:\n    examples: §[a, b\n    name: tea", "bracket is not closed"},
		{"topics:\n  kettle:\n    name: caf§\xe9", "UTF-8"},
		{"scenes:\n  s:\n    text: §{cash} left", "quotes"},
		{"scenes:\n  s:\n    text: {§cash}", `starts with { needs "quotes"`},
		{"scenes:\n  s:\n    text:\n      - §ines: Hello.", "if the colon is part of the text"},
		{"scenes:\n  s:\n    when: §!shut", "write `not`"},
		{"scenes:\n  s:\n    when: §! shut", "write `not`"},
		{"scenes:\n  s: {when: at(ines, §quay)}", "a comma ends a value"},
		{"scenes:\n  s: {text: Well, §no}", "a comma ends a value"},
		{"variables:\n  big: {start: 80,§000,000, visible: true}", "1_000_000"},
		{"variables: {big: 80,§000,000}", "1_000_000"},
		{"scenes:\n  s: {set: {cash: cash + 1,§000}}", "1_000_000"},
		{"tools:\n  t: {args: {n: {samples: [1,§000,000]}}}", "1_000_000"},
		{"topics:\n  a: &a {}\n  b: {§<<: *a}", "<< is not supported"},
		{"format: §2\nnovelty: 1", "newer countersign"},
		{"§```yaml\ntopics: {}", "Markdown"},
		{"topics:\n  k:\n  §name: tea", "indent it further"},
		{"topics:\n  k:\n    §name:tea", "needs a space"},
		{"scenes:\n  s:\n    text: §- tea", "quotes"},
		{"scenes:\n  s: {trust: §5}", "an id, a colon and a whole number"},
		{"§- a list", "expected the keys of a scenario"},
		{"topics:\n  §- kettle", "no dash"},
		{"topics:\n  a:\n    name: §'Twas\n  b:\n    name: Don't tell", "never closed"},
		{"topics:\n  a: {examples: [\"Hi,\" §she said]}", `\" for each`},
		{"topics:\n  a:\n    name: Look§: tea\n  b:\n    name: §*sigh\n    examples: §@home\n§\tc: {}", "with a tab"},
		{"variables: {v: a}\nscenes:\n  s:\n    set: §v = b\n    when: v == b", "write `set: {v: b}`"},
		{"scenes:\n  s:\n    set:\n      §- cash += 1", "write `{cash: cash + 1}`"},
		{"scenes:\n  s: {trust: §{ines = -5}}", "write `trust: {ines: -5}`"},
	} {
		c.run(t, false)
	}
}

func TestMistakesInKeysAndIDs(t *testing.T) {
	for _, c := range []problemCase{
		{"§topcs:\n  kettle: {}\nfacts:\n  f: {text: x, topic: kettle}", `did you mean "topics"?`},
		{"facts:\n  f: {§txet: x}", `did you mean "text"?`},
		{"facts:\n  §f: {doubt: §101}", "needs `text`"},
		{"topics:\n  §tide: {}", "defined twice: here and at a.yaml:4:10"},
		{"topics:\n  k: {name: a, §name: b}", "defined twice"},
		{"story:\n  §title: Again", "defined twice"},
		{"topics:\n  §The Kettle: {}", `as in "the_kettle"`},
		{"people:\n  §Col: {plans: {p: {route: quay}}}\nscenes:\n  s: {when: trusts(col), trust: {col: 1}}", `as in "col"`},
		{"topics:\n  k:\n    when:§", "there is nothing"},
		{"facts:\n  f: {text: x, topic: §tdie, evidence: [§low_gauge]}", `did you mean "low-gauge"?`},
		{"facts:\n  f: {text: x, topic: §quay}", "the id of a place"},
		{"facts:\n  f: {text: x, evidence: §[f]}", "evidence for itself"},
		{"facts:\n  f: {text: x, foretells: §s}\nscenes:\n  s: {at: 10:00}", "needs `at` and `place`"},
		{"facts:\n  f: {text: x, §deadline: {text: soon}}", "needs `at`"},
		{"scenes:\n  s: {at: §10:30}", "did you mean 10:00?"},
		{"scenes:\n  s: {at: §noon}", "time of day"},
		{"scenes:\n  s: {teach: [low-gauge, §low-gauge]}", "twice"},
		{"places:\n  §away: {}", "means nowhere"},
		{"people:\n  §loop: {plans: {p: {route: quay}}}", "lived this day"},
		{"tools:\n  §search_history: {}", "already"},
		{"variables:\n  §time: 1\n  §a-b: 1\n  c: §4.5\nscenes:\n  s: {when: c > 1}", "minus"},
		{"rules: {voice: 3, voice_floor: §4}", "voice_floor"},
		{"endings:\n  last: {§when: shut, outcome: §wins}", "the last ending must have no `when`"},
		{"people:\n  otto:\n    plans:\n      §p: {route: {10:00: quay}}", "starts at the first beat, 08:00"},
		{"people:\n  otto:\n    plans:\n      p: {route: quay, calls: [§pay]}", "needs a value for its argument"},
		{"people:\n  otto:\n    plans:\n      p: {route: quay, calls: {tool: pay, with: {to: §acne, amount: §0}}}", `did you mean "acme"?`},
		{"tools:\n  t: {args: {n: {max: 5, samples: [§6]}, w: {choices: [a], §min: 1}}}", "from 0 to 5"},
	} {
		c.run(t, false)
	}
}

func TestMistakesInExpressions(t *testing.T) {
	for _, c := range []problemCase{
		{"§csh > 1 and §shot", `did you mean "cash"?`},
		{"§cash", "is a number, where true or false is needed"},
		{"shut and cash > §shut", "where a number is needed"},
		{"cash §= 1", "write =="},
		{"gate §is open", "write =="},
		{"cash §is at least 5", "write =="},
		{"shut and ines §believes low-gauge", "write believes(ines, low-gauge)"},
		{"knows §low-gauge or shut", "write knows(low-gauge)"},
		{"ines §is in mill", "write at(ines, mill)"},
		{"ines §trusts me", "write trusts(ines)"},
		{"§not cash > 1", "not (a > b)"},
		{"cash > §50,000", "1_000_000"},
		{"cash > §1.5", "not a whole number"},
		{"§cash > 99999999999999999999", "too big"},
		{"gate == §opne", `did you mean "open"?`},
		{`gate in [open, §"jamed"]`, `did you mean "jammed"?`},
		{"§gate < open", "== or !="},
		{"time > §14", "where a time of day is needed"},
		{`time > §"25:00"`, "not a time of day"},
		{"§know(low-gauge)", `did you mean "knows"?`},
		{"knows(§low-gage)", `did you mean "low-gauge"?`},
		{"§believes(ines)", "believes(PERSON, FACT)"},
		{"following(ines, §wrok)", `did you mean "work"?`},
		{"total(pay, §to) > 1", "no total"},
		{"count(pay, §cash) > 1", "plain number"},
		{"§amount > 1", "an argument is seen only by"},
		{"§after(cash) > 1", "only in an order"},
		{"§pay", "write ran(pay)"},
		{"§now() > 1", "no function"},
		{"shut and §(cash > 1", "never closed"},
		{"shut and§", "stops short"},
		{"cash §** 2 > 1", "no meaning"},
		{"shut §// or not", "no meaning"},
		{">\n      shut and\n      §csh > 1", "no variable"},
		{`"gate == \"open\" and §csh > 1"`, "no variable"},
	} {
		c.yaml = "scenes:\n  s:\n    when: " + c.yaml
		c.run(t, false)
	}
	for _, c := range []problemCase{
		{"scenes:\n  s:\n    text: |\n      한 줄, {{one}}.\n\n      ines:   And {cash + §csh}.", "no variable"},
		{"scenes:\n  s:\n    text: We have §{cash left.", "no partner"},
		{"scenes:\n  s: {set: {shut: §3}}", "where true or false is needed"},
		{"orders:\n  o: {tools: [pay], broken: to == §acne, reason: x}", `did you mean "acme"?`},
	} {
		c.run(t, false)
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []problemCase{
		{"facts:\n  §f: {text: x}", "no `teach` lists it"},
		{"facts:\n  §f: {text: x}\n  §g: {text: x}\nscenes:\n  s: {when: §knows(g), teach: f}\n  t: {when: shut and §knows(f), teach: g}", "see b.yaml:5:13"},
		{"facts:\n  f: {text: x, known: true, doubt: 65}\nscenes:\n  s: {when: \"§believes(ines, f)\"}", "doubt is 65, and the most that can be set against it is 50"},
		{"variables: {v: 0}\ntools:\n  t: {use: true, args: {n: {max: 12}}, set: {v: n}}\nscenes:\n  s: {when: §day < 1 and §v > 12}\n  u: {when: v == 12}", "v is always from 0 to 12"},
		{"variables: {v: 0}\ntools:\n  t: {use: true, args: {n: {max: 12}}, set: {v: n * 2 + 1}}\nscenes:\n  s: {when: §v == 26}", "from 0 to 25"},
		{"orders:\n  o: {tools: pay, broken: §amount > 5_000, reason: x}", "amount is always from 1 to 5,000"},
		{"tools:\n  t: {use: true, args: {amount: {max: 5_001}}, needs: §amount < 0}\norders:\n  o: {tools: [pay, t], broken: amount > 5_000, reason: x}", "from 0 to 5,001"},
		{"scenes:\n  s: {when: \"§total(pay, amount) > 25_000\"}", "from 0 to 25,000"},
		{"variables: {v: false}\nscenes:\n  s: {when: shut and §v}", "no `set` that can happen"},
		{"scenes:\n  s: {when: §shut and not shut}", "rule each other out"},
		{"scenes:\n  s: {when: §here(quay) and here(mill)}", "rule each other out"},
		{"scenes:\n  s: {when: §time > 08:00 and time < 10:00}", "rule each other out"},
		{"scenes:\n  s: {when: §time == 09:00}", "no beat"},
		{"scenes:\n  s: {at: 08:00, when: §time > 09:00}", "never hold at 08:00"},
		{"scenes:\n  s: {when: §trust(ines) > 100}", "never hold"},
		{"scenes:\n  s: {when: §count(pay) > 5}", "never hold"},
		{"places: {cave: {}}\nscenes:\n  s: {when: \"§at(ines, cave)\"}", "no route"},
		{"tools:\n  §t: {}\nscenes:\n  s: {when: §ran(t)}", "nobody can call"},
		{"endings:\n  §late: {}", "the one at a.yaml:20:3 comes first"},
		{"people:\n  otto:\n    plans:\n      a: {when: shut}\n      §b: {when: cash > 1 and shut}\n      c: {route: quay}", "never chosen"},
		{"scenes:\n  s:\n    text: |\n      She turns.\n      §Ines: Well?", `did you mean "ines"?`},
		{"places:\n  room:\n    name: §Room #4", "read as a comment"},

		{"scenes:\n  s: {when: false}\n  t: {when: cash < 0 and gate != open and not knows(low-gauge)}", ""},
		{"scenes:\n  s: {when: time >= 10:00 and time <= 10:00 and not here(quay) and not here(mill)}", ""},
	} {
		c.run(t, true)
	}
}

func TestMisspeltSpeakers(t *testing.T) {
	const cast = "people:\n  boy: {name: Wim de Boer, plans: {p: {route: quay}}}\n  apprentice: {name: 민, plans: {p: {route: quay}}}\n"
	for _, c := range []problemCase{
		{"§byo: One.\n\n§boi: Two.\n§Boy: Three.\n§Wim: Four.\n§byo: Again.", `"Wim" is nobody's id; did you mean "boy"?`},
		{"§Wim de Boer: One.\n§BOER: Two.\n§Wimm: Three.\n§boy : Four.\n§**boy**: Five.", `did you mean "boy"?`},
		{"§aprentise: One.\n§민: Two.", `did you mean "apprentice"?`},
		{"§boy：One.", "full-width colon"},
		{"boy: One.\nNote: two.\nIt says: three.\nAt 10:30 he goes.\n注意：四", ""},
	} {
		c.yaml = cast + "scenes:\n  s:\n    text: |\n      " + strings.ReplaceAll(c.yaml, "\n", "\n      ")
		c.run(t, true)
	}
}

func TestNamesThatHideWords(t *testing.T) {
	const study = "variables: {cloak: worn, hand: cloak, hook: 3}\ntools:\n  t:\n    use: true\n    args: {thing: {choices: [cloak, hook, day, peg]}, peg: {choices: [high]}}\n    "
	const caller = "\npeople:\n  otto:\n    plans:\n      p: {route: quay, calls: {tool: t, with: {peg: high, %s}}}"
	for _, c := range []problemCase{
		{"needs: thing == §cloak", "as in thing == 'cloak'"},
		{"needs: §cloak != thing", `the variable "cloak" hides`},
		{"needs: thing in [hook, §cloak]", "hides the word that thing can be"},
		{"needs: thing == §peg", `the argument "peg" hides`},
		{"needs: hand == §cloak", "that hand can be"},
		{"set: {hand: §cloak}", `as in hand: "'cloak'"`},
		{`set: {hand: "shut ? §cloak : thing"}`, "as in 'cloak'"},
		{fmt.Sprintf(caller, "thing: §cloak"), `as in thing: "'cloak'"`},

		{"needs: thing == 'cloak' and cloak == worn and thing != hook and thing != day and hand == thing", ""},
		{`set: {hand: "'cloak'"}` + fmt.Sprintf(caller, `thing: "'cloak'"`), ""},
	} {
		c.yaml = study + c.yaml
		c.run(t, true)
	}
}

func TestEarlyWinsThatOvertake(t *testing.T) {
	for _, c := range []struct {
		above, win string
		overtakes  bool
	}{
		{"when: ran(pay)", "shut", true},
		{"when: ran(pay) or cash < 5", "shut and not ran(pay)", true},
		{"when: ran(pay) and cash < 5", "shut or not ran(pay)", true},
		{"when: cash <= 5", "cash >= 5", true},
		{"when: ran(pay)", "shut and not ran(pay)", false},
		{"when: ran(pay) or cash < 5", "shut and not (ran(pay) or cash < 5)", false},
		{"when: ran(pay) and with(ines)", "shut and not (ran(pay) and with(ines))", false},
		{"when: cash > day", "shut and not (cash > day)", false},
		{"when: cash < 5", "shut and cash >= 5", false},
		{"when: gate == open", "gate != open", false},
		{"when: gate == open", "gate == jammed", false},
		{"when: ran(pay), early: true", "shut", false},
	} {
		endings := fmt.Sprintf("  caught: {%s}\n  won: {outcome: win, early: true, when: %s}\n  wet: {}\n", c.above, c.win)
		story, _, _ := strings.Cut(base, "  dry:")
		_, problems := Compile(Source{Files: []File{{"a.yaml", []byte(story + endings)}}})
		warned := len(problems) == 1 && problems[0].Pos.Line == 20 && strings.Contains(problems[0].Message, `even when "caught" holds`)
		if warned != c.overtakes || !warned && len(problems) > 0 {
			t.Errorf("%swant a warning: %v, got:\n%v", endings, c.overtakes, problems)
		}
	}
}

func TestLookalikeSigns(t *testing.T) {
	for _, c := range []problemCase{
		{"places:\n  desk:\n    name§： the desk\n    text: A lamp.", "full-width colon"},
		{"places:\n  desk:\n    text: A lamp.\n    name§：the desk\n  door: {}", "full-width colon"},
		{"places:\n  desk:\n    name§： the desk", "full-width colon"},
		{"places:\n  desk:\n    name§： a\n    examples§﹕ b\n    text: A lamp.", "small colon"},
		{"places:\n  desk§：\n    name: the desk", "full-width colon"},
		{"places§：\n  desk: {}", "full-width colon"},
		{"places:\n  desk:\n    text§： |\n      小明：你好\n      ines: Well?", "full-width colon"},
		{"places:\n  desk:\n    text: |\n      小明：你好\n    name§： a\n  door: {}", "full-width colon"},
		{"places:\n  desk: {name§： a}", "full-width colon"},
		{"places:\n  desk: {name: a§， text: b}", "full-width comma"},
		{"places:\n  desk:\n    name:§\u3000a\n    text: b", "full-width space"},
		{"places:\n  desk:\n    name: a\n§\u3000\u3000text: b", "full-width space"},
		{"places:\n  desk: §｛｝", "full-width brace"},
		{"places:\n  desk: {name: a§｝\n  door: {}", "full-width brace"},
		{"scenes:\n  s: {at: 10§：00}", "full-width colon"},
		{"scenes:\n  s: {teach: [low-gauge§、tide]}", "ideographic comma"},
		{"scenes:\n  s: {when: cash §＞ 1}", "full-width greater-than"},

		{"places:\n  desk:\n    text: |\n      小明：你好\n    name: 你，好§: b", "takes this colon"},
		{"places:\n  desk:\n    text: a\n      小明：你好\n    name: §*sigh", "quotes"},
	} {
		c.run(t, false)
	}
	problemCase{"scenes:\n  s:\n    text:\n      - when§： shut\n        text： Shut.", "full-width colon"}.run(t, true)
	problemCase{"scenes:\n  s:\n    text:\n      - 注意：水，（深）", ""}.run(t, true)
}

func TestAdviceOnQuotationMarksWorks(t *testing.T) {
	for _, value := range []string{
		`"Keep out," says the door.`, `'Twas nothing. Don't tell.`, `"Keep out`, `It says: "No."`, `*sigh* "Well."`, `!"No"`, `It says "Room" #4`,
	} {
		for _, head := range []string{"    text: ", "    text:\n      - ", "    text:\n      - text: "} {
			lines := strings.Split("places:\n  p:\n"+head+value, "\n")
			_, problems := Compile(with(strings.Join(lines, "\n")))
			if len(problems) == 0 || problems[0].fix == "" || strings.Contains(problems[0].Message, `"quotes"`) {
				t.Errorf("%s%s: want only a | block, got %v", head, value, problems)
				continue
			}
			lines[len(lines)-1] = problems[0].fix
			if got := mustBuild(t, with(strings.Join(lines, "\n"))).Places[2].Text[0].Pieces[0].Words; got != value {
				t.Errorf("%s became %s", value, got)
			}
		}
	}
}

func TestCausesComeBeforeTheirEffects(t *testing.T) {
	_, problems := Compile(with("scenes:\n  s: {when: knows(root), teach: next}\n  t: {when: cash < 0 and day < 1}\nfacts:\n  next: {text: x}\n  root: {text: x}"))
	var lines []int
	for _, p := range problems {
		lines = append(lines, p.Pos.Line)
	}
	if fmt.Sprint(lines) != "[3 6 2 5]" {
		t.Errorf("got\n%v", problems)
	}
}

func TestOnlyAnUnreadFileHidesProblems(t *testing.T) {
	for yaml, want := range map[string]bool{"topics: [": true, "- a": true, "topics: {k: {when: x}}": false} {
		if _, problems := Compile(with(yaml)); problems.Partial() != want {
			t.Errorf("%s: want %v", yaml, want)
		}
	}
}

func TestProblemShowsItsLine(t *testing.T) {
	_, problems := Compile(with("facts:\n  f: {text: \"물\x1b[2J\", topic: tdie}"))
	want := `b.yaml:2:28: there is no topic "tdie"; did you mean "tide"?
      f: {text: "물[2J", topic: tdie}
                                ^`
	if problems.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", problems, want)
	}
}

func TestLimits(t *testing.T) {
	entries := func(n int, format string) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, format, i)
		}
		return b.String()
	}
	for want, yaml := range map[string]string{
		"at most 16 MiB":       strings.Repeat("#", maxBytes),
		"32 levels":            "topics: " + strings.Repeat("[", 100_000),
		"nested too deeply":    "scenes: {s: {when: " + strings.Repeat("(", 99) + "shut" + strings.Repeat(")", 99) + "}}",
		"400,000 colons":       "topics: [" + strings.Repeat("a,", maxMarks) + "]",
		"aliases spelled out":  "topics:\n  t: &t {name: " + strings.Repeat("x", 1<<16) + "}\n" + entries(300, "  t%d: *t\n"),
		`no key "k"`:           "topics: &a {k: *a}",
		"the limit is 250":     "people:\n" + entries(250, "  p%d: {plans: {p: {route: quay}}}\n"),
		"2,000 characters":     "scenes: {s: {when: " + strings.Repeat("shut or ", 300) + "shut}}",
		"100,000 terms":        "scenes: {s: {when: \"" + strings.Repeat("(", 25) + "shut" + strings.Repeat(" in [true, false])", 25) + "\"}}",
		"stopped after 200 er": "topics:\n" + entries(300, "  T%d: {}\n"),
	} {
		if _, err := Build(with(yaml)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %.300v", want, err)
		}
	}
}
