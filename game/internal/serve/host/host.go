// Package host keeps the games of many visitors in one process, for any front end
// that is reached over a network. Visitors share the stories and nothing else.
// Every error that it returns may be shown to the visitor, with Printer.Explain.
package host

import (
	"context"
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/time/rate"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/internal/lang"
)

// Options are what a Host starts with. Only Dir is needed.
type Options struct {
	Dir       string
	Stories   *library.Stories // in which Scenarios are found
	Scenarios []string         // none is all that are bundled or installed
	Model     models.Options
	Language  language.Tag // for visitors who name none
	Limits    Limits       // the zero value is DefaultLimits
	Proxies   []netip.Prefix
	Log       Logger
}

// A Host is safe for any goroutine.
type Host struct {
	Log      Logger       // for nothing that a visitor has typed
	Language language.Tag // for visitors who name none

	dir     string
	stories *library.Stories
	model   models.Options
	limits  Limits
	proxies []netip.Prefix

	hints    chan struct{}
	queue    queue
	clerks   clerks
	used     atomic.Int64 // bytes on disk
	refusals *rate.Limiter
	printers sync.Map // by language.Base
	covers   sync.Map // the same

	mu          sync.Mutex
	visitors    map[ID]*Visitor
	tallies     map[netip.Prefix]*tally
	connections int

	moving, visiting, sweeping sync.WaitGroup
	open                       context.Context // until it is drained, which is done under the lock
	drain                      context.CancelFunc
}

// New reads the stories, once, and begins to look after the folder. Its errors are for the host.
func New(o Options) (*Host, error) {
	if o.Stories == nil {
		o.Stories = new(library.Stories)
	}
	if o.Language.IsRoot() {
		o.Language = language.English
	}
	if o.Log == nil {
		o.Log = silence{}
	}
	if o.Limits == (Limits{}) {
		o.Limits = DefaultLimits
	}
	stories, passedOver, err := o.Stories.Pin(o.Scenarios)
	if err != nil {
		return nil, err
	}
	for _, err := range passedOver {
		o.Log.Warn("story not offered", "cause", err)
	}
	dir, err := filepath.Abs(o.Dir)
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Join(dir, keyFolder), 0o700), os.MkdirAll(filepath.Join(dir, guestFolder), 0o700))
	}
	if err != nil {
		return nil, lang.M("host.no_folder", lang.Text("folder", o.Dir), lang.Cause("cause", err))
	}
	o.Model.Loan = models.NewLoan(o.Limits.ModelCalls, func(err error) { o.Log.Warn("model outage", "cause", err) })
	o.Model.Loan.Cover(o.Model.Embedder)
	h := &Host{
		Log: o.Log, Language: o.Language, dir: dir, stories: stories, model: o.Model, limits: o.Limits, proxies: o.Proxies,
		hints: make(chan struct{}, o.Limits.Hints), queue: newQueue(), clerks: newClerks(), refusals: rate.NewLimiter(1, 20),
		visitors: map[ID]*Visitor{}, tallies: map[netip.Prefix]*tally{},
	}
	h.survey(time.Now())
	h.open, h.drain = context.WithCancel(context.Background())
	h.sweeping.Go(h.keepHouse)
	return h, nil
}

// Limits are those in force.
func (h *Host) Limits() Limits { return h.limits }

// Printer is shared by all who speak a language, so that its catalogue is read once.
func (h *Host) Printer(tongue language.Tag) *lang.Printer {
	return byLanguage(&h.printers, tongue, lang.For)
}

// Covers are the stories on offer. They must not be changed.
func (h *Host) Covers(tongue language.Tag) []library.Cover {
	return byLanguage(&h.covers, tongue, h.stories.Covers)
}

// byLanguage keeps one value for each language, whatever the region, so that visitors cannot ask for ever more.
func byLanguage[T any](kept *sync.Map, tongue language.Tag, build func(language.Tag) T) T {
	base, _ := tongue.Base()
	value, ok := kept.Load(base)
	if !ok {
		value, _ = kept.LoadOrStore(base, build(language.Make(base.String())))
	}
	return value.(T)
}

// Healthy reports whether visitors are being let in.
func (h *Host) Healthy() bool { return h.open.Err() == nil }

// Drain refuses any more visits and moves, and waits until the moves under way are saved.
func (h *Host) Drain() {
	h.mu.Lock()
	h.drain()
	h.mu.Unlock()
	h.moving.Wait()
}

// Close drains the host, ends every stay and closes every game.
func (h *Host) Close() {
	h.Drain()
	h.sweeping.Wait()
	h.mu.Lock()
	for _, v := range h.visitors {
		v.turnOut(refusal(lang.M("host.stopping")))
	}
	h.mu.Unlock()
	h.visiting.Wait()
	h.closeIdle(time.Now())
}

// refuse logs no more than a few refusals a second, so that a flood does not fill the log.
func (h *Host) refuse(why lang.Message, from netip.Addr) error {
	if h.refusals.Allow() {
		h.Log.Info("refused", "limit", why.ID, "address", from)
	}
	return refusal(why)
}
