package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A Forecast is what the player may know of a move before making it.
type Forecast struct {
	Label   string // the move in words
	Cost    string // such as "1 voice"
	Outlook string // how it is likely to go, if that can be said
	Warning string // the figures, if it is likely to backfire
}

// alarming is the rise in suspicion from one move that the Advisor speaks up about.
const alarming = 20

// Forecast describes a move and changes nothing. For a move that Dispatch would
// reject outright it gives the Rejection, and no more than a Label.
func (p *Planner) Forecast(c world.Command) (Forecast, error) {
	s := p.state
	d := s.Domain()
	f := Forecast{Label: p.Label(c)}
	m, err := rules.Resolve(s, &c)
	if err != nil {
		return f, Rejection(err.Error())
	}
	f.Cost = cost(s, &m)
	switch m.Verb {
	case world.VerbAsk:
		if p.heardBefore(&m) {
			f.Outlook = "you would get an answer that you have had before"
			if a := rules.Answer(s, m.Person, m.Subject); a != nil && slices.ContainsFunc(a.Teach, func(fact int) bool { return !s.Has(world.Shared, m.Person, fact) }) {
				f.Outlook = "nothing new, but they won't mind being cited on it today"
			}
		}
	case world.VerbTell:
		f.Outlook, f.Warning = outlook(s, &m), warning(s, &m)
	case world.VerbRequest:
		leaning := rules.Willing(s, m.Call())
		if leaning == rules.Torn && p.options.Model == nil {
			leaning = rules.Against
		}
		f.Outlook = d.People[m.Person].Name + [...]string{" won't do it now, but may say why", " is in two minds", " will try"}[leaning]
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
	acts := teaches(s, &answer.Effect) || len(answer.Set)+len(answer.Convince)+len(answer.Trust) > 0
	return !acts && line != nil && (s.Is(world.ReadToday, line.Passage) || s.Is(world.ReadBefore, line.Passage))
}

func cost(s *world.State, m *rules.Move) string {
	d := s.Domain()
	var costs []string
	if voice := m.Cost(d); voice > 0 {
		costs = append(costs, fmt.Sprintf("%d %s", voice, d.Words.Voice))
	}
	next := max(s.Get(world.Beat)+1, m.Until)
	switch takesTime := m.Verb == world.VerbGo || m.Verb == world.VerbWait || m.Verb == world.VerbUse && d.Tools[m.Subject].Use.Beat; {
	case m.Verb == world.VerbSleep || takesTime && next == len(d.Beats):
		costs = append(costs, "ends the "+d.Words.Day)
	case takesTime:
		costs = append(costs, "until "+d.Beats[next].String())
	case m.Verb == world.VerbAgain:
		return "costs what the moves did"
	case costs == nil:
		return "free"
	}
	return strings.Join(costs, ", ")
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

func outlook(s *world.State, m *rules.Move) string {
	d := s.Domain()
	claim, name := hoped(s, m), d.People[m.Person].Name
	leaning := claim.Leaning(&d.Rules)
	text := name + [...]string{" won't believe this yet", " is nearly ready to believe this", " will believe this"}[leaning]
	switch {
	case claim.Checked() && leaning == rules.Sure:
		return text + " if " + d.People[m.Cite].Name + " backs you up"
	case claim.Checked():
		return text + ", even if " + d.People[m.Cite].Name + " backs you up"
	case leaning != rules.Sure && foretellable(s, m.Subject):
		return name + " will doubt this until it comes true"
	case leaning != rules.Sure:
		return fmt.Sprintf("%s (%d short)", text, -claim.Margin(&d.Rules))
	default:
		return text
	}
}

func warning(s *world.State, m *rules.Move) string {
	d := s.Domain()
	claim, rise := hoped(s, m), 0
	var parts []string
	for _, c := range claim.Consequences(&d.Rules, claim.Leaning(&d.Rules) == rules.Sure) {
		if c.Meter == world.Suspicion && c.By > 0 {
			rise += c.By
			parts = append(parts, fmt.Sprintf("+%d %s", c.By, causes[c.Rule]))
		}
	}
	after := rules.Shifted(claim.Suspicion, rise)
	turns := after >= d.Rules.ContraryAt && !s.Is(world.Contrary, m.Person)
	if rise < alarming && !turns {
		return ""
	}
	text := fmt.Sprintf("%s's %s would go from %d to %d (%s).", d.People[m.Person].Name, d.Words.Suspicion,
		claim.Suspicion, after, strings.Join(parts, "; "))
	if turns {
		text += fmt.Sprintf(" At %d they turn against you for the %s.", d.Rules.ContraryAt, d.Words.Day)
	}
	return text
}

// Advise returns what the Advisor says before a move, which is seldom anything.
// The player's answer goes in the command's Advice.
func (p *Planner) Advise(ctx context.Context, c world.Command) string {
	f, err := p.Forecast(c)
	if err != nil || f.Warning == "" {
		return ""
	}
	cast := p.cast()
	speak, words := cast.Advise(ctx, p.state, f.Label, f.Warning)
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
func (p *Planner) Label(c world.Command) string {
	s := p.state
	d := s.Domain()
	var i int
	var open bool
	switch c.Verb {
	case world.VerbAsk:
		i = d.Find(world.Topics, c.Subject)
		open = i != world.None && rules.TopicOpen(s, i)
	case world.VerbTell:
		i = d.Find(world.Facts, c.Subject)
		open = i != world.None && s.Is(world.Knows, i)
	case world.VerbRequest, world.VerbUse:
		i = d.Find(world.Tools, c.Subject)
		open = i != world.None && rules.ToolOpen(s, i)
	default:
		open = true
	}
	if !open {
		return c.String()
	}
	return label(d, &c)
}
