package session

import (
	"cmp"
	"context"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/game/internal/play/script"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// A Reading is what a typed line would do. Making one costs nothing.
type Reading struct {
	Command world.Command // its move, if it is one for the Planner
	Free    Free          // or else this
	Text    string        // what follows a free move

	Forecast   engine.Forecast // of the command
	Problem    string          // why it cannot be played, if it cannot
	Candidates []Reading       // the nearest moves, if it was free text and not understood
	Doubt      string          // with Candidates: why an amount was not read, and how to write it
	Heard      bool            // it was free text, and no script line
	Deducing   bool            // with Notes: the player wants to pick some for a deduction

	astray bool // it is small talk only because no move came near

	Full *engine.Posting // the order to be posted, if all that stops it is a full board
}

// Blank reports whether there is nothing to play: the line was empty, or not understood.
func (r Reading) Blank() bool { return r.Command.Verb == "" && r.Free == "" }

// Read reads what a player has typed: a script line if it is one, and otherwise
// free text. It is quick enough to follow each key, and asks no model.
func (s *Session) Read(typed string) Reading {
	switch r := s.readAsTyped(typed); {
	case r.Command.Verb == world.VerbDeduce && r.Command.Subject == "":
		return s.startDeducing(r)
	case r.Problem != "" && s.outlastsDay(r.Command):
		return s.sleepInstead(typed, r)
	case r.Problem != "" && r.Command.Verb == world.VerbExamine:
		return s.tableInstead(r)
	default:
		return r
	}
}

func (s *Session) readAsTyped(typed string) Reading {
	if r, ok := s.readDebug(typed); ok {
		return r
	}
	if r, ok := s.answer(typed); ok {
		return r
	}
	if r, ok := s.readLabel(typed); ok {
		return r
	}
	if r, ok := s.readBoard(typed); ok {
		return r
	}
	if r, ok := s.readWorld(typed); ok {
		return r
	}
	if word, rest, _ := script.Split(typed); s.View().Tables != nil && (word == "table" || word == "tables") {
		return Reading{Free: Show, Text: rest}
	}
	parsed, err := parse(typed)
	switch {
	case err != nil:
	case parsed.Blank(), parsed.Free != "" && s.meant(parsed):
		return parsed
	case parsed.Free == "" && s.named(&parsed.Command):
		guessed := s.rowsNamed(&parsed.Command)
		r := s.reading(typed, parsed)
		r.Heard = r.Heard || guessed
		return r
	}
	r := s.listen(typed, text.Line(typed), "")
	unheard := r.Blank() && r.Doubt == "" || r.astray
	if unheard {
		if used, ok := s.using(typed); ok {
			return used
		}
	}
	if parsed.Free == Show && unheard && s.View().Tables != nil {
		return parsed // whose answer names the tables that there are
	}
	if c := parsed.Command; err == nil && (r.Blank() || r.astray) && c.Verb != "" && !couldBeProse(c.Verb) {
		r.Command, r.Forecast, r.astray = world.Command{}, engine.Forecast{}, false
		r.Problem = cmp.Or(s.Of(c).Problem, s.Printer.Say("session.not_understood"))
	}
	return r
}

// couldBeProse is true of a verb that is said to someone and calls no tool. Ordinary sentences
// begin so ("tell me why"), and their next word is not to be reported as an unknown name.
func couldBeProse(name world.Verb) bool {
	verb := rules.VerbOf(name)
	return verb.ToPerson && verb.Subject != world.Tools
}

// Of returns the reading of a command, such as one picked from a menu.
func (s *Session) Of(c world.Command) Reading {
	if c.Typed == "" {
		c.Typed = c.String()
	}
	r := Reading{Command: c}
	if err := script.CheckAmounts(s.argumentsByName(c.Args)); err != nil {
		if r.Problem = s.Printer.Explain(err); !slices.ContainsFunc(c.Args, func(a world.Arg) bool { return script.Ambiguous(a.Value) }) {
			r.Forecast.Label = s.Planner.Label(c) // which would show 0,500 as 500
		}
		return r
	}
	var err error
	if r.Forecast, err = s.Planner.Forecast(c); err != nil {
		r.Problem, r.Full = s.Printer.Explain(err), s.crowdedOut(c)
	} else {
		r.Problem = s.unsigned(c)
	}
	return r
}

func (s *Session) reading(typed string, parsed Reading) Reading {
	c := parsed.Command
	if c.Verb == "" {
		return parsed
	}
	s.named(&c)
	c.Typed = text.Line(typed)
	r := s.Of(c)
	if c.Verb == world.VerbSay && s.hold() != nil { // which is how a script gives free text
		heard := s.listen(typed, c.Words, "")
		if verb := heard.Command.Verb; verb == world.VerbAmend || verb == world.VerbQuestion || heard.Free == Show {
			return heard
		}
	}
	if c.Verb != world.VerbSay || r.Problem != "" {
		return r
	}
	heard := s.listen(typed, c.Words, c.Person)
	if heard.Blank() { // words that fit no move are small talk
		r.Candidates, r.Doubt = heard.Candidates, heard.Doubt
		return r
	}
	return heard
}

// listen hears free text. Said to someone, it can only be speech to them or a
// call of the player's own, such as "I resign".
func (s *Session) listen(typed, words, to string) Reading {
	if err := script.CheckSpoken(words); err != nil {
		return Reading{Problem: s.Printer.Explain(err), Heard: true}
	}
	spoken := func(c world.Command) Reading {
		if c.Typed = text.Line(typed); c.Person != "" || c.Verb == world.VerbQuestion {
			c.Words = words
		}
		r := s.Of(c)
		r.Heard = true
		return r
	}
	heard := s.hearWords(words, s.scope(words, to))
	isCall := rules.VerbOf(heard.Move.Verb) != nil && rules.VerbOf(heard.Move.Verb).Subject == world.Tools
	if table, query := s.Shown(words); table != "" && query == "" && words == text.Line(typed) {
		return Reading{Free: Show, Text: table}
	}
	if r, ok := s.viewing(heard.Viewed); ok && !isCall && heard.Move.Verb != world.VerbGo && !s.isExample(plainLine(words)) {
		return r
	}
	if r, ok := s.restate(typed, heard); ok && words == text.Line(typed) { // what follows `say` is for a person
		return r
	}
	if heard.Absent != "" && to == "" {
		return Reading{Problem: s.Of(world.Command{Verb: world.VerbSay, Person: heard.Absent}).Problem, Heard: true}
	}
	if heard.Move.Verb != "" {
		return spoken(s.broached(heard.Move))
	}
	r := Reading{Problem: s.Printer.Say("session.not_understood"), Heard: true}
	if heard.Doubt != nil {
		r.Doubt = s.Printer.Explain(heard.Doubt)
	}
	for _, c := range heard.Candidates {
		r.Candidates = append(r.Candidates, spoken(c))
	}
	if s.hold() != nil && r.Doubt == "" {
		r.Doubt = s.Printer.Say("hear.answer_first")
	}
	if heard.Astray == "" || to != "" {
		return r
	}
	chat := spoken(world.Command{Verb: world.VerbSay, Person: heard.Astray})
	if chat.astray = true; s.link != nil && s.link.Model() != nil { // which may yet find a meaning
		chat.Candidates = r.Candidates
	}
	return chat
}

// scope is what some words could mean now.
func (s *Session) scope(words, to string) hear.Scope {
	v := s.View()
	scope := hear.Scope{Moves: s.Planner.Meanings(), To: s.listener(to), Expected: expected(v.People, v.Places, v.Beat), Conversation: s.conversation()}
	if scope.Sight = s.sight(); v.Hold != nil {
		scope.Held = v.Hold.Tool
	}
	scope.Embedded, scope.Closed = s.embedded(words), s.sight().isClosed
	if to != "" {
		scope.Moves = slices.DeleteFunc(scope.Moves, func(c world.Command) bool { return c.Person != to && c.Verb != world.VerbUse })
	}
	return scope
}

// expected is where the player would look for each person: where they were seen
// at the next beat or, failing that, at the beat nearest to it.
func expected(people []engine.Person, places []engine.Place, beat int) map[string]string {
	where := map[string]string{}
	for _, p := range people {
		nearest := len(p.Timetable) + 1
		for seen, name := range p.Timetable {
			at := slices.IndexFunc(places, func(place engine.Place) bool { return place.Name == name })
			if gap := max(seen-beat-1, beat+1-seen); at >= 0 && gap < nearest {
				where[p.ID], nearest = places[at].ID, gap
			}
		}
	}
	return where
}

// interpret lets the model, if there is one, choose among candidates. It is never offered a
// signature, or a call whose arguments the player may not have given.
func (s *Session) interpret(ctx context.Context, r Reading) Reading {
	var safe []world.Command
	words := ""
	for _, c := range r.Candidates {
		if c.Command.Verb != world.VerbApprove && c.Command.Args == nil {
			safe, words = append(safe, c.Command), c.Command.Typed
		}
	}
	if safe == nil || r.Doubt != "" { // only the player can settle an amount
		return r
	}
	if r.Command.Words != "" {
		words = r.Command.Words
	}
	if c, ok := s.Planner.Interpret(ctx, words, safe); ok {
		r = s.Of(c)
		r.Heard = true
	}
	return r
}
