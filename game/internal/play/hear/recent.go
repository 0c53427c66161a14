package hear

import (
	"slices"
	"sync"
)

// What an Ear keeps, however many share it.
const (
	mostMatchers  = 64
	mostSentences = 4096
)

// recent keeps about one matcher for each game that an Ear hears, since a game's scope seldom changes between lines.
type recent struct {
	mu        sync.Mutex
	games     int
	matchers  []*matcher             // the latest used is last
	sentences memo[string, sentence] // with no Remark. Games of one story read the same ones
}

// A memo keeps what was worked out for each key, and starts afresh when it is full.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	known map[K]V
}

func (m *memo[K, V]) find(key K) (V, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.known[key]
	return value, ok
}

func (m *memo[K, V]) keep(key K, value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known == nil || len(m.known) == mostSentences {
		m.known = map[K]V{}
	}
	m.known[key] = value
}

func (r *recent) sentence(c *corpus, text string) sentence {
	s, known := r.sentences.find(text)
	if !known {
		s.phrase, _ = c.grammar.Wording(text)
		s.senses = c.senses(s.phrase)
		r.sentences.keep(text, s)
	}
	return s
}

// Share returns an Ear for one more game, with all that this one has learned of the story.
func (e *Ear) Share() *Ear {
	e.recent.mu.Lock()
	defer e.recent.mu.Unlock()
	e.recent.games = min(e.recent.games+1, mostMatchers)
	return &Ear{domain: e.domain, corpus: e.corpus, recent: e.recent}
}

// matcher builds outside the lock, so that a new scope keeps nobody else waiting.
func (r *recent) matcher(c *corpus, scope []*subject) *matcher {
	m := r.use(scope, nil)
	if m == nil {
		m = r.use(scope, newMatcher(c, scope))
	}
	return m
}

// use returns the matcher that is kept for a scope, or else keeps the fresh one, which may be nil.
func (r *recent) use(scope []*subject, fresh *matcher) *matcher {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch at := slices.IndexFunc(r.matchers, func(m *matcher) bool { return slices.Equal(m.scope, scope) }); {
	case at >= 0:
		fresh = r.matchers[at]
		r.matchers = slices.Delete(r.matchers, at, at+1)
	case fresh == nil:
		return nil
	case len(r.matchers) >= max(r.games, 1):
		r.matchers = slices.Delete(r.matchers, 0, 1)
	}
	r.matchers = append(r.matchers, fresh)
	return fresh
}
