package game

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/tools/prove"
	"countersign/internal/draft"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

func init() { register(proveCommand) }

type proveOptions struct {
	prove.Options
	goal    string
	out     string
	timeout time.Duration
	json    bool
}

func proveCommand() *cobra.Command {
	var o proveOptions
	c := &cobra.Command{
		Use:   "prove SCENARIO",
		Short: "Search for a way to every ending and fact",
		Long: "Search for a way to every ending and fact, knowing only what a player would have learned.\n" +
			"For what it cannot find, it shows the conditions in the way. It exits 1 if an ending is not found.\n" +
			"With --goal it searches for that condition alone, and exits 1 if it finds no way to it.",
		Example: "  countersign prove high-water\n  countersign prove my-story --out proofs --timeout 1m\n" +
			`  countersign prove my-story --goal "cash < 0"`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error { return o.run(c, args[0]) },
	}
	c.Flags().StringVar(&o.out, "out", "", "write a script for each ending to `DIR`/ENDING.play")
	c.Flags().StringVar(&o.goal, "goal", "", "search only for a state in which `CONDITION` holds; its script is goal.play")
	c.Flags().Int64Var(&o.Seed, "seed", 1, "the seed of the game to search")
	c.Flags().BoolVar(&o.Unaided, "unaided", false, "search a game in which no conclusion is drawn for the player")
	c.Flags().DurationVar(&o.timeout, "timeout", 5*time.Minute, "stop after this long, and report what was found")
	c.Flags().BoolVar(&o.json, "json", false, "print the result as JSON")
	return c
}

func (o *proveOptions) run(c *cobra.Command, name string) error {
	if o.timeout <= 0 {
		return usagef("--timeout must be more than zero, such as 30s or 5m")
	}
	d, _, err := loadScenario(name)
	if err != nil {
		return err
	}
	if c.Flags().Changed("goal") {
		if o.Goal, err = readGoal(d, o.goal); err != nil {
			return err
		}
	}
	if o.out != "" { // before the search, so that a slip costs no wait
		if info, err := os.Stat(o.out); err == nil && !info.IsDir() {
			return usagef("%s is a file; --out takes a folder", o.out)
		}
		if err := os.MkdirAll(o.out, 0o755); err != nil {
			return fmt.Errorf("%w; give --out a folder that you can write to", err)
		}
	}
	report, err := o.search(c, d)
	switch {
	case err != nil:
		return err
	case o.Goal != nil:
		return o.reportGoal(c, report)
	default:
		return o.reportEndings(c, report)
	}
}

func readGoal(d *world.Domain, words string) (*world.Expr, error) {
	if strings.TrimSpace(words) == "" {
		return nil, usagef(`--goal takes a condition, such as "day > 2"`)
	}
	goal, err := scenario.Goal(d, words)
	if err != nil {
		return nil, usagef("--goal cannot be read: %v", err)
	}
	return goal, nil
}

func (o *proveOptions) print(c *cobra.Command, report *prove.Report, totals any) (err error) {
	if o.json {
		err = json.NewEncoder(c.OutOrStdout()).Encode(totals)
		fmt.Fprint(c.ErrOrStderr(), text.Clean(report.Misses()))
	} else {
		_, err = fmt.Fprint(c.OutOrStdout(), text.Clean(report.Summary()+report.Misses()))
	}
	return err
}

func (o *proveOptions) reportGoal(c *cobra.Command, report *prove.Report) error {
	switch err := o.print(c, report, report.GoalTotals()); {
	case report.Goal.Miss != nil:
		return errors.Join(err, o.notFound(report, "the goal"))
	case o.out == "" && !o.json:
		fmt.Fprint(c.OutOrStdout(), "\n", report.GoalScript())
		return err
	default:
		return errors.Join(err, o.write("goal", report.GoalScript()))
	}
}

func (o *proveOptions) reportEndings(c *cobra.Command, report *prove.Report) error {
	err := o.print(c, report, report.Totals())
	var lost []string
	for _, e := range report.Endings {
		if e.Miss != nil {
			lost = append(lost, e.ID)
		} else if unwritten := o.write(e.ID, report.Script(e)); unwritten != nil {
			return errors.Join(err, unwritten)
		}
	}
	if err != nil || lost == nil {
		return err
	}
	return o.notFound(report, strings.Join(lost, ", "))
}

func (o *proveOptions) notFound(report *prove.Report, lost string) error {
	switch {
	case report.Stopped:
		return fmt.Errorf("the search was stopped before it found %s; let it run longer (--timeout is %s)", lost, o.timeout)
	case o.Goal != nil:
		return errors.New("no way was found to the goal")
	default:
		return fmt.Errorf("no way was found to %s; mend the conditions shown above", lost)
	}
}

func (o *proveOptions) search(c *cobra.Command, d *world.Domain) (*prove.Report, error) {
	// Nearly all that a search allocates is soon garbage, so collect it less often.
	const gcPercent, memoryLimit = 800, 640 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(min(memoryLimit, debug.SetMemoryLimit(-1))))

	ctx, stop := windDownAt(c.Context(), stopSignals...)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, o.timeout)
	defer cancel()
	var progress prove.Progress
	defer showProgress(c, func() string { return progress.Line(d, o.Options) })()
	return prove.Run(ctx, d, o.Options, &progress)
}

func (o *proveOptions) write(name, script string) error {
	if o.out == "" {
		return nil
	}
	if err := draft.WriteFile(filepath.Join(o.out, name+".play"), []byte(script)); err != nil {
		return fmt.Errorf("%w; give --out a folder that you can write to", err)
	}
	return nil
}
