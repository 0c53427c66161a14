package game

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"countersign/internal/graph"
)

func init() { register(graphCommand) }

func graphCommand() *cobra.Command {
	var part int
	c := &cobra.Command{
		Use:   "graph SCENARIO",
		Short: "Draw what unlocks what, as a Mermaid flowchart",
		Long: "Draw what unlocks what, as a Mermaid flowchart. It gives the whole story away.\n" +
			"Facts are rounded, tools double-edged, variables slanted and endings pointed.\n" +
			"A dotted arrow stands in the way of what it points at.\n" +
			"A story that is more than Mermaid will draw comes in parts.",
		Example: "  countersign graph my-story > my-story.mmd\n  countersign graph my-story --part 2 > my-story-2.mmd",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			d, _, err := loadScenario(args[0])
			if err != nil {
				return err
			}
			parts := graph.Mermaid(d)
			if part < 1 || part > len(parts) {
				return usagef("there is no part %d; this story's graph has %d", part, len(parts))
			}
			if len(parts) > 1 {
				fmt.Fprintf(c.ErrOrStderr(), "This is part %d of %d, as the whole is more than Mermaid will draw. --part N gives the others.\n", part, len(parts))
			}
			_, err = io.WriteString(c.OutOrStdout(), parts[part-1])
			return err
		},
	}
	c.Flags().IntVar(&part, "part", 1, "draw part `N` of a large story")
	return c
}
