package engine

import (
	"fmt"
	"strings"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
	"countersign/internal/rules"
)

// A LineKind says how a line should look.
type LineKind string

// The kinds of line. A comment says what a kind has in Label, if anything.
const (
	LineDay       LineKind = "day"   // a heading
	LinePlace     LineKind = "place" // a heading; the time
	LineNarration LineKind = "narration"
	LineSight     LineKind = "sight"  // who is here, comes and goes
	LineYou       LineKind = "you"    // what the player did
	LineSpeech    LineKind = "speech" // the speaker
	LineNote      LineKind = "note"   // a new fact. Only the engine writes these
	LineMeter     LineKind = "meter"
	LineReason    LineKind = "reason" // a belief, a check, a change of plan
	LineCall      LineKind = "call"
	LineHold      LineKind = "hold"
	LineEnding    LineKind = "ending" // a heading
	LineCause     LineKind = "cause"  // the time and place, if it has them
	LineBlank     LineKind = "blank"  // a cause not yet found; the time and place
	LineRepair    LineKind = "repair"
	LinePart      LineKind = "part"    // of a repair; "done" or "to do"
	LineThought   LineKind = "thought" // a model's wording of the night
	LineNotice    LineKind = "notice"
)

// A Line is one short thing for the player to read.
type Line struct {
	Kind  LineKind
	Label string
	Text  string
	Old   bool // it was read on an earlier day
}

// String gives the line as plain text.
func (l Line) String() string {
	switch {
	case l.Kind == LineSpeech:
		return l.Label + ": “" + l.Text + "”"
	case l.Kind == LineNote:
		return "Noted: " + l.Text
	case l.Kind == LinePlace:
		return l.Label + " · " + l.Text
	case l.Label != "":
		return l.Label + ": " + l.Text
	default:
		return l.Text
	}
}

const blank = "________"

// lines words what the player saw of some events. It reads no state, so an old
// step reads as it did.
func lines(d *world.Domain, events []world.Event) []Line {
	w := writer{d: d}
	for i := range events {
		if !events[i].Hidden {
			w.event(&events[i])
		}
	}
	return w.lines
}

type writer struct {
	d     *world.Domain
	lines []Line
}

func (w *writer) add(kind LineKind, format string, args ...any) {
	w.lines = append(w.lines, Line{Kind: kind, Text: capital(fmt.Sprintf(format, args...))})
}

func (w *writer) name(id string) string {
	if id == "" {
		return "you"
	}
	return w.d.NameOf(world.People, id)
}

func (w *writer) event(e *world.Event) {
	d := w.d
	switch e.Kind {
	case world.EventMove:
		w.move(e.Move)
	case world.EventDawn:
		w.add(LineDay, "%s %d", d.Words.Day, e.Value)
		w.prose(e.Text, e.Old)
	case world.EventBeat:
		if last := len(w.lines) - 1; last >= 0 && w.lines[last].Kind == LinePlace { // nothing happened in that beat
			w.lines = w.lines[:last]
		}
		w.lines = append(w.lines, Line{Kind: LinePlace, Label: e.Time.String(), Text: capital(d.NameOf(world.Places, e.Subject))})
		w.prose(e.Text, e.Old)
	case world.EventScene:
		w.prose(e.Text, e.Old)
	case world.EventSpeech:
		w.lines = append(w.lines, Line{LineSpeech, w.name(e.Person), strings.ReplaceAll(e.Text, "\n", " "), e.Old})
	case world.EventSight:
		w.sight(e)
	case world.EventNote:
		if fact := d.Find(world.Facts, e.Fact); fact != world.None {
			w.lines = append(w.lines, Line{Kind: LineNote, Text: d.Facts[fact].Text})
		}
	case world.EventMeter:
		if e.Rule != rules.ByStart && e.Rule != rules.BySpeaking {
			w.add(LineMeter, "%s %+d → %d · %s", meterName(d, e), e.Amount, e.Value, causes[e.Rule])
		}
	case world.EventCheck, world.EventBelief, world.EventEvidence, world.EventTurn, world.EventPlan:
		w.reason(e)
	case world.EventCall, world.EventHold, world.EventAnswer, world.EventChange:
		w.call(e)
	case world.EventEnding, world.EventCause, world.EventRepair, world.EventPart, world.EventThought:
		w.night(e)
	case world.EventNotice:
		w.add(LineNotice, "%s", e.Text)
	case world.EventFault:
		w.add(LineNotice, "The scenario's arithmetic overflows or divides by zero at %s, so nothing was set.", e.Text)
	}
}

// prose parts narration into paragraphs, some of which are speech.
func (w *writer) prose(text string, old bool) {
	for paragraph := range strings.Lines(text) {
		line := Line{Kind: LineNarration, Text: strings.TrimSpace(paragraph), Old: old}
		if id, words, ok := strings.Cut(line.Text, ": "); ok && w.d.Find(world.People, id) != world.None {
			line.Kind, line.Label, line.Text = LineSpeech, w.name(id), words
		}
		w.lines = append(w.lines, line)
	}
}

func (w *writer) move(c *world.Command) {
	switch {
	case isAnswer(*c): // its answer event says more
	case c.Words != "" && c.Person != "":
		w.add(LineYou, "You, to %s: “%s”", w.name(c.Person), c.Words)
	case c.Verb == world.VerbUse: // it may yet fail or be held
		w.add(LineYou, "You set out to %s.", label(w.d, c))
	default:
		w.add(LineYou, "You %s.", label(w.d, c))
	}
}

func (w *writer) sight(e *world.Event) {
	name := w.name(e.Person)
	switch {
	case e.Rule == executor.Present:
		if about := w.d.People[w.d.Find(world.People, e.Person)].About; about != "" {
			name += ", " + strings.TrimSuffix(about, ".") + ","
		}
		w.add(LineSight, "%s is here.", name)
	case e.Rule == executor.Arrives:
		w.add(LineSight, "%s arrives.", name)
	case e.Subject == "":
		w.add(LineSight, "%s leaves.", name)
	default:
		w.add(LineSight, "%s leaves for %s.", name, w.d.NameOf(world.Places, e.Subject))
	}
}

func (w *writer) reason(e *world.Event) {
	d, name := w.d, w.name(e.Person)
	fact := d.NameOf(world.Facts, e.Fact)
	switch {
	case e.Kind == world.EventCheck:
		w.add(LineReason, "%s checked with %s: %s.", name, w.name(e.Subject), e.Rule)
	case e.Kind == world.EventPlan:
		w.add(LineReason, "%s changes plans.", name)
	case e.Rule == executor.Trusting:
		w.add(LineReason, "%s trusts you now.", name)
	case e.Rule == executor.Contrary:
		w.add(LineReason, "%s has turned against you for the %s.", name, d.Words.Day)
	case e.Kind == world.EventEvidence:
		w.add(LineReason, "Evidence: %s", evidence(e, name, fact))
	case e.Rule != rules.Doubts:
		w.add(LineReason, "%s now believes: %s.", name, fact)
	case e.Amount >= 0:
		w.add(LineReason, "%s doubts it, since it was denied.", name)
	default:
		w.add(LineReason, "%s doubts it: your word is worth %d, and you are %d short.", name, min(e.Value, d.Rules.CharmLimit), -e.Amount)
	}
}

func evidence(e *world.Event, name, fact string) string {
	switch {
	case e.Rule == executor.Believed && e.Fact == "":
		return "something that " + name + " knows (counted)"
	case e.Rule == executor.Believed:
		return fact + " (counted)"
	case e.Fact == "":
		return blank + " (not found yet)"
	default:
		return fact + " (would help, if " + name + " believed it)"
	}
}

func (w *writer) call(e *world.Event) {
	name, tool := w.name(e.Person), w.d.NameOf(world.Tools, e.Subject)
	switch e.Kind {
	case world.EventChange:
		w.add(LineMeter, "%s: %s", w.d.NameOf(world.Variables, e.Subject), e.Text)
	case world.EventHold:
		w.add(LineHold, "Held for your countersignature: %s would %s. Risk: %s (%d).", name, tool, e.Rule, e.Value)
		for reason := range strings.Lines(e.Text) {
			w.add(LineHold, "%s", strings.TrimSpace(reason))
		}
	case world.EventAnswer:
		what := "for " + name + " to " + tool
		if e.Person == "" {
			what = "your own call to " + tool
		}
		w.add(LineYou, answers[e.Rule], what)
	default:
		if e.Rule != string(world.Refused) {
			fate := map[string]string{string(world.Ran): "done", string(world.Failed): "failed"}[e.Rule]
			w.add(LineCall, "%s: %s%s · %s", name, tool, arguments(w.d, e.Subject, callArgs(e)), fate)
		}
	}
}

func (w *writer) night(e *world.Event) {
	switch e.Kind {
	case world.EventEnding:
		w.add(LineEnding, "%s", w.d.NameOf(world.Endings, e.Subject))
	case world.EventCause:
		line := Line{Kind: LineCause, Label: e.Time.String(), Text: strings.ReplaceAll(e.Text, "\n", " ")}
		if e.Subject != "" {
			line.Label += ", " + w.d.NameOf(world.Places, e.Subject)
		} else if e.Fact == "" && e.Text != "" { // it could have happened at any time
			line.Label = ""
		}
		if e.Text == "" {
			line.Kind, line.Text = LineBlank, blank+" (something you have not found out)"
		}
		w.lines = append(w.lines, line)
	case world.EventRepair:
		w.add(LineRepair, "%s: %d of %d", e.Text, e.Amount, e.Value)
	case world.EventPart:
		line := Line{Kind: LinePart, Label: [...]string{"to do", "done"}[min(e.Amount, 1)], Text: e.Text}
		if e.Text == "" {
			line.Text = blank
		}
		w.lines = append(w.lines, line)
	default:
		w.add(LineThought, "%s", e.Text)
	}
}
