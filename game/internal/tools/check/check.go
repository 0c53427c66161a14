// Package check lists a scenario's problems for its author.
package check

import (
	"fmt"
	"os"
	"slices"

	"countersign/game/internal/play/profile"
	"countersign/internal/scenario"
)

// Report prints every problem in the scenario of this name, and reports whether it can be played.
func Report(author *profile.Profile, name string, source scenario.Source) (playable bool) {
	if _, err := os.Stat(name); err == nil && slices.Contains(scenario.Bundled(), name) {
		fmt.Fprintf(author.Err, "This is the bundled %[1]s; for the one in this folder, write ./%[1]s\n", name)
	}
	d, problems := scenario.Compile(source)
	for _, p := range problems {
		fmt.Fprintln(author.Err, p)
	}
	errs := len(problems.Errors())
	warnings := counted(len(problems)-errs, "warning", "warnings")
	if d == nil {
		fmt.Fprintf(author.Err, "%s, %s.\n", counted(errs, "error", "errors"), warnings)
		if problems.Partial() {
			fmt.Fprintln(author.Err, "More may follow: ids and conditions are checked once every file can be read.")
		}
		return false
	}
	fmt.Fprintf(author.Out, "%s: %s, %s, %s; %s.\n", d.Title, counted(len(d.People), "person", "people"),
		counted(len(d.Facts), "fact", "facts"), counted(len(d.Endings), "ending", "endings"), warnings)
	return true
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", several)
}
