// Package listen shows an author what move each line of free text would be heard as.
package listen

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/internal/text"
)

// A heardLine is the answer to one line, in script lines.
type heardLine struct {
	Move       string   `json:"move"`
	Candidates []string `json:"candidates"`
	smallTalk  bool
}

// A Listener hears lines in one scope.
type Listener struct {
	Ear   *hear.Ear
	Scope hear.Scope
	Link  *models.Link // for its hearing model; may be nil
	JSON  bool
}

// embedded says once if the hearing model fails.
func (l Listener) embedded(ctx context.Context, p *profile.Profile, wordings func() []string, line string) hear.Embedded {
	if l.Link == nil || line == "" || hear.TooLong(line) {
		return hear.Embedded{}
	}
	all, vector := l.Link.Known(wordings, line)
	if all != nil && vector == nil && l.Link.Fetch(ctx, line, true) {
		all, vector = l.Link.Known(wordings, line)
	}
	if notice := l.Link.Notice(); notice != "" {
		fmt.Fprintln(p.Err, "countersign:", notice)
	}
	return hear.Embedded{Line: vector, Wordings: all}
}

// Run answers each line of the input until it ends.
func (l Listener) Run(ctx context.Context, p *profile.Profile) error {
	wordings := sync.OnceValue(l.Ear.Wordings)
	in := bufio.NewReaderSize(text.Decode(p.In), 64<<10)
	for n := 1; ; n++ {
		line, cut, err := nextSpokenLine(in)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		l.Scope.Embedded = l.embedded(ctx, p, wordings, text.Line(line))
		heard := l.Ear.Hear(line, l.Scope)
		answer := heardLine{Candidates: []string{}}
		switch {
		case cut || hear.TooLong(line):
			fmt.Fprintf(p.Err, "countersign: line %d is over the limit of %d characters; shorten it\n", n, hear.LongestLine)
		case heard.Doubt != nil:
			fmt.Fprintf(p.Err, "countersign: line %d: %v\n", n, heard.Doubt)
		case heard.Move.Verb == world.VerbSay:
			answer.smallTalk = true
		default:
			answer.Move = heard.Move.String()
		}
		for _, candidate := range heard.Candidates {
			answer.Candidates = append(answer.Candidates, candidate.String())
		}
		if l.JSON {
			err = json.NewEncoder(p.Out).Encode(answer)
		} else {
			_, err = fmt.Fprintln(p.Out, answer)
		}
		if err != nil {
			return err
		}
	}
}

func (h heardLine) String() string {
	switch {
	case h.Move != "":
		return h.Move
	case h.smallTalk:
		return "(small talk)"
	default:
		return "(not understood) nearest: " + strings.Join(h.Candidates, " | ")
	}
}

// nextSpokenLine reads a line of any length, and keeps what fits the reader's buffer.
func nextSpokenLine(in *bufio.Reader) (line string, cut bool, err error) {
	start, cut, err := in.ReadLine()
	line = string(start)
	for more := cut; more && err == nil; {
		_, more, err = in.ReadLine()
	}
	if cut && errors.Is(err, io.EOF) {
		err = nil
	}
	return line, cut, err
}
