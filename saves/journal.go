package saves

import (
	"errors"
	"fmt"
	"sort"

	bolt "go.etcd.io/bbolt"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
)

// Peek returns a save's header, the number of its last step and its state,
// without reading its scenario, its journal or the rows of its tables.
func Peek(path string) (h Header, step int, state []world.Entry, err error) {
	err = inspect(path, false, func(tx *bolt.Tx) error {
		head, err := readHead(tx)
		if err == nil {
			h, step = head.header.Header, int(head.last.n)
			state, err = head.state.state()
		}
		return err
	})
	return h, step, state, explain(path, err)
}

// A Journal is a whole save, read into memory. It is for one goroutine at a time.
type Journal struct {
	wording
	path     string
	header   headerBody
	scenario []byte
	steps    []record // never empty

	state  map[string]string // after the first folded steps
	folded int
	recent map[int]stepBody // neighbouring moments read the same days
}

const mostRecent = 1024

func (j *Journal) body(n int) (stepBody, error) {
	body, ok := j.recent[n]
	if ok {
		return body, nil
	}
	if j.recent == nil || len(j.recent) == mostRecent {
		j.recent = map[int]stepBody{}
	}
	body, err := j.steps[n].step()
	if err == nil {
		j.recent[n] = body
	}
	return body, err
}

// Read reads a save, and checks every page and record of it.
func Read(path string) (*Journal, error) {
	j := &Journal{path: path}
	err := inspect(path, true, func(tx *bolt.Tx) error {
		head, err := readHead(tx)
		if err != nil {
			return err
		}
		j.header = head.header
		if j.scenario, err = readScenario(tx, head.header); err != nil {
			return err
		}
		if err := head.checkRows(tx); err != nil {
			return err
		}
		var prev *record
		return tx.Bucket(journalBucket).ForEach(func(key, value []byte) error {
			r, ok := journalled(key, value)
			if !ok || !r.follows(prev) {
				return badStep(uint32(len(j.steps)))
			}
			j.steps, prev = append(j.steps, r), &r
			return nil
		})
	})
	if err != nil {
		return nil, explain(path, err)
	}
	return j, nil
}

// Header returns what the game began with.
func (j *Journal) Header() Header { return j.header.Header }

// Scenario returns the bytes that the game was created with.
func (j *Journal) Scenario() []byte { return j.scenario }

// Last returns the number of the last step. The opening is step 0.
func (j *Journal) Last() int { return len(j.steps) - 1 }

// Step returns a step, from 0 to Last. It must not be changed.
func (j *Journal) Step(n int) (world.Step, error) {
	body, err := j.body(n)
	return j.worded(body.Step, j.Scenario), explain(j.path, err)
}

// At returns the game as it stood after a step, as a store that takes no commit.
// Nothing is played again: the state is the sum of the steps' changes.
func (j *Journal) At(n int) engine.Store { return moment{j, n} }

// Fork writes the game as it stood after a step as a new save, which has no
// authenticator. It fails with fs.ErrExist rather than replace anything.
func (j *Journal) Fork(path string, n int) error {
	state, err := j.At(n).Load()
	if err != nil {
		return err
	}
	header := j.header
	header.Authenticator = nil
	return create(path, header, j.scenario, j.steps[:n+1], state)
}

// fold moves the state to just after step n, forwards or back.
func (j *Journal) fold(n int) error {
	if j.state == nil || n < j.folded/2 {
		j.state, j.folded = map[string]string{}, 0
	}
	for j.folded != n+1 {
		next, by := j.folded, 1
		if j.folded > n {
			next, by = j.folded-1, -1
		}
		body, err := j.body(next)
		if err != nil {
			return err
		}
		for _, c := range body.Changes {
			if j.state[c.Key] = c.After; by < 0 {
				j.state[c.Key] = c.Before
			}
		}
		j.folded += by
	}
	return nil
}

func (j *Journal) stateAt(n int) ([]world.Entry, error) {
	body, err := j.body(n)
	if err == nil {
		err = j.fold(n)
	}
	if err != nil {
		return nil, err
	}
	entries := make([]world.Entry, 0, len(j.state))
	for key, value := range j.state {
		if value != "" {
			entries = append(entries, world.Entry{Key: key, Value: value})
		}
	}
	outline, rows := splitRows(sortEntries(entries))
	if checksum(encodeState(outline)) != body.State || sumAfter(0, rows) != body.Rows {
		return nil, damage(lang.M("saves.why.sum", lang.Int("step", n)))
	}
	return entries, nil
}

// A moment is a journal that stops at step n.
type moment struct {
	*Journal
	n int
}

func (m moment) Load() ([]world.Entry, error) {
	if m.n < 0 || m.n > m.Last() {
		return nil, fmt.Errorf("%s has no step %d", m.path, m.n)
	}
	entries, err := m.stateAt(m.n)
	return entries, explain(m.path, err)
}

func (m moment) Day(day int) (steps []world.Step, err error) {
	n := sort.Search(m.n+1, func(n int) bool { return int(m.steps[n].day) >= day })
	for ; n <= m.n && int(m.steps[n].day) == day; n++ {
		step, err := m.Step(n)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (moment) Commit(engine.Commit) error {
	return errors.New("a replay cannot be played on; `countersign fork` makes a game of it")
}
