package game

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"countersign/game/internal/tools/scaffold"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

func init() { register(newCommand) }

func newCommand() *cobra.Command {
	var from string
	c := &cobra.Command{
		Use:   "new DIR",
		Short: "Begin a scenario of your own",
		Long: "Make a folder with a small, commented scenario that can already be won, a test\n" +
			"that wins it, and a schema with which an editor completes its keys.",
		Example: "  countersign new my-story\n  countersign new my-flood --from high-water",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			dir := args[0]
			if err := scaffold.Make(stories(), dir, from); err != nil {
				return err
			}
			if slices.Contains(scenario.Bundled(), dir) {
				dir = "./" + dir // the bare name would mean the bundled one
			}
			_, err := fmt.Fprintf(c.OutOrStdout(), "Made %[1]s. Edit the YAML in it, then run `countersign check %[1]s`.\n", text.Line(dir))
			return err
		},
	}
	c.Flags().StringVar(&from, "from", "", "copy a scenario, a zip, or the one inside a save")
	return c
}
