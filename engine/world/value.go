package world

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"countersign/internal/lang"
)

// A Type says how to read a value. Every value is held as an int64.
type Type uint8

// The types.
const (
	Number Type = iota
	Truth       // 0 or 1
	Symbol      // an index into Domain.Symbols
	Time        // a Clock
	Phrase      // an index into Domain.Symbols, shown just as it was written

	firstRow Type = 32 // and the types above it, one for each table; the gap is for types to come
)

// RowOf returns the type of a table's rows. A value of it is a row's number, or None.
func (domainMethods) RowOf(table int) Type { return firstRow + Type(table) }

// Table returns the table whose rows have this type, or None.
func (t Type) Table() int {
	if t < firstRow {
		return None
	}
	return int(t - firstRow)
}

// A Clock is a time of day, in minutes after the midnight before a story's first beat.
type Clock int

const wholeDay Clock = 24 * 60

func (c Clock) String() string { return (c % wholeDay).unwrapped() }

func (c Clock) unwrapped() string { return fmt.Sprintf("%02d:%02d", c/60, c%60) }

func (d *Domain) crossesMidnight() bool {
	return len(d.Beats) > 0 && d.Beats[len(d.Beats)-1] >= wholeDay
}

// InOrder places a time of day in the story's order. Where the beats cross
// midnight, a time outside them goes before or after them, whichever is nearer.
func (m domainMethods) InOrder(c Clock) Clock {
	d := m.Of
	if d.crossesMidnight() && c+wholeDay-d.Beats[len(d.Beats)-1] < d.Beats[0]-c {
		return c + wholeDay
	}
	return c
}

var (
	clockForm   = regexp.MustCompile(`^(\d{1,2})(?:[:.](\d\d))? ?(am|pm)?$`)
	groupedForm = regexp.MustCompile(`^[-+]?\d{1,3}((,\d{3})+|(_\d{3})+)$`)
)

// ParseClock reads 14:30, 9:00, 9 and 2:30pm.
func ParseClock(text string) (Clock, error) {
	if m := clockForm.FindStringSubmatch(strings.ToLower(text)); m != nil {
		hour, _ := strconv.Atoi(m[1])
		minute, _ := strconv.Atoi("0" + m[2])
		if m[3] != "" && hour == 12 {
			hour = 0
		}
		if m[3] == "pm" {
			hour += 12
		}
		if hour < 24 && minute < 60 {
			return Clock(hour*60 + minute), nil
		}
	}
	return 0, lang.M("reject.clock", lang.Text("typed", strconv.Quote(text)))
}

// ParseNumber reads a whole number, whose digits may be grouped in threes.
func ParseNumber(text string) (int64, error) {
	if strings.ContainsAny(text, ",_") && groupedForm.MatchString(text) {
		text = strings.NewReplacer(",", "", "_", "").Replace(text)
	}
	return strconv.ParseInt(text, 10, 64)
}

// Format writes a value in English.
func (d *Domain) Format(t Type, v int64) string {
	if t == Phrase || t.Table() != None {
		word, _ := d.word(t, v)
		return word
	}
	switch t {
	case Truth:
		if v != 0 {
			return "yes"
		}
		return "no"
	case Symbol:
		return strings.ReplaceAll(d.Symbols[v], "_", " ")
	case Time:
		if !d.crossesMidnight() { // such stories have always shown an hour after 23:30 as 24:30
			return Clock(v).unwrapped()
		}
		return Clock(v).String()
	default:
		digits := strconv.FormatInt(v, 10)
		for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
		return digits
	}
}
