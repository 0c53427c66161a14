package game

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/replay"
)

func init() { register(shrinkCommand) }

func shrinkCommand() *cobra.Command {
	var goal string
	c := &cobra.Command{
		Use:   "shrink SAVE --goal CONDITION",
		Short: "Cut a game down to the moves that bring a condition about",
		Long: "Print a short script, made of a game's moves, after which a condition holds. No one move\n" +
			"can be dropped from it. It exits 1 if the condition held at no step of the game.",
		Example: `  countersign shrink report.save --goal "cash < 0" > overdrawn.play`,
		Args:    cobra.ExactArgs(1),
		RunE:    func(c *cobra.Command, args []string) error { return shrink(c, args[0], goal) },
	}
	c.Flags().StringVar(&goal, "goal", "", "the `CONDITION` that the script must bring about")
	return c
}

func shrink(c *cobra.Command, path, words string) error {
	journal, err := library.Journal(path)
	if err != nil {
		return err
	}
	d, err := new(library.Stories).Saved(path, journal.Scenario())
	if err != nil {
		return err
	}
	goal, err := readGoal(d, words)
	if err != nil {
		return err
	}
	ctx, stop := windDownAt(c.Context(), stopSignals...)
	defer stop()
	var progress replay.Shrinking
	hide := showProgress(c, progress.Line)
	script, err := replay.Shrink(ctx, journal, d, goal, &progress)
	if hide(); err != nil {
		return err
	}
	for _, warning := range script.Warnings {
		fmt.Fprintln(c.ErrOrStderr(), "countersign: warning:", warning)
	}
	_, err = io.WriteString(c.OutOrStdout(), script.Text)
	return err
}
