// Package plain is the game line by line, for screen readers and pipes. It
// draws nothing and never rewrites what it has printed.
package plain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Options are what a game is played with. Link and Watcher may be nil.
type Options struct {
	Session *session.Session
	Notices []string
	Link    session.Link
	Watcher session.Watcher
	Width   int // of the terminal, at which lines are broken between words; 0 leaves them whole
}

type game struct {
	*lang.Printer
	session *session.Session
	in      *bufio.Scanner
	out     *bufio.Writer
	signs   *strings.Replacer
	width   int
}

// Run plays until the input ends or says quit.
func Run(ctx context.Context, o Options, in io.Reader, out io.Writer) error {
	s := o.Session
	s.Join(o.Link, o.Watcher)
	g := &game{Printer: s.Printer, session: s, in: bufio.NewScanner(text.Decode(in)), out: bufio.NewWriter(out), width: o.Width}
	g.in.Buffer(nil, script.MostBytes+len("\r\n"))
	g.signs = strings.NewReplacer(" → ", g.Say("plain.arrow"), " · ", ", ", "`", "")
	g.write(o.Notices...)
	reply := s.Open()
	g.show(&reply)
	g.write(g.Say("plain.welcome"))
	for reply.Wait != session.Left {
		var err error
		switch line, more := g.read(reply.Wait); {
		case more:
			reply, err = s.Line(ctx, reply.Ticket, line)
		case reply.Wait.Asks(): // the end of the input is never a yes
			reply, err = s.Confirm(ctx, reply.Ticket, false)
		default:
			reply = session.Reply{Wait: session.Left}
		}
		if g.show(&reply); err != nil {
			return errors.Join(lang.M("plain.not_made", lang.Cause("cause", err)), g.out.Flush())
		}
	}
	if errors.Is(g.in.Err(), bufio.ErrTooLong) {
		return lang.M("plain.too_long")
	}
	return errors.Join(g.in.Err(), g.out.Flush())
}

var prompts = map[session.Wait]string{
	session.ForAnswer:    "plain.prompt.answer",
	session.ForConsent:   "plain.prompt.consent",
	session.ForSignature: "plain.prompt.signature",
	session.ForAdvice:    "plain.prompt.advice",
	session.Won:          "plain.prompt.won",
}

func (g *game) prompt(wait session.Wait) string {
	if id, ok := prompts[wait]; ok {
		return g.Say(id)
	}
	v := g.session.View()
	return g.Say("plain.prompt.move", lang.Text("time", v.Time.String()), lang.Int("voice", v.Voice), lang.Text("voice_word", v.Words.Voice))
}

// read prompts for a line, and reports false when there are no more.
func (g *game) read(wait session.Wait) (line string, more bool) {
	fmt.Fprint(g.out, text.Clean(g.prompt(wait)), "> ")
	more = g.out.Flush() == nil && g.in.Scan()
	fmt.Fprintln(g.out)
	return g.in.Text(), more
}

func (g *game) show(r *session.Reply) {
	r.Arrange()
	g.lines(r.Earlier)
	g.lines(r.Lines)
	if r.Rejected != "" {
		g.write(g.Say("plain.not_done", lang.Text("reason", r.Rejected)))
	}
	for i, c := range r.Choices {
		g.write(g.Say("plain.choice", lang.Int("number", i+1), lang.Text("choice", c.Label)))
	}
	if r.Moves != nil {
		g.write(g.Say("plain.choose"))
	}
	if r.Move.Free == session.Help {
		g.write(g.Say("plain.help"))
	}
	g.write(r.Notices...)
	g.lines(r.Terms)
	if r.Spent != "" {
		g.write(r.Spent)
	}
	if r.Result.Changed && r.Wait == session.Won {
		v := g.session.View()
		end := lang.M("plain.won", lang.Text("day_word", v.Words.Day), lang.Int("day", v.Day), lang.Int("known", len(v.Notes)), lang.Int("count", v.FactsTotal))
		if v.Lost {
			end = lang.M("plain.lost", lang.Text("day_word", v.Words.Day), lang.Int("day", v.Day), lang.Int("known", len(v.Notes)), lang.Int("count", v.FactsTotal))
		}
		g.write(g.Print(end))
	}
}

func (g *game) lines(lines []engine.Line) {
	introduced := false // the line before leads into a chain of causes, or is part of one
	for i, l := range lines {
		isLink := l.Kind == engine.LineCause || l.Kind == engine.LineBlank
		switch {
		case l.Kind == engine.LineEnding:
			g.write("", g.Say("plain.ending", lang.Text("ending", l.Text)))
		case l.Kind == engine.LineDay && i > 0:
			g.write("", l.Text)
		case isLink && !introduced:
			g.write(g.Say("plain.chain"), g.session.Plain(l))
		default:
			g.write(g.session.Plain(l))
		}
		introduced = isLink || l.Kind == session.LineInfo
	}
}

// A blank stands alone, so that underscores within an argument stay as they are.
var (
	explainedBlank = regexp.MustCompile(`(^|\s)_{8} \(`)
	blank          = regexp.MustCompile(`(?m)(^|\s)_{8}$`)
)

// A meter's arrow leads from a signed change, where any other leads from the value before.
var meterArrow = regexp.MustCompile(`[^:] [+-]\d+ → `)

// write prints lines, with words for the signs that a screen reader would spell out or skip.
func (g *game) write(lines ...string) {
	for _, line := range lines {
		line = explainedBlank.ReplaceAllString(text.Clean(line), "$1(")
		line = blank.ReplaceAllStringFunc(line, func(match string) string { return strings.TrimRight(match, "_") + g.Say("plain.blank") })
		line = meterArrow.ReplaceAllStringFunc(line, func(match string) string { return strings.TrimSuffix(match, " → ") + g.Say("plain.arrow_sum") })
		fmt.Fprintln(g.out, ansi.Wrap(g.signs.Replace(line), g.width, ""))
	}
}
