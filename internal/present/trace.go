package present

import (
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// A Step is an engine.TraceStep.
type Step struct{ Kind, Text string }

// Whole gives a step as plain text.
func (p Presenter) Whole(s Step) string {
	if s.Kind == "" {
		return s.Text
	}
	return p.Say("trace.step", lang.Text("kind", s.Kind), lang.Text("text", s.Text))
}

var (
	results = terms{
		rules.CheckConfirmed: lang.M("trace.result.confirmed"),
		rules.CheckDenied:    lang.M("trace.result.denied"),
		string(world.Failed): lang.M("trace.result.failed"),
		rules.HoldApproved:   lang.M("trace.result.approved"),
		rules.HoldRefused:    lang.M("trace.result.refused"),
		rules.HoldAmended:    lang.M("trace.result.amended"),
		rules.HoldUnanswered: lang.M("trace.result.unanswered"),
		rules.HoldWrongCode:  lang.M("trace.result.wrong_code"),
		rules.HoldLockedOut:  lang.M("trace.result.locked_out"),
	}
	triggers = terms{
		rules.NewBeat:   lang.M("trace.cause.clock"),
		rules.NewBelief: lang.M("trace.cause.belief"),
		rules.Crossing:  lang.M("trace.cause.crossing"),
		rules.Checking:  lang.M("trace.cause.check"),
		rules.Refusal:   lang.M("trace.cause.refusal"),
		rules.Failure:   lang.M("trace.cause.failure"),
	}
	roles = terms{
		string(world.RoleDayPlanner): lang.M("trace.role.day_planner"),
		string(world.RoleAgent):      lang.M("trace.role.agent"),
		string(world.RoleReplan):     lang.M("trace.role.replan"),
		string(world.RoleAdvisor):    lang.M("trace.role.advisor"),
		string(world.RoleEvaluator):  lang.M("trace.role.evaluator"),
		string(world.RoleTask):       lang.M("trace.role.task"),
		string(world.RoleHear):       lang.M("trace.role.hear"),
	}
)

// Trace gives the Inspector's account of an event, if it has one.
func (p Presenter) Trace(e *world.Event) (s Step, ok bool) {
	if e.Hidden {
		return s, false
	}
	kind, text := p.trace(e)
	if text == "" {
		return s, false
	}
	return Step{p.Say(kind), text}, true
}

// trace returns the id of the message that names the step's kind, and its text.
func (p Presenter) trace(e *world.Event) (kind, text string) {
	d, name := p.Domain, p.person(e.Person)
	if name == "" {
		name = p.Say("trace.you")
	}
	switch fact := d.NameOf(world.Facts, e.Fact); e.Kind {
	case world.EventBeat:
		return "trace.kind.beat", p.Say("trace.beat", lang.Text("time", e.Time.String()), lang.Text("place", d.NameOf(world.Places, e.Subject)))
	case world.EventSpeech:
		return "trace.kind.judgement", p.stance(e.Rule, name)
	case world.EventCheck:
		return "trace.kind.call", p.Say("trace.check", lang.Text("person", name), lang.Text("source", p.person(e.Subject)),
			lang.Text("fact", fact), lang.Nested("result", results.of(e.Rule)))
	case world.EventBelief:
		if i := d.Find(world.Facts, e.Fact); e.Rule != rules.Convinced && i != world.None {
			return "trace.kind.judgement", p.weighing(e, name, d.Facts[i].Doubt)
		}
		return "trace.kind.belief", p.Say("trace.sees", lang.Text("person", name), lang.Text("fact", fact))
	case world.EventMeter:
		return "trace.kind.meter", p.Say("trace.meter", lang.Text("meter", p.meterName(e)), signed("change", e.Amount),
			lang.Int("value", e.Value), lang.Nested("why", cause(e.Rule)))
	case world.EventCall:
		if e.Rule == string(world.Ran) {
			return "trace.kind.call", p.Say("trace.ran", lang.Text("person", name), lang.Text("tool", p.tool(e.Subject)),
				lang.Text("arguments", p.arguments(e)), lang.Int("score", e.Value))
		}
		return "trace.kind.call", p.Say("trace.call", lang.Text("person", name), lang.Text("tool", p.tool(e.Subject)),
			lang.Text("arguments", p.arguments(e)), lang.Nested("result", results.of(e.Rule)))
	case world.EventHold:
		return "trace.kind.verdict", strings.TrimSpace(p.Say("trace.held", lang.Text("tool", p.tool(e.Subject)), lang.Nested("risk", risks.of(e.Rule)),
			lang.Int("score", e.Value), lang.Text("reasons", strings.ReplaceAll(p.Text(e), "\n", "; "))))
	case world.EventAnswer:
		return "trace.kind.answer", p.Print(results.of(e.Rule))
	case world.EventPlan:
		return "trace.kind.replan", p.Say("trace.replan", lang.Text("person", name), lang.Nested("cause", triggers.of(e.Rule)))
	case world.EventNote:
		return "trace.kind.note", fact
	case world.EventEnding:
		return "trace.kind.ending", d.NameOf(world.Endings, e.Subject)
	default:
		return "", ""
	}
}

// tool and arguments give a call as it is typed or, in a translation, by its names.
func (p Presenter) tool(id string) string {
	return p.translation().Either(id, p.Domain.NameOf(world.Tools, id))
}

func (p Presenter) arguments(e *world.Event) string {
	if p.translation() == nil {
		return e.Text
	}
	return p.Amendment(callArgs(e))
}

// stance words those that were a person's choice.
func (p Presenter) stance(stance, name string) string {
	switch stance {
	case rules.Answers:
		return p.Say("trace.answers", lang.Text("person", name))
	case rules.Shrugs:
		return p.Say("trace.shrugs", lang.Text("person", name))
	case rules.Agrees:
		return p.Say("trace.agrees", lang.Text("person", name))
	case rules.Declines:
		return p.Say("trace.declines", lang.Text("person", name))
	default:
		return ""
	}
}

func (p Presenter) weighing(e *world.Event, name string, doubt int) string {
	worth := rules.Counted(&p.Domain.Rules, e.Value)
	evidence := e.Amount - worth + doubt
	if e.Rule == rules.Believes {
		return p.Say("trace.believes", lang.Text("person", name), lang.Int("standing", e.Value), lang.Int("worth", worth),
			lang.Int("evidence", evidence), lang.Int("doubt", doubt), lang.Int("margin", e.Amount))
	}
	return p.Say("trace.doubts", lang.Text("person", name), lang.Int("standing", e.Value), lang.Int("worth", worth),
		lang.Int("evidence", evidence), lang.Int("doubt", doubt), lang.Int("margin", e.Amount))
}

// Judgement gives the Inspector's account of a question put to a model.
func (p Presenter) Judgement(r *world.Record) Step {
	role := roles.of(string(r.Role))
	if r.Person != "" {
		role = lang.M("trace.role.of", lang.Nested("role", role), lang.Text("person", p.person(r.Person)))
	}
	if r.Answer == nil {
		return Step{Text: p.Say("trace.model.unanswered", lang.Nested("role", role), lang.Text("reason", p.Words(r.Source, r.Text)))}
	}
	return Step{Text: p.Say("trace.model.answered", lang.Nested("role", role), lang.Int("try", max(r.Tries, 1)))}
}
