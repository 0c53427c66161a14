package game

import (
	"encoding/json"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"countersign/game/internal/tools/soak"
)

func init() { register(soakCommand) }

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
			o.Progress = new(soak.Progress)
			hide := showProgress(c, func() string { return o.Progress.Line(o.Games) })
			r := soak.Run(ctx, d, o)
			hide()
			total := r.Totals(time.Since(start))
			if asJSON {
				err = json.NewEncoder(c.OutOrStdout()).Encode(total)
			} else {
				total.Print(c.OutOrStdout(), d)
			}
			if len(r.Violations) > 0 {
				r.PrintViolation(c.ErrOrStderr(), args[0], o.Days)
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
