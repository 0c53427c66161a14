package session

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
)

// A report gathers the answer to a free move.
type report []engine.Line

func (r *report) add(format string, args ...any) {
	*r = append(*r, engine.Line{Kind: LineInfo, Text: fmt.Sprintf(format, args...)})
}

func (s *Session) free(ctx context.Context, move script.Free, words string) Outcome {
	var r report
	switch move {
	case script.Look:
		r.look(s.View())
	case script.Notes:
		r.notes(s.View(), words)
	case script.Why:
		if words != "" && s.person(words) == "" {
			return Outcome{Rejected: fmt.Sprintf("there is nobody called %q; write `why` or `why PERSON`", words)}
		}
		r.why(s.View(), s.person(words))
	case script.Hint:
		r = s.hint(ctx)
	case script.Moves:
		moves := s.Planner.Moves([]world.Command{})
		for _, c := range moves {
			r.add("%s", c)
		}
		return Outcome{Lines: r, Moves: moves}
	default:
		for _, u := range script.Usage {
			r = append(r, engine.Line{Kind: LineInfo, Label: u[0], Text: u[1]})
		}
	}
	return Outcome{Lines: r}
}

// Opening returns what is read as a game starts or is taken up again.
func (s *Session) Opening() []engine.Line {
	v := s.View()
	r := report{{Kind: engine.LineDay, Text: v.Title}}
	if v.Step > 0 {
		r.add("Goal: %s", v.Goal)
		r.look(v)
		return r
	}
	for paragraph := range strings.Lines(v.Opening) {
		r = append(r, engine.Line{Kind: engine.LineNarration, Text: strings.TrimSpace(paragraph)})
	}
	r.add("Goal: %s", v.Goal)
	r = append(append(r, v.Morning...), v.Today...)
	if v.Hold != nil {
		r = append(r, AskLines(s.Printer, v.Hold)...)
	}
	return r
}

func (r *report) look(v *engine.View) {
	if v.Won {
		r.add("The game is won: %s.", v.Night.Name)
		return
	}
	r.add("It is %s, %s %d. You are at %s, with %d %s.", v.Time, v.Words.Day, v.Day, v.Place.Name, v.Voice, v.Words.Voice)
	*r = append(*r, v.Description...)
	for _, p := range v.People {
		if p.Present {
			r.add("%s (%s) is here: %s %d, %s %d.", p.Name, cmp.Or(p.About, p.ID), v.Words.Trust, p.Trust.Value, v.Words.Suspicion, p.Suspicion.Value)
		}
	}
	for _, x := range v.Vars {
		r.add("%s: %s", x.Name, x.Value.Text)
	}
	for _, d := range v.Deadlines {
		r.add("At %s: %s", d.Time, d.Text)
	}
	if v.Hold != nil {
		*r = append(*r, HoldLines(v.Hold)...)
		return
	}
	var places []string
	for _, p := range v.Places {
		if p.ID != v.Place.ID {
			places = append(places, p.Name)
		}
	}
	if places != nil {
		r.add("You can go to %s.", strings.Join(places, ", "))
	}
}

// HoldLines puts the whole of a held call into lines.
func HoldLines(h *engine.Hold) []engine.Line {
	var r report
	r.add("Waiting for your countersignature: %s would %s. Risk: %s (%d).", cmp.Or(h.Who, "you"), h.Call, h.Risk, h.Score)
	if h.Plea != "" {
		r = append(r, engine.Line{Kind: engine.LineSpeech, Label: h.Who, Text: h.Plea})
	}
	for _, o := range h.Orders {
		r.add("Breaks %s: %s", o.Name, o.Reason)
	}
	return append(r, terms(h)...)
}

// AskLines follows the lines of the move that raised a hold: the call with its arguments, what would change, and how to answer.
func AskLines(p *lang.Printer, h *engine.Hold) []engine.Line {
	call := p.Say("hold.call", lang.Text("who", h.Who), lang.Text("call", h.Call))
	if h.By == "" {
		call = p.Say("hold.call.own", lang.Text("call", h.Call))
	}
	return append([]engine.Line{{Kind: LineInfo, Text: call}}, terms(h)...)
}

func terms(h *engine.Hold) []engine.Line {
	var r report
	for _, c := range h.Changes {
		r.add("If you sign, %s: %s → %s", c.Name, c.Before.Text, c.After.Text)
	}
	switch {
	case h.Final:
		r.add("That order is final, so you can only `refuse`.")
	case h.Code:
		r.add("Type `refuse`, or `approve CODE` with the code from your authenticator.")
	case h.Risk == world.Critical:
		r.add("Type `refuse`, or `approve %s`.", h.Tool)
	default:
		r.add("Type `refuse` or `approve`.")
	}
	return r
}

func (r *report) notes(v *engine.View, query string) {
	found := v.SearchHistory(query)
	for _, n := range found {
		source := strings.Join(nonEmpty(n.From, n.Place, fmt.Sprintf("%s %d, %s", v.Words.Day, n.Day, n.Time)), ", ")
		if n.Foretellable {
			source += "; you could foretell it"
		}
		*r = append(*r, engine.Line{Kind: LineInfo, Label: n.ID, Text: n.Text + " (" + source + ")"})
	}
	if query != "" {
		if len(found) == 0 {
			r.add("No note holds %q.", query)
		}
		return
	}
	r.add("You know %d of %d facts.", len(v.Notes), v.FactsTotal)
	for _, p := range v.People {
		r.person(v, &p)
	}
	if v.Night != nil && v.Night.Chain != nil {
		r.add("How %s %d came to its end:", v.Words.Day, v.Night.Day)
		*r = append(*r, v.Night.Chain...)
	}
}

func (r *report) person(v *engine.View, p *engine.Person) {
	var seen, more []string
	for beat, place := range p.Timetable {
		if place != "" && (beat == 0 || place != p.Timetable[beat-1]) {
			seen = append(seen, v.Beats[beat].String()+" "+place)
		}
	}
	for _, t := range v.Topics {
		for _, id := range t.More {
			if id == p.ID {
				more = append(more, t.Name)
			}
		}
	}
	list := func(lead string, items []string) string {
		if items == nil {
			return ""
		}
		return lead + " " + strings.Join(items, "; ") + "."
	}
	r.add("%s", strings.Join(nonEmpty(p.Name+" ("+cmp.Or(p.About, p.ID)+").", list("Credits", p.Credits), list("Thinks little of", p.Scorns),
		list("Believes:", p.Believes), list("Seen:", seen), list("Has more to say about", more)), " "))
}

func nonEmpty(all ...string) (some []string) {
	for _, s := range all {
		if s != "" {
			some = append(some, s)
		}
	}
	return some
}

// why explains one person's meters or, with none, those of everyone present and the last move.
func (r *report) why(v *engine.View, person string) {
	for _, p := range v.People {
		if p.ID == person || (person == "" && p.Present) {
			r.meter(p.Name+"'s "+v.Words.Trust, p.Trust)
			r.meter(p.Name+"'s "+v.Words.Suspicion, p.Suspicion)
		}
	}
	if person != "" {
		return
	}
	r.meter("Your "+v.Words.Voice, v.VoiceMeter)
	if len(v.Traces) > 0 {
		last := v.Traces[len(v.Traces)-1]
		r.add("Your last move: %s", last.Move)
		for _, step := range last.Steps {
			r.add("  %s", step)
		}
	}
}

func (r *report) meter(name string, m engine.Meter) {
	r.add("%s is %d.", name, m.Value)
	for _, step := range m.Steps {
		r.add("  %s %+d → %d: %s", step.Time, step.Amount, step.Value, step.Why)
	}
}
