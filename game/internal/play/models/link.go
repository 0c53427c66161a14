// Package models stands between a game and a model server, so that no failure
// of the server can stall play.
package models

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/text"
	"countersign/llm"
)

const (
	firstRest    = 30 * time.Second
	longestRest  = 5 * time.Minute
	longestRetry = time.Hour // that a server may ask for
	mostFailures = 3         // questions in a row with no usable answer
	listTimeout  = 5 * time.Second
)

// errAway gives the authored line without asking.
var errAway = errors.New("the model was not asked")

// Options are what a Link starts with.
type Options struct {
	Choice
	Key      string // for Choice.Endpoint, and no other server
	Host     string // Ollama's, as HostVariable would have it
	Timeout  time.Duration
	Ahead    bool // questions may be put while the player reads
	Printer  *lang.Printer
	Remember func(Choice) error // may be nil
	Embedder *Embedder          // may be nil
	Loan     *Loan              // nil for a server of the player's own
}

// A Link is a world.Model that times out, can be skipped, and rests a failing
// server. Its methods are safe from any goroutine.
type Link struct {
	host      string
	timeout   time.Duration
	printer   *lang.Printer
	remember  func(Choice) error
	asksAhead bool

	embedder   *Embedder
	unembedded atomic.Bool // the player has turned it off

	mu      sync.Mutex
	server  *server
	health  health
	skipped bool
	replied bool       // to the latest prompt
	role    world.Role // of the question in flight
	person  string
	cancel  context.CancelFunc

	thought     []*forethought
	cancelAhead context.CancelFunc

	toldOfEmbedder bool
}

// health is how the chosen server has been doing.
type health struct {
	failures int
	rest     time.Duration // zero unless there is an outage
	until    time.Time
	stalled  bool // it hung, so it must answer in the background before play waits on it again
	probing  bool
	notice   string
}

// New returns a Link. It contacts nothing.
func New(o Options) *Link {
	s := connect(o.Choice, o.Key, o.Host)
	s.loan = o.Loan
	return &Link{host: o.Host, timeout: o.Timeout, printer: o.Printer, remember: o.Remember, asksAhead: o.Ahead, server: s, embedder: o.Embedder}
}

// Model returns the Link for engine.Options or UseModel, or nil if no model is chosen.
func (l *Link) Model() world.Model {
	if l.Name() == "" {
		return nil
	}
	return l
}

// Name is the chosen model's, or "".
func (l *Link) Name() string {
	if l == nil {
		return ""
	}
	return l.current().Name
}

func (l *Link) current() *server {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.server
}

// Choose turns to one of Ollama's models, or with "" to none, and remembers it.
// The choice holds even if it could not be remembered.
func (l *Link) Choose(name string) error {
	l.mu.Lock()
	if !SameModel(name, l.server.Name) {
		l.server = connect(Choice{Name: name}, "", l.host)
	}
	choice := l.server.Choice
	l.health = health{}
	l.mu.Unlock()
	if l.remember == nil {
		return nil
	}
	return l.remember(choice)
}

// SameModel reports whether two names are one model's: Ollama reads a name with no tag as :latest.
func SameModel(a, b string) bool {
	return strings.TrimSuffix(a, ":latest") == strings.TrimSuffix(b, ":latest")
}

// List returns the models that Ollama has. Its error says what to do.
func (l *Link) List(ctx context.Context) ([]string, error) {
	s := connect(Choice{}, "", l.host)
	ollama, ok := s.model.(llm.Ollama)
	if !ok {
		return nil, s.err
	}
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	names, err := ollama.List(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = llm.ErrUnreachable
	}
	if err != nil {
		return nil, s.fault(err)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" || name != text.Line(name) })
	slices.Sort(names)
	return names, nil
}

// Skip takes the authored line for the question in flight, and for every other until Resume.
func (l *Link) Skip() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.skipped = true
	if l.cancel != nil {
		l.cancel()
	}
}

// Resume ends a Skip. Call it as each move begins.
func (l *Link) Resume() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.skipped = false
}

// Thinking says which role is being waited for, and the id of the person who
// is to speak or make a call, who may be out of sight. Both are "" when nothing is.
func (l *Link) Thinking() (role world.Role, person string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.role, l.person
}

// Notice returns, once for each outage, what went wrong and what mends it.
func (l *Link) Notice() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	notice := l.health.notice
	if l.health.notice = ""; notice == "" {
		return l.embedderNotice()
	}
	return notice
}

// Answer implements world.Model.
func (l *Link) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := l.begin(ctx, p, cancel)
	if s == nil {
		return nil, errAway
	}
	answer, err := l.ask(ctx, s, p)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.role, l.person, l.cancel, l.replied = "", "", nil, err == nil
	switch {
	case err == nil || ctx.Err() != nil || s != l.server:
	case errors.Is(err, llm.ErrGarbled):
		l.strike(err)
	default:
		l.fail(err)
	}
	return answer, err
}

// begin returns the server if play should wait for it now.
func (l *Link) begin(ctx context.Context, p world.Prompt, cancel context.CancelFunc) *server {
	l.mu.Lock()
	defer l.mu.Unlock()
	h := &l.health
	l.replied = false
	if l.skipped || l.server.Name == "" || h.probing || time.Now().Before(h.until) {
		return nil
	}
	if h.stalled {
		h.probing = true
		go l.probe(context.WithoutCancel(ctx), l.server, p)
		return nil
	}
	l.role, l.person, l.cancel = p.Role, "", cancel
	if p.Role == world.RoleAgent || p.Role == world.RoleTask { // who is re-planning is a secret
		l.person = p.Person
	}
	return l.server
}

func (s *server) ask(ctx context.Context, p world.Prompt, limit time.Duration) (json.RawMessage, error) {
	if s.err != nil {
		return nil, s.err
	}
	if !s.loan.take(ctx) {
		return nil, errCrowded
	}
	defer s.loan.giveBack()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	answer, err := s.model.Answer(ctx, p)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errSlow
	} else if err == nil {
		s.lastAnswer.Store(new(time.Now()))
	}
	return answer, err
}

// probe tries a stalled server while play goes on. It allows time for a model to load.
func (l *Link) probe(ctx context.Context, s *server, p world.Prompt) {
	_, err := s.ask(ctx, p, 4*l.timeout)
	l.mu.Lock()
	defer l.mu.Unlock()
	if s != l.server {
		return
	}
	l.health.probing, l.health.stalled = false, false
	if err != nil {
		l.fail(err)
	}
}

// Judged is told by the engine what came of a question.
func (l *Link) Judged(r world.Record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.Answer != nil {
		l.health = health{notice: l.health.notice}
	} else if l.replied {
		l.strike(errNonsense)
	}
	l.replied = false
}

func (l *Link) strike(err error) {
	if l.health.failures++; l.health.failures >= mostFailures {
		l.fail(err)
	}
}

// fail rests the server, for longer each time, and gives notice if the outage is new.
func (l *Link) fail(err error) {
	h := &l.health
	if h.rest == 0 {
		h.notice = text.Line(l.printer.Say("models.outage", lang.Cause("cause", l.server.loan.discreet(l.server.fault(err)))))
	}
	h.rest = min(max(2*h.rest, firstRest), longestRest)
	h.until = time.Now().Add(cmp.Or(min(retryAfter(err), longestRetry), h.rest))
	h.stalled = errors.Is(err, errSlow) || errors.Is(err, llm.ErrUnreachable)
}

// Direct returns the chosen model with the time-out, time to load and no rests, for
// `doctor` and `eval`. Its errors say what to do.
func (l *Link) Direct() world.Model { return direct{l.current(), l.timeout, new(atomic.Bool)} }

type direct struct {
	*server
	timeout time.Duration
	tried   *atomic.Bool
}

func (d direct) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	limit := d.timeout
	if !d.tried.Swap(true) {
		limit *= loadTimeouts
	}
	answer, err := d.ask(ctx, p, limit)
	if err != nil {
		return nil, d.fault(err)
	}
	return answer, nil
}
