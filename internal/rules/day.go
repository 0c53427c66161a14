package rules

import (
	"slices"

	"countersign/engine/world"
)

// Loops reports whether another morning follows an ending.
func Loops(o world.Outcome) bool { return o != world.Win && o != world.Loss }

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

// DueScene returns the first waiting scene that can happen now, or None. One that repeats can, unless it just has.
func DueScene(s *world.State, repeated []int) int {
	d := s.Domain()
	first := func(place int) int {
		for _, i := range d.Waiting(place) {
			waits := !s.Is(world.Happened, i) || d.Scenes[i].Repeats && !slices.Contains(repeated, i)
			if waits && d.Scenes[i].When.Holds(world.Env{State: s}) {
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

// Aided reports whether the player is given forecasts, checklists and marks where there is more to learn.
func Aided(s *world.State) bool { return s.Get(world.Unaided) == 0 }
