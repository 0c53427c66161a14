// Package inspect lays a state open, secrets and all, for authors and testers.
// It changes nothing, and speaks in the scenario's own ids.
package inspect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/internal/inside"
)

// A Row is a table's cells, by column.
type Row map[string]any

// Values gives all that the rules can read of a state, by keys such as "trust/clerk", typed
// as JSON has them. Variables, meters and rows are always there, and the rest unless it is false or zero.
func Values(s *world.State) map[string]any {
	d, all := s.Domain(), map[string]any{}
	for _, e := range inside.Methods(s).Outline(false) {
		all[e.Key] = entry(e)
	}
	all["voice"], all["time"] = int64(s.Get(world.Voice)), s.Clock().String()
	delete(all, "beat")
	for i := range d.People {
		id := d.People[i].ID
		all["trust/"+id], all["suspicion/"+id] = int64(s.Of(world.Trust, i)), int64(s.Of(world.Suspicion, i))
	}
	for i := range d.Variables {
		all["var/"+d.Variables[i].ID] = typed(d, d.Variables[i].Type, s.Cell(world.Value, i, 0))
	}
	for i := range d.Tables {
		t := &d.Tables[i]
		delete(all, "table/"+t.ID) // a digest of what follows
		for id := range s.Rows(i, nil) {
			row := Row{}
			for c, cell := range s.Row(i, id) {
				row[t.Columns[c].ID] = typed(d, t.Columns[c].Type, cell)
			}
			all["row/"+t.ID+"/"+t.Key(id)] = row
		}
	}
	return all
}

// The fields of a saved state that are not words, by their type. Variables have their own.
var (
	truths = strings.Fields("won lost unaided knows posted believes asked told happened contrary impressed shared foretold made signed amended harmed")
	counts = strings.Fields("day worn stray spent guessed checked holds refusals")
)

// doubtBias is added to a margin as it is saved, so that none is zero.
const doubtBias = 128

func entry(e world.Entry) any {
	field, _, _ := strings.Cut(e.Key, "/")
	n, _ := strconv.ParseInt(e.Value, 10, 64) // only numbers are taken so
	switch {
	case slices.Contains(truths, field):
		return true
	case slices.Contains(counts, field):
		return n
	case field == "doubted":
		return n - doubtBias
	case field == "calls":
		return strings.Split(e.Value, ";")
	default:
		return e.Value
	}
}

func typed(d *world.Domain, t world.Type, v int64) any {
	switch t {
	case world.Number:
		return v
	case world.Truth:
		return v != 0
	case world.Symbol:
		return d.Symbols[v]
	default:
		return d.Format(t, v)
	}
}

// Spell writes one of a state's Values. One that is absent is "nothing".
func Spell(value any) string {
	switch v := value.(type) {
	case nil:
		return "nothing"
	case []string:
		return cmp.Or(strings.Join(v, "; "), "nothing")
	case Row:
		var cells []string
		for _, column := range slices.Sorted(maps.Keys(v)) {
			cells = append(cells, fmt.Sprintf("%s=%v", column, v[column]))
		}
		return strings.Join(cells, ", ")
	default:
		return fmt.Sprint(v)
	}
}

// mostListed bounds the lines of State.
const mostListed = 200

// State lists the values that have all of some words in their line, with rows last.
func State(s *world.State, words string) (lines []string) {
	values, wanted := Values(s), strings.Fields(strings.ToLower(words))
	var rows []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		line := key + ": " + Spell(values[key])
		switch _, isRow := values[key].(Row); {
		case slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(strings.ToLower(line), word) }):
		case isRow:
			rows = append(rows, line)
		default:
			lines = append(lines, line)
		}
	}
	if lines = append(lines, rows...); len(lines) > mostListed {
		return append(lines[:mostListed], fmt.Sprintf("and %d more", len(lines)-mostListed))
	}
	return lines
}
