package game

import (
	"io"

	"github.com/spf13/cobra"

	"countersign/internal/graph"
)

func init() { register(graphCommand) }

func graphCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "graph SCENARIO",
		Short: "Draw what unlocks what, as a Mermaid flowchart",
		Long: "Draw what unlocks what, as a Mermaid flowchart. It gives the whole story away.\n" +
			"Facts are rounded, tools double-edged, variables slanted and endings pointed.\n" +
			"A dotted arrow stands in the way of what it points at.",
		Example: "  countersign graph my-story > my-story.mmd",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			d, _, err := loadScenario(args[0])
			if err == nil {
				_, err = io.WriteString(c.OutOrStdout(), graph.Mermaid(d))
			}
			return err
		},
	}
}
