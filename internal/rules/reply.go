package rules

import (
	"slices"

	"countersign/engine/world"
)

// The stances that a person speaks from. These are saved in events.
const (
	Answers  = "answers"
	Shrugs   = "shrugs"
	Believes = "believes"
	Doubts   = "doubts"
	Agrees   = "agrees"
	Declines = "declines"
	Chats    = "chats"
	Pleads   = "pleads"   // their call is held
	Thanks   = "thanks"   // it was countersigned
	Yields   = "yields"   // it was refused
	Concedes = "concedes" // it was amended
	Reports  = "reports"  // it ran
	Confirms = "confirms" // they were consulted
	Denies   = "denies"
	Remarks  = "remarks" // anything else
)

// A Reply is one way for a person to meet a move.
type Reply struct {
	Stance string
	Say    world.Text
	Effect *world.Effect // may be nil
}

// Replies gives the default reply to something said to a person and, where a
// model may judge otherwise, a second one. It is never worse for the player.
func Replies(s *world.State, m *Move) (first, second Reply) {
	p := &s.Domain().People[m.Person]
	var no, yes Reply
	var leaning Leaning
	switch m.Verb {
	case world.VerbAsk:
		if a := Answer(s, m.Person, m.Subject); a != nil {
			return Reply{Answers, a.Say, &a.Effect}, Reply{}
		}
		return Reply{Stance: Shrugs, Say: p.Lines.Shrugs}, Reply{}
	case world.VerbShow:
		return showingReply(s, m), Reply{}
	case world.VerbTell:
		claim := Weigh(s, m.Person, m.Subject, m.Cite)
		leaning = claim.Leaning(&s.Domain().Rules)
		no, yes = Reply{Stance: Doubts, Say: p.Lines.Doubts}, Reply{Stance: Believes, Say: p.Lines.Believes}
		if r := p.Reactions[m.Subject]; r != nil {
			no.Say, yes.Say, yes.Effect = Or(s, nil, r.Doubts, no.Say), Or(s, nil, r.Believes, yes.Say), &r.Effect
		}
		if claim.Backing == LoopScoffed {
			no.Say = p.Lines.Loop
		}
	case world.VerbRequest:
		r := p.Requests[m.Subject]
		leaning = Willing(s, m.Call())
		no = Reply{Stance: Declines, Say: Or(s, m.Args, r.Declines, p.Lines.Declines)}
		yes = Reply{Stance: Agrees, Say: Or(s, m.Args, r.Agrees, p.Lines.Agrees)}
		if r.When.Holds(world.Env{State: s, Args: m.Args}) { // the authored reason is not why
			no.Say = p.Lines.Declines
		}
	default:
		return Reply{Stance: Chats, Say: p.Lines.Chats}, Reply{}
	}
	switch leaning {
	case Sure:
		return yes, Reply{}
	case Torn:
		return no, yes
	default:
		return no, Reply{}
	}
}

// Answer returns what a person would say on a topic now, or nil.
func Answer(s *world.State, person, topic int) *world.Answer {
	return firstAnswer(s, s.Domain().People[person].Answers[topic])
}

func firstAnswer(s *world.State, answers []world.Answer) *world.Answer {
	for i := range answers {
		if answers[i].When.Holds(world.Env{State: s}) {
			return &answers[i]
		}
	}
	return nil
}

// Willing says whether a person would make a call that the player asks for.
func Willing(s *world.State, c world.Call) Leaning {
	r := s.Domain().People[c.Caller].Requests[c.Tool]
	env := world.Env{State: s, Args: c.Args}
	refused := slices.ContainsFunc(s.Calls(), func(a world.Attempt) bool { return a.Fate == world.Refused && a.Equal(c) })
	switch {
	case !r.Always && (refused || s.Is(world.Contrary, c.Caller)):
		return Against
	case r.When.Holds(env):
		return Sure
	case r.Maybe != nil && r.Maybe.Holds(env):
		return Torn
	default:
		return Against
	}
}

// Or returns particular text if it has a line for this moment, and else the stock text.
func Or(s *world.State, args []int64, particular, stock world.Text) world.Text {
	if particular.Pick(world.Env{State: s, Args: args}, 0) != nil {
		return particular
	}
	return stock
}

// Pick chooses among a text's alternatives. The seed changes only this and the draws.
func Pick(s *world.State, t world.Text, args []int64, seed int64) *world.Line {
	return PickIn(world.Env{State: s, Args: args}, t, seed)
}

// PickIn is Pick for text that may see the state after a call.
func PickIn(env world.Env, t world.Text, seed int64) *world.Line {
	return t.Pick(env, int(uint16(seed))+env.State.Get(world.Spent)+env.State.Get(world.Beat))
}
