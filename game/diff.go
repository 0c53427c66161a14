package game

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/replay"
)

func init() { register(diffCommand) }

func diffCommand() *cobra.Command {
	var days []int
	c := &cobra.Command{
		Use:   "diff SAVE [SAVE]",
		Short: "Show where two games or two days part, and what came of it",
		Long: "Find the first step at which two games of a story part, or with --days two days of one game,\n" +
			"and list the endings, beliefs, meters, variables and rows that differ. It exits 1 if they differ.",
		Example: "  countersign diff won.save lost.save\n  countersign diff report.save --days 2,3",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(c *cobra.Command, args []string) error {
			d, err := diff(c.Context(), args, days)
			if err != nil {
				return err
			}
			if _, err = io.WriteString(c.OutOrStdout(), d.String()); err == nil && d.Differs {
				return errReported
			}
			return err
		},
	}
	c.Flags().IntSliceVar(&days, "days", nil, "compare days `N,M` of one save")
	return c
}

func diff(ctx context.Context, paths []string, days []int) (*replay.Diff, error) {
	twoGames, twoDays := len(paths) == 2 && days == nil, len(paths) == 1 && len(days) == 2
	if !twoGames && !twoDays {
		return nil, usagef("diff takes two saves, or one save and two days, as in --days 2,3")
	}
	one, err := savedGame(paths[0])
	if err != nil {
		return nil, err
	}
	if twoDays {
		for _, day := range days {
			if day < 1 || day > one.Days() {
				return nil, usagef("%s has no move on day %d; the days played in it number %d", one.Path, day, one.Days())
			}
		}
		return replay.DiffDays(ctx, one, days[0], days[1])
	}
	other, err := savedGame(paths[1])
	if err != nil {
		return nil, err
	}
	if one.Domain.Name != other.Domain.Name {
		return nil, usagef("%s is a game of %s, and %s of %s; diff compares games of one story", one.Path, one.Domain.Name, other.Path, other.Domain.Name)
	}
	return replay.DiffGames(ctx, one, other)
}

// savedGame reads a save, and compiles the scenario inside it as its author wrote it.
func savedGame(path string) (replay.Game, error) {
	journal, err := library.Journal(path)
	if err != nil {
		return replay.Game{}, err
	}
	d, err := new(library.Stories).Saved(path, journal.Scenario())
	return replay.Game{Path: path, Journal: journal, Domain: d}, err
}
