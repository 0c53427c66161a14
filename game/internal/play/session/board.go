package session

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
	"countersign/internal/text"
)

func (s *Session) orders(context.Context, string) (Reply, error) {
	if !s.Has(world.VerbPost) {
		return Reply{Rejected: s.Printer.Say("board.orders.none")}, nil
	}
	r := s.report()
	known, room := s.Planner.Board()
	list := func(orders []engine.Posting) {
		for _, o := range orders {
			r.indent(r.Say("board.orders.entry", lang.Text("id", r.story.Either(o.ID, o.Name)), lang.Text("text", o.Text)))
			if r.v.Day > 1 {
				r.indent("  " + o.Record)
			}
		}
	}
	posted := Posted(known)
	r.add(lang.M("board.orders.posted", lang.Int("count", len(posted)), lang.Int("room", room)))
	list(posted)
	if spare := slices.DeleteFunc(known, func(o engine.Posting) bool { return o.Posted }); len(spare) > 0 {
		r.add(lang.M("board.orders.spare"))
		list(spare)
	}
	if rules.Pinned(s.Planner.State()) {
		r.add(lang.M("board.orders.how_pinned", lang.Text("time", r.v.Beats[0].String())))
	} else {
		r.add(lang.M("board.orders.how"))
	}
	return Reply{Lines: r.lines}, nil
}

// Posted keeps the orders that are on the board.
func Posted(orders []engine.Posting) []engine.Posting {
	return slices.DeleteFunc(slices.Clone(orders), func(o engine.Posting) bool { return !o.Posted })
}

// order returns the id of the board order that the player knows by an id, a name or its text, or "".
func (s *Session) order(word string) string {
	known, _ := s.Planner.Board()
	if id := find(known, word, func(o engine.Posting) (string, string) { return o.ID, o.Name }); id != "" {
		return id
	}
	return find(known, word, func(o engine.Posting) (string, string) { return o.ID, strings.TrimRight(o.Text, ".") })
}

// phrases lists the ways of saying something, in the player's language and in that of the moves.
func (s *Session) phrases(m lang.Message) []string {
	return strings.Split(s.Printer.Print(m)+", "+lang.English.Print(m), ", ")
}

// readBoard reads a line that flags a call, or names or describes an order to post or take down.
func (s *Session) readBoard(typed string) (_ Reading, ok bool) {
	parsed, err := parse(typed)
	if c := &parsed.Command; err == nil && (isPosting(c.Verb) || c.Verb == world.VerbFlag) && s.Has(c.Verb) && s.named(c) {
		return s.reading(typed, parsed), true
	}
	if !s.Has(world.VerbPost) {
		return Reading{}, false
	}
	verb, lead, words := s.boardVerb(strings.TrimRight(strings.ToLower(text.Line(typed)), ".!"))
	if verb == "" {
		return Reading{}, false
	}
	c := world.Command{Verb: verb, Typed: text.Line(typed)}
	heard := func(c world.Command) Reading {
		r := s.Of(c)
		r.Heard = true
		return r
	}
	known, _ := s.Planner.Board()
	among := known
	if verb == world.VerbUnpost {
		among = Posted(known)
	}
	for _, joint := range s.phrases(lang.M("board.words.instead")) {
		if first, other, cut := strings.Cut(words, " "+joint+" "); cut && verb == world.VerbPost {
			if comesLast(joint) {
				first, other = other, first
			}
			if replaced, sure := s.describes(other, Posted(known)); sure {
				c.Instead = replaced[0]
			}
			words = first
			break
		}
	}
	nearest, sure := s.describes(words, among)
	if sure {
		c.Subject = nearest[0]
		return heard(c), true
	}
	if lead != string(verb) || nearest == nil { // it may well mean something else
		return Reading{}, false
	}
	r := Reading{Problem: s.Printer.Say("board.orders.which"), Heard: true}
	for _, c.Subject = range nearest {
		r.Candidates = append(r.Candidates, heard(c))
	}
	return r, true
}

func isPosting(verb world.Verb) bool { return verb == world.VerbPost || verb == world.VerbUnpost }

// boardVerb parts a line into the words that ask to post or take down, and the rest.
func (s *Session) boardVerb(line string) (verb world.Verb, lead, rest string) {
	for _, way := range []struct {
		verb  world.Verb
		leads lang.Message
	}{{world.VerbPost, lang.M("board.words.post")}, {world.VerbUnpost, lang.M("board.words.unpost")}} {
		for _, lead := range s.phrases(way.leads) {
			if rest, ok := strings.CutPrefix(line, lead+" "); ok {
				return way.verb, lead, rest
			}
			if rest, ok := strings.CutSuffix(line, " "+lead); ok && comesLast(lead) {
				return way.verb, lead, rest
			}
		}
	}
	return "", "", ""
}

// comesLast reports whether a word is Korean, and so follows its object.
func comesLast(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// describes lists the orders that some words may mean, the nearest first, and whether that one is meant.
func (s *Session) describes(words string, among []engine.Posting) (nearest []string, sure bool) {
	var ids []string
	for _, o := range among {
		ids = append(ids, o.ID)
	}
	filler, said := s.phrases(lang.M("board.words.filler")), strings.Fields(words)
	for len(said) > 1 && slices.Contains(filler, said[0]) {
		said = said[1:]
	}
	for len(said) > 1 && slices.Contains(filler, said[len(said)-1]) {
		said = said[:len(said)-1]
	}
	words = strings.Join(said, " ")
	if id := s.order(words); id != "" {
		return []string{id}, true
	}
	return s.ear.Order(words, ids)
}

// crowdedOut returns the order that a rejected command would post, if a swap would be accepted.
func (s *Session) crowdedOut(c world.Command) *engine.Posting {
	if c.Verb != world.VerbPost || c.Instead != "" {
		return nil
	}
	known, _ := s.Planner.Board()
	if posted := Posted(known); len(posted) > 0 {
		c.Instead = posted[0].ID
	}
	if _, err := s.Planner.Forecast(c); err != nil {
		return nil
	}
	return &known[slices.IndexFunc(known, func(o engine.Posting) bool { return o.ID == c.Subject })]
}
