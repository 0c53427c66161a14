package game

import (
	"context"
	"errors"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/plain"
	"countersign/game/internal/ui/tui"
	"countersign/internal/lang"
)

func init() { register(playCommand) }

// firstFrames is time enough to draw a game that has been opened.
const firstFrames = 15 * time.Millisecond

type playOptions struct {
	library.Request
	plain, watch bool
	from         string
	model        modelFlags
}

func playCommand() *cobra.Command {
	var o playOptions
	c := &cobra.Command{
		Use:   "play [SCENARIO]",
		Short: "Play a game, or continue one",
		Long: "Continue your latest game of SCENARIO, or begin one. SCENARIO is a bundled name,\n" +
			"a folder, a YAML file, a zip or an installed story's id. With none, continue the last game played.",
		Example: "  countersign play audit\n  countersign play --new --plain\n  countersign play ./my-story --watch",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) > 0 {
				o.Scenario = args[0]
			}
			if !c.Flags().Changed("seed") {
				o.Seed = library.AnySeed
			}
			return o.play(c)
		},
	}
	flags := c.Flags()
	flags.StringVar(&o.Save, "save", "", "keep the game in this `FILE`, or continue the one there")
	flags.BoolVar(&o.New, "new", false, "begin another game, and keep the old one")
	flags.BoolVar(&o.plain, "plain", false, "play line by line, for screen readers (the default without a terminal)")
	flags.BoolVar(&o.watch, "watch", false, "reload the scenario whenever its files change, offer a debugger, and keep no save")
	flags.StringVar(&o.from, "from", "", "with --watch, start where this `SCRIPT` ends")
	flags.BoolVar(&o.Authenticator, "authenticator", false, "in a new game, sign critical calls with a code from an authenticator app")
	flags.Int64Var(&o.Seed, "seed", 1, "the seed of a new game; without this flag, a story with draws gets a fresh one")
	addUnaided(c)
	o.model.add(c)
	o.model.addHearing(c)
	addLocaleLanguage(c)
	return c
}

func (o *playOptions) play(c *cobra.Command) (err error) {
	if o.from != "" && !o.watch {
		return library.Usage(lang.M("debug.from_what"))
	}
	p := player(c)
	link, notices, err := o.model.Play(p)
	if err != nil {
		return library.Usage(err)
	}
	app, shelf := tui.Options{Link: link}, games(c).Shelf(o.Seed)
	defer func() { err = errors.Join(err, shelf.Close()) }()
	if !o.watch {
		app.Shelf, o.Enrol, o.Model = shelf, plain.Enrol(p), link.Model()
	}
	if !o.watch && !o.plain && p.HasScreen() {
		app.Door = o.door(c, shelf)
	}
	switch {
	case app.Door != nil:
	case !o.watch:
		usual := debug.SetGCPercent(600) // so that no collection delays the first frame
		app.Session, app.Notices, err = shelf.Request(c.Context(), o.Request)
		time.AfterFunc(firstFrames, func() { debug.SetGCPercent(usual) })
	case o.Scenario == "":
		err = library.Usage(lang.M("command.watch_what"))
	case o.Save != "" || o.Authenticator:
		err = library.Usage(lang.M("command.watch_unsaved"))
	default:
		app.Watcher, app.Session, app.Notices, err = shelf.Watch(c.Context(), o.Scenario, o.from)
	}
	if err != nil {
		return err
	}
	app.Notices = append(app.Notices, notices...)
	if app.Session != nil {
		embedExamples(c, link, app.Session.Wordings)
	}
	if o.plain || !p.HasScreen() {
		return plain.Run(c.Context(), plain.Options{Session: app.Session, Notices: app.Notices, Link: link, Watcher: app.Watcher, Width: p.Terminal.Width}, p.In, p.Out)
	}
	ctx, stop := windDownAt(c.Context(), stopSignals...)
	defer stop()
	return tui.Run(ctx, p, app)
}

// door offers a newcomer the stories. It is nil if there is a game to open.
func (o *playOptions) door(c *cobra.Command, shelf *library.Shelf) *tui.Door {
	covers := shelf.Door(o.Request)
	if covers == nil {
		return nil
	}
	unaided, _ := c.Flags().GetBool("unaided") // play has the flag
	return &tui.Door{
		Covers: covers, Unaided: unaided, Printer: player(c).Printer,
		Begin: func(ctx context.Context, c library.Cover, unaided bool) (*session.Session, []string, error) {
			return shelf.Begin(ctx, o.Request, c, unaided)
		},
	}
}
