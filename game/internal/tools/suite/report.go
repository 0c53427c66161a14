package suite

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"countersign/internal/scenario"
	"countersign/internal/text"
)

// Totals is the object of `test --json`. Its keys are promised for good.
type Totals struct {
	Passed int    `json:"passed"`
	Failed int    `json:"failed"`
	Cover  *Cover `json:"cover,omitempty"`
}

// Cover counts a story's passages: each alternative of each text, and each fact.
type Cover struct {
	Total   int    `json:"total"`
	Reached int    `json:"reached"`
	Missed  []Miss `json:"missed"`
}

func (c *Cover) percent() int {
	if c.Total == 0 {
		return 100
	}
	return 100 * c.Reached / c.Total
}

// A Miss is a passage that no test showed.
type Miss struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	words string
}

// Count sums up some results.
func Count(results []Result) (t Totals) {
	for _, r := range results {
		if r.Failure == "" {
			t.Passed++
		} else {
			t.Failed++
		}
	}
	return t
}

func factPath(id string) string { return "facts." + id + ".text" }

// Covered says which passages the tests showed. Two with the very same words are one to a game, so either reaches both.
func Covered(results []Result, passages []scenario.Passage) *Cover {
	c := &Cover{Missed: []Miss{}}
	for _, p := range passages {
		isFact := strings.Count(p.Path, ".") == 2 && strings.HasPrefix(p.Path, "facts.") && strings.HasSuffix(p.Path, ".text")
		if p.Stock || p.ID == "" && !isFact {
			continue
		}
		c.Total++
		if slices.ContainsFunc(results, func(r Result) bool { return r.read[cmp.Or(p.ID, p.Path)] }) {
			c.Reached++
		} else {
			c.Missed = append(c.Missed, Miss{p.Pos.File, p.Pos.Line, p.Words})
		}
	}
	slices.SortStableFunc(c.Missed, func(a, b Miss) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return c
}

// Failures writes a line for each.
func Failures(w io.Writer, results []Result) {
	for _, r := range results {
		if r.Failure != "" {
			fmt.Fprintln(w, text.Line(r.Failure))
		}
	}
}

// Print writes the totals for a reader.
func (t Totals) Print(w io.Writer) {
	if c := t.Cover; c != nil {
		for _, m := range c.Missed {
			fmt.Fprintf(w, "%s:%d: not reached: %.60s\n", m.File, m.Line, text.Line(m.words))
		}
		fmt.Fprintf(w, "%d of %d passages reached (%d%%)\n", c.Reached, c.Total, c.percent())
	}
	fmt.Fprintf(w, "%d passed, %d failed\n", t.Passed, t.Failed)
}

type (
	junitSuite struct {
		Name     string      `xml:"name,attr"`
		Tests    int         `xml:"tests,attr"`
		Failures int         `xml:"failures,attr"`
		Errors   int         `xml:"errors,attr"`
		Cases    []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		Seconds string        `xml:"time,attr"`
		Failure *junitFailure `xml:"failure"`
	}
	junitFailure struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
)

// JUnit returns the results as CI systems read them.
func JUnit(story string, results []Result) ([]byte, error) {
	s := junitSuite{Name: story, Tests: len(results), Failures: Count(results).Failed}
	for _, r := range results {
		c := junitCase{Name: text.Clean(r.Path), Class: story, Seconds: fmt.Sprintf("%.3f", r.Took.Seconds())}
		if why := text.Line(r.Failure); why != "" {
			c.Failure = &junitFailure{why, why}
		}
		s.Cases = append(s.Cases, c)
	}
	body, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: s}, "", "  ")
	return append([]byte(xml.Header), append(body, '\n')...), err
}
