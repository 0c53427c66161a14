// Package listen shows an author what move each line of free text would be heard as.
package listen

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/game/internal/play/profile"
	"countersign/internal/text"
)

// A heardLine is the answer to one line, in script lines.
type heardLine struct {
	Move       string   `json:"move"`
	Candidates []string `json:"candidates"`
	smallTalk  bool
}

// Run answers each line of the input until it ends.
func Run(p *profile.Profile, d *world.Domain, asJSON bool) error {
	ear, scope := hear.New(d, hear.LanguageOf(d)), hear.Everything(d)
	in := bufio.NewReaderSize(text.Decode(p.In), 64<<10)
	for n := 1; ; n++ {
		line, cut, err := nextSpokenLine(in)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		heard := ear.Hear(line, scope)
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
		if asJSON {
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
