package hear

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/rules"
)

// A hearing is one line being worked out.
type hearing struct {
	Scope
	*matcher
	near   neighbourhood
	domain *world.Domain
	about  []*subject // of each move, or nil
	heard  []sentence // of what the player has read, newest first

	line string   // as it was typed
	cue  []string // the words by which it asks for an amendment, if any

	onOffer  *subject          // a call that a mere yes may ask for
	cues     []string          // those of the line that count
	said     grammar.Utterance // the take of it that is likeliest
	options  []option          // the first is that it means no subject
	ranked   []option          // the best for each subject, likeliest first
	isBarred bool              // the first of those may be what the line is about, and is not what it says
}

const (
	verbatim = 0.8 // the score of one of the examples
	surely   = 0.5 // the score of a line that is all but one of the examples
)

func (h *hearing) decide() Heard {
	var heard Heard
	stock := h.stock()
	hasStock := stock.Move.Verb != ""
	if hasStock {
		heard.Candidates = append(heard.Candidates, stock.Move)
	}
	if h.said.To != "" && !h.present(h.said.To) {
		heard.Absent = h.said.To
	}
	// What is near an author's example is no small talk. If it is a call or that very example, it outranks a stock phrase too.
	authored, outranks := false, false
	if m := h.settle(); m != nil {
		if move, plain, _ := h.move(m.subject); plain {
			// Politeness is no reason to make a call, unless the author gave those very words.
			polite := m.kind == world.Tools && (h.said.Chat || h.said.Feeling && !expects(h.said.Act, m.subject))
			// A topic's "why wait until four?" has the words of "wait until four".
			heard.Move, authored = move, m.score >= verbatim || m.score >= surely && !polite && m.kind != world.Topics
			authored = authored || m.take.TakesUp && m.subject == h.onOffer
			outranks = authored && (m.kind == world.Tools || m.take.isExampleOf(m.match))
		}
	}
	verb := rules.VerbOf(stock.Move.Verb)
	answersHold := verb != nil && verb.Answers
	switch {
	case stock.Sure && answersHold:
		heard.Move, heard.Absent = stock.Move, "" // a request for a signature reaches the player anywhere
	case stock.Sure && !outranks && h.said.To == "":
		heard.Move = stock.Move
	case h.Held != "" && !hasStock && h.isSmallTalk():
		heard.Move, heard.Absent = world.Command{Verb: world.VerbSay, Person: h.listener()}, ""
	case h.Held != "":
		heard.Absent = ""
	case heard.Absent != "", hasStock && !authored:
		heard.Move = world.Command{}
	case !authored && h.isSmallTalk():
		heard.Move = world.Command{Verb: world.VerbSay, Person: h.listener()}
	}
	if heard.Move.Verb == "" && !hasStock && heard.Absent == "" {
		heard.Doubt = h.doubt()
	}
	if heard.Move.Verb == "" && !hasStock && heard.Absent == "" && heard.Doubt == nil && h.isAstray() {
		heard.Astray = h.listener()
	}
	heard.Candidates = h.offer(heard)
	return heard
}

// stock returns the best stock phrase whose verb is in scope. It has no verb if there is none.
func (h *hearing) stock() grammar.Stock {
	for _, s := range h.said.Stock {
		if slices.ContainsFunc(h.Moves, func(c world.Command) bool { return c.Verb == s.Move.Verb }) {
			return s
		}
	}
	return grammar.Stock{}
}

func (h *hearing) isSmallTalk() bool {
	onlyAName := h.said.Whole == "" && h.said.To != ""
	return h.listener() != "" && (h.said.Chat || h.said.Assent || onlyAName || h.said.Feeling && h.settle() == nil)
}

// isAstray is true of speech that is too far from every subject for it to be worth asking which.
func (h *hearing) isAstray() bool {
	isSpeech := !slices.Contains([]grammar.Act{grammar.Going, grammar.Doing, grammar.Examining}, h.said.Act)
	isKeywords := h.said.Act == grammar.Unmarked && len(h.said.Whole.Words()) <= 2 // as likely a move, mistyped
	near := len(h.ranked) > 0 && h.ranked[0].chance >= worthAsking && (h.ranked[0].cover > 0 || h.said.FollowsUp)
	return isSpeech && !isKeywords && h.Held == "" && (!near || h.isLikelyNoMove())
}

// doubt says what is wrong with the amount, if the line is a call or gives a number and is nearest to one.
func (h *hearing) doubt() error {
	m := h.settle()
	if m == nil && len(h.ranked) > 0 && len(h.parser.Figures(h.said.Phrase)) > 0 {
		m = &h.ranked[0]
	}
	if m == nil {
		return nil
	}
	_, _, doubt := h.move(m.subject)
	return doubt
}

func (h *hearing) listener() string {
	if h.said.To != "" {
		return h.said.To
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
	ownMove := move.Person == "" && (h.said.Act == grammar.Doing || h.said.Act == grammar.Going) // whoever is told of it
	plain = h.said.To == "" || move.Person == h.said.To || ownMove
	switch s.kind {
	case world.Facts:
		if h.said.Citing != move.Person {
			move.Citing = h.said.Citing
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
	case c.Person == "" && h.said.To == "" && h.said.Act != grammar.Requesting:
		return 6
	case c.Person == "":
		return 0
	case c.Person == h.said.To:
		return 5
	case c.Person == h.said.Citing:
		return 1
	case !h.isNews(c) && c.Person != h.To:
		return 1
	case !h.isNews(c):
		return 2
	case c.Person == h.To:
		return 4
	default:
		return 3
	}
}
