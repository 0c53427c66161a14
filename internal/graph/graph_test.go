package graph_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/graph"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const tiny = `format: 1
story: {id: tiny, title: Tiny, opening: Morning., goal: Win., start: quay, beats: [08:00, 10:00, 12:00]}
places: {quay: {}, mill: {}}
topics: {tide: {}}
variables: {n: 0, shut: false, gate: open}
facts:
  low: {name: NAME, text: Low., known: true}
  wet: {text: Wet.}
  lost: {text: Lost.}
people:
  ines:
    plans:
      act: {when: "believes(ines, low)", route: mill, calls: [close]}
      work: {route: quay}
    answers:
      tide: {when: not shut, teach: wet, set: {n: 2}}
tools:
  close: {set: {shut: true, gate: jammed}}
scenes:
  colour: {at: 10:00, text: A gull.}
endings:
  dry: {outcome: win, when: shut and knows(wet)}
  end: {}
`

func build(t *testing.T, name string) *world.Domain {
	t.Helper()
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(strings.Replace(tiny, "NAME", name, 1))}}})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestMermaid(t *testing.T) {
	want := `flowchart LR
  n1(["물 at 10:00, a_b#34;#93;#41; #45;#45;#62; #60;b#62;#96;#95;x#95;#96; #37;#37; #35;1#59; direction#32;TB"])
  n2(["wet"])
  n3(["lost"])
  n4{{"win, dry"}}
  n5{{"loop, end"}}
  n6["ines plans act"]
  n7[["close"]]
  n8[/"shut"/]
  n9["ask ines about tide"]
  n1 -->|"ines believes"| n6
  n6 --> n7
  n8 -.-> n9
  n9 --> n2
  n7 --> n8
  n8 --> n4
  n2 --> n4
`
	if got := graph.Mermaid(build(t, "'물 at 10:00, a_b\"]) --> <b>`_x_` %% #1; direction TB'"))[0]; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestMermaidDrawsOrdersCreditsAndComparisons(t *testing.T) {
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{
		{Name: "a.yaml", Data: []byte(strings.NewReplacer("  ines:\n", "  ines:\n    credits: [otto]\n", "when: shut and", "when: n == 0 and").Replace(tiny))},
		{Name: "b.yaml", Data: []byte("people: {otto: {plans: {p: {route: quay}}}}\norders: {late: {tools: close, broken: day > 1, reason: x}}")},
	}})
	if err != nil {
		t.Fatal(err)
	}
	chart := graph.Mermaid(d)[0]
	for _, node := range regexp.MustCompile(`(?m)^  (n\d+)[^ "]+"(.*)"`).FindAllStringSubmatch(chart, -1) {
		chart = regexp.MustCompile(node[1]+`\b`).ReplaceAllString(chart, node[2])
	}
	for _, want := range []string{
		`order late -.->|"held if day #62; 1"| close`, "ines credits otto --> ines plans act", `n -->|"n #61;#61; 0"| win, dry`,
	} {
		if !strings.Contains(chart, want) {
			t.Errorf("no %s in\n%s", want, chart)
		}
	}
}

func TestEveryPartOfALargeGraphCanBeDrawnAndNothingIsLeftOut(t *testing.T) {
	for name, tc := range map[string]struct {
		facts, arrows int
		label         string
	}{"many arrows": {600, 1198, ""}, "long labels": {40, 78, strings.Repeat("~", 20_000)}} {
		facts, scenes := "facts:\n  alone: {text: x}\n", "scenes:\n"
		for i := range tc.facts {
			facts += fmt.Sprintf("  f%d: {text: x, name: 'f%[1]d %s'}\n", i+100, tc.label)
			if i > 0 {
				scenes += fmt.Sprintf("  s%d: {when: knows(f%d), teach: f%[1]d}\n", i+100, i+99)
			}
		}
		head, _, _ := strings.Cut(tiny, "topics:")
		d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(head + facts + scenes + "endings: {end: {}}")}}})
		if err != nil {
			t.Fatal(err)
		}
		parts := graph.Mermaid(d)
		for i, part := range parts {
			if strings.Count(part, "-->") > 500 || len(part) > 50_000 || !strings.Contains(part, fmt.Sprintf("part %d of %d", i+1, len(parts))) {
				t.Errorf("%s: part %d has %d arrows in %d bytes", name, i+1, strings.Count(part, "-->"), len(part))
			}
			for _, arrow := range regexp.MustCompile(`(n\d+) --> (n\d+)`).FindAllStringSubmatch(part, -1) {
				for _, end := range arrow[1:] {
					if !strings.Contains(part, "  "+end+"[") && !strings.Contains(part, "  "+end+"(") {
						t.Fatalf("%s: part %d does not say what %s is", name, i+1, end)
					}
				}
			}
		}
		all := strings.Join(parts, "")
		if got := strings.Count(all, "-->"); got != tc.arrows || !strings.Contains(all, `"alone"`) || !strings.Contains(all, "loop, end") {
			t.Errorf("%s: %d arrows of %d, or a node is missing", name, got, tc.arrows)
		}
	}
}

func TestOnlyAnAnswerMakesItsTeacherBelieve(t *testing.T) {
	for teaching, believes := range map[string]bool{"answers: {tide: {teach: deep}}": true, "reactions: {low: {teach: deep}}": false} {
		more := "facts: {deep: {text: Deep., doubt: 100}}\npeople: {otto: {plans: {p: {route: quay}}, " + teaching + "}}"
		d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(tiny)}, {Name: "b.yaml", Data: []byte(more)}}})
		if err != nil {
			t.Fatal(err)
		}
		e, err := scenario.Condition(d, "believes(otto, deep)")
		if err != nil || (graph.Explore(d).Obstacles(e, world.None) == nil) != believes {
			t.Errorf("%s: want belief to be possible: %v (%v)", teaching, believes, err)
		}
	}
}

func condition(t *rapid.T, depth int) string {
	if depth > 0 && rapid.IntRange(0, 3).Draw(t, "nest") > 0 {
		form := rapid.SampledFrom([]string{"(%s and %s)", "(%s or %s)", "(%s and not %s)", "(%s == %s)"}).Draw(t, "form")
		return fmt.Sprintf(form, condition(t, depth-1), condition(t, depth-1))
	}
	term := rapid.SampledFrom([]string{
		"shut", "knows(wet)", "knows(lost)", "believes(ines, wet)", "told(ines, low)", "asked(ines, tide)", "ran(close)",
		"refused(close)", "here(mill)", "here(quay)", "with(ines)", "at(ines, mill)", "at(ines, away)", "following(ines, act)",
		"happened(colour)", "gate == jammed", "gate != open", "n ? 1", "2 ? n", "n * 2 - 1 ? 3", "max(n, 1) + day ? 2", "min(0 - n, 1) ? -2", "count(close) ? 1", "day ? 1",
		`time ? "09:00"`, `time ? "10:00"`, `time ? "12:00"`, "trust(ines) ? 100",
	}).Draw(t, "term")
	return "(" + strings.Replace(term, "?", rapid.SampledFrom([]string{"==", "!=", "<", "<=", ">", ">="}).Draw(t, "sign"), 1) + ")"
}

// A warning must never be false: what is ruled out holds in none of the states played.
func TestWhatIsRuledOutNeverHolds(t *testing.T) {
	d := build(t, "low")
	first, err := engine.Open(t.Context(), d, engine.Options{Oracle: &oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	var states []*world.State
	seen := map[string]bool{}
	for queue := []*engine.Planner{first}; len(queue) > 0 && len(states) < 500; queue = queue[1:] {
		for _, move := range queue[0].Moves(nil) {
			next := queue[0].Fork(nil)
			if _, err := next.Dispatch(t.Context(), move); err != nil {
				t.Fatal(err)
			}
			if s := next.State(); !seen[s.Hash()] {
				seen[s.Hash()], states, queue = true, append(states, s), append(queue, next)
			}
		}
	}
	reach := graph.Explore(d)
	conditions := rapid.Custom(func(t *rapid.T) string { return condition(t, 2) })
	ruledOut := 0
	for seed := range 2000 {
		words := conditions.Example(seed)
		e, err := scenario.Condition(d, words)
		if err != nil {
			t.Fatalf("%s: %v", words, err)
		}
		if reach.Obstacles(e, world.None) == nil {
			continue
		}
		ruledOut++
		for _, s := range states {
			if e.Holds(world.Env{State: s}) {
				t.Fatalf("%s was ruled out, but holds in %v", words, s.Snapshot())
			}
		}
	}
	if ruledOut < 100 || !reach.Learnable(1) || reach.Learnable(2) {
		t.Errorf("%d conditions ruled out; wet learnable: %v; lost learnable: %v", ruledOut, reach.Learnable(1), reach.Learnable(2))
	}
}

func TestTablesAndDrawsAreDrawnAndNotRuledOut(t *testing.T) {
	d, _, err := scenario.Load("../rules/testdata/tables.yaml")
	if err != nil {
		t.Fatal(err)
	}
	reach := graph.Explore(d)
	for words, possible := range map[string]bool{
		"owed == 9": true, "owed > 9": false, "slip == nothing": true, "slip != sum": true, "pick == bills.c": true, "cash == 18": true,
		"bills.a.paid": true, "not bills.a.paid": true, "rows(payments) > 7": true, "rows(payments) < 0": false,
		"sum(bills, row.amount) == 12": true, `time > "23:30"`: true, `time > "02:30"`: false,
	} {
		e, err := scenario.Condition(d, words)
		if err != nil || (reach.Obstacles(e, world.None) == nil) != possible {
			t.Errorf("%s: want it to be possible: %v (%v)", words, possible, err)
		}
	}
	chart := graph.Mermaid(d)[0]
	bills := regexp.MustCompile(`(n\d+)\[\("bills"\)\]`).FindStringSubmatch(chart)
	if bills == nil || !strings.Contains(chart, "--> "+bills[1]+"\n") || !strings.Contains(chart, bills[1]+` -.->|"bills#46;b#46;paid"|`) {
		t.Errorf("the table, what writes it or what reads it is not in\n%s", chart)
	}
}

func TestWhatAHoldTeachesCanBeLearned(t *testing.T) {
	for _, teaching := range []string{"questioned: {say: Why not., teach: lost}", "shows: [{text: Look., teach: lost}]"} {
		story := strings.Replace(tiny, "close: {", "close: {risk: 90, "+teaching+", ", 1)
		d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "a.yaml", Data: []byte(story)}}})
		if err != nil || !graph.Explore(d).Learnable(d.Find(world.Facts, "lost")) {
			t.Errorf("%s: it cannot be learned (%v)", teaching, err)
		}
	}
}
