//go:build unix

package tui

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
)

// An interlude runs while the terminal is handed back. The screen is drawn afresh after it.
type interlude func()

func (i interlude) Run() error        { i(); return nil }
func (interlude) SetStdin(io.Reader)  {}
func (interlude) SetStdout(io.Writer) {}
func (interlude) SetStderr(io.Writer) {}

func (i interlude) cmd() tea.Cmd {
	return tea.Exec(i, func(error) tea.Msg { return tea.ResumeMsg{} })
}

// followJobControl hands the terminal back whenever the process is told to stop, and
// takes it again when the process goes on. It returns what Ctrl+Z should do.
func followJobControl(ctx context.Context, p *tea.Program) (suspend tea.Cmd) {
	signals := make(chan os.Signal, 1)
	// Once Go has caught SIGTSTP, only SIGSTOP will stop it.
	stop := interlude(func() {
		woken := make(chan os.Signal, 1)
		signal.Stop(signals)
		signal.Notify(woken, syscall.SIGCONT)
		if syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil {
			<-woken
		}
		signal.Stop(woken)
		signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
	})
	go func() {
		signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
		defer signal.Stop(signals)
		for {
			select {
			case <-ctx.Done():
				return
			case s := <-signals:
				if s == syscall.SIGTSTP {
					p.Send(stop.cmd()())
				} else { // after a SIGSTOP, which cannot be caught
					p.Send(interlude(func() {}).cmd()())
				}
			}
		}
	}()
	return interlude(func() {
		signal.Ignore(syscall.SIGTSTP)
		_ = syscall.Kill(0, syscall.SIGTSTP) // the rest of the job, such as `go run`
		stop()
	}).cmd()
}
