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
	"countersign/game/internal/play/library"
	"countersign/internal/lang"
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

// usagef makes an error that exits 2, for a modder or a tester. A player's is a message in library.Usage.
func usagef(format string, args ...any) error { return library.Usage(fmt.Errorf(format, args...)) }

var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(command func() *cobra.Command) { commands = append(commands, command) }

// Main runs the command in os.Args, and returns its exit code.
func Main() int {
	ctx, release := stopAtSignals(context.Background())
	defer release()
	stdout, stderr := &output{File: os.Stdout}, &output{File: os.Stderr}
	local := localProfile(stdout, stderr)
	root := rootCommand(stdout, stderr)
	began := false // an error before a command begins is cobra's, about its flags or arguments
	root.PersistentPreRunE = func(c *cobra.Command, _ []string) error {
		err := errors.Join(c.ValidateRequiredFlags(), c.ValidateFlagGroups())
		began = err == nil
		chooseLanguage(c, local)
		return err
	}
	command, err := root.ExecuteContextC(withPlayer(ctx, local))
	misused := err != nil && !began && stdout.addFailure(nil) == nil
	if err = stderr.addFailure(stdout.addFailure(err)); err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(stderr, "countersign:", text.Clean(strings.TrimSpace(local.Printer.Explain(err))))
	}
	if misused {
		fmt.Fprintln(stderr, local.Printer.Say("command.see_help", lang.Text("command", command.CommandPath())))
	}
	if errors.Is(err, library.ErrUsage) || misused {
		return exitUsage
	}
	return exitFault
}

func rootCommand(stdout, stderr io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "countersign",
		Short: "A time-loop game in which you are the human in the loop",
		Long: "Countersign is a time-loop game in which you are the human in the loop.\n" +
			"With no command it continues your last game, or offers the stories.\n" +
			"With --plain, or without a terminal, the first game is high-water.",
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

// stories finds whatever a command takes as a SCENARIO.
func stories() *library.Stories { return library.StoriesOf(dataFolder()) }

// loadScenario compiles a SCENARIO as its author wrote it. For the player's language, use games(c).Load.
func loadScenario(arg string) (*world.Domain, scenario.Source, error) {
	return stories().Load(arg)
}

// games returns the library of the player whom a command runs for.
func games(c *cobra.Command) *library.Library {
	l := library.New(player(c), stories())
	l.Unaided, _ = c.Flags().GetBool("unaided") // false in a command that lacks the flag
	return l
}

func addUnaided(c *cobra.Command) {
	c.Flags().Bool("unaided", false, "in a new game, show no forecasts, checklists or conclusions")
}
