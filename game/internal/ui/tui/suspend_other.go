//go:build !unix

package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// followJobControl has nothing to follow here.
func followJobControl(context.Context, *tea.Program) (suspend tea.Cmd) { return nil }
