package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/tools/check"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	var strict bool
	c := &cobra.Command{
		Use:   "check SCENARIO",
		Short: "List every problem in a scenario",
		Long: "List every problem in a scenario and its translations, as file:line:column: message.\n" +
			"It exits 1 if there is an error; warnings alone exit 0, unless it is --strict.",
		Example: "  countersign check my-story\n  countersign check my-story --strict",
		Args:    cobra.ExactArgs(1),
		RunE:    func(c *cobra.Command, args []string) error { return checkScenario(c, args[0], strict) },
	}
	c.Flags().BoolVar(&strict, "strict", false, "exit 1 for a warning too")
	return c
}

func checkScenario(c *cobra.Command, name string, strict bool) error {
	source, err := stories().Read(name)
	if err != nil {
		return err
	}
	if errs, warnings := check.Report(player(c), name, source); errs > 0 || strict && warnings > 0 {
		return errReported
	}
	return nil
}
