package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"charm.land/ssh"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/game/internal/serve/host"
	"countersign/game/internal/ui/plain"
	"countersign/game/internal/ui/tui"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// saveUser is the name to log in with to be sent one's save.
const saveUser = "save"

// heeded are the only variables of a client's that reach the game.
var heeded = []string{"LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLORTERM", "NO_COLOR"}

// A visit is one session.
type visit struct {
	*host.Visitor
	host    *host.Host
	player  *profile.Profile // only its streams, terminal and language
	isGuest bool
}

func (s *Server) attend(client ssh.Session) {
	ch := client.Context().(*channel)
	conn, idle := ch.connection, s.host.Limits().Idle
	conn.idle.Reset(idle)
	ctx, end := context.WithCancelCause(ch.open)
	defer end(nil)

	p := s.profile(client, ch)
	caller := host.Caller{ID: identify(client), Address: host.Peer(conn), Language: p.Language}
	err := s.host.Stay(ctx, caller, func(ctx context.Context, v *host.Visitor) error {
		defer context.AfterFunc(ctx, func() {
			if ch.open.Err() == nil { // or else the client has left by itself
				conn.closeSoon()
			}
		})()
		p.Language = v.Recall()
		p.Printer = v.Printer()
		here := visit{v, s.host, p, caller.ID.IsGuest()}
		if client.User() == saveUser {
			return here.sendSave(ctx)
		}
		p.In = conn.input(ctx, client, idle, end)
		err := here.play(ctx)
		return cmp.Or(context.Cause(ctx), err)
	})
	if err != nil && !errors.Is(err, context.Canceled) {
		fmt.Fprintln(client.Stderr(), text.Clean(p.Printer.Explain(err)))
		_ = client.Exit(1) // the client may be gone
	}
}

func identify(client ssh.Session) host.ID {
	if key := client.PublicKey(); key != nil {
		return host.Keyholder(key.Marshal())
	}
	id, _ := host.Guest(host.NewSecret())
	return id
}

func (s *Server) profile(client ssh.Session, ch *channel) *profile.Profile {
	p := &profile.Profile{Out: client, Err: client.Stderr(), Environ: []string{}, Language: s.host.Language}
	for _, entry := range client.Environ() {
		if name, _, _ := strings.Cut(entry, "="); slices.Contains(heeded, name) {
			p.Environ = append(p.Environ, entry)
		}
	}
	if _, named := lang.Parse(cmp.Or(p.Getenv("LC_ALL"), p.Getenv("LC_MESSAGES"), p.Getenv("LANG"))); named {
		p.Language = lang.OfLocale(p.Getenv)
	}
	p.Printer = s.host.Printer(p.Language)
	if pty, _, ok := client.Pty(); ok {
		size := bounded(pty.Window.Width, pty.Window.Height)
		p.Terminal = profile.Terminal{In: true, Out: true, Err: true, Width: size.Width, Height: size.Height, Resized: ch.resized}
		p.Environ = append(p.Environ, "TERM="+pty.Term)
	}
	return p
}

func (v visit) sendSave(ctx context.Context) error {
	if v.player.Terminal.Out || v.isGuest {
		return lang.M("serve.how_to_fetch")
	}
	if !v.HasGames() {
		return lang.M("host.no_game")
	}
	if _, _, err := v.Resume(ctx); err != nil {
		return err
	}
	_, content, err := v.Save()
	if err == nil {
		_, _ = v.player.Out.Write(content) // if the client has gone, so has its exit status
	}
	return err
}

func (v visit) play(ctx context.Context) error {
	if v.player.Terminal.In && !v.player.HasScreen() {
		return lang.M("serve.dumb_terminal")
	}
	s, notices, err := v.Resume(ctx)
	if err != nil { // and the stories are offered, so that one bad save shuts nobody out
		if errors.Is(err, host.ErrRefused) || ctx.Err() != nil {
			return err
		}
		notices = []string{v.Printer().Say("serve.not_resumed")}
	}
	if v.isGuest {
		notices = append(notices, v.Printer().Say("serve.guest"))
	}
	if v.player.HasScreen() {
		err = v.playApp(ctx, s, notices)
	} else {
		err = v.playPlain(ctx, s, notices)
	}
	if err == nil && ctx.Err() == nil && !v.isGuest && v.HasGames() {
		fmt.Fprintln(v.player.Err, v.Printer().Say("serve.goodbye"))
	}
	return err
}

func (v visit) playApp(ctx context.Context, s *session.Session, notices []string) error {
	o := tui.Options{Session: s, Notices: notices, Link: v.Link(), Shelf: v.Visitor}
	if s == nil {
		o.Door = &tui.Door{
			Covers: v.host.Covers(v.player.Language), Printer: v.Printer(),
			Begin: func(ctx context.Context, c library.Cover, unaided bool) (*session.Session, []string, error) {
				return v.Begin(ctx, c.Scenario, unaided)
			},
		}
	}
	err := tui.Run(ctx, v.player, o)
	if err != nil && ctx.Err() == nil {
		v.host.Log.Error("app failed", "cause", err)
		return lang.M("host.failed")
	}
	return nil
}

func (v visit) playPlain(ctx context.Context, s *session.Session, notices []string) error {
	in := v.player.In
	if s == nil {
		var more []string
		var err error
		if s, more, in, err = v.chooseStory(ctx); s == nil {
			return err
		}
		notices = append(notices, more...)
	}
	return plain.Run(ctx, plain.Options{Session: s, Notices: notices, Link: v.Link(), Width: v.player.Terminal.Width}, in, v.player.Out)
}
