package game

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/replay"
)

func init() { register(exportCommand) }

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export SAVE",
		Short: "Print a game as a script",
		Long: "Print a game's moves as a script for `countersign run`, under a comment that\n" +
			"gives its scenario, seed and final hash.",
		Example: "  countersign export report.save > report.play",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			journal, err := library.Journal(args[0])
			if err != nil {
				return err
			}
			script, err := replay.Export(journal)
			if err != nil {
				return err
			}
			for _, warning := range script.Warnings {
				fmt.Fprintln(c.ErrOrStderr(), "countersign: warning:", warning)
			}
			_, err = io.WriteString(c.OutOrStdout(), script.Text)
			return err
		},
	}
}
