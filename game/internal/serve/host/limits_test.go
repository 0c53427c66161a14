package host

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"countersign/engine"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
)

func refused(t *testing.T, err error, why string) {
	t.Helper()
	if !errors.Is(err, ErrRefused) || !errors.Is(err, lang.Message{ID: why}) {
		t.Errorf("wanted the refusal %s, and got %v", why, err)
	}
}

func says(t *testing.T, shown, id string) {
	t.Helper()
	if !strings.Contains(shown, lang.English.Say(id)) {
		t.Errorf("wanted %s, and got %q", id, shown)
	}
}

func TestVisitorsAreLimitedByAddressAndInAll(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Limits.PerAddress, o.Limits.Visitors = 1, 3 })
	first := guest("2001:db8::1")
	_, moved := mustPlay(t, h, first, "wait")
	mustPlay(t, h, guest("2001:db8:0:1::1"))
	mustPlay(t, h, guest("192.0.2.1"))
	for address, why := range map[string]string{"2001:db8::ffff:2": "host.many_visitors", "::ffff:192.0.2.1": "host.many_visitors", "192.0.2.2": "host.full"} {
		_, _, err := play(h, guest(address))
		refused(t, err, why)
	}
	mustPlay(t, h, first, "look")

	h.sweep(time.Now().Add(time.Hour))
	if len(h.visitors)+len(h.tallies) != 0 {
		t.Errorf("%d idle visitors and %d addresses are remembered", len(h.visitors), len(h.tallies))
	}
	if _, found := mustPlay(t, h, first); found != moved {
		t.Error("closing an idle game lost its move")
	}
}

func TestAFullHostClosesGamesThatWereLeft(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Limits.Visitors = 1 })
	first := guest("192.0.2.1")
	mustPlay(t, h, first)
	h.visitors[first.ID].seen = time.Now().Add(-2 * crowdedIdle)
	mustPlay(t, h, guest("192.0.2.2"))
}

func TestPerAddressZeroLiftsEveryLimitByAddress(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Limits.PerAddress = 0 })
	for range 3000 {
		c := guest("192.0.2.1")
		_, errConnect := h.Connect(c.Address)
		if err := errors.Join(errConnect, h.Visit(t.Context(), c, func(*Visitor) error { return nil })); err != nil {
			t.Fatal(err)
		}
	}
}

func TestConnectionsAreLimitedInAll(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Limits.PerAddress = 0 })
	var done func()
	for n := range 12_000 {
		var err error
		if done, err = h.Connect(netip.MustParseAddr("192.0.2.1")); err != nil {
			t.Fatalf("connection %d: %v", n, err)
		}
	}
	_, err := h.Connect(netip.MustParseAddr("192.0.2.2"))
	refused(t, err, "host.full")
	done()
	if _, err := h.Connect(netip.MustParseAddr("192.0.2.2")); err != nil {
		t.Errorf("after one had closed: %v", err)
	}
}

func TestAnAddressHasItsStatedRates(t *testing.T) {
	for perAddress, moves := range map[int]int{1: 10, 20: 20} {
		h, _ := start(t, func(o *Options) { o.Limits.PerAddress = perAddress })
		own, now := h.tallyOf(netip.MustParseAddr("192.0.2.1")), time.Now()
		for limiter, aSecond := range map[*rate.Limiter]int{own.moves: moves, own.requests: 5 * moves} {
			for after, most := range []int{20 * aSecond, aSecond} {
				then := now.Add(time.Duration(after) * time.Second)
				if !limiter.AllowN(then, most) || limiter.AllowN(then, 1) {
					t.Errorf("with --per-address %d, the limit in second %d is not %d", perAddress, after, most)
				}
			}
		}
	}
}

func TestMovesAndRequestsAreLimitedByAddress(t *testing.T) {
	h, _ := start(t, nil)
	ann := guest("192.0.2.1")
	_, before := mustPlay(t, h, ann)
	spent := h.tallies[network(ann.Address)]
	spent.moves = rate.NewLimiter(0, 0)
	shown, after := mustPlay(t, h, ann, "wait")
	if says(t, shown, "host.too_fast"); after != before {
		t.Error("a refused move was made")
	}
	spent.requests = rate.NewLimiter(0, 0)
	_, _, err := play(h, ann)
	refused(t, err, "host.too_fast")
	if _, other := mustPlay(t, h, guest("192.0.2.2"), "wait"); other == before {
		t.Error("another address could not move")
	}
}

func TestTheDiskIsLimited(t *testing.T) {
	h, _ := start(t, nil)
	ann := guest("192.0.2.1")
	mustPlay(t, h, ann, "wait")
	size := sizeOf(filepath.Join(h.dir, ann.ID.String()))
	if size == 0 || h.used.Load() != size {
		t.Fatalf("%d bytes are counted, of %d", h.used.Load(), size)
	}
	h.limits.DiskBytes = size + 1
	_, _, err := play(h, guest("192.0.2.2"))
	refused(t, err, "host.disk")
	h.limits.VisitorBytes = size
	shown, _ := mustPlay(t, h, ann, "wait")
	says(t, shown, "host.own_disk")
	if err := h.Visit(t.Context(), ann, func(v *Visitor) error { _, _, err := v.Save(); return err }); err != nil {
		t.Errorf("with the disk full, the save could not be downloaded: %v", err)
	}
}

func TestOldGuestsAreRemovedAndLookersSooner(t *testing.T) {
	h, _ := start(t, nil)
	player, looker, keyholder := guest("192.0.2.1"), guest("192.0.2.1"), guest("192.0.2.1")
	keyholder.ID = Keyholder([]byte("key"))
	mustPlay(t, h, player, "wait")
	mustPlay(t, h, looker)
	mustPlay(t, h, keyholder)
	h.closeIdle(time.Now())
	for _, stage := range []struct {
		days int
		kept string
	}{{0, "true true true "}, {2, "true false true "}, {31, "false false true "}} {
		h.survey(time.Now().AddDate(0, 0, stage.days))
		kept := ""
		for _, c := range []Caller{player, looker, keyholder} {
			_, err := os.Stat(filepath.Join(h.dir, c.ID.String()))
			kept += fmt.Sprint(err == nil, " ")
		}
		if kept != stage.kept {
			t.Errorf("after %d days: %s", stage.days, kept)
		}
	}
}

func TestHintsWaitTheirTurn(t *testing.T) {
	t.Parallel()
	h, _ := start(t, nil)
	ann := guest("192.0.2.1")
	h.hints <- struct{}{}
	shown, _ := mustPlay(t, h, ann, "hint")
	says(t, shown, "host.many_hints")
	<-h.hints
	if again, _ := mustPlay(t, h, ann, "hint"); again == shown || len(h.hints) != 0 {
		t.Errorf("with a turn free, the hint was %q", again)
	}
}

func TestAHintIsCutShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock is not the real one
		h, _ := start(t, nil)
		began := time.Now()
		err := h.Visit(t.Context(), guest("192.0.2.1"), func(v *Visitor) error {
			return steward{v}.Search(t.Context(), func(ctx context.Context) { <-ctx.Done() })
		})
		if took := time.Since(began); err != nil || took != 20*time.Second || len(h.hints) != 0 {
			t.Errorf("an endless search took %v: %v", took, err)
		}
	})
}

func lend(url string) func(*Options) {
	return func(o *Options) {
		o.Limits.ModelCalls = 1
		o.Model = models.Options{Choice: models.Choice{Name: "private-model", Endpoint: url}, Key: "private-key", Timeout: time.Minute}
	}
}

func TestAnOutageNamesTheModelServerOnlyInTheLog(t *testing.T) {
	model := httptest.NewServer(http.NotFoundHandler())
	defer model.Close()
	h, log := start(t, lend(model.URL))
	ann := guest("192.0.2.1")
	shown, _ := mustPlay(t, h, ann, "say clerk zanzibar marmalade")
	says(t, shown, "models.lent_away")
	mustPlay(t, h, ann, "wait")
	save, err := os.ReadFile(filepath.Join(h.dir, ann.ID.String(), "till-1.save"))
	if seen := shown + string(save); err != nil || strings.Contains(seen, "127.0.0.1") || strings.Contains(seen, "private") {
		t.Errorf("the visitor can see the host's model: %q, %v", shown, err)
	}
	if !strings.Contains(log.String(), model.URL) || strings.Contains(log.String(), "zanzibar") {
		t.Errorf("the log is %s", log)
	}
}

func TestModelCallsAreLimitedAndDoNotHoldUpAStop(t *testing.T) {
	t.Parallel()
	asked, finished := make(chan struct{}, 8), make(chan struct{})
	model := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		asked <- struct{}{}
		<-finished
	}))
	defer model.Close()
	defer close(finished)
	h, _ := start(t, lend(model.URL))
	var first sync.WaitGroup
	first.Go(func() {
		if shown, _, err := play(h, guest("192.0.2.1"), "say clerk zanzibar marmalade"); err != nil || !strings.Contains(shown, "zanzibar") {
			t.Errorf("the move under way came to %q, %v", shown, err)
		}
	})
	<-asked
	shown, _ := mustPlay(t, h, guest("192.0.2.2"), "say clerk zanzibar marmalade")
	if says(t, shown, "models.crowded"); len(asked) != 0 {
		t.Error("the model was asked twice at once")
	}
	h.Drain()
	first.Wait()
	_, _, err := play(h, guest("192.0.2.3"))
	refused(t, err, "host.stopping")
}

func TestTheHearingModelTakesTheSameTurns(t *testing.T) {
	t.Parallel()
	asked, finished := make(chan string, 8), make(chan struct{})
	model := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		asked <- r.URL.Path
		<-finished
	}))
	defer model.Close()
	defer close(finished)
	h, _ := start(t, func(o *Options) {
		lend(model.URL)(o)
		o.Model.Embedder = models.NewEmbedder(o.Model, profile.Folder{})
	})
	go h.model.Embedder.Fetch(t.Context(), "zanzibar", true)
	if path := <-asked; path != "/embeddings" {
		t.Fatalf("the first call was to %s", path)
	}
	second := make(chan bool)
	go func() { second <- h.model.Embedder.Fetch(t.Context(), "marmalade", true) }()
	shown, _ := mustPlay(t, h, guest("192.0.2.1"), "say clerk zanzibar marmalade")
	if says(t, shown, "models.crowded"); <-second || len(asked) != 0 {
		t.Error("two calls were made at once")
	}
}

func TestAPanicEndsOneVisit(t *testing.T) {
	h, log := start(t, nil)
	ann := guest("192.0.2.1")
	_, moved := mustPlay(t, h, ann, "wait")
	err := h.Visit(t.Context(), ann, func(*Visitor) error { panic("zanzibar") })
	if !errors.Is(err, errFailed) || !strings.Contains(log.String(), "TestAPanicEndsOneVisit") || strings.Contains(log.String(), "zanzibar") {
		t.Errorf("%v, and the log is %s", err, log)
	}
	if _, found := mustPlay(t, h, ann); found != moved {
		t.Error("the game was lost")
	}
}

func TestNoFileOfTheHostsIsNamedOrWritten(t *testing.T) {
	h, log := start(t, nil)
	ann, note := guest("192.0.2.1"), filepath.Join(t.TempDir(), "note.md")
	mustPlay(t, h, ann, "sleep", "debrief "+note)
	if _, err := os.Stat(note); err == nil {
		t.Error("a visitor wrote a file")
	}
	if err := os.RemoveAll(filepath.Join(h.dir, ann.ID.String())); err != nil {
		t.Fatal(err)
	}
	_, _, err := play(h, ann, "wait")
	if _, rejected := errors.AsType[engine.Rejection](err); rejected || !errors.Is(err, errFailed) || !strings.Contains(log.String(), h.dir) {
		t.Errorf("a move with no save gave %v, and the log is %s", err, log)
	}
}

func TestOneVisitorsRequestsTakeTurns(t *testing.T) {
	h, _ := start(t, nil)
	ann, steps := guest("192.0.2.1"), 0
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			err := h.Visit(context.Background(), ann, func(v *Visitor) error {
				s, _, err := v.Resume(context.Background())
				if err == nil {
					_, err = s.Line(context.Background(), s.Ticket(), "sleep")
					steps = s.Planner.Last().Step.N
				}
				return err
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	if all.Wait(); steps != 8 {
		t.Errorf("8 moves made %d steps", steps)
	}
}

func TestOnlyATrustedProxySaysWhereAVisitorIs(t *testing.T) {
	h, _ := start(t, func(o *Options) { o.Proxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")} })
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "192.0.2.9", "192.0.2.1"},
		{"10.0.0.1:1", "", "10.0.0.1"},
		{"10.0.0.1:1", "192.0.2.9", "192.0.2.9"},
		{"10.0.0.1:1", "192.0.2.7, 192.0.2.9, 10.0.0.2", "192.0.2.9"},
		{"[::ffff:10.0.0.1]:1", "2001:db8::1", "2001:db8::1"},
		{"10.0.0.1:1", "192.0.2.7, nonsense", "10.0.0.1"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := h.Address(r); got.String() != c.want {
			t.Errorf("%+v gave %v", c, got)
		}
	}
}
