package game

import (
	"fmt"

	"github.com/spf13/cobra"

	"countersign/game/internal/tools/pack"
)

func init() { register(packCommand) }

func packCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pack SCENARIO FILE.zip",
		Short: "Make a story into one file to share",
		Long: "Write a story's YAML, the CSV files that it names and its translations to a zip, and\n" +
			"nothing else from its folder. The zip can be played as it is, or installed.",
		Example: "  countersign pack theatre theatre.zip",
		Args:    cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, args []string) error {
			report, err := pack.Write(stories(), args[0], args[1])
			if err == nil {
				fmt.Fprintln(c.OutOrStdout(), report)
			}
			return err
		},
	}
}
