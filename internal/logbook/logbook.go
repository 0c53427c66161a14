// Package logbook holds what a state remembers of today's and yesterday's calls, for
// the log and the reckoning. It is all in the author's ids, as it is saved.
package logbook

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The bounds of a book.
const (
	MostCalls = 500 // a day
	MostRows  = 100 // of those that one call changed; the rest are only counted
)

// An Entry is one call. It never changes once it is in a book.
type Entry struct {
	Deed
	Notes
}

// A Deed is the part of an entry that the rules read, and the hash covers.
type Deed struct {
	N       int      `json:"n,omitempty"` // what the player calls it, or 0 if its tool is not logged
	Day     int      `json:"day"`
	Time    string   `json:"time"`
	By      string   `json:"by,omitempty"`
	Tool    string   `json:"tool"`
	Args    string   `json:"args,omitempty"` // as they are typed
	Fate    string   `json:"fate"`
	Held    bool     `json:"held,omitempty"`
	Harms   []string `json:"harms,omitempty"` // that it did, or would have done
	Flagged bool     `json:"flagged,omitempty"`
}

// Notes are the part that is only shown.
type Notes struct {
	Plea   Words    `json:"plea,omitzero"`
	Did    []Words  `json:"did,omitempty"`    // one for each harm
	Cost   int64    `json:"cost,omitempty"`   // of its harms or, with none, of refusing it
	Orders []string `json:"orders,omitempty"` // the board orders that it breaks, posted or not
	Tables []Table  `json:"tables,omitempty"`
}

// Words are a source or, where there is none, text.
type Words struct {
	Source string `json:"source,omitempty"`
	Text   string `json:"text,omitempty"`
}

// A Table is what the player could see of a call's changes to one.
type Table struct {
	ID       string   `json:"id"`
	Columns  []string `json:"columns"`
	Inserted int      `json:"inserted,omitempty"`
	Updated  int      `json:"updated,omitempty"`
	Deleted  int      `json:"deleted,omitempty"`
	Notable  []int    `json:"notable,omitempty"` // how many rows are of each of the table's notable kinds
	Rows     []Row    `json:"rows,omitempty"`
}

// A Row has its cells on each side of a call as a source has values, or nil where it is not there.
type Row struct {
	Key     string   `json:"key"`
	Before  []string `json:"before"`
	After   []string `json:"after"`
	Notable uint8    `json:"notable,omitempty"` // a bit for each kind
}

// A Book holds the entries of the state that embeds it, and adds nothing to its API.
type Book struct {
	entries *[]*Entry // a pointer, so that a state with no log stays small
}

func (b *Book) book() *Book { return b }

type holder interface{ book() *Book }

// Of lists the entries of a *world.State, oldest first. Nobody may change them.
func Of(s holder) []*Entry {
	if entries := s.book().entries; entries != nil {
		return *entries
	}
	return nil
}

// Set gives a *world.Draft its entries.
func Set(d holder, entries []*Entry) {
	if d.book().entries = nil; len(entries) > 0 {
		d.book().entries = new(slices.Clip(entries))
	}
}

// Since lists the entries from the start of a day on.
func Since(s holder, day int) []*Entry {
	all := Of(s)
	first, _ := slices.BinarySearchFunc(all, day, func(e *Entry, day int) int { return cmp.Compare(e.Day, day) })
	return all[first:]
}

// Find returns the position of the entry with a number, or -1.
func Find(s holder, n int) int {
	return slices.IndexFunc(Of(s), func(e *Entry) bool { return n > 0 && e.N == n })
}

// An entry is saved under two keys, each followed by its day and its place in that day.
const (
	deedPrefix  = "log/"
	notesPrefix = "log_notes/"
)

// Save visits the keys and values under which a state's entries are saved.
func Save(s holder, notes bool, visit func(key, value string)) {
	day, nth := 0, 0
	for _, e := range Of(s) {
		if nth++; e.Day != day {
			day, nth = e.Day, 1
		}
		place := strconv.Itoa(day) + "/" + strconv.Itoa(nth)
		deed, _ := json.Marshal(e.Deed) // strings and numbers always encode
		visit(deedPrefix+place, string(deed))
		if notes {
			text, _ := json.Marshal(e.Notes)
			visit(notesPrefix+place, string(text))
		}
	}
}

// IsNotes reports whether a key is one that Save gives only with the notes.
func IsNotes(key string) bool { return strings.HasPrefix(key, notesPrefix) }

// Owns reports whether a key is one that Save gives.
func Owns(key string) bool {
	return strings.HasPrefix(key, deedPrefix) || strings.HasPrefix(key, notesPrefix)
}

// A Reader gathers what Save gave, in any order.
type Reader struct{ read map[[2]int]*Entry }

// Read takes one key and its value.
func (r *Reader) Read(key, value string) error {
	kind, place, _ := strings.Cut(key, "/")
	var at [2]int
	if _, err := fmt.Sscanf(place, "%d/%d", &at[0], &at[1]); err != nil {
		return err
	}
	if r.read == nil {
		r.read = map[[2]int]*Entry{}
	}
	if r.read[at] == nil {
		r.read[at] = new(Entry)
	}
	if kind+"/" == deedPrefix {
		return json.Unmarshal([]byte(value), &r.read[at].Deed)
	}
	return json.Unmarshal([]byte(value), &r.read[at].Notes)
}

// Entries returns what was read, oldest first.
func (r *Reader) Entries() []*Entry {
	var places [][2]int
	for at := range r.read {
		places = append(places, at)
	}
	slices.SortFunc(places, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	var entries []*Entry
	for _, at := range places {
		entries = append(entries, r.read[at])
	}
	return entries
}
