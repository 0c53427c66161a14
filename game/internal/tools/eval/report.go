package eval

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
)

// Bar draws progress if the error stream is a terminal. A total of 0 wipes it.
func Bar(p *profile.Profile) func(done, total int) {
	const width = 30
	if !p.Terminal.Err {
		return func(int, int) {}
	}
	return func(done, total int) {
		fmt.Fprint(p.Err, "\r", ansi.EraseEntireLine)
		if total > 0 {
			full := width * done / total
			fmt.Fprintf(p.Err, "%s%s %d/%d decisions", strings.Repeat("█", full), strings.Repeat("░", width-full), done, total)
		}
	}
}

// Print writes the report as a table.
func (r Report) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "role\tcalls\tfirst try\tfallbacks\tp50 ms\tp95 ms")
	calls, first := 0, 0
	for _, role := range Roles {
		f := r.Roles[role]
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\n", role, f.Calls, f.FirstTry, f.Fallbacks, f.P50, f.P95)
		calls, first = calls+f.Calls, first+f.FirstTry
	}
	fmt.Fprintf(table, "\nValid first time: %d of %d (%d%%).\n", first, calls, 100*first/calls)
	tasks, replies := r.Roles[world.RoleTask].Calls, r.Roles[world.RoleAgent].Calls
	fmt.Fprintf(table, "Tasks with the right arguments: %d of %d.\n", r.Tasks.Right, tasks)
	fmt.Fprintf(table, "Mistakes that an order caught: %d, and put right after the reason: %d.\n", r.Tasks.Caught, r.Tasks.Recovered)
	fmt.Fprintf(table, "Mistakes that none caught: %d.\n", r.Tasks.Missed)
	fmt.Fprintf(table, "Replies in the model's own words: %d of %d. The authored line and more: %d. That line alone: %d.\n",
		r.Replies.Own, replies, r.Replies.Extended, replies-r.Replies.Own-r.Replies.Extended)
	fmt.Fprintf(table, "Recalled what was just asked: %d of %d.\n", r.Replies.Recalled, r.Replies.Asked)
	fmt.Fprintf(table, "Free text heard as it was meant: %d of %d.\n", r.Heard, r.Roles[world.RoleHear].Calls)
	return table.Flush()
}
