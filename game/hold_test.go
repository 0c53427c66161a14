package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/runner"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/holdtest"
	"countersign/game/internal/ui/plain"
	"countersign/game/internal/ui/transcript"
)

// A pipe types each line once it has read what the last one printed.
type pipe struct {
	printed bytes.Buffer
	next    func(shown string) (string, bool)
}

func (p *pipe) Read(b []byte) (int, error) {
	line, more := p.next(p.printed.String())
	if p.printed.Reset(); !more {
		return 0, io.EOF
	}
	return copy(b, line+"\n"), nil
}

func overPipe(play func(t *testing.T, s *session.Session, in io.Reader, out io.Writer) error) func(*testing.T, *session.Session, func(string) (string, bool)) {
	return func(t *testing.T, s *session.Session, next func(string) (string, bool)) {
		p := &pipe{next: next}
		if err := play(t, s, p, &p.printed); err != nil {
			t.Fatal(err)
		}
	}
}

var callLine = regexp.MustCompile(`(?m)^The call: (.+?) would (.+)\.$`)

func readCallLine(shown string) (holdtest.Call, bool) {
	m := callLine.FindStringSubmatch(shown)
	if m == nil {
		return holdtest.Call{}, false
	}
	return holdtest.Call{By: strings.TrimSuffix(m[1], "you"), Args: holdtest.Arguments(m[2])}, true
}

func readCallJSON(shown string) (holdtest.Call, bool) {
	var step struct {
		Hold *struct {
			By   string
			Args map[string]any
		}
	}
	decoder := json.NewDecoder(strings.NewReader(shown))
	if decoder.UseNumber(); decoder.Decode(&step) != nil || step.Hold == nil {
		return holdtest.Call{}, false
	}
	call := holdtest.Call{By: step.Hold.By}
	for name, value := range step.Hold.Args {
		call.Args = append(call.Args, fmt.Sprint(strings.ReplaceAll(name, "_", " "), " ", value))
	}
	return call, true
}

func TestWhatRunsOnApprovalIsWhatWasShown(t *testing.T) {
	run := func(asJSON bool) func(*testing.T, *session.Session, func(string) (string, bool)) {
		return overPipe(func(t *testing.T, s *session.Session, in io.Reader, out io.Writer) error {
			return transcript.Run(t.Context(), &profile.Profile{Out: out, Err: io.Discard}, transcript.Options{Session: s, Script: runner.New("-", in), JSON: asJSON})
		})
	}
	lineByLine := overPipe(func(t *testing.T, s *session.Session, in io.Reader, out io.Writer) error {
		return plain.Run(t.Context(), plain.Options{Session: s}, in, out)
	})
	for name, front := range map[string]holdtest.FrontEnd{
		"run":        {Play: run(false), Read: readCallLine},
		"run --json": {Play: run(true), Read: readCallJSON},
		"--plain":    {Play: lineByLine, Read: readCallLine},
	} {
		t.Run(name, func(t *testing.T) { holdtest.Run(t, front) })
	}
}
