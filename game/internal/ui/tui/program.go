package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"countersign/game/internal/play/profile"
)

const (
	framesASecond = 120 // twice the default, at which a key could wait 17 ms to be drawn
	distantFrames = 30  // a network hides the difference, and the machine may have many screens to draw
)

func newProgram(ctx context.Context, first tea.Model, player *profile.Profile) *tea.Program {
	go ansi.StringWidthWc("─") // which builds the renderer's table of widths, while it waits for its first tick
	terminal := player.Terminal
	options := []tea.ProgramOption{
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithInput(player.In), tea.WithOutput(player.Out),
		tea.WithEnvironment(player.Environ), tea.WithWindowSize(terminal.Width, terminal.Height),
	}
	if terminal.Resized == nil {
		return tea.NewProgram(first, append(options, tea.WithFPS(framesASecond))...)
	}
	p := tea.NewProgram(first, append(options, tea.WithFPS(distantFrames), tea.WithColorProfile(colorprofile.Env(player.Environ)))...)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case size := <-terminal.Resized:
				p.Send(tea.WindowSizeMsg(size))
			}
		}
	}()
	return p
}
