// Package game is the command line.
package game

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

// The exit codes.
const (
	exitFault  = 1
	exitUsage  = 2
	exitSignal = 128 // plus its number
)

// errReported exits 1 for a fault that the command has already printed.
var errReported = errors.New("already reported")

// A usageError exits 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(command func() *cobra.Command) { commands = append(commands, command) }

// Main runs the command in os.Args, and returns its exit code.
func Main() int {
	ctx, release := stopAtSignals(context.Background())
	defer release()
	stdout, stderr := &output{File: os.Stdout}, &output{File: os.Stderr}
	root := rootCommand(stdout, stderr)
	began := false // an error before a command begins is cobra's, about its flags or arguments
	root.PersistentPreRunE = func(c *cobra.Command, _ []string) error {
		err := errors.Join(c.ValidateRequiredFlags(), c.ValidateFlagGroups())
		began = err == nil
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	misused := err != nil && !began && stdout.addFailure(nil) == nil
	if err = stderr.addFailure(stdout.addFailure(err)); err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "countersign:", text.Clean(strings.TrimSpace(err.Error())))
	}
	if misused {
		fmt.Fprintf(os.Stderr, "Run `%s --help` to see how it is used.\n", command.CommandPath())
	}
	if _, wrong := errors.AsType[usageError](err); wrong || misused {
		return exitUsage
	}
	return exitFault
}

func rootCommand(stdout, stderr io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "countersign",
		Short: "A time-loop game in which you are the human in the loop",
		Long: "Countersign is a time-loop game in which you are the human in the loop.\n" +
			"With no command it continues your last game, or starts high-water.",
		Example:       "  countersign\n  countersign play audit",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(stdout)
	root.SetErr(stderr)
	for _, command := range commands {
		root.AddCommand(command())
	}
	if play, _, err := root.Find([]string{"play"}); err == nil && play != root {
		root.RunE = play.RunE
		root.Flags().AddFlagSet(play.Flags())
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "help":
			c.Example = "  countersign help prove"
			c.PreRun = func(_ *cobra.Command, topic []string) {
				if _, _, err := root.Find(topic); err != nil {
					root.SetOut(stderr) // cobra complains of an unknown topic on its output
				}
			}
		case "completion":
			c.Example = "  countersign completion bash"
			for _, shell := range c.Commands() {
				shell.Example = "  countersign completion " + shell.Name()
			}
		}
	}
	return root
}

// loadScenario compiles a bundled scenario, a folder or one file.
func loadScenario(arg string) (*world.Domain, scenario.Source, error) {
	d, source, err := scenario.Load(arg)
	if errors.Is(err, scenario.ErrNotFound) {
		err = usageError{err}
	}
	return d, source, err
}
