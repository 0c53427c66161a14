package present

import (
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// A Line is an engine.Line, which says what its fields and kinds are.
type Line struct {
	Kind, Label, Text      string
	Old, Plea, Done, Blank bool
}

// The kinds of line.
const (
	Day       = "day"
	Place     = "place"
	Narration = "narration"
	Sight     = "sight"
	You       = "you"
	Speech    = "speech"
	Note      = "note"
	Meter     = "meter"
	Reason    = "reason"
	Call      = "call"
	Hold      = "hold"
	Ending    = "ending"
	Cause     = "cause"
	Blank     = "blank"
	Repair    = "repair"
	Part      = "part"
	Thought   = "thought"
	Notice    = "notice"
	Reckoning = "reckoning"
	Reckoned  = "reckoned"
)

// Plain gives a line as plain text.
func Plain(p *lang.Printer, kind, label, text string) string {
	switch {
	case kind == Speech:
		return p.Say("line.plain.speech", lang.Text("person", label), lang.Text("words", text))
	case kind == Note:
		return p.Say("line.plain.note", lang.Text("fact", text))
	case kind == Place:
		return p.Say("line.plain.place", lang.Text("time", label), lang.Text("place", text))
	case kind == Reckoned && label != "":
		return "  " + p.Say("board.reckoning.call", lang.Text("call", text), lang.Text("cost", label))
	case kind == Reckoned:
		return "    " + text
	case label != "":
		return p.Say("line.plain.labelled", lang.Text("label", label), lang.Text("text", text))
	default:
		return text
	}
}

const blank = "________"

// Lines words what the player saw of some events.
func (p Presenter) Lines(events []world.Event) []Line {
	w := writer{Presenter: p, lines: make([]Line, 0, len(events))}
	for i := range events {
		if e := &events[i]; !e.Hidden {
			w.event(e)
		} else if e.Kind == world.EventHold {
			w.unseenHolds++
		}
	}
	return w.lines
}

type writer struct {
	Presenter
	lines       []Line
	unseenHolds int // so far, that came while the player slept
}

func (w *writer) put(l Line) { w.lines = append(w.lines, l) }

// add writes a sentence, which may begin with a name such as "the clerk".
func (w *writer) add(kind, text string) { w.put(Line{Kind: kind, Text: lang.Capital(text)}) }

func (w *writer) event(e *world.Event) {
	d := w.Domain
	switch e.Kind {
	case world.EventMove:
		w.move(e.Move)
	case world.EventUndo:
		w.add(You, w.Say("undo.taken", lang.Text("move", w.Label(e.Move))))
	case world.EventDawn:
		w.add(Day, w.Say("line.day", lang.Text("day", d.Words.Day), lang.Int("number", e.Value)))
		w.narrate(e)
	case world.EventBeat:
		if last := len(w.lines) - 1; last >= 0 && w.lines[last].Kind == Place { // nothing happened in that beat
			w.lines = w.lines[:last]
		}
		w.put(Line{Kind: Place, Label: e.Time.String(), Text: lang.Capital(d.NameOf(world.Places, e.Subject))})
		w.narrate(e)
	case world.EventScene:
		w.narrate(e)
	case world.EventSpeech:
		w.put(Line{Kind: Speech, Label: w.person(e.Person), Text: w.oneLine(e), Old: e.Old, Plea: e.Rule == rules.Pleads})
	case world.EventSight:
		w.add(Sight, w.sight(e))
	case world.EventNote:
		if fact := d.Find(world.Facts, e.Fact); fact != world.None {
			w.put(Line{Kind: Note, Text: d.Facts[fact].Text})
		}
	case world.EventMeter:
		if e.Rule != rules.ByStart && e.Rule != rules.BySpeaking {
			w.add(Meter, w.Say("line.meter", lang.Text("meter", w.meterName(e)), signed("change", e.Amount),
				lang.Int("value", e.Value), lang.Nested("why", cause(e.Rule))))
		}
	case world.EventProp, world.EventStopped, world.EventGuess:
		w.prop(e)
	case world.EventRows:
		w.rows(e)
	case world.EventChange:
		w.add(Meter, w.change(e))
	case world.EventCheck, world.EventBelief, world.EventTurn, world.EventPlan:
		w.add(Reason, w.reason(e))
	case world.EventEvidence:
		w.add(Reason, w.evidence(e))
	case world.EventCall:
		w.call(e)
	case world.EventHold:
		w.hold(e)
	case world.EventAnswer:
		w.add(You, w.answered(e))
	case world.EventEnding, world.EventCause, world.EventRepair, world.EventPart, world.EventThought:
		w.night(e)
	case world.EventFlag:
		w.flag(e)
	case world.EventReckoning:
		w.reckoning(e)
	case world.EventNotice:
		w.add(Notice, w.Text(e))
	case world.EventFault:
		w.add(Notice, w.Say("line.fault", lang.Text("place", e.Text)))
	}
}

func (w *writer) oneLine(e *world.Event) string { return strings.ReplaceAll(w.Text(e), "\n", " ") }

// narrate parts narration into paragraphs, some of which are speech.
func (w *writer) narrate(e *world.Event) {
	for paragraph := range strings.Lines(w.Text(e)) {
		line := Line{Kind: Narration, Text: strings.TrimSpace(paragraph), Old: e.Old}
		if id, words, ok := strings.Cut(line.Text, ": "); ok && w.Domain.Find(world.People, id) != world.None {
			line.Kind, line.Label, line.Text = Speech, w.person(id), words
		}
		w.put(line)
	}
}

func (w *writer) move(c *world.Command) {
	switch _, told := w.says(c); {
	case told.ID == "":
	case c.Words != "" && c.Person != "":
		w.add(You, w.Say("line.spoken", lang.Text("person", w.person(c.Person)), lang.Text("words", c.Words)))
	default:
		w.add(You, w.Print(told))
	}
}

func (p Presenter) sight(e *world.Event) string {
	name, about := p.person(e.Person), ""
	if i := p.Domain.Find(world.People, e.Person); i != world.None {
		about = p.Domain.People[i].About
	}
	switch {
	case e.Rule == rules.Present && about != "":
		return p.Say("line.here_about", lang.Text("person", name), lang.Text("about", strings.TrimSuffix(about, ".")))
	case e.Rule == rules.Present:
		return p.Say("line.here", lang.Text("person", name))
	case e.Rule == rules.Arrives:
		return p.Say("line.arrives", lang.Text("person", name))
	case e.Subject == "":
		return p.Say("line.leaves", lang.Text("person", name))
	default:
		return p.Say("line.leaves_for", lang.Text("person", name), lang.Text("place", p.Domain.NameOf(world.Places, e.Subject)))
	}
}

func (p Presenter) change(e *world.Event) string {
	name := p.Domain.NameOf(world.Variables, e.Subject)
	if values := p.translation().Values(p.Printer, e.Source); len(values) == 2 {
		return p.Say("line.change", lang.Text("name", name), lang.Text("before", values[0]), lang.Text("after", values[1]))
	}
	return p.Say("line.changed", lang.Text("name", name), lang.Text("change", e.Text))
}

func (p Presenter) reason(e *world.Event) string {
	d, name := p.Domain, p.person(e.Person)
	switch {
	case e.Kind == world.EventCheck && e.Rule == rules.CheckConfirmed:
		return p.Say("line.confirmed", lang.Text("person", name), lang.Text("source", p.person(e.Subject)))
	case e.Kind == world.EventCheck:
		return p.Say("line.denied", lang.Text("person", name), lang.Text("source", p.person(e.Subject)))
	case e.Kind == world.EventPlan:
		return p.Say("line.replans", lang.Text("person", name))
	case e.Rule == rules.TurnsTrusting:
		return p.Say("line.trusts", lang.Text("person", name))
	case e.Rule == rules.TurnsContrary:
		return p.Say("line.contrary", lang.Text("person", name), lang.Text("day", d.Words.Day))
	case e.Rule != rules.Doubts:
		return p.Say("line.believes", lang.Text("person", name), lang.Text("fact", d.NameOf(world.Facts, e.Fact)))
	case e.Amount >= 0:
		return p.Say("line.doubts_denied", lang.Text("person", name))
	default:
		return p.Say("line.doubts", lang.Text("person", name), lang.Int("worth", rules.Counted(&d.Rules, e.Value)), lang.Int("short", -e.Amount))
	}
}

func (p Presenter) evidence(e *world.Event) string {
	name, fact := p.person(e.Person), p.Domain.NameOf(world.Facts, e.Fact)
	switch believed := e.Rule == rules.EvidenceBelieved; {
	case believed && e.Fact == "":
		return p.Say("line.evidence.private", lang.Text("person", name))
	case believed:
		return p.Say("line.evidence.counted", lang.Text("fact", fact))
	case e.Fact == "":
		return p.Say("line.evidence.unfound", lang.Text("blank", blank))
	default:
		return p.Say("line.evidence.wanted", lang.Text("fact", fact), lang.Text("person", name))
	}
}

func (w *writer) night(e *world.Event) {
	switch e.Kind {
	case world.EventEnding:
		w.add(Ending, w.Domain.NameOf(world.Endings, e.Subject))
	case world.EventCause:
		line := Line{Kind: Cause, Label: e.Time.String(), Text: w.oneLine(e)}
		if e.Subject != "" {
			line.Label = w.Say("line.when_where", lang.Text("time", line.Label), lang.Text("place", w.Domain.NameOf(world.Places, e.Subject)))
		} else if e.Fact == "" && line.Text != "" { // it could have happened at any time
			line.Label = ""
		}
		if line.Blank = line.Text == ""; line.Blank {
			line.Kind, line.Text = Blank, w.Say("line.unfound", lang.Text("blank", blank))
		}
		w.put(line)
	case world.EventRepair:
		w.add(Repair, w.Say("line.repair", lang.Text("name", w.Text(e)), lang.Int("done", e.Amount), lang.Int("parts", e.Value)))
	case world.EventPart:
		line := Line{Kind: Part, Label: w.Say("line.to_do"), Text: w.Text(e), Done: e.Amount > 0}
		if line.Done {
			line.Label = w.Say("line.done")
		}
		if line.Blank = line.Text == ""; line.Blank {
			line.Text = blank
		}
		w.put(line)
	default:
		w.add(Thought, e.Text)
	}
}
