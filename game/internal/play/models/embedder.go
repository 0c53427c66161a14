package models

import (
	"context"
	"errors"
	"sync"
	"time"

	"countersign/game/internal/play/profile"
)

const (
	mostLines   = 512             // typed lines whose vectors are kept, in memory only
	linesAtOnce = 4               // requests for them, among all who share the Embedder
	lineWait    = 2 * time.Second // that a player is kept waiting for one
)

// An Embedder gets vectors for free text from a model, and rests its server if that
// fails. Any number of Links may share one, from any goroutines.
type Embedder struct {
	server  *server
	timeout time.Duration
	cache   profile.Folder
	turns   chan struct{}
	pupil   chan struct{} // is full while examples are being embedded

	mu          sync.Mutex
	known       vectors // replaced, never changed
	lines       map[string][]float32
	fault       error
	until       time.Time // the server is left alone
	done, total int       // of the examples being embedded
}

// NewEmbedder returns an Embedder for the options' choice of model. It contacts nothing.
func NewEmbedder(o Options, cache profile.Folder) *Embedder {
	return &Embedder{
		server: connect(o.Choice, o.Key, o.Host), timeout: o.Timeout, cache: cache,
		turns: make(chan struct{}, linesAtOnce), pupil: make(chan struct{}, 1), lines: map[string][]float32{},
	}
}

// Name is the model's.
func (e *Embedder) Name() string { return e.server.Name }

// Fault says why the matcher is hearing alone, and what mends it. It is nil if nothing is wrong.
func (e *Embedder) Fault() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.fault
}

// Progress counts the examples that are being embedded. total is 0 if none is.
func (e *Embedder) Progress() (done, total int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.done, e.total
}

func (e *Embedder) fail(err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.fault, e.until = e.explain(err), time.Now().Add(min(max(firstRest, retryAfter(err)), longestRetry))
	if errors.Is(err, errChanged) { // the next Learn begins again
		e.known = vectors{}
		clear(e.lines)
	}
}

// Known never waits. It returns the vectors of a story's examples, and the line's if that has
// been fetched. It returns neither if the server is resting or the examples are not all there, and then sets about getting them.
func (e *Embedder) Known(examples []string, line string) (all map[string][]float32, vector []float32) {
	e.mu.Lock()
	known, vector, resting := e.known, e.lines[line], time.Now().Before(e.until)
	e.mu.Unlock()
	switch {
	case resting && vector == nil:
		return nil, nil
	case known.lacks(examples) == nil:
		return known.Of, vector
	case resting:
		return nil, nil
	}
	select {
	case e.pupil <- struct{}{}:
		go e.learn(context.Background(), examples) // each request has its time-out
	default:
	}
	return nil, nil
}

// Fetch gets a line's vector for Known, and reports whether it came. A player waits
// only briefly; a script, which should play alike on any machine, for the whole time-out.
func (e *Embedder) Fetch(ctx context.Context, line string, patient bool) bool {
	wait := e.timeout
	if !patient {
		wait = min(wait, lineWait)
	}
	late := time.After(wait)
	select {
	case e.turns <- struct{}{}:
	case <-late:
		e.fail(errSlow)
		return false
	case <-ctx.Done():
		return false
	}
	came := make(chan bool, 1)
	go func() { // it outlasts the wait, since giving up would abort the loading of the model
		defer func() { <-e.turns }()
		came <- e.fetch(context.WithoutCancel(ctx), line)
	}()
	select {
	case ok := <-came:
		return ok
	case <-late:
		e.fail(errSlow)
	case <-ctx.Done():
	}
	return false
}

func (e *Embedder) fetch(ctx context.Context, line string) bool {
	e.mu.Lock()
	mark := e.known.Mark
	e.mu.Unlock()
	_, got, err := e.embed(ctx, e.timeout, mark, []string{line})
	if err != nil {
		e.fail(err)
		return false
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.lines) >= mostLines {
		clear(e.lines)
	}
	e.lines[line] = got[0]
	if time.Now().After(e.until) {
		e.fault = nil
	}
	return true
}

// Learn embeds those of a story's examples that are not in the cache. If it cannot, Fault says why.
func (e *Embedder) Learn(ctx context.Context, examples []string) {
	select {
	case e.pupil <- struct{}{}:
		e.learn(ctx, examples)
	case <-ctx.Done():
	}
}

func (e *Embedder) learn(ctx context.Context, examples []string) {
	defer func() { <-e.pupil }()
	defer e.count(0, 0)
	e.mu.Lock()
	known := e.known
	e.mu.Unlock()
	known, err := e.extend(ctx, known, examples)
	e.mu.Lock()
	if e.known = known; err == nil {
		e.fault, e.until = nil, time.Time{}
	}
	e.mu.Unlock()
	if err != nil && ctx.Err() == nil {
		e.fail(err)
	}
}

func (e *Embedder) count(done, total int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.done, e.total = done, total
}
