package game

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/tools/eval"
)

func init() { register(evalCommand) }

func evalCommand() *cobra.Command {
	var flags modelFlags
	var asJSON bool
	c := &cobra.Command{
		Use:   "eval --model NAME",
		Short: "Measure a language model in each role",
		Long: "Put a fixed set of decisions to a model, and count for each role how many answers were\n" +
			"valid first time, how often the default had to stand, and how long a decision took.",
		Example: "  countersign eval --model smollm2:1.7b\n  countersign eval --model local --endpoint http://127.0.0.1:8080/v1 --json",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			link, err := flags.link(false)
			if err != nil {
				return err
			}
			if link.Name() == "" {
				return usagef("say which model to measure with --model NAME; `ollama list` shows what Ollama has")
			}
			bar := evalBar(c.ErrOrStderr())
			report, err := eval.Run(c.Context(), link.Direct(), bar)
			bar(0, 0)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(c.OutOrStdout()).Encode(report)
			}
			return printEval(c.OutOrStdout(), report)
		},
	}
	flags.add(c)
	c.Flags().BoolVar(&asJSON, "json", false, "print the figures as one JSON object")
	return c
}

// evalBar draws progress if w is a terminal. A total of 0 wipes it.
func evalBar(w io.Writer) func(done, total int) {
	const width = 30
	if !isTerminal(w) {
		return func(int, int) {}
	}
	return func(done, total int) {
		fmt.Fprint(w, "\r", ansi.EraseEntireLine)
		if total > 0 {
			full := width * done / total
			fmt.Fprintf(w, "%s%s %d/%d decisions", strings.Repeat("█", full), strings.Repeat("░", width-full), done, total)
		}
	}
}

func printEval(w io.Writer, r eval.Report) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "role\tcalls\tfirst try\tfallbacks\tp50 ms\tp95 ms")
	calls, first := 0, 0
	for _, role := range eval.Roles {
		f := r.Roles[role]
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\n", role, f.Calls, f.FirstTry, f.Fallbacks, f.P50, f.P95)
		calls, first = calls+f.Calls, first+f.FirstTry
	}
	fmt.Fprintf(table, "\nValid first time: %d of %d (%d%%).\n", first, calls, 100*first/calls)
	fmt.Fprintf(table, "Replies in the model's own words: %d of %d.\n", r.Reworded, r.Roles[world.RoleAgent].Calls)
	fmt.Fprintf(table, "Free text heard as it was meant: %d of %d.\n", r.Heard, r.Roles[world.RoleHear].Calls)
	return table.Flush()
}
