package game

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/internal/text"
)

func init() { register(forkCommand) }

func forkCommand() *cobra.Command {
	var step int
	c := &cobra.Command{
		Use:   "fork SAVE NEW",
		Short: "Copy a game as it stood after a step, or salvage a damaged one",
		Long: "Make a new game from SAVE as it stood after a step. By default that is the last\n" +
			"sound step, which salvages a damaged save. The copy has no authenticator, and\n" +
			"SAVE is left as it is.",
		Example: "  countersign fork report.save before.save --step 41\n  countersign fork damaged.save mended.save",
		Args:    cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, args []string) error {
			if !c.Flags().Changed("step") {
				step = library.LastSound
			} else if step < 0 {
				return usagef("--step %d is no step; they count from 0, which is the opening", step)
			}
			made, err := library.Fork(args[0], args[1], step)
			if err != nil {
				return libraryError(err)
			}
			_, err = io.WriteString(c.OutOrStdout(), forkReport(text.Line(args[0]), text.Line(args[1]), made))
			return err
		},
	}
	c.Flags().IntVar(&step, "step", 0, "the last step `N` to keep (default the last sound one)")
	return c
}

func forkReport(from, to string, made library.Forked) (report string) {
	if made.Salvaged {
		report = fmt.Sprintf("%s is damaged, and was salvaged up to step %d.\n", from, made.Step)
	}
	report += fmt.Sprintf("Made %s, as the game stood after step %d. Play it with `countersign play --save %[1]s`.\n", to, made.Step)
	if made.Authenticator {
		report += "It has no authenticator: a critical call takes the tool's name.\n"
	}
	return report
}
