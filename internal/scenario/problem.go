package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine/world"
	"countersign/internal/text"
)

// A Problem is a mistake in a scenario or, as a warning, a likely one.
type Problem struct {
	Pos     world.Pos
	Message string
	Warning bool

	before, after string // the source line, on either side of Pos
	fix           string // the lines to write instead
	rank          int    // 1 if it may be the effect of another
	hides         bool   // it kept the later checks from being made
}

// String gives the place, the message and the source line with a caret.
func (p Problem) String() string {
	kind := ""
	if p.Warning {
		kind = "warning: "
	}
	head := fmt.Sprintf("%s: %s%s", p.Pos, kind, p.Message)
	if p.before+p.after == "" {
		return head
	}
	shown := fmt.Sprintf("%s\n    %s%s\n    %s^", head, p.before, p.after, strings.Repeat(" ", ansi.StringWidth(p.before)))
	if p.fix != "" {
		shown += "\n  like this:\n    " + strings.ReplaceAll(p.fix, "\n", "\n    ")
	}
	return shown
}

// Problems are in the order of the files, but causes come before their effects.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Errors leaves out the warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// Partial reports whether a file could not be read, so that more may follow.
func (ps Problems) Partial() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return p.hides })
}

// A report collects problems, each once.
type report struct {
	files            map[string]*file
	problems         Problems
	errors, warnings int
	stopped          bool // a limit was passed, so nothing more is read
	unread           bool // a file could not be read, so nothing is compiled
}

func (r *report) errorf(at world.Pos, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if f := r.files[at.File]; f != nil {
		at, message = f.blameLookalike(at, message)
	}
	r.addError(at, message)
}

func (r *report) addError(at world.Pos, message string) {
	if r.stopped || !r.add(at, false, message) {
		return
	}
	if r.errors++; r.errors == maxProblems {
		r.stop(at, "stopped after %d errors; mend them and check again", maxProblems)
	}
}

func (r *report) warnf(at world.Pos, format string, args ...any) { r.blame(at, false, format, args...) }

// blame warns of something that follows, or does not, from another warning.
func (r *report) blame(at world.Pos, follows bool, format string, args ...any) {
	if r.warnings < maxProblems && r.add(at, true, fmt.Sprintf(format, args...)) {
		r.warnings++
		if follows {
			r.problems[len(r.problems)-1].rank = 1
		}
	}
}

func (r *report) stop(at world.Pos, format string, args ...any) {
	if !r.stopped {
		r.add(at, false, fmt.Sprintf(format, args...))
		r.errors++
		r.stopped = true
	}
}

func (r *report) add(at world.Pos, warning bool, message string) bool {
	p := Problem{Pos: at, Message: text.Line(message), Warning: warning}
	if f := r.files[at.File]; f != nil {
		p.before, p.after = f.excerpt(at.Line, at.Column)
		if cause, quoting := strings.CutSuffix(p.Message, useQuotes); quoting {
			if p.fix = text.Clean(f.asBlock(at)); p.fix != "" {
				p.Message = cause + useBlock
			}
		}
	}
	if slices.ContainsFunc(r.problems, func(q Problem) bool { return q.Pos == at && q.Message == p.Message }) {
		return false
	}
	r.problems = append(r.problems, p)
	return true
}

func (r *report) sorted() Problems {
	slices.SortStableFunc(r.problems, func(a, b Problem) int {
		return cmp.Or(a.rank-b.rank, cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	if r.unread {
		r.problems[0].hides = true
	}
	return r.problems
}

// quote shows an author's words in a message, cut short if they are long.
func quote(words string) string { return fmt.Sprintf("%q", ansi.Truncate(words, 70, "…")) }

func figure(n int64) string { return new(world.Domain).Format(world.Number, n) }
