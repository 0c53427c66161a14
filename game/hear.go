package game

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/internal/text"
)

func init() { register(hearCommand) }

func hearCommand() *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:   "hear SCENARIO",
		Short: "Show what move each line of free text would be heard as",
		Long: "Read free text from standard input, and print for each line the move it would be heard as,\n" +
			"or else the nearest three. Everything counts as known and everyone as present. A line\n" +
			"is said to the person it names, or else to the first.",
		Example: "  echo 'is there any tea?' | countersign hear my-story\n  countersign hear audit --json < lines.txt",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			d, _, err := loadScenario(args[0])
			if err != nil {
				return err
			}
			return hearLines(c, d, asJSON)
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print one JSON object for each line")
	return c
}

// A heardLine is the answer to one line, in script lines.
type heardLine struct {
	Move       string   `json:"move"`
	Candidates []string `json:"candidates"`
	smallTalk  bool
}

func hearLines(c *cobra.Command, d *world.Domain, asJSON bool) error {
	ear, scope := hear.New(d, language.English), hear.Everything(d)
	in := bufio.NewReaderSize(text.Decode(c.InOrStdin()), 64<<10)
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
			fmt.Fprintf(c.ErrOrStderr(), "countersign: line %d is over the limit of %d characters; shorten it\n", n, hear.LongestLine)
		case heard.Doubt != nil:
			fmt.Fprintf(c.ErrOrStderr(), "countersign: line %d: %v\n", n, heard.Doubt)
		case heard.Move.Verb == world.VerbSay:
			answer.smallTalk = true
		default:
			answer.Move = heard.Move.String()
		}
		for _, candidate := range heard.Candidates {
			answer.Candidates = append(answer.Candidates, candidate.String())
		}
		if asJSON {
			err = json.NewEncoder(c.OutOrStdout()).Encode(answer)
		} else {
			_, err = fmt.Fprintln(c.OutOrStdout(), answer)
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
