package game

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/internal/scenario"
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
	if _, err := os.Stat(name); err == nil && slices.Contains(scenario.Bundled(), name) {
		fmt.Fprintf(c.ErrOrStderr(), "This is the bundled %[1]s; for the one in this folder, write ./%[1]s\n", name)
	}
	d, problems := scenario.Compile(source)
	for _, p := range problems {
		fmt.Fprintln(c.ErrOrStderr(), p)
	}
	errs := len(problems.Errors())
	warnings := counted(len(problems)-errs, "warning", "warnings")
	if d == nil {
		fmt.Fprintf(c.ErrOrStderr(), "%s, %s.\n", counted(errs, "error", "errors"), warnings)
		if problems.Partial() {
			fmt.Fprintln(c.ErrOrStderr(), "More may follow: ids and conditions are checked once every file can be read.")
		}
		return errReported
	}
	_, err = fmt.Fprintf(c.OutOrStdout(), "%s: %s, %s, %s; %s.\n", d.Title, counted(len(d.People), "person", "people"),
		counted(len(d.Facts), "fact", "facts"), counted(len(d.Endings), "ending", "endings"), warnings)
	return err
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", several)
}
