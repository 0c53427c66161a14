package session

import (
	"context"
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// A Free move changes nothing. It is named by the word that is typed.
type Free string

// The free moves that a front end may have a screen or a menu item for.
const (
	Look    Free = "look"
	Notes   Free = "notes"
	Why     Free = "why"
	Hint    Free = "hint"
	Moves   Free = "moves"
	Help    Free = "help"
	Show    Free = "show"
	Talk    Free = "talk"
	Debrief Free = "debrief"

	Map       Free = "map"
	Inventory Free = "inventory"
	Orders    Free = "orders"
	Log       Free = "log"
)

// A freeMove is all that is known of one.
type freeMove struct {
	word             Free
	name, form, help lang.Message
	takes            takes
	scriptOnly       bool       // a tester's tool, which can see secrets
	with             world.Verb // if set, only a story that has this verb has it
	// knows, if set, reports whether the words name something. If not, a typed line is heard as free text.
	knows  func(s *Session, words string) bool
	answer func(s *Session, ctx context.Context, words string) (Reply, error)
}

// takes says what may follow a free move's word.
type takes uint8

const (
	noWords takes = iota
	anyWords
	someWords
)

// freeMoves is in the order of the help. It is filled in late because help reads it.
var freeMoves []freeMove

func init() {
	freeMoves = []freeMove{
		{word: Look, name: lang.M("free.look.name"), form: lang.M("free.look.form"), help: lang.M("free.look.help"), answer: (*Session).look},
		{word: Notes, name: lang.M("free.notes.name"), form: lang.M("free.notes.form"), help: lang.M("free.notes.help"), takes: anyWords, answer: (*Session).notes},
		{word: Map, name: lang.M("free.map.name"), form: lang.M("map.form"), help: lang.M("map.help"), answer: (*Session).drawMap},
		{word: Inventory, name: lang.M("free.inventory.name"), form: lang.M("thing.inventory.form"), help: lang.M("thing.inventory.help"), with: world.VerbExamine, answer: (*Session).inventory},
		{word: Show, name: lang.M("free.show.name"), form: lang.M("show.form"), help: lang.M("show.help"), takes: anyWords, knows: (*Session).showable, answer: (*Session).show},
		{word: Orders, name: lang.M("free.orders.name"), form: lang.M("board.orders.form"), help: lang.M("board.orders.help"), with: world.VerbPost, answer: (*Session).orders},
		{word: Log, name: lang.M("free.log.name"), form: lang.M("board.log.form"), help: lang.M("board.log.help"), with: world.VerbFlag, takes: anyWords, answer: (*Session).log},
		{word: Why, name: lang.M("free.why.name"), form: lang.M("free.why.form"), help: lang.M("free.why.help"), takes: anyWords, knows: (*Session).isPerson, answer: (*Session).why},
		{word: Talk, name: lang.M("free.talk.name"), form: lang.M("free.talk.form"), help: lang.M("free.talk.help"), takes: anyWords, knows: (*Session).isPartner, answer: (*Session).talk},
		{word: Debrief, name: lang.M("free.debrief.name"), form: lang.M("free.debrief.form"), help: lang.M("free.debrief.help"), takes: anyWords, knows: namesMarkdown, answer: (*Session).debrief},
		{word: Hint, name: lang.M("free.hint.name"), form: lang.M("free.hint.form"), help: lang.M("free.hint.help"), answer: (*Session).giveHint},
		{word: Moves, name: lang.M("free.moves.name"), form: lang.M("free.moves.form"), help: lang.M("free.moves.help"), answer: (*Session).moves},
		{word: Help, name: lang.M("free.help.name"), form: lang.M("free.help.form"), help: lang.M("free.help.help"), answer: (*Session).help},
		{word: expectWord, form: lang.M("free.expect.form"), takes: someWords, scriptOnly: true, answer: (*Session).expect},
	}
}

// row returns nil for a word that is no free move.
func (f Free) row() *freeMove {
	if i := slices.IndexFunc(freeMoves, func(row freeMove) bool { return row.word == f }); i >= 0 {
		return &freeMoves[i]
	}
	return nil
}

// Called is the player's word for a free move.
func (s *Session) Called(f Free) string {
	if row := f.row(); row != nil && !row.scriptOnly {
		return s.Printer.Print(row.name)
	}
	return string(f)
}

// FreeMoves lists those that a player may type.
func (s *Session) FreeMoves() (words []Free) {
	for _, f := range freeMoves {
		if s.offers(&f) {
			words = append(words, f.word)
		}
	}
	return words
}

func (s *Session) offers(f *freeMove) bool { return !f.scriptOnly && (f.with == "" || s.Has(f.with)) }

// Usage says how each of the story's moves is written and what it does.
func (s *Session) Usage() (rows [][2]string) {
	p := s.Printer
	for _, v := range rules.Verbs {
		if v.Has(s.domain()) {
			rows = append(rows, [2]string{p.Print(v.Form), p.Print(v.Help)})
		}
	}
	for _, f := range s.FreeMoves() {
		rows = append(rows, [2]string{p.Print(f.row().form), p.Print(f.row().help)})
	}
	return rows
}

// parse reads a line's form, and looks nothing up.
func parse(line string) (r Reading, err error) {
	word, words, _ := script.Split(line) // if that fails, so will Parse
	switch f := Free(word).row(); {
	case f == nil:
		r.Command, err = script.Parse(line)
		return r, err
	case f.takes == noWords && words != "", f.takes == someWords && words == "":
		return r, script.Misused(f.form)
	default:
		return Reading{Free: f.word, Text: words}, nil
	}
}

// meant reports whether a player who typed a free move's word meant that move.
func (s *Session) meant(r Reading) bool {
	f := r.Free.row()
	return s.offers(f) && (r.Text == "" || f.knows == nil || f.knows(s, r.Text))
}

func (s *Session) giveHint(ctx context.Context, _ string) (Reply, error) {
	return Reply{Lines: s.hint(ctx)}, nil
}

func (s *Session) moves(context.Context, string) (Reply, error) {
	reply := Reply{Moves: s.Planner.Moves([]world.Command{})}
	for _, c := range reply.Moves {
		reply.Lines = append(reply.Lines, info(s.spell(c)))
	}
	return reply, nil
}

func (s *Session) help(context.Context, string) (reply Reply, _ error) {
	for _, u := range s.Usage() {
		reply.Lines = append(reply.Lines, engine.Line{Kind: LineInfo, Label: u[0], Text: u[1]})
	}
	return reply, nil
}
