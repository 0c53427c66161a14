package prove

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/text"
)

// FactsFound counts the facts that were learned.
func (r *Report) FactsFound() (n int) {
	for _, miss := range r.Facts {
		if miss == nil {
			n++
		}
	}
	return n
}

// Script writes the way to an ending that was found, for `countersign run`.
func (r *Report) Script(e Ending) string {
	return r.script(fmt.Sprintf("the ending %s (%s)", text.Line(e.ID), e.Outcome), e.Days)
}

// script plays the moves once more, as it asserts how each day ends.
func (r *Report) script(to string, days [][]world.Command) string {
	var w script.Writer
	w.Line(fmt.Sprintf("# %s, %s: %s, in %s.", r.d.Name, script.Terms(r.seed, r.unaided), to, length(days)))
	game := r.first.Fork(nil)
	for _, move := range slices.Concat(days...) {
		result, _ := game.Dispatch(context.Background(), move) // the search has played it
		w.Step(result.Step, move.String())
	}
	return w.String()
}

func length(days [][]world.Command) string {
	return counted(len(days), "day") + " and " + counted(len(slices.Concat(days...)), "move")
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Summary lists the endings, and gives the pace of the shortest win.
func (r *Report) Summary() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s, after trying %s moves:\n\n", text.Line(r.d.Title), r.d.Format(world.Number, r.Tried))
	if r.Goal != nil {
		r.goalSummary(&b)
	} else {
		r.endingsSummary(&b)
	}
	if r.Unguided {
		b.WriteString("The scenario is too large to read backwards, so the search had nothing to guide it.\n")
	}
	if r.Stopped {
		b.WriteString("The search was stopped early, so there may be more, and shorter ways.\n")
	}
	return b.String()
}

func (r *Report) endingsSummary(b *strings.Builder) {
	table := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for _, e := range r.Endings {
		result := "NOT FOUND"
		if e.Miss == nil {
			result = "found in " + length(e.Days)
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\n", e.ID, e.Outcome, result)
	}
	_ = table.Flush() // a Builder takes everything
	fmt.Fprintf(b, "\nFacts: %d of %d found.\n", r.FactsFound(), len(r.Facts))
	if p := r.Pace; p != nil {
		fmt.Fprintf(b, "Day 1 can teach %d of them (%d%%).\n", p.OnOffer[0], 100*p.OnOffer[0]/max(len(r.Facts), 1))
		fmt.Fprintf(b, "New facts on offer on each day of the way to %s: %s.\n", p.Ending,
			strings.ReplaceAll(strings.Trim(fmt.Sprint(p.OnOffer), "[]"), " ", ", "))
		fmt.Fprintf(b, "Its last day takes %s, with %d %s to spare.\n", counted(p.Moves, "move"), p.Voice, text.Line(r.d.Words.Voice))
	}
}

// Misses explains each ending and fact that was not found.
func (r *Report) Misses() string {
	var b strings.Builder
	for _, e := range r.Endings {
		r.miss(&b, named("ending", &e.Thing), e.Miss)
	}
	for f, miss := range r.Facts {
		r.miss(&b, named("fact", &r.d.Facts[f].Thing), miss)
	}
	if r.Goal != nil {
		r.miss(&b, "The goal", r.Goal.Miss)
	}
	if r.anyMiss(func(m *Miss) bool { return m.Unexplained }) {
		b.WriteString("\nThere was too much to explain, so some of these have no reasons under them.\n")
	}
	if r.anyMiss(func(m *Miss) bool { return m.Impossible || r.States > 0 }) {
		b.WriteString("\n" + r.scope())
	}
	return b.String()
}

func (r *Report) anyMiss(is func(*Miss) bool) bool {
	misses := slices.Clone(r.Facts)
	if r.Goal != nil {
		misses = append(misses, r.Goal.Miss)
	}
	for _, e := range r.Endings {
		misses = append(misses, e.Miss)
	}
	return slices.ContainsFunc(misses, func(m *Miss) bool { return m != nil && is(m) })
}

// scope says what a verdict of impossibility covers.
func (r *Report) scope() string {
	const most = 8
	scope := "This holds for play with no model; a model may believe, agree or plan otherwise.\n"
	if hasDraws(r.d) {
		scope += fmt.Sprintf("It holds for seed %d; another --seed draws another game.\n", r.seed)
	}
	if len(r.Sampled) == 0 {
		return scope
	}
	tools := strings.Join(r.Sampled[:min(len(r.Sampled), most)], ", ")
	if len(r.Sampled) > most {
		tools += fmt.Sprintf(" and %d more", len(r.Sampled)-most)
	}
	return scope + fmt.Sprintf("Only the `samples` of %s were tried, and other arguments may lead further.\n", tools)
}

func (r *Report) verdict(m *Miss) string {
	states := r.d.Format(world.Number, int64(r.States))
	switch sampled := len(r.Sampled) > 0; {
	case r.States > 0 && !sampled:
		return fmt.Sprintf("cannot be reached: every move was tried in every state (%s), on any day", states)
	case r.States > 0:
		return fmt.Sprintf("was not found in any state (%s) that the sample arguments lead to, on any day", states)
	case m.Impossible && sampled:
		return "was not found, and with the sample arguments its conditions rule it out"
	case m.Impossible:
		return "was not found, and its conditions rule it out"
	case r.Stopped:
		return "was not found in the time allowed"
	default:
		return "was not found, though nothing rules it out"
	}
}

func named(kind string, thing *world.Thing) string {
	return fmt.Sprintf("%s: the %s %s", thing.Pos, kind, thing.ID)
}

func (r *Report) miss(b *strings.Builder, what string, m *Miss) {
	if m == nil {
		return
	}
	fmt.Fprintf(b, "\n%s %s.\n", what, r.verdict(m))
	if n := m.Nearest; n != nil {
		var last []string
		for _, move := range n.Days[len(n.Days)-1] {
			last = append(last, move.String())
		}
		fmt.Fprintf(b, "  Nearest state: day %d ending in %s, with %s known, after\n    %s\n",
			len(n.Days), n.Ending, counted(n.Facts, "fact"), strings.Join(last, "; "))
		reasons(b, "Unmet there", n.Unmet)
	}
	reasons(b, "It needs", m.Reasons)
	reasons(b, "Root cause", m.Roots)
}

func reasons(b *strings.Builder, heading string, list []Reason) {
	const most = 16
	if len(list) > 0 {
		fmt.Fprintf(b, "  %s:\n", heading)
	}
	for _, r := range list[:min(len(list), most)] {
		place := r.Pos.String()
		if r.Pos.File == "" {
			place = "--goal"
		}
		fmt.Fprintf(b, "    %s%s: %s\n", strings.Repeat("  ", r.Depth), place, text.Line(r.Text))
	}
	if len(list) > most {
		fmt.Fprintf(b, "    and %d more\n", len(list)-most)
	}
}
