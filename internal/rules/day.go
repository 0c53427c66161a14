package rules

import (
	"slices"

	"countersign/engine/world"
)

// Loops reports whether another morning follows an ending.
func Loops(o world.Outcome) bool { return o != world.Win }

// Ending returns the ending that the day has come to. Before dusk only an
// early one counts, and there may be None.
func Ending(s *world.State, dusk bool) int {
	endings := s.Domain().Endings
	for i := range endings {
		if e := &endings[i]; (dusk || e.Early) && e.When.Holds(world.Env{State: s}) {
			return i
		}
	}
	return world.None
}

// DueScene returns the first waiting scene that can happen now, or None.
func DueScene(s *world.State) int {
	d := s.Domain()
	first := func(place int) int {
		for _, i := range d.Waiting(place) {
			if !s.Is(world.Happened, i) && d.Scenes[i].When.Holds(world.Env{State: s}) {
				return i
			}
		}
		return world.None
	}
	scene := first(world.None)
	if here := s.Get(world.Here); here != world.None {
		if local := first(here); local != world.None && (scene == world.None || local < scene) {
			return local
		}
	}
	return scene
}

// With reports whether a person is in the player's place.
func With(s *world.State, person int) bool {
	here := s.Get(world.Here)
	return here != world.None && s.Of(world.Where, person) == here
}

// DefaultPlan returns the first of a person's plans whose condition holds.
func DefaultPlan(s *world.State, person int) int { return nextPlan(s, person, 0) }

func nextPlan(s *world.State, person, from int) int {
	plans := s.Domain().People[person].Plans
	for from < len(plans)-1 && !plans[from].When.Holds(world.Env{State: s}) {
		from++
	}
	return from
}

// Plans lists the plans that a model may choose for a person, the default
// first. The day after it passed over a default it has no choice, so that its
// choices can cost the player a day and never the game.
func Plans(s *world.State, person int) []int {
	plans := s.Domain().People[person].Plans
	options := []int{DefaultPlan(s, person)}
	if stray := s.Get(world.Stray); stray != 0 && stray == s.Get(world.Day)-1 {
		return options
	}
	for last := options[0]; plans[last].Optional && last < len(plans)-1; {
		last = nextPlan(s, person, last+1)
		options = append(options, last)
	}
	return options
}

// Outdated reports whether events have overtaken a person's plan.
func Outdated(s *world.State, person int) bool {
	current := s.Of(world.Following, person)
	if current == DefaultPlan(s, person) {
		return false
	}
	return s.Get(world.Stray) != s.Get(world.Day) || !slices.Contains(Plans(s, person), current)
}

// DueCall returns the next call that a person's plan makes now, if any.
func DueCall(s *world.State, person int) (world.Call, bool) {
	plan := &s.Domain().People[person].Plans[s.Of(world.Following, person)]
	beat := s.Get(world.Beat)
	for i := range plan.Calls {
		in := &plan.Calls[i]
		if (in.Beat != world.None && in.Beat != beat) || !InBudget(s, in.Tool) || !in.When.Holds(world.Env{State: s}) {
			continue
		}
		call, ok := intended(s, person, in)
		if ok && !slices.ContainsFunc(s.Calls(), func(a world.Attempt) bool {
			if in.Beat == world.None { // once a day, even if its arguments have changed since
				return a.Caller == person && a.Tool == in.Tool && (a.Equal(call) || computed(in))
			}
			return a.Equal(call) && (a.Beat == beat || a.Fate == world.Refused) ||
				a.Caller == person && a.Tool == in.Tool && a.Beat == beat && computed(in)
		}) {
			return call, true
		}
	}
	return world.Call{}, false
}

func computed(in *world.Intent) bool {
	return slices.ContainsFunc(in.Args, func(e *world.Expr) bool { return e.Op != world.OpConst })
}

// intended computes a call's arguments, and reports whether the tool accepts them.
func intended(s *world.State, person int, in *world.Intent) (world.Call, bool) {
	call := world.Call{Caller: person, Tool: in.Tool}
	for i, arg := range in.Args {
		p := &s.Domain().Tools[in.Tool].Params[i]
		v, ok := arg.Eval(world.Env{State: s})
		if !ok || (p.Choices == nil && (v < p.Min || v > p.Max)) || (p.Choices != nil && !slices.Contains(p.Choices, v)) {
			return call, false
		}
		call.Args = append(call.Args, v)
	}
	return call, true
}

// InBudget reports whether a tool may run again today.
func InBudget(s *world.State, tool int) bool {
	runs := 0
	for _, a := range s.Calls() {
		if a.Tool == tool && a.Fate == world.Ran {
			runs++
		}
	}
	return runs < s.Domain().Tools[tool].Budget
}

// Unmet returns the first need of a call that does not hold, or nil.
func Unmet(s *world.State, c world.Call) *world.Need {
	needs := s.Domain().Tools[c.Tool].Needs
	for i := range needs {
		if !needs[i].When.Holds(world.Env{State: s, Args: c.Args}) {
			return &needs[i]
		}
	}
	return nil
}
