package game

import (
	"fmt"

	"github.com/spf13/cobra"

	"countersign/internal/lang"
	"countersign/internal/text"
)

func init() {
	register(installCommand)
	register(uninstallCommand)
	register(storiesCommand)
}

func installCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "install FILE.zip",
		Short: "Add a story to your list, or update one",
		Long: "Keep a copy of a story, so that it is in the game's list and its id names it in every\n" +
			"command. It takes the place of an installed story with the same id.",
		Example: "  countersign install theatre.zip\n  countersign play theatre",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			done, err := stories().Install(args[0])
			if err != nil {
				return err
			}
			id, title := done.Story.Name, done.Story.Title
			report := []lang.Message{lang.M("stories.installed", lang.Text("title", title), lang.Text("id", id))}
			if done.Replaced {
				report[0] = lang.M("stories.updated", lang.Text("title", title), lang.Text("id", id))
			} else if done.Unchanged {
				report[0] = lang.M("stories.unchanged", lang.Text("title", title), lang.Text("id", id))
			}
			if done.Shadowed {
				report = append(report, lang.M("stories.shadowed", lang.Text("id", id)))
			}
			return tell(c, report...)
		},
	}
	addLanguage(c)
	return c
}

func uninstallCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "uninstall ID",
		Short:   "Remove an installed story",
		Long:    "Remove a story that `countersign install` added. Your games of it are kept.",
		Example: "  countersign uninstall theatre",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := stories().Uninstall(args[0]); err != nil {
				return err
			}
			return tell(c, lang.M("stories.removed", lang.Text("id", args[0])))
		},
	}
	addLanguage(c)
	return c
}

func storiesCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "stories",
		Short:   "List the stories that you can play",
		Long:    "List the bundled and the installed stories, each with the id that `countersign play` takes.",
		Example: "  countersign stories",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			offers, err := games(c).Offers()
			if err != nil {
				return err
			}
			rows := make([]lang.Message, len(offers))
			for i, o := range offers {
				switch {
				case o.Problem != nil:
					rows[i] = lang.M("stories.row.broken", lang.Text("id", o.ID))
				case o.Installed:
					rows[i] = lang.M("stories.row.installed", lang.Text("id", o.ID), lang.Text("title", o.Story.Title))
				default:
					rows[i] = lang.M("stories.row.bundled", lang.Text("id", o.ID), lang.Text("title", o.Story.Title))
				}
			}
			return tell(c, rows...)
		},
	}
	addLanguage(c)
	return c
}

// tell prints messages for the player, one to a line.
func tell(c *cobra.Command, messages ...lang.Message) error {
	for _, m := range messages {
		if _, err := fmt.Fprintln(c.OutOrStdout(), text.Line(player(c).Printer.Print(m))); err != nil {
			return err
		}
	}
	return nil
}
