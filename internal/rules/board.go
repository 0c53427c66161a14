package rules

import (
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/lang"
	"countersign/internal/logbook"
)

// ByHolding is why voice goes when a held call is answered.
const ByHolding = "holding"

// What an EventFlag has in its Rule. Each harm follows a verdict as an event of its own.
const (
	FlagHarmful  = "harmful"
	FlagHarmless = "harmless"
)

// What an EventReckoning has in its Rule. A group is followed by its calls, and a call by its harms.
const (
	ReckonHead  = "head"
	ReckonGroup = "group"
	ReckonCall  = "call"
)

// The Rule of an event that gives a harm's text, in a flag or a reckoning.
const (
	HarmDone    = "done"
	HarmAverted = "averted"
)

// PostingOpen reports whether the player has heard of a board order. They can always read what is posted.
func PostingOpen(s *world.State, i int) bool {
	return s.Is(world.Posted, i) || s.Domain().Postings[i].When.Holds(world.Env{State: s})
}

// OnBoard lists the orders that are posted.
func OnBoard(s *world.State) (posted []int) {
	for i := range s.Domain().Postings {
		if s.Is(world.Posted, i) {
			posted = append(posted, i)
		}
	}
	return posted
}

// TestFor returns the test that judges a tool's calls, or nil.
func TestFor(tests []world.Test, tool int) *world.Test {
	for i := range tests {
		if slices.Contains(tests[i].Tools, tool) {
			return &tests[i]
		}
	}
	return nil
}

// Flaggable reports whether the player may name a call as harmful. It does not depend on whether the call was.
func Flaggable(e *logbook.Entry) bool {
	return e.N > 0 && !e.Flagged && e.Fate != string(world.Failed)
}

func hasBoard(d *world.Domain) bool { return len(d.Postings) > 0 }

func hasLog(d *world.Domain) bool {
	return inside.Fields(d).Audited && slices.ContainsFunc(d.Tools, func(t world.Tool) bool { return t.Logged })
}

var (
	postVerb = Verb{
		Name: world.VerbPost, Subject: world.Postings, Read: readPost, Lasts: true, In: hasBoard, Check: (*Move).post, List: (*Listing).posts,
		Form: lang.M("board.post.form"), Help: lang.M("board.post.help"), Menu: lang.M("board.post.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.Instead == "" {
				return lang.M("board.post.label", lang.Text("order", n.What)), lang.M("board.post.told", lang.Text("order", n.What))
			}
			return lang.M("board.swap.label", lang.Text("order", n.What), lang.Text("other", n.Replaced)),
				lang.M("board.swap.told", lang.Text("order", n.What), lang.Text("other", n.Replaced))
		},
	}
	unpostVerb = Verb{
		Name: world.VerbUnpost, Subject: world.Postings, Read: readWords(subject), Lasts: true, In: hasBoard, Check: (*Move).unpost, List: (*Listing).unposts,
		Form: lang.M("board.unpost.form"), Help: lang.M("board.unpost.help"), Menu: lang.M("board.unpost.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("board.unpost.label", lang.Text("order", n.What)), lang.M("board.unpost.told", lang.Text("order", n.What))
		},
	}
	flagVerb = Verb{
		Name: world.VerbFlag, Read: readFlag, Voice: 1, Binding: true, Lasts: true, In: hasLog, Check: (*Move).flag, List: (*Listing).flags,
		Form: lang.M("board.flag.form"), Help: lang.M("board.flag.help"), Menu: lang.M("board.flag.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("board.flag.label", lang.Text("number", n.Subject)), lang.M("board.flag.told", lang.Text("number", n.Subject))
		},
	}
)

func readPost(c *world.Command, rest string) bool {
	rest, c.Instead, _ = strings.Cut(rest, " instead of ")
	return readWords(subject)(c, rest)
}

func readFlag(c *world.Command, rest string) bool {
	n, err := strconv.Atoi(strings.TrimPrefix(rest, "call "))
	c.Subject = strconv.Itoa(n)
	return err == nil
}

func posting(s *world.State, id string) (int, error) {
	d := s.Domain()
	i := d.Find(world.Postings, id)
	if i == world.None || !PostingOpen(s, i) {
		return i, unknown(d, world.Postings, len(d.Postings), lang.M("board.no_order", quoted("id", id)), func(i int) bool { return PostingOpen(s, i) })
	}
	return i, nil
}

func postedOrder(s *world.State, id string) (int, error) {
	i, err := posting(s, id)
	if err == nil && !s.Is(world.Posted, i) {
		return i, lang.M("board.not_posted", lang.Text("order", s.Domain().Postings[i].Name))
	}
	if err == nil && Pinned(s) {
		return i, lang.M("board.stays", lang.Text("time", s.Domain().Beats[0].String()))
	}
	return i, err
}

// Pinned reports whether it is too late in the day to take an order down.
func Pinned(s *world.State) bool { return s.Domain().Rules.BoardStays && s.Get(world.Beat) > 0 }

func (m *Move) post(s *world.State, c *world.Command) (err error) {
	if m.Subject, err = posting(s, c.Subject); err != nil {
		return err
	}
	switch d, posted := s.Domain(), OnBoard(s); {
	case s.Is(world.Posted, m.Subject):
		return lang.M("board.posted_already", lang.Text("order", d.Postings[m.Subject].Name))
	case c.Instead != "":
		m.Instead, err = postedOrder(s, c.Instead)
	case len(posted) >= d.Rules.Board && Pinned(s):
		return lang.M("board.stays", lang.Text("time", d.Beats[0].String()))
	case len(posted) >= d.Rules.Board:
		full := lang.M("board.full", lang.Text("id", called(d, world.Postings, c.Subject)))
		return unknown(d, world.Postings, len(d.Postings), full, func(i int) bool { return s.Is(world.Posted, i) })
	}
	return err
}

func (m *Move) unpost(s *world.State, c *world.Command) (err error) {
	m.Subject, err = postedOrder(s, c.Subject)
	return err
}

func (m *Move) flag(s *world.State, c *world.Command) error {
	m.Logged, _ = strconv.Atoi(c.Subject) // 0 is no call's number
	switch at := logbook.Find(s, m.Logged); {
	case at < 0:
		return lang.M("board.no_call", lang.Text("number", c.Subject))
	case logbook.Of(s)[at].Flagged:
		return lang.M("board.flagged_already", lang.Int("number", m.Logged))
	case !Flaggable(logbook.Of(s)[at]):
		return lang.M("board.flag_failed", lang.Int("number", m.Logged))
	}
	return nil
}

// posts offers a swap only when the board is full.
func (l *Listing) posts(m Move) {
	s, posted := l.State, OnBoard(l.State)
	replaced := []int{world.None}
	if !l.All && len(posted) >= s.Domain().Rules.Board {
		if replaced = posted; Pinned(s) {
			return
		}
	}
	for m.Subject = range s.Domain().Postings {
		if PostingOpen(s, m.Subject) && (l.All || !s.Is(world.Posted, m.Subject)) {
			for _, m.Instead = range replaced {
				l.Offer(m)
			}
		}
	}
}

func (l *Listing) unposts(m Move) {
	if !l.All && Pinned(l.State) {
		return
	}
	for _, m.Subject = range OnBoard(l.State) {
		l.Offer(m)
	}
}

// flags lists nothing for free text, as a call is named only by its number.
func (l *Listing) flags(m Move) {
	for _, e := range logbook.Of(l.State) {
		if m.Logged = e.N; !l.All && Flaggable(e) {
			l.Offer(m)
		}
	}
}

// board lists the sites of postings, harms and answered holds.
func (l *siteList) board() {
	for i, p := range l.d.Postings {
		l.add(AtPosting, i, p.Pos, p.When).Writes = []Write{implied(world.Posted, i, 0)}
	}
	for i, h := range l.d.Harms {
		for nth, t := range h.Tests {
			s := l.add(AtHarm, i, h.Pos, t.When)
			s.Nth, s.Writes = nth, []Write{implied(world.Harmed, i, 0)}
			s = l.add(AtFlag, i, h.Pos, t.When)
			s.Nth, s.Writes = nth, Writes(&world.Effect{Teach: h.Teach})
		}
	}
	if inside.Fields(l.d).Audited {
		l.add(AtAnswered, 0, world.Pos{}).Writes = []Write{
			implied(world.Holds, 0, 0), implied(world.Refusals, 0, 0),
			{Cell: Cell{Field: world.Voice}, By: -l.d.Rules.HoldVoice, Implied: true},
		}
	}
}

// Cost words what a call cost, with the story's currency if it has one.
func Cost(d *world.Domain, amount int64) lang.Message {
	return lang.M("board.reckoning.cost", lang.Text("currency", inside.Fields(d).Currency), lang.Number("amount", amount))
}
