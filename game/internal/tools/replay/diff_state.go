package replay

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"countersign/engine/world"
	"countersign/game/internal/tools/inspect"
	"countersign/internal/text"
)

// mostWidth bounds a value or a line that a report quotes.
const mostWidth = 120

func clip(words string) string { return ansi.Truncate(text.Line(words), mostWidth, "…") }

// A group is a heading in a comparison of states. The last takes any other field.
type group struct {
	title  string
	fields []string
}

var groups = []group{
	{"Beliefs", []string{"believes", "doubted"}},
	{"Meters", []string{"trust", "suspicion", "voice", "contrary"}},
	{"Variables", []string{"var"}},
	{"Rows", []string{"row"}},
	{"Notes", []string{"knows"}},
	{"Plans", []string{"plan"}},
	{"The rest", nil},
}

func groupOf(key string) int {
	field, _, _ := strings.Cut(key, "/")
	return slices.IndexFunc(groups, func(g group) bool { return g.fields == nil || slices.Contains(g.fields, field) })
}

// states lists what differs between two states, but for the number of the day, and the log, which repeats the calls.
func (d *Diff) states(nameA, nameB string, one, other *world.State) {
	a, b := inspect.Values(one), inspect.Values(other)
	both := maps.Clone(a)
	maps.Copy(both, b)
	maps.DeleteFunc(both, func(key string, _ any) bool { return key == "day" || strings.HasPrefix(key, "log/") })
	found, before := make([][]string, len(groups)), len(d.lines)
	for _, key := range slices.Sorted(maps.Keys(both)) {
		if i := groupOf(key); !reflect.DeepEqual(a[key], b[key]) {
			x, y := unlike(a[key], b[key])
			found[i] = append(found[i], fmt.Sprintf("%s: %s (%s), %s (%s)", key, clip(x), nameA, clip(y), nameB))
		}
	}
	for i, lines := range found {
		if lines != nil {
			d.Differs = true
			d.say("  %s\n    %s", groups[i].title, strings.Join(bounded(lines), "\n    "))
		}
	}
	if len(d.lines) == before {
		d.say("  Nothing differs.")
	}
}

// unlike spells two values. Of two rows, or two lists of calls, it gives only what differs.
func unlike(a, b any) (string, string) {
	switch one := a.(type) {
	case inspect.Row:
		other, _ := b.(inspect.Row)
		for column := range one {
			if one[column] == other[column] {
				delete(one, column)
				delete(other, column)
			}
		}
	case []string:
		other, _ := b.([]string)
		for len(one) > 0 && len(other) > 0 && one[0] == other[0] {
			one, other = one[1:], other[1:]
		}
		a, b = one, other
	}
	return spellBeside(a, b), spellBeside(b, a)
}

// spellBeside knows by the other value that an absent one is false.
func spellBeside(value, other any) string {
	if value == nil && other == true {
		value = false
	}
	return inspect.Spell(value)
}

func bounded(lines []string) []string {
	if len(lines) > mostDifferences {
		return append(lines[:mostDifferences:mostDifferences], fmt.Sprintf("and %d more", len(lines)-mostDifferences))
	}
	return lines
}

func endingOn(endings []string, i int) string {
	if i >= len(endings) {
		return "has not ended"
	}
	return "ends as " + endings[i]
}

// compareEndings lists the days that end differently in two games.
func compareEndings(a, b []string, nameA, nameB string) (lines []string) {
	for i := range max(len(a), len(b)) {
		if one, other := endingOn(a, i), endingOn(b, i); one != other {
			lines = append(lines, fmt.Sprintf("day %d: %s %s; %s %s", i+1, nameA, one, nameB, other))
		}
	}
	if lines == nil {
		return []string{fmt.Sprintf("  Days ended: %d, each alike in both.", len(a))}
	}
	return []string{"  " + strings.Join(bounded(lines), "\n  ")}
}
