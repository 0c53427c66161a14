package hear

import (
	"slices"

	"countersign/engine/world"
)

// A hearing is one line being worked out.
type hearing struct {
	Scope
	*matcher
	domain *world.Domain
	about  []*subject // of each move, or nil

	whole  phrase // the line, less whom it addresses
	phrase phrase // and less its frame and citation
	mood   mood
	named  string // the person addressed by name
	citing string
	ranked []match
}

func (h *hearing) parse(p phrase) {
	if claim, source := cite(h.domain, p); source != "" {
		h.citing = source
		h.read(claim)
		if len(h.ranked) > 0 && h.ranked[0].kind == world.Facts && h.fits(h.ranked[0]) {
			return
		}
		h.citing = "" // it was the claim itself, or no claim was made
	}
	h.read(p)
}

func (h *hearing) read(p phrase) {
	rest, person, reported := h.address(p)
	h.whole, h.named = rest, h.domain.ID(world.People, person)
	h.phrase, h.mood = frame(rest)
	switch {
	case reported != unmarked && (reported != statement || h.mood != order):
		h.mood = reported
	case h.mood == going && h.named != "":
		h.mood = order
	case h.citing != "":
		h.mood = statement
	case (h.mood == unmarked || h.mood == statement) && h.commands(h.phrase):
		h.mood = deed
	}
	h.lean()
	h.tryPersonal()
	h.tryLastQuestion()
	h.tryFirstAct()
}

func (h *hearing) decide() Heard {
	var heard Heard
	stock, sure := h.stock()
	if stock.Verb != "" {
		heard.Candidates = append(heard.Candidates, stock)
	}
	if h.named != "" && !h.present(h.named) {
		heard.Absent = h.named
	}
	authored := false // an author's own example outranks a stock phrase, unless that answers a hold
	if m := h.settle(); m != nil {
		if move, plain, _ := h.move(m.subject); plain {
			heard.Move, authored = move, m.score >= surely
		}
	}
	switch answer := stock.Verb == world.VerbApprove || stock.Verb == world.VerbRefuse; {
	case sure && answer:
		heard.Move, heard.Absent = stock, "" // a request for a signature reaches the player anywhere
	case sure && !authored && h.named == "":
		heard.Move = stock
	case heard.Absent != "" || stock.Verb != "" && !authored:
		heard.Move = world.Command{}
	case h.listener() != "" && !authored && (h.whole.is(smallTalk) || h.whole.is(assent) || h.whole == "" && h.named != ""):
		heard.Move = world.Command{Verb: world.VerbSay, Person: h.listener()}
	}
	if heard.Move.Verb == "" && stock.Verb == "" && heard.Absent == "" {
		heard.Doubt = h.doubt()
	}
	heard.Candidates = h.offer(heard)
	return heard
}

// doubt says what is wrong with the amount, if the line is a call or gives a number and is nearest to one.
func (h *hearing) doubt() error {
	m := h.settle()
	if m == nil && len(h.ranked) > 0 && len(quantities(h.phrase.words())) > 0 {
		m = &h.ranked[0]
	}
	if m == nil {
		return nil
	}
	_, _, doubt := h.move(m.subject)
	return doubt
}

func (h *hearing) listener() string {
	if h.named != "" {
		return h.named
	}
	return h.To
}

// move picks the move in scope for a subject, and reports whether the line gave all that it needs.
func (h *hearing) move(s *subject) (move world.Command, plain bool, doubt error) {
	best := -1
	for i, c := range h.Moves {
		if h.about[i] == s && h.suits(c) > best {
			move, best = c, h.suits(c)
		}
	}
	plain = h.named == "" || move.Person == h.named || move.Person == "" && (h.mood == deed || h.mood == going)
	switch s.kind {
	case world.Facts:
		if h.citing != move.Person {
			move.Citing = h.citing
		}
	case world.Tools:
		var given bool
		move, given, doubt = h.fill(move, s)
		plain = plain && given
	}
	return move, plain, doubt
}

// suits orders the moves that share a subject by who would make them.
func (h *hearing) suits(c world.Command) int {
	switch {
	case c.Person == "" && h.named == "" && h.mood != order:
		return 4
	case c.Person == "":
		return 0
	case c.Person == h.named:
		return 3
	case c.Person == h.To:
		return 2
	default:
		return 1
	}
}

// offer lists the move heard, then the nearest others, then whatever else is in scope.
func (h *hearing) offer(heard Heard) []world.Command {
	var list []world.Command
	add := func(c world.Command) {
		if c.Verb == world.VerbApprove {
			c.Subject = "" // the word that a critical call needs is for the player to type
		}
		if len(list) < offered && !slices.ContainsFunc(list, func(o world.Command) bool { return o.String() == c.String() }) {
			list = append(list, c)
		}
	}
	if heard.Move.Verb != "" && heard.Move.Verb != world.VerbSay {
		add(heard.Move)
	}
	for _, c := range heard.Candidates {
		add(c)
	}
	for _, m := range h.ranked[:min(len(h.ranked), offered)] {
		move, _, _ := h.move(m.subject)
		add(move)
	}
	for i, c := range h.Moves {
		if len(list) < offered && c.Person == h.listener() {
			add(h.withoutAmounts(c, h.about[i]))
		}
	}
	for i, c := range h.Moves {
		if len(list) < offered {
			add(h.withoutAmounts(c, h.about[i]))
		}
	}
	return list
}
