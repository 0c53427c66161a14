package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

// mostOfAVerb bounds the moves of one verb that a beam tries from one position.
const mostOfAVerb = 2048

// choices picks the legal moves that could bring the objective nearer.
func (b *beam) choices(g *estimator, from position) []world.Command {
	c := chooser{beam: b, estimator: g, from: from}
	if from.held {
		return c.answers()
	}
	if !b.unguided {
		c.prepare()
	}
	var moves []world.Command
	taken := map[world.Verb]int{}
	g.work += b.expressions * perTerm
	rules.Each(g.metered(from.state()), false, func(m rules.Move) {
		g.work += perRead
		if c.tries(&m) && taken[m.Verb] < mostOfAVerb {
			taken[m.Verb]++
			moves = append(moves, world.Command{})
			m.Spell(b.d, &moves[len(moves)-1])
		}
	})
	g.chargeRows()
	for fact := range b.d.Facts {
		if b.d.Facts[fact].Follows == nil || (!b.unguided && !g.wants(action{world.VerbDeduce, world.None, fact})) {
			continue
		}
		if move, ok := rules.Deduction(from.state(), fact); ok {
			moves = append(moves, move)
		}
	}
	return moves
}

// A chooser judges the moves of one position.
type chooser struct {
	beam      *beam
	estimator *estimator
	from      position
	spare     map[world.Verb]int // how many more moves to try for each shift of a meter
}

func (c *chooser) prepare() {
	b, g := c.beam, c.estimator
	g.look(c.from.state(), b.pruning, false).exact = true
	g.settle(b.terms...)
	for _, t := range b.terms {
		g.want(t, b.slack)
	}
	c.spare = map[world.Verb]int{raiseTrust: 1 + b.width/4, raiseSuspicion: 4 + b.width, spendVoice: 1, idle: 1}
}

func (c *chooser) wanted(m *rules.Move) bool {
	return c.estimator.wants(action{m.Verb, m.Person, m.Subject})
}

func (c *chooser) wantsShift(shift world.Verb, person int) bool {
	return c.estimator.wants(action{shift, person, world.None})
}

// tryFor allows a few of the many moves that would shift a meter as wanted.
func (c *chooser) tryFor(shift world.Verb, person int) bool {
	if c.spare[shift] == 0 || !c.wantsShift(shift, person) {
		return false
	}
	c.spare[shift]--
	return true
}

func (c *chooser) tries(m *rules.Move) bool {
	if m.Verb == world.VerbFlag {
		return c.flagHelps(m.Logged)
	}
	return c.beam.unguided || c.helps(m)
}

// flagHelps reports whether a call is the first in the log to have done a harm from which there is something to learn.
func (c *chooser) flagHelps(number int) bool {
	s, d := c.from.state(), c.beam.d
	call := logbook.Of(s)[logbook.Find(s, number)]
	return slices.ContainsFunc(call.Harms, func(id string) bool {
		harm := d.Find(world.Harms, id)
		if harm == world.None || firstDoing(s, id) != call {
			return false
		}
		if c.beam.unguided {
			return slices.ContainsFunc(d.Harms[harm].Teach, func(f int) bool { return !s.Is(world.Knows, f) })
		}
		return c.estimator.wants(action{world.VerbFlag, world.None, harm})
	})
}

// helps reports whether a move could do any good. One whose verb the goal graph
// knows nothing of always could, so a new verb is searched as soon as it is listed.
func (c *chooser) helps(m *rules.Move) bool {
	switch m.Verb {
	case world.VerbWait:
		return !c.from.stays
	case world.VerbGo:
		return m.Time(c.beam.d) == rules.NoTime || !c.from.stays && c.from.beat < len(c.beam.d.Beats)-1
	case world.VerbSleep:
		return false
	case world.VerbPost, world.VerbUnpost:
		return c.wanted(m) || c.wantsShift(m.Verb, world.None)
	case world.VerbAsk:
		return c.wanted(m) || c.tryFor(spendVoice, world.None)
	case world.VerbTell:
		return c.tellingHelps(m)
	case world.VerbRequest, world.VerbUse:
		return c.wanted(m) || c.answerHelps(m)
	default:
		return rules.VerbOf(m.Verb).Subject != world.Props || c.wanted(m) || m.Verb == world.VerbExamine && c.tryFor(idle, world.None)
	}
}

func (c *chooser) tellingHelps(m *rules.Move) bool {
	s := c.from.state()
	switch {
	case c.wanted(m) && citationHelps(s, m):
		return true
	case c.wantsShift(raiseSuspicion, m.Person) && (m.Cite == rules.CiteLoop || c.tryFor(raiseSuspicion, m.Person)):
		return true
	case m.Cite != world.None || !c.wantsShift(raiseTrust, m.Person):
		return false
	default:
		return impressive(s, m.Person, m.Subject) || (winsTrust(s, m.Person, m.Subject) && c.tryFor(raiseTrust, m.Person))
	}
}

func citationHelps(s *world.State, m *rules.Move) bool {
	if m.Cite == world.None {
		return true
	}
	if s.Domain().Facts[m.Subject].Exposure == 0 && believable(s, m.Person, m.Subject) {
		return false
	}
	backing := rules.Weigh(s, m.Person, m.Subject, m.Cite).Backing
	return backing != rules.LoopScoffed && backing != rules.Denied
}

// winsTrust reports whether telling a fact would earn trust, and no more suspicion than that.
func winsTrust(s *world.State, p, f int) bool {
	r, claim := &s.Domain().Rules, rules.Weigh(s, p, f, world.None)
	if claim.Leaning(r) != rules.Sure {
		return false
	}
	moved := map[world.Field]int{}
	for _, c := range claim.Consequences(r, true) {
		moved[c.Meter] += c.By
	}
	return moved[world.Trust] > 0 && moved[world.Trust] >= moved[world.Suspicion]
}

// answerHelps reports whether a request may end in a hold, the answer to which
// would move a meter that the objective needs moved.
func (c *chooser) answerHelps(m *rules.Move) bool {
	if !c.wantsShift(raiseTrust, m.Person) && !c.wantsShift(raiseSuspicion, m.Person) {
		return false
	}
	return c.beam.d.Tools[m.Subject].Risk >= criticalRisk || c.beam.ordersOn[m.Subject] != nil
}
