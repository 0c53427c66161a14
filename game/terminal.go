package game

import (
	"io"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"
)

func isTerminal(out io.Writer) bool {
	file, ok := out.(term.File)
	return ok && term.IsTerminal(file.Fd())
}

// hasScreen reports whether a command can take over the whole terminal.
func hasScreen(c *cobra.Command) bool {
	return isTerminal(c.OutOrStdout()) && term.IsTerminal(os.Stdin.Fd()) && os.Getenv("TERM") != "dumb"
}
