package replay

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

// A Match is a step that a search found. Its JSON keys are promised for good.
type Match struct {
	Step int    `json:"step"`
	Day  int    `json:"day"`
	Move string `json:"move"`

	detail string // what about it matched
}

// A Search goes through a game's steps in order.
type Search struct {
	Sought  lang.Message // how the query was taken
	Matches []Match

	game Game
	say  *lang.Printer
	next int
	test func(context.Context, *world.Step) (detail string, found bool, err error)
}

const (
	holdQuery      = "hold"
	conditionSigns = "()<>="
)

// NewSearch takes a query for words if it is quoted; or else for the first that fits of
// "hold", a person's id, a tool's, a condition and words. With a condition's signs it must be one.
func NewSearch(g Game, say *lang.Printer, query string) (*Search, error) {
	s := &Search{game: g, say: say}
	query = text.Line(query)
	id, words := strings.ToLower(query), strings.TrimSpace(strings.Trim(query, `"“”`))
	isQuoted := strings.IndexAny(query, `"“`) == 0
	_, unreadable := scenario.Expectation(g.Domain, query, func() scenario.Past { return scenario.Past{} })
	switch {
	case words == "":
		return nil, lang.M("replay.find.empty")
	case isQuoted:
		s.forWords(words)
	case id == holdQuery:
		s.forEvents(lang.M("replay.find.holds"), func(e *world.Event) bool { return e.Kind == world.EventHold })
	case g.Domain.Find(world.People, id) != world.None:
		s.forEvents(lang.M("replay.find.person", lang.Text("id", id)), func(e *world.Event) bool { return involves(e, id) })
	case g.Domain.Find(world.Tools, id) != world.None:
		s.forEvents(lang.M("replay.find.tool", lang.Text("id", id)), func(e *world.Event) bool { return calls(e, id) })
	case unreadable == nil:
		s.forCondition(query)
	case strings.ContainsAny(query, conditionSigns):
		return nil, lang.M("replay.find.unreadable", lang.Cause("cause", unreadable))
	default:
		s.forWords(query)
	}
	return s, nil
}

// involves leaves out being seen, and the meters that each dawn sets.
func involves(e *world.Event, person string) bool {
	return e.Person == person && e.Kind != world.EventSight || e.Kind == world.EventCheck && e.Subject == person
}

func calls(e *world.Event, tool string) bool {
	return e.Subject == tool && (e.Kind == world.EventCall || e.Kind == world.EventHold || e.Kind == world.EventAnswer)
}

func (s *Search) forEvents(sought lang.Message, wanted func(*world.Event) bool) {
	s.Sought = sought
	s.test = func(_ context.Context, step *world.Step) (string, bool, error) {
		for i := range step.Events {
			if e := &step.Events[i]; wanted(e) && !isWaking(step.Events, i) {
				return describe(step.Events[i:]), true, nil
			}
		}
		return "", false, nil
	}
}

// isWaking reports whether an event only sets a meter or a plan for a new day.
func isWaking(events []world.Event, i int) bool {
	kind := events[i].Kind
	return (kind == world.EventMeter || kind == world.EventPlan) && i >= len(beforeDawn(events))
}

func beforeDawn(events []world.Event) []world.Event {
	if i := slices.IndexFunc(events, func(e world.Event) bool { return e.Kind == world.EventDawn }); i >= 0 {
		return events[:i]
	}
	return events
}

func (s *Search) forWords(words string) {
	s.Sought, words = lang.M("replay.find.words", lang.Text("words", words)), strings.ToLower(words)
	s.test = func(ctx context.Context, step *world.Step) (string, bool, error) {
		p, err := readPage(ctx, s.say, s.game.Journal, s.game.Domain, step.N)
		for _, line := range slices.Concat(p.story, p.secrets, []string{step.Command.String()}) {
			if line = text.Line(line); strings.Contains(strings.ToLower(line), words) {
				return line, true, err
			}
		}
		return "", false, err
	}
}

// forCondition finds the steps at which a condition comes to hold, if only at a dusk that the night undoes.
func (s *Search) forCondition(condition string) {
	s.Sought = lang.M("replay.find.condition", lang.Text("condition", condition))
	held, ended := false, ""
	s.test = func(ctx context.Context, step *world.Step) (detail string, found bool, err error) {
		ending := endingOf(step.Events)
		ended = cmp.Or(ending, ended)
		var unread error
		e, err := scenario.Expectation(s.game.Domain, condition, func() scenario.Past {
			var p page
			p, unread = readPage(ctx, s.say, s.game.Journal, s.game.Domain, step.N)
			return scenario.Past{Ended: ended, Shown: text.Line(strings.Join(p.story, " "))}
		})
		state, lost := s.game.after(step.N)
		dusk, unplayed := s.game.dusk(ctx, step)
		if err = cmp.Or(err, unread, lost, unplayed); err != nil {
			return "", false, err
		}
		before := held
		held = e.Holds(world.Env{State: state})
		atDusk := dusk != nil && e.Holds(world.Env{State: dusk})
		if atDusk && !held {
			detail = s.say.Say("replay.find.at_dusk")
		}
		lapsed := dusk != nil && !atDusk // so holding in the morning is holding anew
		return detail, atDusk && !before || held && (!before || lapsed), nil
	}
}

// Done reports whether every step has been searched.
func (s *Search) Done() bool { return s.next > s.game.Journal.Last() }

// Advance searches up to so many more steps.
func (s *Search) Advance(ctx context.Context, steps int) error {
	for ; steps > 0 && !s.Done(); steps-- {
		step, err := s.game.Journal.Step(s.next)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		detail, found, err := s.test(ctx, &step)
		if err != nil {
			return err
		}
		if s.next++; found {
			s.Matches = append(s.Matches, Match{step.N, max(step.Day, 1), step.Command.String(), detail})
		}
	}
	return nil
}

const mostMatches = 50

// Print lists the first matches.
func (s *Search) Print(out io.Writer) error {
	lines := []string{s.say.Say("replay.find.found", lang.Nested("sought", s.Sought), lang.Int("count", len(s.Matches)))}
	for _, m := range s.Matches[:min(len(s.Matches), mostMatches)] {
		lines = append(lines, heading(s.say, s.game.Journal, m.Step, m.Day, m.Move))
		if m.detail != "" {
			lines = append(lines, "  "+clip(m.detail))
		}
	}
	if more := len(s.Matches) - mostMatches; more > 0 {
		lines = append(lines, s.say.Say("replay.find.more", lang.Int("count", more)))
	}
	_, err := fmt.Fprintln(out, text.Clean(strings.Join(lines, "\n")))
	return err
}
