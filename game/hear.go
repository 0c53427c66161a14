package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/play/hear"
	"countersign/game/internal/tools/listen"
)

func init() { register(hearCommand) }

func hearCommand() *cobra.Command {
	var asJSON bool
	var model modelFlags
	c := &cobra.Command{
		Use:   "hear SCENARIO",
		Short: "Show what move each line of free text would be heard as",
		Long: "Read free text from standard input, and print for each line the move it would be heard as,\n" +
			"or else the nearest three. Everything counts as known and everyone as present. A line\n" +
			"is said to the person it names, or else to the first.",
		Example: "  echo 'is there any tea?' | countersign hear my-story\n  countersign hear audit --json < lines.txt",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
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
	model.addHearing(c)
	model.addEndpoint(c)
	addLanguage(c)
	return c
}
