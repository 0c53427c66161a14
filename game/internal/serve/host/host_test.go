package host

import (
	"bytes"
	"context"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/language"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
)

// A logbook is a log that a test may read while the host writes.
type logbook struct {
	mu    sync.Mutex
	lines bytes.Buffer
}

func (l *logbook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.Write(p)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.String()
}

// start hosts the small story, from a path that no visitor may learn.
func start(t *testing.T, change func(*Options)) (*Host, *logbook) {
	t.Helper()
	till, err := filepath.Abs("../testdata/till.yaml")
	if err != nil {
		t.Fatal(err)
	}
	log := new(logbook)
	o := Options{Dir: t.TempDir(), Scenarios: []string{till}, Limits: DefaultLimits, Log: slog.New(slog.NewTextHandler(log, nil))}
	if change != nil {
		change(&o)
	}
	h, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	return h, log
}

func guest(address string) Caller {
	id, _ := Guest(NewSecret())
	return Caller{id, netip.MustParseAddr(address), language.English}
}

// play types lines in one visit. It returns all that the last came to, and the hash after it.
func play(h *Host, c Caller, lines ...string) (shown, hash string, err error) {
	ctx := context.Background()
	err = h.Visit(ctx, c, func(v *Visitor) error {
		s, _, err := v.Resume(ctx)
		if err != nil {
			return err
		}
		for _, line := range lines {
			var reply session.Reply
			if reply, err = s.Line(ctx, s.Ticket(), line); err != nil {
				return err
			}
			shown = reply.Rejected + strings.Join(reply.Notices, "\n")
			for _, l := range reply.Lines {
				shown += l.Text + "\n"
			}
		}
		hash = s.Hash()
		return nil
	})
	return shown, hash, err
}

func mustPlay(t *testing.T, h *Host, c Caller, lines ...string) (shown, hash string) {
	t.Helper()
	shown, hash, err := play(h, c, lines...)
	if err != nil {
		t.Fatal(err)
	}
	return shown, hash
}

func TestVisitorsHaveTheirOwnGamesAndFindThemAgain(t *testing.T) {
	h, _ := start(t, nil)
	ann, bob := guest("192.0.2.1"), guest("192.0.2.1")
	_, moved := mustPlay(t, h, ann, "wait")
	if _, fresh := mustPlay(t, h, bob); fresh == moved {
		t.Error("one visitor's move was made in another's game")
	}
	h.Close()
	again, _ := start(t, func(o *Options) { o.Dir = h.dir })
	if _, found := mustPlay(t, again, ann); found != moved {
		t.Error("the game did not outlast the host")
	}
}

func TestASaveNamesNoPathAndPlaysOn(t *testing.T) {
	h, _ := start(t, nil)
	ann := guest("192.0.2.1")
	mustPlay(t, h, ann, "wait")
	var content []byte
	if err := h.Visit(t.Context(), ann, func(v *Visitor) (err error) { _, content, err = v.Save(); return err }); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "mine.save")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	j, err := library.Journal(path)
	if err != nil {
		t.Fatal(err)
	}
	if header := j.Header(); header.Origin != header.Story || j.Last() != 1 || bytes.Contains(content, []byte("testdata")) {
		t.Errorf("the save has %d steps, and comes from %q", j.Last(), header.Origin)
	}
}

func TestOnlyWhatIsOfferedCanBeOpened(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Scenarios = append(o.Scenarios, "audit") })
	ann, bob, ctx := guest("192.0.2.1"), guest("192.0.2.2"), t.Context()
	visit := func(c Caller, do func(*Visitor)) {
		if err := h.Visit(ctx, c, func(v *Visitor) error { do(v); return nil }); err != nil {
			t.Fatal(err)
		}
	}
	visit(ann, func(v *Visitor) {
		if s, _, err := v.Resume(ctx); s != nil || err != nil {
			t.Errorf("a newcomer with a choice of stories has a game: %v", err)
		}
		for range 2 {
			if _, _, err := v.Begin(ctx, "audit", false); err != nil {
				t.Fatal(err)
			}
		}
		if list, err := v.List(); err != nil || len(list) != 2 || list[0].Save != "audit-1.save" || strings.Contains(list[1].Scenario, "/") {
			t.Errorf("the list is %+v, %v", list, err)
		}
	})
	visit(bob, func(v *Visitor) {
		for _, c := range []library.Choice{
			{Scenario: "high-water"},
			{Scenario: "../testdata/till.yaml"},
			{Save: "audit-1.save"},
			{Save: filepath.Join("..", ann.ID.digest, "audit-1.save")},
			{Save: filepath.Join(h.dir, ann.ID.String(), "audit-1.save")},
		} {
			if _, _, err := v.Open(ctx, c); err == nil {
				t.Errorf("%+v was opened", c)
			}
		}
	})
}

// Under the race detector, this holds what visitors share to being safe.
func TestVisitorsHearAndMoveAtOnce(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Scenarios = []string{"audit"} })
	lines := []string{"what is due today?", "yes", "wait", "who is the auditor", "no", "look"}
	alone, _ := start(t, func(o *Options) { o.Scenarios = []string{"audit"} })
	_, want := mustPlay(t, alone, guest("192.0.2.1"), lines...)
	var all sync.WaitGroup
	for range 6 {
		all.Go(func() {
			if _, hash, err := play(h, guest("192.0.2.1"), lines...); err != nil || hash != want {
				t.Errorf("among others, a visitor came to %s and not %s: %v", hash, want, err)
			}
		})
	}
	all.Wait()
}
