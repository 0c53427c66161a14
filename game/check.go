package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/check"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check SCENARIO",
		Short: "List every problem in a scenario",
		Long: "List every problem in a scenario, as file:line:column: message.\n" +
			"It exits 1 if there is an error; warnings alone exit 0.",
		Example: "  countersign check my-story",
		Args:    cobra.ExactArgs(1),
		RunE:    func(c *cobra.Command, args []string) error { return checkScenario(c, args[0]) },
	}
}

func checkScenario(c *cobra.Command, name string) error {
	source, err := library.Read(name)
	if err != nil {
		return err
	}
	if !check.Report(player(c), name, source) {
		return errReported
	}
	return nil
}
