package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine/world"
	"countersign/game/internal/text"
)

// A Problem is a mistake in a scenario or, as a warning, a likely one.
type Problem struct {
	Pos     world.Pos
	Message string
	Warning bool

	before, after string // the source line, on either side of Pos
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
	return fmt.Sprintf("%s\n    %s%s\n    %s^", head, p.before, p.after, strings.Repeat(" ", ansi.StringWidth(p.before)))
}

// Problems are in the order of the files.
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

// A report collects problems, each once.
type report struct {
	files            map[string]*file
	problems         Problems
	errors, warnings int
	stopped          bool // a limit was passed, so nothing more is read
}

func (r *report) errorf(at world.Pos, format string, args ...any) {
	if r.stopped || !r.add(at, false, fmt.Sprintf(format, args...)) {
		return
	}
	if r.errors++; r.errors == maxProblems {
		r.stop(at, "stopped after %d errors; mend them and check again", maxProblems)
	}
}

func (r *report) warnf(at world.Pos, format string, args ...any) {
	if r.warnings < maxProblems && r.add(at, true, fmt.Sprintf(format, args...)) {
		r.warnings++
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
	if slices.ContainsFunc(r.problems, func(q Problem) bool { return q.Pos == at && q.Message == p.Message }) {
		return false
	}
	if f := r.files[at.File]; f != nil {
		p.before, p.after = f.excerpt(at.Line, at.Column)
	}
	r.problems = append(r.problems, p)
	return true
}

func (r *report) sorted() Problems {
	slices.SortStableFunc(r.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	return r.problems
}

// quote shows an author's words in a message, cut short if they are long.
func quote(words string) string { return fmt.Sprintf("%q", ansi.Truncate(words, 70, "…")) }

func figure(n int64) string { return new(world.Domain).Format(world.Number, n) }
