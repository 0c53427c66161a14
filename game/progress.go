package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/tools/progress"
)

// showProgress keeps a line up to date on standard error, if that is a terminal, until stop is called.
func showProgress(c *cobra.Command, line func() string) (stop func()) {
	if !player(c).Terminal.Err {
		return func() {}
	}
	return progress.Show(player(c).Err, line)
}
