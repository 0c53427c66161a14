package world

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

	"countersign/internal/inside"
	"countersign/internal/logbook"
)

// An Entry is one part of a state as it is saved: keyed by the author's ids,
// such as "trust/clerk", and absent when it is zero.
type Entry struct{ Key, Value string }

// A Change is the difference that a step made to one entry. "" is absent.
type Change struct {
	Key    string `json:"key"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

const (
	callsKey   = "calls"
	holdKey    = "hold"
	agendaKey  = "agenda"
	amendsKey  = "amendments" // their number, and the original call
	sinceKey   = "since"
	verdictKey = "verdict" // holds prose, so it is not hashed
)

// savedVerdict is the rest of a Hold.
type savedVerdict struct {
	Verdict
	Changes []Change        `json:"changes"`
	Plea    string          `json:"plea"`
	Source  string          `json:"source,omitempty"`
	Wrong   int             `json:"wrong"`
	Planned int             `json:"planned,omitempty"`
	Shown   []logbook.Words `json:"shown,omitempty"`
}

// unword leaves out the words that Restore can make again.
func (v *savedVerdict) unword() {
	if v.Source != "" {
		v.Plea = ""
	}
	for i := range v.Shown {
		if v.Shown[i].Source != "" {
			v.Shown[i].Text = ""
		}
	}
	for i := range v.Breaches {
		if v.Breaches[i].Source != "" {
			v.Breaches[i].Reason = ""
		}
	}
}

// Entries returns the whole state, sorted by key.
func (s *State) Entries() []Entry { return s.withRows(s.entries(fields)) }

// Snapshot returns the entries that the rules can read, sorted by key.
func (s *State) Snapshot() []Entry { return s.withRows(s.entries(firstMemo)) }

// Outline returns Entries, or without the player's memory of play Snapshot, less
// the rows of tables. Each table is summed up, so its size does not follow theirs.
func (m stateMethods) Outline(memory bool) []Entry {
	if memory {
		return m.Of.entries(fields)
	}
	return m.Of.entries(firstMemo)
}

// HashedOutline is Outline with the memory, and Hash, for the cost of one.
func (m stateMethods) HashedOutline() ([]Entry, string) {
	outline := m.Of.entries(fields)
	return outline, hashOf(outline)
}

// Hash identifies the state. It covers ids and numbers, and no prose.
func (s *State) Hash() string { return hashOf(s.entries(firstMemo)) }

func hashOf(entries []Entry) string {
	text := make([]byte, 0, 4096)
	for _, e := range entries {
		if !isMemory(e.Key) {
			text = append(append(append(append(text, e.Key...), '='), e.Value...), '\n')
		}
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}

// isMemory reports whether a Snapshot leaves an entry out.
func isMemory(key string) bool {
	name, _, _ := strings.Cut(key, "/")
	for f := firstMemo; f < fields; f++ {
		if columns[f].name == name {
			return true
		}
	}
	return key == verdictKey || logbook.IsNotes(key)
}

func (s *State) entries(upTo Field) []Entry {
	d := s.domain
	entries := make([]Entry, 0, 256)
	add := func(f Field, row, col int) {
		if v := d.spell(f, row, s.Cell(f, row, col)); v != "" {
			entries = append(entries, Entry{d.key(f, row, col), v})
		}
	}
	for f := range upTo {
		if f == Value { // a symbol is written even when its index is zero
			for row := range d.Variables {
				add(f, row, 0)
			}
			continue
		}
		sl := &d.slots[f]
		for w := sl.start; w < sl.end; w++ {
			sl.each(w, s.words[sl.half][w], func(row, col int) { add(f, row, col) })
		}
	}
	entries = s.appendCalls(s.appendTables(entries), upTo == fields)
	entries = s.appendLog(entries, upTo == fields)
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Key, b.Key) })
	return entries
}

func (s *State) appendCalls(entries []Entry, prose bool) []Entry {
	d := s.domain
	var calls, tasks []string
	for _, c := range s.calls {
		calls = append(calls, d.ID(beats, c.Beat)+" "+string(c.Fate)+" "+d.spellCall(c.Call))
	}
	if calls != nil {
		entries = append(entries, Entry{callsKey, strings.Join(calls, ";")})
	}
	h := s.hold
	if h == nil {
		return entries
	}
	more := inside.Fields(h)
	for _, t := range h.Agenda {
		tasks = append(tasks, t.Do+" "+d.ID(People, t.Person)+" "+t.Cause)
	}
	if tasks != nil {
		entries = append(entries, Entry{agendaKey, strings.Join(tasks, ";")})
	}
	if h.Amendments > 0 {
		entries = append(entries, Entry{amendsKey, strconv.Itoa(h.Amendments) + " " + d.spellCall(Call{h.Call.Caller, h.Call.Tool, h.Original})})
	}
	if len(more.Since) > 0 {
		text, _ := json.Marshal(d.spellDeltas(more.Since)) // strings always encode
		entries = append(entries, Entry{sinceKey, string(text)})
	}
	if prose {
		saved := savedVerdict{Verdict: h.Verdict, Plea: h.Plea, Source: more.Source, Wrong: h.Wrong, Changes: d.spellDeltas(h.Verdict.Deltas)}
		saved.Breaches, saved.Shown = slices.Clone(saved.Breaches), slices.Clone(more.Shown)
		saved.Planned = more.Planned
		saved.unword()
		text, _ := json.Marshal(saved) // strings and numbers always encode
		entries = append(entries, Entry{verdictKey, string(text)})
	}
	return append(entries, Entry{holdKey, d.spellCall(h.Call)})
}

func (d *Domain) spellDeltas(deltas []Delta) (changes []Change) {
	for _, c := range deltas {
		changes = append(changes, Change{d.key(c.Field, c.Row, c.Col), d.spell(c.Field, c.Row, c.Before), d.spell(c.Field, c.Row, c.After)})
	}
	return changes
}

func (d *Domain) spellCall(c Call) string {
	text := d.ID(People, c.Caller) + " " + d.Tools[c.Tool].ID
	for _, a := range d.Spell(c) {
		text += " " + a.Name + "=" + a.Value
	}
	return text
}

// A keyring has the key of each cell that some game has used, so that a story's games share their keys.
type keyring struct {
	sync.RWMutex
	keys map[[3]int]string
}

func newKeyring() *keyring { return &keyring{keys: map[[3]int]string{}} }

func (d *Domain) key(f Field, row, col int) string {
	c, cell := &columns[f], [3]int{int(f), row, col}
	if c.rows == single {
		return c.name
	}
	d.keyring.RLock()
	key, made := d.keyring.keys[cell]
	d.keyring.RUnlock()
	if made {
		return key
	}
	if key = c.name + "/" + d.ID(c.rows, row); c.cols != single {
		key += "/" + d.ID(c.cols, col)
	}
	d.keyring.Lock()
	defer d.keyring.Unlock()
	d.keyring.keys[cell] = key
	return key
}

func (d *Domain) spell(f Field, row int, v int64) string {
	if f == Value {
		if word, ok := d.word(d.Variables[row].Type, v); ok {
			return word
		}
	}
	switch k := columns[f].names; {
	case k == plans && v != None:
		return d.People[row].Plans[v].ID
	case k != single:
		return d.ID(k, int(v))
	case v == 0:
		return ""
	default:
		return strconv.FormatInt(v, 10)
	}
}

// Changes lists how two sorted lists of entries differ.
func Changes(before, after []Entry) []Change {
	var changes []Change
	for len(before) > 0 || len(after) > 0 {
		switch {
		case len(after) == 0 || len(before) > 0 && before[0].Key < after[0].Key:
			changes = append(changes, Change{Key: before[0].Key, Before: before[0].Value})
			before = before[1:]
		case len(before) == 0 || after[0].Key < before[0].Key:
			changes = append(changes, Change{Key: after[0].Key, After: after[0].Value})
			after = after[1:]
		default:
			if before[0].Value != after[0].Value {
				changes = append(changes, Change{after[0].Key, before[0].Value, after[0].Value})
			}
			before, after = before[1:], after[1:]
		}
	}
	return changes
}
