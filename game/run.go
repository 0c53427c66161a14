package game

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/script"
	"countersign/game/internal/play/session"
	"countersign/internal/text"
)

func init() { register(runCommand) }

type runOptions struct {
	save         string
	seed         int64
	strict, json bool
	model        modelFlags
}

func runCommand() *cobra.Command {
	var o runOptions
	c := &cobra.Command{
		Use:   "run SCENARIO SCRIPT",
		Short: "Play a script of moves",
		Long: "Play a script: one move to a line, with # for comments and `expect CONDITION` for checks.\n" +
			"SCRIPT is a file, or - for standard input. Without --save nothing is kept.",
		Example: "  countersign run audit payments.play --strict\n  echo moves | countersign run high-water - --json",
		Args:    cobra.ExactArgs(2),
		RunE:    func(c *cobra.Command, args []string) error { return o.run(c, args[0], args[1]) },
	}
	c.Flags().StringVar(&o.save, "save", "", "keep the game in this file, or continue the one there")
	c.Flags().BoolVar(&o.strict, "strict", false, "stop and exit 1 at a rejected move")
	c.Flags().BoolVar(&o.json, "json", false, "print one JSON object for the opening and one for each line")
	c.Flags().Int64Var(&o.seed, "seed", 1, "the seed of a new game")
	o.model.add(c)
	return c
}

func (o *runOptions) run(c *cobra.Command, name, path string) error {
	input, err := openScript(c, path)
	if err != nil {
		return err
	}
	defer input.Close()
	link, err := o.model.link(c)
	if err != nil {
		return err
	}
	game, err := o.open(c.Context(), games(c), name, link.Model())
	if err != nil {
		return err
	}
	defer game.Close()
	game.Join(link, nil)
	t := &transcript{out: c.OutOrStdout(), notices: c.ErrOrStderr(), json: o.json, session: game.Session}
	if err := t.open(game.Notices); err != nil {
		return err
	}
	return o.play(c.Context(), t, input, path)
}

func openScript(c *cobra.Command, path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(c.InOrStdin()), nil
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil, usagef("there is no script at %s; give a file of moves, or - for standard input", path)
	case err == nil && info.IsDir():
		return nil, usagef("%s is a folder; give a file of moves, or - for standard input", path)
	}
	return os.Open(path)
}

func (o *runOptions) open(ctx context.Context, games *library.Library, name string, model world.Model) (*library.Game, error) {
	if o.save != "" {
		return games.Open(ctx, library.Request{Scenario: name, Save: o.save, Seed: o.seed, Model: model, Aside: true})
	}
	d, _, err := loadScenario(name)
	if err != nil {
		return nil, err
	}
	return games.Unsaved(ctx, d, o.seed, model)
}

func (o *runOptions) play(ctx context.Context, t *transcript, input io.Reader, path string) error {
	lines := bufio.NewScanner(text.Decode(input))
	lines.Buffer(nil, script.MostBytes+len("\r\n"))
	n := 1
	for ; lines.Scan(); n++ {
		line := lines.Text()
		if word, _, err := script.Split(line); err == nil && word == "" {
			continue
		}
		out, err := t.session.Script(ctx, line)
		if errors.Is(err, session.ErrExpect) {
			out.Rejected = err.Error()
		} else if err != nil {
			return fmt.Errorf("%s:%d: the move was not made: %w", path, n, err)
		}
		if err := t.print(text.Line(line), out); err != nil {
			return err
		}
		if err != nil || (o.strict && out.Rejected != "") {
			return fmt.Errorf("%s:%d: %s", path, n, out.Rejected)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%s:%d: the line is over the limit of 64 KiB; a script has one move to a line", path, n)
	}
	return lines.Err()
}
