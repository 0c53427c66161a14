package rules

import (
	"maps"
	"slices"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// A SiteKind says what a Site is. A comment gives the meaning of its Index and Nth.
type SiteKind uint8

// The kinds of site.
const (
	AtTopic       SiteKind = iota // topic: the player has heard of it
	AtScene                       // scene
	AtPlan                        // the person's plan
	AtPlannedCall                 // plan, and which of its calls
	AtAnswer                      // topic, and which of the person's answers
	AtReaction                    // fact: the person is told it, and believes it
	AtRequest                     // tool: the person agrees to call it
	AtMaybe                       // tool: a model may have the person agree
	AtCredit                      // another person, whose word the person takes
	AtHiding                      // fact: the person denies it in a check
	AtToolName                    // tool: the player has heard of it
	AtUse                         // tool: the player calls it
	AtTool                        // tool: it runs, whoever called it
	AtOrder                       // order: it is broken
	AtTable                       // table: the player can see it, and a row of it, and so name that row
	AtExit                        // the place that it leads to, from the site's Place
	AtDarkness                    // place
	AtHandling                    // thing, and any holder: the player does the site's Verb with it
	AtShowing                     // thing: the person is shown it
	AtDeduction                   // fact, and which of its sets of premises
	AtEnding                      // ending
	AtHold                        // tool: a call to it is held, and the player signs or amends it
	AtShow                        // tool, and which of its findings: a call to it is held
	AtQuestion                    // tool, and which answer: its caller is questioned. With a person, the answer is on a call in their plans
	AtPosting                     // board order: the player posts it, or takes it down
	AtHarm                        // harm, and which of its tests: a call that runs does it
	AtFlag                        // harm, and which of its tests: the player flags a call that did it, or would have
	AtAnswered                    // a held call is answered, in an Audited domain
)

// A Site is a place in a scenario at which the rules test a condition or apply an effect.
type Site struct {
	Kind       SiteKind
	Person     int // or None
	Index, Nth int
	Pos        world.Pos
	Beat       int           // the only one in which it can come about, or None
	Place      int           // likewise, if the player must be there
	Verb       world.Verb    // of a move with a thing
	When       []*world.Expr // all must hold; any may be nil
	Args       []*world.Expr // of a planned call
	Writes     []Write
}

// Sites lists all of a scenario's sites, always in the same order.
func Sites(d *world.Domain) []Site {
	l := siteList{d: d, person: world.None}
	for i := range d.Topics {
		l.add(AtTopic, i, d.Topics[i].Pos, d.Topics[i].When)
	}
	foretelling := map[int][]int{}
	for fact := range d.Facts {
		scene := d.Facts[fact].Foretells
		foretelling[scene] = append(foretelling[scene], fact)
	}
	for i := range d.Scenes {
		s := l.add(AtScene, i, d.Scenes[i].Pos, d.Scenes[i].When)
		s.Beat, s.Writes = d.Scenes[i].Beat, sceneWrites(d, i, foretelling[i])
		if s.Beat == world.None {
			s.Place = d.Scenes[i].Place
		}
	}
	for l.person = range d.People {
		l.plans()
		l.replies()
	}
	l.person = world.None
	l.tools()
	l.world()
	for i := range d.Tables {
		t := &d.Tables[i]
		l.add(AtTable, i, t.Pos, t.Visible, t.VisibleRows)
	}
	for i := range d.Endings {
		e := &d.Endings[i]
		l.add(AtEnding, i, e.Pos, e.When).Writes = Writes(&e.Effect)
	}
	l.board()
	return l.sites
}

type siteList struct {
	d      *world.Domain
	person int // whose sites are being listed, or None
	sites  []Site
}

// add returns the new site, which may be filled in until the next is added.
func (l *siteList) add(kind SiteKind, index int, pos world.Pos, when ...*world.Expr) *Site {
	l.sites = append(l.sites, Site{Kind: kind, Person: l.person, Index: index, Pos: pos, Beat: world.None, Place: world.None, When: when})
	return &l.sites[len(l.sites)-1]
}

func (l *siteList) plans() {
	for i, plan := range l.d.People[l.person].Plans {
		l.add(AtPlan, i, plan.Pos, plan.When)
		for nth, call := range plan.Calls {
			s := l.add(AtPlannedCall, i, plan.Pos, call.When)
			s.Nth, s.Beat, s.Args = nth, call.Beat, call.Args
			l.questions(call.Tool, call.Questioned, call.Beat)
		}
	}
}

func (l *siteList) replies() {
	p := &l.d.People[l.person]
	for _, topic := range slices.Sorted(maps.Keys(p.Answers)) {
		for nth := range p.Answers[topic] {
			a := &p.Answers[topic][nth]
			s := l.add(AtAnswer, topic, a.Pos, a.When)
			s.Nth, s.Writes = nth, AnswerWrites(&a.Effect, l.person)
		}
	}
	for _, fact := range slices.Sorted(maps.Keys(p.Reactions)) {
		l.add(AtReaction, fact, p.Pos).Writes = replyWrites(&p.Reactions[fact].Effect, l.person)
	}
	for _, tool := range slices.Sorted(maps.Keys(p.Requests)) {
		r, known := p.Requests[tool], l.d.Tools[tool].When
		l.add(AtRequest, tool, p.Pos, known, r.When)
		if r.Maybe != nil {
			l.add(AtMaybe, tool, p.Pos, known, r.Maybe)
		}
	}
	for _, other := range p.Credits {
		l.add(AtCredit, other.Index, p.Pos, other.When)
	}
	for _, fact := range p.Hides {
		l.add(AtHiding, fact.Index, p.Pos, fact.When)
	}
}

func (l *siteList) tools() {
	for i := range l.d.Tools {
		t := &l.d.Tools[i]
		l.add(AtToolName, i, t.Pos, t.When)
		if t.Use != nil {
			l.add(AtUse, i, t.Pos, t.When)
		}
		s := l.add(AtTool, i, t.Pos)
		s.Writes = append(Writes(&t.Effect), implied(Runs, i, 0))
		for _, need := range t.Needs {
			s.When = append(s.When, need.When)
		}
		l.holds(i)
	}
	for i := range l.d.Orders {
		l.add(AtOrder, i, l.d.Orders[i].Pos, l.d.Orders[i].Broken)
	}
}

func (l *siteList) holds(tool int) {
	t := &l.d.Tools[tool]
	var writes []Write
	if inside.Fields(t).Recalled {
		writes = append(writes, implied(world.Signed, tool, 0))
	}
	if Amendable(t) != nil {
		writes = append(writes, implied(world.Amended, tool, 0))
	}
	if writes != nil {
		l.add(AtHold, tool, t.Pos).Writes = writes
	}
	for nth, show := range t.Shows {
		s := l.add(AtShow, tool, show.Pos, show.When)
		s.Nth, s.Writes = nth, Writes(&world.Effect{Teach: show.Teach})
	}
	l.questions(tool, t.Questioned, world.None)
}

func (l *siteList) questions(tool int, answers []world.Answer, beat int) {
	for nth := range answers {
		a := &answers[nth]
		s := l.add(AtQuestion, tool, a.Pos, a.When)
		s.Nth, s.Beat, s.Writes = nth, beat, Writes(&a.Effect)
	}
}

// Intent returns the call that an AtPlannedCall site makes.
func (s *Site) Intent(d *world.Domain) *world.Intent {
	return &d.People[s.Person].Plans[s.Index].Calls[s.Nth]
}
