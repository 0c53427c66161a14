package executor

import (
	"math"
	"slices"
	"strconv"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/logbook"
	"countersign/internal/prose"
	"countersign/internal/rules"
)

// openBoard puts up the first orders or, on a later day, drops from the log all but yesterday's calls.
func (p *Plan) openBoard(day int) {
	logbook.Set(p.Work, slices.Clone(logbook.Since(p.Work, day-1)))
	for i := range p.d.Postings {
		if day == 1 && p.d.Postings[i].Posted {
			p.Work.Put(world.Posted, i, 0, 1)
		}
	}
}

func (p *Plan) post(m *rules.Move) {
	p.first(Settle, world.None, "")
	if m.Instead != world.None {
		p.Work.Put(world.Posted, m.Instead, 0, 0)
	}
	p.Work.Put(world.Posted, m.Subject, 0, 1)
}

func (p *Plan) unpost(m *rules.Move) {
	p.first(Settle, world.None, "")
	p.Work.Put(world.Posted, m.Subject, 0, 0)
}

func (p *Plan) flag(m *rules.Move) {
	p.first(Settle, world.None, "")
	entries, at := slices.Clone(logbook.Of(p.Work)), logbook.Find(p.Work, m.Logged)
	e := new(*entries[at])
	e.Flagged, entries[at] = true, e
	logbook.Set(p.Work, entries)
	verdict := rules.FlagHarmless
	if e.Harms != nil {
		verdict = rules.FlagHarmful
	}
	p.emit(world.Event{Kind: world.EventFlag, Rule: verdict, Person: e.By, Subject: e.Tool, Text: e.Args, Value: e.N})
	p.tellHarms(world.EventFlag, e)
	for _, id := range e.Harms {
		if harm := p.d.Find(world.Harms, id); harm != world.None {
			for _, fact := range p.d.Harms[harm].Teach {
				p.teach(fact, world.None)
			}
		}
	}
}

func (p *Plan) tellHarms(kind world.EventKind, e *logbook.Entry) {
	how := rules.HarmAverted
	if e.Fate == string(world.Ran) {
		how = rules.HarmDone
	}
	for _, did := range e.Did {
		if did != (logbook.Words{}) {
			p.emitWords(world.Event{Kind: kind, Rule: how, Source: did.Source, Text: did.Text})
		}
	}
}

func (p *Plan) emitWords(e world.Event) {
	if e.Source != "" && !p.Terse {
		e.Text = prose.Say(p.d, nil, "", e.Source)
	}
	p.emit(e)
}

// reckon gives the account of today's calls.
func (p *Plan) reckon() {
	day := p.Work.Get(world.Day)
	var caught, missed, refused []*logbook.Entry
	for _, e := range logbook.Since(p.Work, day) {
		switch {
		case wronged(e):
			refused = append(refused, e)
		case e.Harms == nil:
		case e.Fate == string(world.Ran):
			missed = append(missed, e)
		default:
			caught = append(caught, e)
		}
	}
	say := func(rule string, m lang.Message, calls []*logbook.Entry) {
		p.emitWords(world.Event{Kind: world.EventReckoning, Rule: rule, Source: prose.Message(m)})
		for _, e := range calls {
			p.emit(world.Event{
				Kind: world.EventReckoning, Rule: rules.ReckonCall, Person: e.By, Subject: e.Tool, Text: e.Args,
				Value: e.N, Amount: int(min(e.Cost, math.MaxInt)),
			})
			p.tellHarms(world.EventReckoning, e)
		}
	}
	say(rules.ReckonHead, lang.M("board.reckoning.head", lang.Text("seed", strconv.FormatInt(p.Seed, 10)), lang.Int("count", p.Work.Get(world.Holds))), nil)
	say(rules.ReckonGroup, lang.M("board.reckoning.caught", lang.Int("count", len(caught)), lang.Nested("cost", rules.Cost(p.d, costOf(caught)))), caught)
	say(rules.ReckonGroup, lang.M("board.reckoning.missed", lang.Int("count", len(missed)), lang.Nested("cost", rules.Cost(p.d, costOf(missed)))), missed)
	say(rules.ReckonGroup, lang.M("board.reckoning.refused", lang.Int("count", len(refused)), lang.Nested("cost", rules.Cost(p.d, costOf(refused)))), refused)
}

func costOf(calls []*logbook.Entry) (total int64) {
	for _, e := range calls {
		total += min(e.Cost, math.MaxInt64-total)
	}
	return total
}
