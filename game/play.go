package game

import (
	"context"
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/plain"
	"countersign/game/internal/ui/tui"
)

func init() { register(playCommand) }

type playOptions struct {
	library.Request
	plain, watch bool
	model        modelFlags
}

func playCommand() *cobra.Command {
	var o playOptions
	c := &cobra.Command{
		Use:   "play [SCENARIO]",
		Short: "Play a game, or continue one",
		Long: "Continue your latest game of SCENARIO, or begin one. SCENARIO is a bundled name,\n" +
			"a folder or a YAML file. With none, continue the last game played.",
		Example: "  countersign play audit\n  countersign play --new --plain\n  countersign play ./my-story --watch",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) > 0 {
				o.Scenario = args[0]
			}
			return o.play(c)
		},
	}
	flags := c.Flags()
	flags.StringVar(&o.Save, "save", "", "keep the game in this `FILE`, or continue the one there")
	flags.BoolVar(&o.New, "new", false, "begin another game, and keep the old one")
	flags.BoolVar(&o.plain, "plain", false, "play line by line, for screen readers (the default without a terminal)")
	flags.BoolVar(&o.watch, "watch", false, "reload the scenario whenever its files change, and keep no save")
	flags.BoolVar(&o.Authenticator, "authenticator", false, "in a new game, sign critical calls with a code from an authenticator app")
	flags.Int64Var(&o.Seed, "seed", 1, "the seed of a new game")
	o.model.add(c)
	return c
}

func (o *playOptions) play(c *cobra.Command) (err error) {
	link, err := o.model.link(true)
	if err != nil {
		return err
	}
	app := tui.Options{Link: link}
	games := &shelf{seed: o.Seed}
	defer func() { err = errors.Join(err, games.close()) }()
	if o.watch {
		app.Watcher, err = o.startWatch(c.Context(), games)
	} else {
		app.Shelf, err = games, o.open(c, games, link)
	}
	if err != nil {
		return err
	}
	app.Session, app.Notices = games.current.Session, append(games.current.Notices, o.model.notices...)
	if o.plain || !hasScreen(c) {
		return plain.Run(c.Context(), plain.Options{Session: app.Session, Notices: app.Notices, Link: link, Watcher: app.Watcher}, c.InOrStdin(), c.OutOrStdout())
	}
	ctx, stop := windDownAt(c.Context(), stopSignals...)
	defer stop()
	return tui.Run(ctx, app)
}

func (o *playOptions) open(c *cobra.Command, games *shelf, link *models.Link) (err error) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // so that no collection delays the first frame
	o.Enrol, o.Model = enrol(c.InOrStdin(), c.OutOrStdout()), link.Model()
	games.current, err = library.Open(c.Context(), o.Request)
	return libraryError(err)
}

func (o *playOptions) startWatch(ctx context.Context, games *shelf) (session.Watcher, error) {
	switch {
	case o.Scenario == "":
		return nil, usagef("--watch needs a scenario's folder or file, as in `countersign play ./my-story --watch`")
	case o.Save != "" || o.Authenticator:
		return nil, usagef("--watch keeps no save, so leave out --save and --authenticator")
	}
	w := &watcher{origin: o.Scenario, games: games}
	w.Changed()
	_, _, err := w.Reload(ctx)
	return w, err
}
