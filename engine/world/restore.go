package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"countersign/internal/inside"
	"countersign/internal/logbook"
	"countersign/internal/prose"
)

var errForeign = errors.New("the scenario has no such thing")

// Restore rebuilds a state from its entries, or from its snapshot.
func Restore(d *Domain, entries []Entry) (*State, error) {
	return stateMethods{Blank(d)}.Rebuild(entries)
}

// Rebuild is Restore for an outline, and the entries of only those rows that
// differ from s's. There, an empty value is a row as its author wrote it.
func (m stateMethods) Rebuild(entries []Entry) (*State, error) {
	s, d := m.Of, m.Of.domain
	draft, tables := &Draft{State: *Blank(d)}, tableReader{domain: d}
	draft.tables = s.tables
	for i, v := range d.Variables { // no row, and no text, are absent and yet are not zero
		if blank, err := d.readValue(Value, i, ""); v.Type > Time && err == nil {
			draft.Put(Value, i, 0, blank)
		}
	}
	var hold Hold
	var log logbook.Reader
	for _, e := range entries {
		var err error
		switch e.Key {
		case callsKey:
			draft.calls, err = d.readAttempts(e.Value)
		case holdKey:
			draft.hold = &hold
			hold.Call, err = d.readCall(strings.Split(e.Value, " "))
		case agendaKey:
			hold.Agenda, err = d.readAgenda(e.Value)
		case amendsKey:
			err = d.readAmendments(e.Value, &hold)
		case sinceKey:
			var changes []Change
			if err = json.Unmarshal([]byte(e.Value), &changes); err == nil {
				inside.Fields(&hold).Since, err = d.readChanges(changes)
			}
		case verdictKey:
			err = d.readVerdict(e.Value, &hold)
		default:
			var c Delta
			if ofTables(e.Key) {
				err = tables.read(e)
			} else if logbook.Owns(e.Key) {
				err = log.Read(e.Key, e.Value)
			} else if c, err = d.readChange(Change{Key: e.Key, After: e.Value}); err == nil {
				draft.Put(c.Field, c.Row, c.Col, c.After)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("state entry %q = %q: %w", e.Key, e.Value, err)
		}
	}
	logbook.Set(draft, log.Entries())
	if draft.Get(Beat) == None {
		return nil, errors.New("the state has no time of day")
	}
	if err := tables.apply(draft); err != nil {
		return nil, err
	}
	return &draft.State, nil
}

func (d *Domain) readChange(c Change) (Delta, error) {
	name, ids, _ := strings.Cut(c.Key, "/")
	rowID, colID, _ := strings.Cut(ids, "/")
	f := slices.IndexFunc(columns[:], func(c column) bool { return c.name == name })
	if f < 0 {
		return Delta{}, errForeign
	}
	delta := Delta{Field: Field(f)}
	if k := columns[f].rows; k != single {
		delta.Row = d.Find(k, rowID)
	}
	if k := columns[f].cols; k != single {
		delta.Col = d.Find(k, colID)
	}
	if delta.Row == None || delta.Col == None {
		return Delta{}, errForeign
	}
	var errBefore, errAfter error
	delta.Before, errBefore = d.readValue(delta.Field, delta.Row, c.Before)
	delta.After, errAfter = d.readValue(delta.Field, delta.Row, c.After)
	return delta, errors.Join(errBefore, errAfter)
}

func (d *Domain) readValue(f Field, row int, text string) (int64, error) {
	var i int
	switch k := columns[f].names; {
	case f == Value && (text != "" || d.Variables[row].Type > Time):
		return d.readCell(d.Variables[row].Type, text)
	case text == "":
		return -d.slots[f].bias, nil
	case k == single:
		return strconv.ParseInt(text, 10, 64)
	case k == plans:
		i = slices.IndexFunc(d.People[row].Plans, func(p Plan) bool { return p.ID == text })
	default:
		i = d.Find(k, text)
	}
	if i == None {
		return 0, errForeign
	}
	return int64(i), nil
}

func (d *Domain) readCall(words []string) (Call, error) {
	if len(words) < 2 {
		return Call{}, errForeign
	}
	c := Call{Caller: d.Find(People, words[0]), Tool: d.Find(Tools, words[1])}
	if c.Tool == None || (c.Caller == None && words[0] != "") {
		return Call{}, errForeign
	}
	var args []Arg
	for _, word := range words[2:] {
		name, value, _ := strings.Cut(word, "=")
		args = append(args, Arg{name, value})
	}
	var err error
	c.Args, err = d.Bind(c.Tool, args)
	return c, err
}

func (d *Domain) readAttempts(text string) ([]Attempt, error) {
	var attempts []Attempt
	for item := range strings.SplitSeq(text, ";") {
		words := strings.Split(item, " ")
		beat := d.Find(beats, words[0])
		if beat == None || len(words) < 2 {
			return nil, errForeign
		}
		call, err := d.readCall(words[2:])
		if err != nil {
			return nil, err
		}
		attempts = append(attempts, Attempt{call, beat, Fate(words[1])})
	}
	return attempts, nil
}

func (d *Domain) readAgenda(text string) ([]Task, error) {
	var agenda []Task
	for item := range strings.SplitSeq(text, ";") {
		words := strings.SplitN(item, " ", 3)
		if len(words) < 3 || (words[1] != "" && d.Find(People, words[1]) == None) {
			return nil, errForeign
		}
		agenda = append(agenda, Task{words[0], d.Find(People, words[1]), words[2]})
	}
	return agenda, nil
}

func (d *Domain) readVerdict(text string, hold *Hold) error {
	var saved savedVerdict
	if err := json.Unmarshal([]byte(text), &saved); err != nil {
		return err
	}
	more := inside.Fields(hold)
	hold.Verdict, hold.Plea, more.Source, hold.Wrong = saved.Verdict, saved.Plea, saved.Source, saved.Wrong
	if more.Source != "" {
		hold.Plea = prose.Of(d).Word(nil, more.Source)
	}
	for i, b := range hold.Verdict.Breaches {
		if order := slices.IndexFunc(d.Orders, func(o Order) bool { return o.ID == b.ID }); order >= 0 && b.Source != "" {
			hold.Verdict.Breaches[i].Reason = prose.Of(d).Reason(nil, b.Source, d.Orders[order].Name)
		}
	}
	more.Planned, more.Shown = saved.Planned, saved.Shown
	for i, shown := range more.Shown {
		if shown.Source != "" {
			more.Shown[i].Text = prose.Of(d).Word(nil, shown.Source)
		}
	}
	var err error
	hold.Verdict.Deltas, err = d.readChanges(saved.Changes)
	return err
}

func (d *Domain) readChanges(changes []Change) (deltas []Delta, err error) {
	for _, c := range changes {
		delta, err := d.readChange(c)
		if err != nil {
			return nil, err
		}
		deltas = append(deltas, delta)
	}
	return deltas, nil
}

func (d *Domain) readAmendments(text string, hold *Hold) (err error) {
	words := strings.Split(text, " ")
	if hold.Amendments, err = strconv.Atoi(words[0]); err != nil {
		return err
	}
	original, err := d.readCall(words[1:])
	hold.Original = original.Args
	return err
}
