package game

import (
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/ui/plain"
)

func init() { register(savesCommand) }

func savesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "saves",
		Short: "List your games",
		Long: "List the games in your data folder, the latest first. A star marks the one\n" +
			"that `countersign` continues; `countersign play --save SAVE` continues another.",
		Example: "  countersign saves",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			saved, err := games(c).List()
			if err != nil {
				return err
			}
			_, err = io.WriteString(c.OutOrStdout(), plain.Games(player(c).Printer, saved))
			return err
		},
	}
}
