package game

import (
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/ui/plain"
	"countersign/internal/lang"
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
				return library.Usage(lang.M("command.negative_step", lang.Int("step", step)))
			}
			made, err := library.Fork(args[0], args[1], step)
			if err != nil {
				return err
			}
			_, err = io.WriteString(c.OutOrStdout(), plain.Forked(player(c).Printer, args[0], args[1], made))
			return err
		},
	}
	c.Flags().IntVar(&step, "step", 0, "the last step `N` to keep (default the last sound one)")
	return c
}
