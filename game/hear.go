package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/play/hear"
	"countersign/game/internal/tools/listen"
)

func init() { register(hearCommand) }

func hearCommand() *cobra.Command {
	var asJSON, unheard bool
	var model modelFlags
	c := &cobra.Command{
		Use:   "hear SCENARIO | --unheard SAVE...",
		Short: "Show what move each line of free text would be heard as",
		Long: "Read free text from standard input, and print for each line the move it would be heard as,\n" +
			"or else the nearest three. Everything counts as known and everyone as present. A line\n" +
			"is said to the person it names, or else to the first.\n\n" +
			"With --unheard, list instead what players typed and the game did not understand, most\n" +
			"frequent first. Each SAVE is a file, or a folder to search.",
		Example: "  echo 'is there any tea?' | countersign hear my-story\n  countersign hear audit --json < lines.txt\n  countersign hear --unheard playtests/",
		Args: func(c *cobra.Command, args []string) error {
			if unheard {
				return cobra.MinimumNArgs(1)(c, args)
			}
			return cobra.ExactArgs(1)(c, args)
		},
		RunE: func(c *cobra.Command, args []string) error {
			if unheard {
				return listUnheard(c, args, asJSON)
			}
			d, _, err := games(c).Load(args[0])
			if err != nil {
				return err
			}
			warnOfLanguage(c, d)
			link, err := model.link(c)
			if err != nil {
				return err
			}
			ear := hear.New(d, hear.LanguageOf(d))
			embedExamples(c, link, ear.Wordings)
			return listen.Listener{Ear: ear, Scope: hear.Everything(d), Link: link, JSON: asJSON}.Run(c.Context(), player(c))
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each line")
	c.Flags().BoolVar(&unheard, "unheard", false, "list the lines that these saves did not understand")
	model.addHearing(c)
	model.addEndpoint(c)
	addLanguage(c)
	return c
}

func listUnheard(c *cobra.Command, paths []string, asJSON bool) error {
	allRead, err := listen.Unheard(c.Context(), player(c), paths, asJSON)
	if err == nil && !allRead {
		return errReported
	}
	return err
}
