//go:build man

package game

import (
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// `make dist` builds this in to write the man pages. It is no part of the game.
func init() {
	register(func() *cobra.Command {
		return &cobra.Command{
			Use: "man DIR", Hidden: true, Args: cobra.ExactArgs(1),
			RunE: func(c *cobra.Command, args []string) error {
				c.Root().DisableAutoGenTag = true
				return doc.GenManTree(c.Root(), &doc.GenManHeader{Section: "1", Source: "Countersign " + release}, args[0])
			},
		}
	})
}
