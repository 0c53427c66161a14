package game

import (
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/tools/proofread"
	"countersign/internal/scenario"
)

func init() { register(proofreadCommand) }

func proofreadCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "proofread SCENARIO",
		Short: "Print the whole text of a story as one document",
		Long: "Print every word of a story as Markdown, by speaker, with each passage's condition and\n" +
			"place in the files, and word counts.",
		Example: "  countersign proofread my-story > my-story.md",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			source, err := stories().Read(args[0])
			if err != nil {
				return err
			}
			d, passages, err := scenario.PassagesIn(source, player(c).Language)
			if err != nil {
				return err
			}
			warnOfLanguage(c, d)
			_, err = io.WriteString(c.OutOrStdout(), proofread.Document(d, passages))
			return err
		},
	}
	addLanguage(c)
	return c
}
