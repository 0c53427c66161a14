package web

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/game/internal/serve/host"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// A game is a session, and what its page remembers from one request to the next.
type game struct {
	session *session.Session
	tongue  *tongue
	token   string
	last    outcome
	sent    string   // the last line
	menu    string   // the one that is open
	tools   []string // those to use when the moves were last drawn; nil before that
	listed  int      // how many moves there were then

	named *engine.View // whose moment is name
	name  string
}

// An outcome is what the last form came to. It shows until the next.
type outcome struct {
	Added    []engine.Line // to the day's lines
	Lines    []engine.Line // any others
	Evening  []engine.Line // the last of a day that has just ended
	Rejected string
	Notices  []string
	Choices  []choice
	Asks     bool   // for a yes or a no
	Advice   bool   // and it is the Advisor who asks
	Typed    string // a line to be mended

	rows       *session.Rows
	questioned bool
	page       string // where it shows; "" is the scene
}

type choice struct {
	Number int
	Label  string
}

// moment names the game as it stands. A form is good only for the moment at which it was drawn.
func (g *game) moment() string {
	if v := g.session.View(); v != g.named {
		g.named, g.name = v, digest(v.Title, strconv.FormatInt(v.Seed, 10), strconv.Itoa(v.Step), g.session.Hash())
	}
	return g.name
}

// play takes a form, and returns the address at which to read what came of it.
func (g *game) play(ctx context.Context, form url.Values) (location string) {
	s, line := g.session, form.Get("line")
	if err := host.CheckLine(line + spell(form)); err != nil {
		g.last = outcome{Rejected: s.Printer.Explain(err)}
		return "/#new"
	}
	if form.Get("at") != g.moment() {
		g.last.Rejected, g.last.page = s.Printer.Say("web.stale"), ""
		if line != g.sent { // or it is the same form again
			g.last.Typed = text.Line(line)
		}
		return "/#new"
	}
	g.sent = line
	before := s.View()
	reply, err := g.feed(ctx, form)
	g.last = g.outcomeOf(&reply, before)
	if err != nil {
		g.last.Rejected = s.Printer.Explain(err)
	}
	if g.last.Rejected != "" || reply.Move.Candidates != nil && !reply.Result.Changed {
		g.last.Typed = text.Line(line)
	}
	needsScene := reply.Wait != session.ForMove || s.View().Day != before.Day
	if page := form.Get("page"); slices.Contains(books, page) && !needsScene {
		g.last.page = page
	}
	return "/" + g.last.page + "#new"
}

func (g *game) feed(ctx context.Context, form url.Values) (session.Reply, error) {
	s, seen := g.session, session.Ticket{Call: form.Get("call"), Question: form.Get("question")}
	line := form.Get("line")
	switch {
	case form.Has("agree"):
		return s.Confirm(ctx, seen, form.Get("agree") == "yes")
	case form.Has("move"):
		line = spell(form)
		// Typed, this word would sign a call to a tool of the same name.
		if c, err := script.Parse(line); err == nil && c.Verb == world.VerbQuestion {
			return s.Pick(ctx, seen, s.Of(c))
		}
	case form.Get("previewed") != "":
		if r := s.Read(line); previewed(r) == form.Get("previewed") {
			return s.Pick(ctx, seen, r)
		}
	}
	return s.Line(ctx, seen, line)
}

// spell makes a script line of a button's move and the fields that go with it.
func spell(form url.Values) string {
	words := append([]string{form.Get("move")}, form["with"]...)
	for _, field := range slices.Sorted(maps.Keys(form)) {
		if name, ok := strings.CutPrefix(field, "arg-"); ok {
			words = append(words, name+"="+text.Line(form.Get(field)))
		}
	}
	return text.Line(strings.Join(words, " "))
}

func (g *game) outcomeOf(r *session.Reply, before *engine.View) outcome {
	p, v := g.session.Printer, g.session.View()
	o := outcome{Notices: r.Notices, Asks: r.Wait.Asks(), Advice: r.Wait == session.ForAdvice, rows: r.Rows}
	o.questioned = r.Move.Command.Verb == world.VerbQuestion
	if r.Rejected != "" {
		o.Rejected = p.Say("turn.not_played", lang.Text("reason", strings.TrimSuffix(r.Rejected, ".")))
	}
	if r.Wait == session.Left {
		o.Notices = append(o.Notices, p.Say("web.cookie"))
	}
	for i, c := range r.Choices {
		o.Choices = append(o.Choices, choice{i + 1, c.Label})
	}
	if end := slices.IndexFunc(r.Lines, func(l engine.Line) bool { return l.Kind == engine.LineEnding }); end >= 0 && r.Result.Changed {
		o.Evening = r.Lines[:end]
		return o
	}
	o.Added = v.Today[min(len(before.Today), len(v.Today)):]
	if r.Rows == nil {
		o.Lines = slices.DeleteFunc(slices.Concat(r.Earlier, r.Lines), func(l engine.Line) bool {
			return slices.ContainsFunc(o.Added, func(a engine.Line) bool { return a.Text == l.Text })
		})
	}
	return o
}

// A preview says what a line would do. Sent back with the line, its Proof spares the player a read-back.
type preview struct {
	engine.Forecast
	Problem, Proof string
}

// previewed is "" for what a preview cannot stand in for, such as a signature.
func previewed(r session.Reading) string {
	if c := r.Command; r.Problem == "" && c.Verb != "" && c.Verb != world.VerbApprove {
		return digest(c.String())
	}
	return ""
}

func (g *game) preview(ctx context.Context, line string) preview {
	s := g.session
	if err := host.CheckLine(line); err != nil {
		return preview{Problem: s.Printer.Explain(err)}
	}
	if g.last.Asks || g.last.Choices != nil && strings.Trim(line, "0123456789 ") == "" { // it answers what was asked
		return preview{}
	}
	switch r := s.Heed(ctx, line); {
	case r.Free != "":
		return preview{Forecast: engine.Forecast{Label: s.Printer.Say("turn.free", lang.Text("move", s.Called(r.Free)))}}
	case r.Blank() && r.Candidates != nil:
		return preview{Forecast: engine.Forecast{Outlook: s.Printer.Say("turn.unsure")}}
	default:
		return preview{r.Forecast, r.Problem, previewed(r)}
	}
}
