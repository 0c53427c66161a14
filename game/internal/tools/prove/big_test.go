package prove

import (
	"fmt"
	"strings"
)

type story struct{ strings.Builder }

func newStory() *story {
	s := new(story)
	s.line("format: 1\nstory: {id: big, title: Big, opening: Hello., goal: Win., start: pl0, beats: [%s]}",
		list(7, 19, 1, "%02d:00"))
	return s
}

func (s *story) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

func (s *story) section(name string, entries int, entry func(i int)) {
	s.line("%s:", name)
	for i := range entries {
		entry(i)
	}
}

func list(from, to, step int, format string) string {
	var items []string
	for i := from; i < to; i += step {
		items = append(items, fmt.Sprintf(format, i))
	}
	return strings.Join(items, ", ")
}

// chain is a story in which each fact opens the topic that teaches the next, and the last one wins.
func chain(facts int) string {
	s := newStory()
	s.line("places: {pl0: {}}\nendings: {won: {outcome: win, when: knows(f0)}, lost: {}}")
	s.section("topics", facts-1, func(i int) { s.line("  t%d: {when: knows(f%d)}", i, i+1) })
	s.line("  t%d: {}", facts-1)
	s.section("facts", facts, func(i int) { s.line("  f%d: {text: x}", i) })
	s.section("people:\n  p:\n    plans: {usual: {route: pl0}}\n    answers", facts, func(i int) { s.line("      t%d: {say: x, teach: f%[1]d}", i) })
	return s.String()
}

// wide is a story with so many times the people, facts, places and tools of a small one.
func wide(times int) string {
	people, facts, topics, tools := 5*times, 45*times, 15*times, 12*times
	s := newStory()
	s.line("endings: {won: {outcome: win, when: v0 > 0 and v1 > 0 and v2 > 0}, lost: {}}")
	s.section("places", 6*times, func(i int) { s.line("  pl%d: {}", i) })
	s.section("topics", topics, func(i int) { s.line("  t%d: {}", i) })
	s.section("facts", facts, func(i int) {
		evidence := ""
		if i%4 == 3 {
			evidence = fmt.Sprint("f", i-1)
		}
		s.line("  f%d: {text: Fact %[1]d., topic: t%d, doubt: %d, evidence: [%s]}", i, i%topics, i%4*10, evidence)
	})
	s.section("variables", tools, func(i int) { s.line("  v%d: 0", i) })
	s.section("tools", tools, func(i int) {
		s.line("  tool%d: {args: {n: {max: 100, samples: [5, 50]}}, set: {v%[1]d: v%[1]d + n}}", i)
	})
	s.section("orders", 8*times, func(i int) { s.line("  o%d: {tools: tool%[1]d, broken: n > 20, reason: Too much.}", i) })
	s.section("people", people, func(p int) {
		s.line("  p%d:\n    trust: 45\n    credits: [p%d]\n    plans:", p, (p+1)%people)
		s.line(`      act: {when: "believes(p%d, f%d)", calls: [{tool: tool%[1]d, with: {n: 50}}]}`, p, p+1)
		s.line("      usual: {route: {07:00: pl%d, 13:00: pl%d}}\n    answers:", p, p+1)
		for t := p; t < topics; t += people {
			s.line("      t%d: {say: x, teach: [%s]}", t, list(t, facts, topics, "f%d"))
		}
		s.line("    requests:")
		for t := p; t < tools; t += people {
			s.line(`      tool%d: "believes(p%d, f%[1]d)"`, t, p)
		}
	})
	return s.String()
}
