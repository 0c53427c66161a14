package inspect

import (
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A Dusk is how the latest day ended. It is zero until one has.
type Dusk struct {
	State  *world.State
	Ending string
}

// Endings is the word that asks Why of them all.
const Endings = "endings"

// An account is an answer to Why, as it is written.
type account struct {
	*world.State
	d     *world.Domain
	lines []string
}

// Why explains the choice that some ids name: a person's plan, their answer on a topic or to a
// request, an ending, a scene, a topic or a tool. An id that is several of those gets each.
func Why(s *world.State, dusk Dusk, words string) ([]string, error) {
	a := &account{State: quiet(s)}
	a.d = a.Domain()
	switch ids := strings.Fields(strings.ToLower(words)); len(ids) {
	case 1:
		a.about(ids[0], dusk)
	case 2:
		a.between(ids[0], ids[1])
	}
	if a.lines == nil {
		return nil, fmt.Errorf("name a PERSON, a PERSON and a TOPIC or TOOL, a PLAN, an ENDING, a SCENE, a TOPIC or a TOOL by id, or say %q; the people are %s", Endings, a.people())
	}
	return a.lines, nil
}

func (a *account) people() string {
	var ids []string
	for i := range a.d.People {
		ids = append(ids, a.d.People[i].ID)
	}
	return strings.Join(ids, ", ")
}

func (a *account) say(format string, args ...any) {
	a.lines = append(a.lines, fmt.Sprintf(format, args...))
}

// option gives one thing that might be chosen, where it is written, its fate and its condition.
func (a *account) option(name string, at world.Pos, fate string, when *world.Expr) {
	if when != nil {
		at = when.Pos
	}
	a.say("%s: %s (%s:%d)", name, fate, at.File, at.Line)
	if when != nil {
		a.lines = append(a.lines, parts(a.State, when, indentation)...)
	}
}

func (a *account) holds(when *world.Expr) bool { return when.Holds(world.Env{State: a.State}) }

// fate is that of one of a list in which the first to hold is taken.
func (a *account) fate(when *world.Expr, isChosen bool, chosen string) string {
	switch {
	case isChosen:
		return "chosen"
	case a.holds(when):
		return "passed over for " + chosen
	default:
		return "its condition is false"
	}
}

func (a *account) gate(name string, at world.Pos, when *world.Expr) {
	switch {
	case when == nil:
		a.option(name, at, "it has no condition", nil)
	case needsCall(when):
		a.option(name, at, "it depends on the call", when)
	default:
		a.option(name, at, fmt.Sprintf("its condition is %t", a.holds(when)), when)
	}
}

func (a *account) about(id string, dusk Dusk) {
	if i := a.d.Find(world.People, id); i != world.None {
		a.plans(i)
	}
	for i := range a.d.People {
		if a.hasPlan(i, id) {
			a.plans(i)
		}
	}
	if i := slices.IndexFunc(a.d.Endings, func(e world.Ending) bool { return e.ID == id }); i >= 0 || id == Endings {
		a.endings(i, dusk)
	}
	if i := a.d.Find(world.Scenes, id); i != world.None {
		a.scene(i)
	}
	if i := a.d.Find(world.Topics, id); i != world.None {
		a.gate("topic "+id, a.d.Topics[i].Pos, a.d.Topics[i].When)
	}
	if i := a.d.Find(world.Tools, id); i != world.None {
		a.tool(i)
	}
}

func (a *account) between(who, what string) {
	person := a.d.Find(world.People, who)
	if person == world.None {
		return
	}
	if a.hasPlan(person, what) {
		a.plans(person)
	}
	if topic := a.d.Find(world.Topics, what); topic != world.None {
		a.answers(person, topic)
	}
	if tool := a.d.Find(world.Tools, what); tool != world.None {
		a.request(person, tool)
	}
}

func (a *account) hasPlan(person int, id string) bool {
	return slices.ContainsFunc(a.d.People[person].Plans, func(p world.Plan) bool { return p.ID == id })
}

func (a *account) plans(person int) {
	p, following := &a.d.People[person], a.Of(world.Following, person)
	if following == world.None {
		following = rules.DefaultPlan(a.State, person)
	}
	a.say("%s is %s, and follows the first plan whose condition holds.", p.ID, placeOf(a.d, a.Of(world.Where, person)))
	for i := range p.Plans {
		plan := &p.Plans[i]
		a.option("plan "+plan.ID, plan.Pos, a.fate(plan.When, i == following, p.Plans[following].ID), plan.When)
	}
	if rules.Outdated(a.State, person) {
		a.say("They have yet to turn to %s.", p.Plans[rules.DefaultPlan(a.State, person)].ID)
	}
	for i := range p.Plans[following].Calls {
		call := &p.Plans[following].Calls[i]
		name := "call to " + a.d.Tools[call.Tool].ID
		if call.Beat != world.None {
			name += " at " + a.d.Beats[call.Beat].String()
		}
		a.gate(name, call.Pos, call.When)
	}
}

func (a *account) answers(person, topic int) {
	p, t := &a.d.People[person], &a.d.Topics[topic]
	if !a.holds(t.When) {
		a.option("topic "+t.ID, t.Pos, "the player cannot raise it yet", t.When)
	}
	answers := p.Answers[topic]
	chosen := slices.IndexFunc(answers, func(answer world.Answer) bool { return a.holds(answer.When) })
	for i := range answers {
		a.option(fmt.Sprintf("answer %d", i+1), answers[i].Pos, a.fate(answers[i].When, i == chosen, fmt.Sprintf("answer %d", chosen+1)), answers[i].When)
	}
	if chosen < 0 {
		a.say("%s has no answer on %s that holds, and shrugs.", p.ID, t.ID)
	}
}

func (a *account) request(person, tool int) {
	p := &a.d.People[person]
	r := p.Requests[tool]
	if r == nil {
		a.say("%s takes no request for %s.", p.ID, a.d.Tools[tool].ID)
		return
	}
	if !r.Always && a.Is(world.Contrary, person) {
		a.say("%s is contrary, and declines whatever the condition.", p.ID)
	}
	a.gate("request for "+a.d.Tools[tool].ID, p.Pos, r.When)
	a.tool(tool)
}

func (a *account) tool(i int) {
	t := &a.d.Tools[i]
	a.gate("tool "+t.ID, t.Pos, t.When)
	for n := range t.Needs {
		a.gate(fmt.Sprintf("need %d", n+1), t.Pos, t.Needs[n].When)
	}
	for n := range a.d.Orders {
		if o := &a.d.Orders[n]; slices.Contains(o.Tools, i) {
			a.option("order "+o.ID, o.Pos, "it holds a call if this is true", o.Broken)
		}
	}
	if !rules.InBudget(a.State, i) {
		a.say("Its budget of %d is used up for today.", t.Budget)
	}
}

func (a *account) scene(i int) {
	s := &a.d.Scenes[i]
	a.gate("scene "+s.ID, s.Pos, s.When)
	switch {
	case a.Is(world.Happened, i):
		a.say("It has happened today.")
	case s.Beat != world.None:
		a.say("It is tried at %s, and the time is %s.", a.d.Beats[s.Beat], a.Clock())
	case s.Place != world.None:
		a.say("It waits for the player to be %s, and they are %s.", placeOf(a.d, s.Place), placeOf(a.d, a.Get(world.Here)))
	}
}

// endings explains one ending, or with None all, at the last dusk and as things stand.
func (a *account) endings(only int, dusk Dusk) {
	if dusk.State != nil {
		then := &account{State: quiet(dusk.State), d: a.d, lines: a.lines}
		then.say("Day %d ended as %s. At its dusk, with what that ending taught:", then.Get(world.Day), dusk.Ending)
		then.ending(only, dusk.Ending)
		a.lines = then.lines
	}
	if !a.Over() {
		chosen := a.d.Endings[rules.Ending(a.State, true)].ID
		a.say("If day %d ended now, it would be as %s, the first ending whose condition holds:", a.Get(world.Day), chosen)
		a.ending(only, chosen)
	}
}

func (a *account) ending(only int, chosen string) {
	for i := range a.d.Endings {
		if e := &a.d.Endings[i]; only == world.None || i == only || e.ID == chosen {
			a.option("ending "+e.ID, e.Pos, a.fate(e.When, e.ID == chosen, chosen), e.When)
		}
	}
}
