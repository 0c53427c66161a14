package engine

import (
	"context"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/rules"
)

// A Forecast is what the player may know of a move before making it.
type Forecast struct {
	Label   string // the move in words
	Cost    string // such as "1 voice"
	Outlook string // how it is likely to go, if that can be said
	Brief   string // the outlook without the name of the person spoken to
	Warning string // the figures, if it is likely to backfire
}

// alarming is the rise in suspicion from one move that the Advisor speaks up about.
const alarming = 20

// Forecast describes a move and changes nothing. For a move that Dispatch would
// reject outright it gives the Rejection, and no more than a Label.
func (p *Planner) Forecast(c world.Command) (Forecast, error) { return p.forecast(p.presenter(), &c) }

func (p *Planner) forecast(w present.Presenter, c *world.Command) (Forecast, error) {
	s := p.state
	f := Forecast{Label: p.label(w, c)}
	m, err := p.resolve(s, c)
	if err != nil {
		return f, Rejection(w.Explain(err))
	}
	f.Cost = w.Cost(cost(s, &m))
	if m.Verb == world.VerbUndo {
		if err := irrevocable(&p.log.standing().Step); err != nil {
			return f, Rejection(w.Explain(err))
		}
	}
	if !rules.Aided(s) {
		return f, nil
	}
	switch m.Verb {
	case world.VerbAsk:
		if p.heardBefore(&m) {
			f.Outlook = w.Repeat(sharesAfresh(s, &m))
			f.Brief = f.Outlook
		}
	case world.VerbTell:
		f.Outlook, f.Brief = w.Telling(telling(s, &m))
		if b, ok := backfire(s, &m); ok {
			f.Warning = w.Warning(b)
		}
	case world.VerbAmend:
		d, amended := s.Domain(), world.Call{Tool: s.Hold().Call.Tool, Args: m.Args}
		f.Label = w.Say("verb.amend.call.label", lang.Text("call", w.Call(d.Tools[amended.Tool].ID, d.Spell(amended))))
	case world.VerbPost, world.VerbUnpost:
		f.Outlook = posting(w, s, m.Subject).Record
		f.Brief = f.Outlook
	case world.VerbSleep:
		if len(s.Domain().Postings) > 0 {
			f.Outlook = w.Say("board.sleep")
			f.Brief = f.Outlook
		}
	case world.VerbRequest:
		leaning := rules.Willing(s, m.Call())
		if leaning == rules.Torn && p.options.Model == nil {
			leaning = rules.Against
		}
		f.Outlook, f.Brief = w.Request(c.Person, leaning)
	default:
	}
	return f, nil
}

// heardBefore reports whether an ask would only repeat something already read.
func (p *Planner) heardBefore(m *rules.Move) bool {
	s := p.state
	answer := rules.Answer(s, m.Person, m.Subject)
	if answer == nil {
		return s.Has(world.Asked, m.Person, m.Subject)
	}
	line := rules.Pick(s, answer.Say, nil, p.options.Seed)
	read := line != nil && (s.Is(world.ReadToday, line.Passage) || s.Is(world.ReadBefore, line.Passage))
	return read && !slices.ContainsFunc(rules.Writes(&answer.Effect), func(w rules.Write) bool {
		if w.Field == world.Knows {
			return !s.Is(w.Field, w.Row)
		}
		return w.Field != world.Suspicion // which is no reason to ask again
	})
}

// sharesAfresh reports whether an ask would have the person tell a fact for the first time today.
func sharesAfresh(s *world.State, m *rules.Move) bool {
	answer := rules.Answer(s, m.Person, m.Subject)
	return answer != nil && slices.ContainsFunc(rules.AnswerWrites(&answer.Effect, m.Person), func(w rules.Write) bool {
		return w.Field == world.Shared && !s.Has(w.Field, w.Row, w.Col)
	})
}

func cost(s *world.State, m *rules.Move) present.Cost {
	d := s.Domain()
	c := present.Cost{Voice: m.Cost(d), Time: m.Time(d)}
	if next := max(s.Get(world.Beat)+1, m.Until); next < len(d.Beats) {
		c.Until = d.Beats[next]
	} else if c.Time == rules.Beats {
		c.Time = rules.RestOfDay
	}
	return c
}

// hoped is the claim that a telling makes if any check goes well. A forecast is
// built on it, so that it cannot give the check's result away.
func hoped(s *world.State, m *rules.Move) rules.Claim {
	claim := rules.Weigh(s, m.Person, m.Subject, m.Cite)
	if claim.Checked() {
		claim.Backing = rules.Confirmed
	}
	return claim
}

func telling(s *world.State, m *rules.Move) present.Telling {
	d, claim := s.Domain(), hoped(s, m)
	t := present.Telling{
		Person: d.People[m.Person].ID, Leaning: claim.Leaning(&d.Rules), Short: -claim.Margin(&d.Rules),
		Foretellable: foretellable(s, m.Subject),
	}
	if claim.Checked() {
		t.Checked = d.People[m.Cite].ID
	}
	return t
}

func backfire(s *world.State, m *rules.Move) (b present.Backfire, alarms bool) {
	d, claim, rise := s.Domain(), hoped(s, m), 0
	for _, c := range claim.Consequences(&d.Rules, claim.Leaning(&d.Rules) == rules.Sure) {
		if c.Meter == world.Suspicion && c.By > 0 {
			rise, b.Rises = rise+c.By, append(b.Rises, c)
		}
	}
	b.Person, b.Before, b.After = d.People[m.Person].ID, claim.Suspicion, rules.Shifted(claim.Suspicion, rise)
	b.Turns = b.After >= d.Rules.ContraryAt && !s.Is(world.Contrary, m.Person)
	return b, rise >= alarming || b.Turns
}

// Advise returns what the Advisor says before a move, which is seldom anything.
// The player's answer goes in the command's Advice.
func (p *Planner) Advise(ctx context.Context, c world.Command) string {
	f, err := p.Forecast(c)
	if err != nil || f.Warning == "" {
		return ""
	}
	cast := p.cast()
	english, _ := p.forecast(present.Presenter{Domain: p.state.Domain()}, &c) // as the rest of the prompt is
	speak, words := cast.Advise(ctx, p.state, english.Label, english.Warning)
	p.note(cast.Records...)
	if !speak {
		return ""
	}
	return strings.TrimSpace(words + " " + f.Warning)
}

// Interpret has the model, if there is one, pick the candidate that a line
// meant. It changes nothing.
func (p *Planner) Interpret(ctx context.Context, line string, candidates []world.Command) (world.Command, bool) {
	var labels []string
	for _, c := range candidates {
		labels = append(labels, p.Label(c))
	}
	cast := p.cast()
	choice := cast.Hear(ctx, p.state, line, labels)
	p.note(cast.Records...)
	if choice == world.None {
		return world.Command{}, false
	}
	return candidates[choice], true
}

// Label puts a command into words. What the player has not heard of stays as typed.
func (p *Planner) Label(c world.Command) string { return p.label(p.presenter(), &c) }

func (p *Planner) label(w present.Presenter, c *world.Command) string {
	if !rules.Familiar(p.state, c) {
		return c.String()
	}
	return w.Label(c)
}
