// Package plain is the game line by line, for screen readers and pipes. It
// draws nothing and never rewrites what it has printed.
package plain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// Options are what a game is played with. Watcher may be nil.
type Options struct {
	Session *session.Session
	Notices []string
	Link    *models.Link
	Watcher Watcher
}

// A Watcher follows a scenario's files.
type Watcher interface {
	Changed() bool
	Played(world.Command)
	Reload(context.Context) (s *session.Session, notice string, err error)
}

type game struct {
	Options
	in      *bufio.Scanner
	out     *bufio.Writer
	again   bool             // the last line read was no answer to the question, and is the next move
	offered []session.Choice // what a number would pick
}

// Run plays until the input ends or says quit.
func Run(ctx context.Context, o Options, in io.Reader, out io.Writer) error {
	g := &game{Options: o, in: bufio.NewScanner(text.Decode(in)), out: bufio.NewWriter(out)}
	g.in.Buffer(nil, script.MostBytes+len("\r\n"))
	g.Session.Planner.UseModel(g.Link.Model())
	for _, notice := range o.Notices {
		g.say("%s", notice)
	}
	g.lines(g.Session.Opening())
	g.say("Say what you do in your own words. Type moves for a list, help for help, or quit.")
	for {
		line, ok := g.read(g.status())
		if word := strings.ToLower(line); !ok || word == "quit" || word == "exit" {
			break
		}
		if unseen := g.reload(ctx); unseen && g.Session.Read(line).Command.Verb == world.VerbApprove {
			g.say("%s", g.Session.Printer.Say("plain.hold_changed"))
			continue
		}
		if err := g.turn(ctx, line); err != nil {
			return errors.Join(fmt.Errorf("the move was not made: %w", err), g.out.Flush())
		}
	}
	if errors.Is(g.in.Err(), bufio.ErrTooLong) {
		return errors.New("a line is over the limit of 64 KiB; type one move to a line")
	}
	return errors.Join(g.in.Err(), g.out.Flush())
}

func (g *game) status() string {
	switch v := g.Session.View(); {
	case v.Won:
		return "The end> "
	case v.Hold != nil:
		return "Approve or refuse> "
	default:
		return fmt.Sprintf("%s, %d %s> ", v.Time, v.Voice, v.Words.Voice)
	}
}

// read prompts for a line, and reports false when there are no more.
func (g *game) read(prompt string) (string, bool) {
	if g.again {
		g.again = false
		return text.Line(g.in.Text()), true
	}
	fmt.Fprint(g.out, text.Clean(prompt))
	ok := g.out.Flush() == nil && g.in.Scan()
	fmt.Fprintln(g.out)
	return text.Line(g.in.Text()), ok
}

// confirm asks a question. A line that is no answer means no, and is the next move.
func (g *game) confirm(question string, enterMeansYes bool) bool {
	line, ok := g.read(question)
	switch strings.ToLower(line) {
	case "y", "yes":
		return true
	case "n", "no":
		return false
	case "":
		return ok && enterMeansYes
	default:
		g.again = ok
		return false
	}
}

// reload takes up changed files, and reports whether that left a call waiting that the player had not seen.
func (g *game) reload(ctx context.Context) (unseen bool) {
	if g.Watcher == nil || !g.Watcher.Changed() {
		return false
	}
	shown := g.Session.View().Hold
	s, notice, err := g.Watcher.Reload(ctx)
	if err != nil {
		g.say("Not reloaded. The last good version is still being played.\n%v", err)
		return false
	}
	g.Session, g.offered = s, nil
	s.Planner.UseModel(g.Link.Model())
	g.say("%s", notice)
	hold := s.View().Hold
	if unseen = hold != nil && !reflect.DeepEqual(hold, shown); unseen {
		g.lines(session.HoldLines(hold))
	}
	return unseen
}

func (g *game) turn(ctx context.Context, line string) error {
	g.Link.Resume()
	r, ok := g.hear(ctx, line)
	if !ok {
		return nil
	}
	if r.Command.Verb != "" {
		if advice := g.Session.Planner.Advise(ctx, r.Command); advice != "" {
			g.say("Advisor: %s", advice)
			r.Command.Advice = world.Followed
			if g.confirm("Go ahead, yes or no> ", false) {
				r.Command.Advice = world.Ignored
			}
		}
	}
	out, err := g.Session.Play(ctx, r)
	if err != nil {
		return err
	}
	if g.Watcher != nil && out.Result.Changed {
		g.Watcher.Played(r.Command)
	}
	g.outcome(r, out)
	return nil
}

// hear turns a line into a move that the player has seen and agreed to.
func (g *game) hear(ctx context.Context, line string) (r session.Reading, ok bool) {
	if n, err := strconv.Atoi(line); err == nil && n >= 1 && n <= len(g.offered) {
		if group := g.offered[n-1].Group; group != nil {
			g.list(group)
			return r, false
		}
		r, g.offered = g.offered[n-1].Move, nil
		return r, true
	}
	r = g.Session.Understand(ctx, line)
	switch {
	case r.Command.Verb == "" && r.Candidates != nil:
		if r.Doubt != "" {
			g.say("%s", r.Doubt)
		}
		g.say("That was not understood, and cost nothing. Type a number for one of these, or put it another way.")
		var nearest []session.Choice
		for _, c := range r.Candidates {
			if c.Command.Verb == world.VerbApprove && c.Problem == "" {
				g.say("To sign, type: %s", c.Command)
			} else {
				nearest = append(nearest, session.Choice{Move: c})
			}
		}
		g.offer(nearest)
	case r.Problem != "":
		g.say("Not done: %s.", strings.TrimPrefix(r.Forecast.Label+": "+r.Problem, ": "))
	case r.Heard && r.Command.Verb != world.VerbSay:
		g.say("Heard as: %s", forecast(r))
		if r.Command.Verb == world.VerbApprove {
			ok = g.confirm("Sign it, yes or no> ", false)
		} else {
			ok = g.confirm("Enter to do it, or no> ", true)
		}
		if !ok {
			g.say("Not done. It cost nothing.")
		}
	default:
		ok = !r.Blank()
	}
	return r, ok
}

func (g *game) list(moves []world.Command) {
	g.offer(g.Session.Choices(moves))
	g.say("Type a number to choose, or anything else.")
}

func (g *game) offer(choices []session.Choice) {
	g.offered = choices
	for i, c := range choices {
		if c.Group == nil {
			g.say("%d. %s", i+1, forecast(c.Move))
		} else {
			g.say("%s", g.Session.Printer.Say("plain.group", lang.Int("number", i+1), lang.Text("label", c.Label), lang.Int("count", len(c.Group))))
		}
	}
}

func forecast(r session.Reading) string {
	switch f := r.Forecast; {
	case r.Problem != "":
		return f.Label + " (" + r.Problem + ")."
	case f.Outlook != "":
		return f.Label + " (" + f.Cost + "; " + f.Outlook + ")."
	default:
		return f.Label + " (" + f.Cost + ")."
	}
}

func (g *game) outcome(r session.Reading, out session.Outcome) {
	v := g.Session.View()
	switch {
	case out.Rejected != "":
		g.say("Not done: %s.", out.Rejected)
	case r.Command.Advice == world.Followed:
		g.say("You think better of it.")
	case r.Free == script.Moves:
		var moves []world.Command
		for _, c := range out.Moves {
			if c.Verb == world.VerbApprove { // a signature is spelled out, never picked by number
				g.say("To sign, type: %s", c)
			} else {
				moves = append(moves, c)
			}
		}
		g.list(moves)
	default:
		g.lines(out.Lines)
	}
	if r.Free == script.Help {
		g.say("quit: leave the game\nAnything else is heard as one of these moves, and read back to you before it costs anything.")
	}
	if notice := g.Link.Notice(); notice != "" {
		g.say("%s", notice)
	}
	if !out.Result.Changed {
		return
	}
	if g.offered = nil; v.Hold != nil {
		g.lines(session.AskLines(g.Session.Printer, v.Hold))
	}
	if v.Won {
		g.say("The end. You won on %s %d, knowing %d of %d facts. Thank you for playing.", v.Words.Day, v.Day, len(v.Notes), v.FactsTotal)
	}
}

func (g *game) lines(lines []engine.Line) {
	for i, l := range lines {
		switch {
		case l.Kind == engine.LineEnding:
			g.say("\nEnding: %s", l.Text)
		case l.Kind == engine.LineDay && i > 0:
			g.say("\n%s", l.Text)
		case isLink(l) && (i == 0 || lines[i-1].Kind != session.LineInfo && !isLink(lines[i-1])):
			g.say("How it came to this:\n%s", l)
		default:
			g.say("%s", l)
		}
	}
}

func isLink(l engine.Line) bool { return l.Kind == engine.LineCause || l.Kind == engine.LineBlank }

// spoken puts words for the signs that a screen reader would spell out or skip.
func spoken(s string) string {
	s = explainedBlank.ReplaceAllString(s, "$1(")
	return signs.Replace(blank.ReplaceAllString(s, "$1(not found out yet)"))
}

// A blank stands alone, so that underscores within an argument stay as they are.
var (
	explainedBlank = regexp.MustCompile(`(^|\s)_{8} \(`)
	blank          = regexp.MustCompile(`(?m)(^|\s)_{8}$`)
	signs          = strings.NewReplacer(" → ", " to ", " · ", ", ", "`", "")
)

func (g *game) say(format string, args ...any) {
	fmt.Fprintln(g.out, spoken(text.Clean(fmt.Sprintf(format, args...))))
}
