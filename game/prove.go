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
	"sync"
	"time"

	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/tools/prove"
	"countersign/internal/draft"
	"countersign/internal/text"
)

func init() { register(proveCommand) }

type proveOptions struct {
	prove.Options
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
			"For what it cannot find, it shows the conditions in the way. It exits 1 if an ending is not found.",
		Example: "  countersign prove high-water\n  countersign prove my-story --out proofs --timeout 1m",
		Args:    cobra.ExactArgs(1),
		RunE:    func(c *cobra.Command, args []string) error { return o.run(c, args[0]) },
	}
	c.Flags().StringVar(&o.out, "out", "", "write a script for each ending to `DIR`/ENDING.play")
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
	if o.out != "" { // before the search, so that a slip costs no wait
		if info, err := os.Stat(o.out); err == nil && !info.IsDir() {
			return usagef("%s is a file; --out takes a folder", o.out)
		}
		if err := os.MkdirAll(o.out, 0o755); err != nil {
			return fmt.Errorf("%w; give --out a folder that you can write to", err)
		}
	}
	report, err := o.search(c.Context(), player(c), d)
	if err != nil {
		return err
	}
	if o.json {
		err = json.NewEncoder(c.OutOrStdout()).Encode(report.Totals())
		fmt.Fprint(c.ErrOrStderr(), text.Clean(report.Misses()))
	} else {
		_, err = fmt.Fprint(c.OutOrStdout(), text.Clean(report.Summary()+report.Misses()))
	}
	if err = errors.Join(err, o.write(report)); err != nil {
		return err
	}
	var lost []string
	for _, e := range report.Endings {
		if e.Miss != nil {
			lost = append(lost, e.ID)
		}
	}
	switch {
	case lost == nil:
		return nil
	case report.Stopped:
		return fmt.Errorf("the search was stopped before it found %s; let it run longer (--timeout is %s)", strings.Join(lost, ", "), o.timeout)
	default:
		return fmt.Errorf("no way was found to %s; mend the conditions shown above", strings.Join(lost, ", "))
	}
}

func (o *proveOptions) search(ctx context.Context, p *profile.Profile, d *world.Domain) (*prove.Report, error) {
	// Nearly all that a search allocates is soon garbage, so collect it less often.
	const gcPercent, memoryLimit = 800, 640 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(min(memoryLimit, debug.SetMemoryLimit(-1))))

	ctx, stop := windDownAt(ctx, stopSignals...)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, o.timeout)
	var bar sync.WaitGroup
	defer bar.Wait()
	defer cancel()
	var progress prove.Progress
	if p.Terminal.Err {
		bar.Go(func() { progress.Show(ctx, p.Err, d) })
	}
	return prove.Run(ctx, d, o.Options, &progress)
}

func (o *proveOptions) write(r *prove.Report) error {
	for _, e := range r.Endings {
		if o.out == "" || e.Miss != nil {
			continue
		}
		if err := draft.WriteFile(filepath.Join(o.out, e.ID+".play"), []byte(r.Script(e))); err != nil {
			return fmt.Errorf("%w; give --out a folder that you can write to", err)
		}
	}
	return nil
}
