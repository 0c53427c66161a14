// Package check lists a scenario's problems for its author.
package check

import (
	"fmt"
	"os"
	"slices"

	"countersign/game/internal/play/profile"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

// Report prints every problem in the scenario of this name and its translations, and counts them.
func Report(author *profile.Profile, name string, source scenario.Source) (errs, warnings int) {
	if _, err := os.Stat(name); err == nil && slices.Contains(scenario.Bundled(), name) {
		fmt.Fprintf(author.Err, "This is the bundled %[1]s; for the one in this folder, write ./%[1]s\n", name)
	}
	d, problems := scenario.Compile(source)
	if len(problems.Errors()) == 0 {
		problems = append(problems, twins(d)...)
	}
	translations, mistranslated := scenario.CheckTranslations(source)
	problems = append(problems, mistranslated...)
	for _, p := range problems {
		fmt.Fprintln(author.Err, p)
	}
	for _, t := range translations {
		fmt.Fprintf(author.Out, "%s: %s.\n", text.Line(t.File), t)
	}
	errs = len(problems.Errors())
	warnings = len(problems) - errs
	warned := counted(warnings, "warning", "warnings")
	if errs > 0 {
		fmt.Fprintf(author.Err, "%s, %s.\n", counted(errs, "error", "errors"), warned)
		if problems.Partial() {
			fmt.Fprintln(author.Err, "More may follow: ids and conditions are checked once every file can be read.")
		}
		return errs, warnings
	}
	fmt.Fprintf(author.Out, "%s: %s, %s, %s; %s.\n", d.Title, counted(len(d.People), "person", "people"),
		counted(len(d.Facts), "fact", "facts"), counted(len(d.Endings), "ending", "endings"), warned)
	return errs, warnings
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", several)
}
