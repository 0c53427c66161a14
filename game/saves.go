package game

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/internal/text"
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
			games, err := library.List()
			if err != nil {
				return err
			}
			_, err = io.WriteString(c.OutOrStdout(), listGames(games))
			return err
		},
	}
}

func listGames(games []library.Summary) string {
	if len(games) == 0 {
		return "You have no saved games yet. Run `countersign` to begin one.\n"
	}
	var b, problems strings.Builder
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  SCENARIO\tDAY\tSTEPS\tPLAYED\tSAVE")
	for _, g := range games {
		star, about := " ", fmt.Sprintf("%s\t%d\t%d", text.Line(g.Story), g.Day, g.Step)
		if g.Last {
			star = "*"
		}
		switch {
		case g.Problem != nil:
			about = "(see below)\t-\t-"
			fmt.Fprintf(&problems, "\n%s\n", text.Line(g.Problem.Error()))
		case g.Won:
			about = fmt.Sprintf("%s\t%d, won\t%d", text.Line(g.Story), g.Day, g.Step)
		}
		fmt.Fprintf(table, "%s %s\t%s\t%s\n", star, about, g.Played.Format("2006-01-02 15:04"), text.Line(g.Path))
	}
	_ = table.Flush() // into memory
	return b.String() + problems.String()
}

// libraryError gives the library's wrong usage its exit code.
func libraryError(err error) error {
	if errors.Is(err, library.ErrUsage) {
		return usageError{err}
	}
	return err
}
