package game

import (
	"fmt"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/translate"
	"countersign/internal/text"
)

func init() { register(translateCommand) }

func translateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "translate SCENARIO CODE",
		Short: "Write the file in which a story is translated, or bring it up to date",
		Long: "Write lang/CODE.po beside a story, in gettext's format, with each passage's speaker and\n" +
			"context. If it is there already its translations are kept, and those whose source has\n" +
			"changed are marked fuzzy. CODE names a language, such as ko or pt-BR.",
		Example: "  countersign translate my-story fr\n  countersign play my-story --lang fr --watch",
		Args:    cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, args []string) error {
			tongue, err := parseLanguage(args[1])
			if err != nil {
				return library.Usage(err)
			}
			path, progress, err := translate.Update(stories(), args[0], tongue)
			if err == nil {
				fmt.Fprintf(c.OutOrStdout(), "Wrote %s: %s.\n", text.Line(path), progress)
			}
			return err
		},
	}
}
