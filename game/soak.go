package game

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/tools/soak"
	"countersign/internal/text"
)

func init() { register(soakCommand) }

type soakJSON struct {
	Games      int            `json:"games"`
	Steps      int            `json:"steps"`
	Seconds    float64        `json:"seconds"`
	Endings    map[string]int `json:"endings"`
	Wins       int            `json:"wins"`
	Violations int            `json:"violations"`
}

func soakCommand() *cobra.Command {
	var o soak.Options
	var asJSON bool
	c := &cobra.Command{
		Use:   "soak SCENARIO",
		Short: "Play at random, checking the engine's invariants",
		Long: "Play seeded random games on one thread, checking the engine's invariants at every step.\n" +
			"A violation, or a fault in the scenario, is printed to standard error with its seed and a script, and exits 1.",
		Example: "  countersign soak high-water --games 5000 --days 10",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if o.Games < 1 || o.Days < 1 {
				return usagef("--games and --days must each be at least 1")
			}
			d, _, err := loadScenario(args[0])
			if err != nil {
				return err
			}
			ctx, stop := windDownAt(c.Context(), os.Interrupt)
			defer stop()
			debug.SetGCPercent(1000) // little is live, so the default collects hundreds of times a second
			start := time.Now()
			r := soak.Run(ctx, d, o)
			total := soakJSON{r.Games, r.Steps, time.Since(start).Seconds(), r.Endings, r.Wins, len(r.Violations)}
			if asJSON {
				err = json.NewEncoder(c.OutOrStdout()).Encode(total)
			} else {
				printSoak(c.OutOrStdout(), d, total)
			}
			if len(r.Violations) > 0 {
				printViolation(c.ErrOrStderr(), args[0], o.Days, r.Violations[0])
				for _, f := range r.Faults {
					if f.String() != r.Violations[0].What {
						fmt.Fprintf(c.ErrOrStderr(), "# Also: %s\n", text.Line(f.String()))
					}
				}
				return errReported
			}
			return err
		},
	}
	c.Flags().IntVar(&o.Games, "games", 1000, "how many games to play")
	c.Flags().IntVar(&o.Days, "days", 10, "how many days each may last")
	c.Flags().Int64Var(&o.Seed, "seed", 1, "the first game's seed; each later game's is one more")
	c.Flags().BoolVar(&asJSON, "json", false, "print the totals as JSON")
	return c
}

func printSoak(w io.Writer, d *world.Domain, r soakJSON) {
	fmt.Fprintf(w, "%d games, %d moves in %.1f s: %.0f moves a second\n", r.Games, r.Steps, r.Seconds, float64(r.Steps)/r.Seconds)
	fmt.Fprintln(w, "Days that came to each ending (chance seldom wins; `prove` looks for the way):")
	for _, e := range d.Endings {
		fmt.Fprintf(w, "%9d  %s (%s)\n", r.Endings[e.ID], e.ID, e.Outcome)
	}
	fmt.Fprintf(w, "Wins: %d. Violations of the engine's invariants: %d.\n", r.Wins, r.Violations)
}

// printViolation writes a script that `run` accepts as it stands.
func printViolation(w io.Writer, scenario string, days int, v soak.Violation) {
	fmt.Fprintf(w, "# The first violation, with seed %d: %s\n", v.Seed, text.Line(v.What))
	fmt.Fprintf(w, "# To see it again: countersign soak %s --seed %d --games 1 --days %d\n", text.Line(scenario), v.Seed, days)
	if v.Chance {
		fmt.Fprintln(w, "# Random choices stood in for a model's, so this script alone may play differently.")
	}
	for _, c := range v.Script {
		fmt.Fprintln(w, c)
	}
}
