package scenario

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine/world"
	"countersign/internal/graph"
	"countersign/internal/rules"
)

// A use is a condition, with the beat to which it is confined or None.
type use struct {
	when *world.Expr
	beat int
}

// review warns of what loads but cannot have been meant.
func (c *compiler) review() {
	reach, hope := graph.Explore(c.d), graph.Suppose(c.d)
	for i, teacher := range reach.Teachers() {
		switch f := &c.d.Facts[i]; {
		case reach.Learnable(i):
		case teacher.Line == 0:
			c.warnf(f.Pos, "nobody can learn %s: no `teach` lists it, and it is not `known`", quote(f.ID))
		default:
			c.blame(f.Pos, true, "nobody can learn %s: what teaches it can never happen; see %s", quote(f.ID), teacher)
		}
	}
	for i := range c.d.Tools {
		if t := &c.d.Tools[i]; !reach.Callable(i) {
			c.blame(t.Pos, hope.Callable(i), "nobody can call %s: it needs `use`, a request or a plan's call that can come about", quote(t.ID))
		}
	}
	hiding := c.reviewMentions()
	for _, u := range c.conditions {
		for _, term := range reach.Obstacles(u.when, u.beat) {
			explained := slices.ContainsFunc(term.Args, func(e *world.Expr) bool { return hiding[e] })
			if term.Op != world.OpConst && !explained {
				c.blame(term.Pos, hope.Obstacles(term, u.beat) == nil, "%s can never hold%s", quote(term.Source), c.why(term, u.beat, reach))
			}
		}
	}
	c.reviewOrder()
	c.reviewEarlyWins(reach)
	c.reviewExits()
	c.reviewStory()
}

func (c *compiler) why(term *world.Expr, beat int, reach *graph.Reach) string {
	if reach.Obstacles(term, world.None) == nil {
		return " at " + c.d.Beats[beat].String()
	}
	if term.Op == world.OpAnd {
		return ": its parts rule each other out"
	}
	if bounds := outOfRange(term, reach); bounds != "" {
		return bounds
	}
	for len(term.Args) > 0 && term.Op != world.OpOr {
		term = term.Args[0]
	}
	switch {
	case term.Op == world.OpTime:
		return ": no beat is at such a time"
	case term.Op != world.OpCell:
		return ""
	case term.Field == world.Knows || term.Field == world.Told:
		return ": nobody can learn that fact"
	case term.Field == world.Believes && reach.Learnable(term.Col):
		numbers := &c.d.Rules
		best := rules.BestClaim(numbers, &c.d.Facts[term.Col])
		most, standing := best.Doubt+best.Margin(numbers), best.Standing(numbers)
		return fmt.Sprintf(": that fact's doubt is %d, and the most that can be set against it is %d (%d for standing, %d for its evidence); lower the doubt or add `evidence`",
			best.Doubt, most, standing, most-standing)
	case term.Field == world.Believes:
		return ": nobody can learn that fact, and nothing convinces them of it"
	case term.Field == world.Value && c.d.Variables[term.Row].Draw != nil:
		return ": no seed draws such a value"
	case term.Field == world.Value && strings.HasPrefix(c.d.Variables[term.Row].ID, "@"):
		return ": nothing that can happen leaves the thing so"
	case term.Field == world.Value:
		return ": no `set` that can happen gives " + c.d.Variables[term.Row].ID + " such a value"
	case term.Field == world.Where:
		return ": no route takes them there"
	default:
		return ""
	}
}

// outOfRange gives the range of the number that a term compares, if that is why it cannot hold.
func outOfRange(term *world.Expr, reach *graph.Reach) string {
	if len(term.Args) != 2 || term.Op == world.OpOr {
		return ""
	}
	number, limit := term.Args[0], term.Args[1]
	if written := number.Source != term.Source; !written || number.Type != world.Number { // ran(x) hides a count
		return ""
	}
	lo, hi := reach.Range(number)
	bounded := math.MinInt64 < lo && lo < hi && hi < math.MaxInt64
	inGap := term.Op == world.OpEq && lo <= limit.N && limit.N <= hi
	if !bounded || inGap {
		return ""
	}
	return fmt.Sprintf(": %s is always from %s to %s", number.Source, figure(lo), figure(hi))
}

// A choice is an entry in a list of which the first that holds is taken.
type choice struct {
	pos  world.Pos
	when *world.Expr
}

// reviewOrder finds entries that an earlier one always comes before.
func (c *compiler) reviewOrder() {
	var endings []choice
	for _, e := range c.d.Endings {
		if !e.Early {
			endings = append(endings, choice{e.Pos, e.When})
		}
	}
	c.shadows("ending", endings)
	for i := range c.d.People {
		p := &c.d.People[i]
		var plans []choice
		for _, plan := range p.Plans {
			if !plan.Optional {
				plans = append(plans, choice{plan.Pos, plan.When})
			}
		}
		c.shadows("plan", plans)
		for _, topic := range slices.Sorted(maps.Keys(p.Answers)) {
			var answers []choice
			for _, a := range p.Answers[topic] {
				answers = append(answers, choice{a.Pos, a.When})
			}
			c.shadows("answer", answers)
		}
	}
}

// shadows knows that `a` comes before `a and b` whenever that holds.
func (c *compiler) shadows(noun string, choices []choice) {
	earlier := map[string]world.Pos{} // by condition; "" is none
	for _, ch := range choices {
		sources := []string{""}
		if ch.when != nil {
			sources = append(sources, ch.when.Source)
		}
		own := sources[len(sources)-1]
		if ch.when != nil && ch.when.Op == world.OpAnd {
			for _, term := range ch.when.Args {
				sources = append(sources, term.Source)
			}
		}
		if i := slices.IndexFunc(sources, func(s string) bool { return earlier[s].Line > 0 }); i >= 0 {
			c.warnf(ch.pos, "this %s is never chosen: whenever it could be, the one at %s comes first", noun, earlier[sources[i]])
		} else {
			earlier[own] = ch.pos
		}
	}
}

func (c *compiler) reviewStory() {
	if !slices.ContainsFunc(c.d.Endings, func(e world.Ending) bool { return e.Outcome == world.Win }) {
		c.warnf(c.root.get("endings").head(), "the story cannot be won: no ending has `outcome: win`")
	}
	const width, room = 72, 17 // what an 80×24 screen has left beside the title and the keys
	frame := strings.ReplaceAll(c.d.Opening+"\n"+c.d.Goal, "\n", "\n\n")
	if lines := strings.Count(ansi.Wrap(frame, width, ""), "\n") + 1; lines > room {
		c.warnf(c.root.get("story").get("opening").head(), "the opening and the goal take %d lines, and a small screen has room for %d", lines, room)
	}
}
