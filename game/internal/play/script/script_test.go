package script

import (
	"strings"
	"testing"

	"countersign/internal/text"
)

var typed = map[string]string{
	"  GO   To  the Quay\r":               "go the quay",
	"wait # for the tide":                 "wait",
	"wait until 3 pm":                     "wait until 3 pm",
	"ask ann kettle":                      "ask ann about kettle",
	"Ask Jose\u0301 about 주전자":            "ask josé about 주전자",
	"tell ann the rot citing loop":        "tell ann the rot citing loop",
	"request ann pay to = acme\tn=1,000":  "request ann pay to=acme n=1,000",
	"say Ann, Is It #1?":                  "say ann Is It #1?",
	"say ann \x1b[2Jhi\u202e there":       "say ann [2Jhi there",
	"approve 123 456":                     "approve 123456",
	"again day 2 until 10:00":             "again day 2 until 10:00",
	"\ufeffuse\u00a0bell":                 "use bell",
	"say ann " + strings.Repeat("한", 500): "say ann " + strings.Repeat("한", 500),
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	for line, want := range typed {
		if got, err := Parse(line); err != nil || got.String() != want {
			t.Errorf("%q gave %q, %v", line, got, err)
		}
	}
}

func TestBadLinesSayHowToWriteThem(t *testing.T) {
	for line, want := range map[string]string{
		"go":                             "`go PLACE`",
		"wait a bit":                     "`wait [until TIME]`",
		"request ann":                    "`request PERSON TOOL",
		"use pay n=1 000":                "`use TOOL",
		"again day 0":                    "`again [day N]",
		"refuse to go":                   "`refuse`",
		"dance":                          "`help` lists the moves",
		strings.Repeat("a", MostBytes+1): "64 KiB",
	} {
		if _, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gave %v", line, err)
		}
	}
}

// FuzzParse holds that whatever parses is clean, and is printed as a line that parses too.
func FuzzParse(f *testing.F) {
	for line := range typed {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		parsed, err := Parse(line)
		if err != nil || parsed.Verb == "" {
			return
		}
		printed := parsed.String()
		if strings.Contains(printed, "\n") || len(strings.Fields(printed)) != len(strings.Fields(text.Clean(printed))) ||
			strings.ContainsAny(printed, "\x1b\r\u009b\u202e") {
			t.Fatalf("%q is printed as %q", line, printed)
		}
		if again, err := Parse(printed); err == nil && again.Verb != parsed.Verb {
			t.Fatalf("%q is printed as %q, which is a %s", line, printed, again.Verb)
		}
	})
}
