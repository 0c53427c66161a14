package engine

import (
	"fmt"
	"slices"
	"strings"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
	"countersign/internal/rules"
)

// A Meter is a value with every step that made it.
type Meter struct {
	Value int
	Mark  int // where it begins to matter
	Steps []MeterStep
}

// A MeterStep is one change to a meter.
type MeterStep struct {
	Time          world.Clock
	Amount, Value int
	Why           string
}

// A Trace is how one move was carried out.
type Trace struct {
	Time  world.Clock
	Move  string
	Steps []string // judgements, tool calls, verdicts and re-plans, in order
}

func meter(d *world.Domain, today []world.Event, person, name string, value, mark int) Meter {
	m := Meter{Value: value, Mark: mark}
	move := ""
	for i := range today {
		e := &today[i]
		if e.Kind == world.EventMove && person == "" {
			move = label(d, e.Move)
		}
		if e.Kind != world.EventMeter || e.Person != person || e.Subject != name {
			continue
		}
		why := causes[e.Rule]
		switch {
		case e.Hidden:
			why = "something out of your sight"
		case e.Rule == rules.BySpeaking:
			why = move
		case e.Rule == rules.ByTheStory:
			why = "something that you saw happen"
		case e.Fact != "":
			why += " (" + d.NameOf(world.Facts, e.Fact) + ")"
		}
		m.Steps = append(m.Steps, MeterStep{e.Time, e.Amount, e.Value, why})
	}
	return m
}

func traces(d *world.Domain, steps []*world.Step) []Trace {
	var all []Trace
	for _, step := range steps {
		all = append(all, Result{Step: step}.traces(d)...)
	}
	return all
}

// Traces returns how each move in this step was carried out.
func (r Result) Traces() []Trace { return r.traces(r.state.Domain()) }

func (r Result) traces(d *world.Domain) []Trace {
	var all []Trace
	for _, move := range splitAtMoves(r.Step.Events) {
		t := Trace{Time: move.time, Move: label(d, &move.command)}
		for i := range move.events {
			e := &move.events[i]
			if e.Kind == world.EventDawn {
				break
			}
			if text := trace(d, e); text != "" {
				t.Steps = append(t.Steps, text)
			}
		}
		all = append(all, t)
	}
	for _, record := range r.Step.Records {
		if record.Role != "" && len(all) > 0 {
			last := &all[len(all)-1]
			last.Steps = append(last.Steps, judgement(d, record))
		}
	}
	return all
}

func judgement(d *world.Domain, r world.Record) string {
	who := strings.TrimSpace(strings.ReplaceAll(string(r.Role), "_", " ") + " " + d.NameOf(world.People, r.Person))
	if r.Answer == nil {
		return fmt.Sprintf("model, as %s: %s", who, r.Text)
	}
	return fmt.Sprintf("model, as %s: answered on try %d", who, max(r.Tries, 1))
}

func trace(d *world.Domain, e *world.Event) string {
	if e.Hidden {
		return ""
	}
	person, fact := d.NameOf(world.People, e.Person), d.NameOf(world.Facts, e.Fact)
	if person == "" {
		person = "you"
	}
	switch e.Kind {
	case world.EventBeat:
		return fmt.Sprintf("beat: %s at %s", e.Time, d.NameOf(world.Places, e.Subject))
	case world.EventSpeech:
		if slices.Contains([]string{rules.Answers, rules.Shrugs, rules.Agrees, rules.Declines}, e.Rule) {
			return fmt.Sprintf("judgement: %s %s", person, e.Rule)
		}
	case world.EventCheck:
		return fmt.Sprintf("call: %s, %s(%s, %s): %s", person, world.AskThirdParty, d.NameOf(world.People, e.Subject), fact, e.Rule)
	case world.EventBelief:
		return belief(d, e, person)
	case world.EventMeter:
		return fmt.Sprintf("meter: %s %+d → %d, %s", meterName(d, e), e.Amount, e.Value, causes[e.Rule])
	case world.EventCall:
		if e.Rule == string(world.Ran) {
			return fmt.Sprintf("call: %s, %s(%s): rehearsed at score %d, and ran as previewed", person, e.Subject, e.Text, e.Value)
		}
		return fmt.Sprintf("call: %s, %s(%s): %s", person, e.Subject, e.Text, e.Rule)
	case world.EventHold:
		return strings.TrimSpace(fmt.Sprintf("verdict: %s is held, %s at score %d. %s", e.Subject, e.Rule, e.Value, strings.ReplaceAll(e.Text, "\n", "; ")))
	case world.EventAnswer:
		return "answer: " + strings.ReplaceAll(e.Rule, "_", " ")
	case world.EventPlan:
		return fmt.Sprintf("re-plan: %s, because of %s", person, triggers[e.Rule])
	case world.EventNote:
		return "note: " + fact
	case world.EventEnding:
		return "ending: " + d.NameOf(world.Endings, e.Subject)
	default:
	}
	return ""
}

func belief(d *world.Domain, e *world.Event, person string) string {
	fact := d.Find(world.Facts, e.Fact)
	if e.Rule == executor.Convinced || fact == world.None {
		return fmt.Sprintf("belief: %s sees that %s", person, d.NameOf(world.Facts, e.Fact))
	}
	word, doubt := min(e.Value, d.Rules.CharmLimit), d.Facts[fact].Doubt
	return fmt.Sprintf("judgement: %s %s. Standing %d counts as %d, evidence adds %d, doubt takes %d: margin %d",
		person, e.Rule, e.Value, word, e.Amount-word+doubt, doubt, e.Amount)
}
