package game

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/ui/transcript"
	"countersign/internal/lang"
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
	c.Flags().BoolVar(&o.strict, "strict", false, "stop and exit 1 at a rejected move, unless the next line is expect rejected()")
	c.Flags().BoolVar(&o.json, "json", false, "print one JSON object for the opening and one for each line")
	c.Flags().Int64Var(&o.seed, "seed", 1, "the seed of a new game")
	addUnaided(c)
	o.model.add(c)
	o.model.addHearing(c)
	addLanguage(c)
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
	script, model := runner.New(path, input), link.Model()
	if path != "-" { // a program on a pipe waits for the opening before it writes
		_, opening := script.Head()
		model = cmp.Or(opening, model)
	}
	game, err := o.open(c.Context(), games(c), name, model)
	if err != nil {
		return err
	}
	defer game.Close()
	game.Join(link, nil)
	embedExamples(c, link, game.Wordings)
	return transcript.Run(c.Context(), player(c), transcript.Options{
		Session: game.Session, Notices: game.Notices, Script: script, Strict: o.strict, JSON: o.json,
	})
}

func openScript(c *cobra.Command, path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(player(c).In), nil
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil, library.Usage(lang.M("transcript.no_script", lang.Text("path", path)))
	case err == nil && info.IsDir():
		return nil, library.Usage(lang.M("transcript.folder", lang.Text("path", path)))
	}
	return os.Open(path)
}

func (o *runOptions) open(ctx context.Context, games *library.Library, name string, model world.Model) (*library.Game, error) {
	if o.save != "" {
		return games.Open(ctx, library.Request{Scenario: name, Save: o.save, Seed: o.seed, Model: model, Aside: true})
	}
	d, _, err := games.Load(name)
	if err != nil {
		return nil, err
	}
	return games.Unsaved(ctx, d, o.seed, model)
}
