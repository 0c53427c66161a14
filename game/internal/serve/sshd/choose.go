package sshd

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// chooseStory is the door for a visitor with no terminal. It returns the rest of the input, and no session if they leave.
func (v visit) chooseStory(ctx context.Context) (_ *session.Session, notices []string, rest io.Reader, _ error) {
	in, out, say := bufio.NewReader(v.player.In), v.player.Out, v.Printer()
	covers := v.host.Covers(v.player.Language)
	for i, c := range covers {
		story := lang.M("serve.story", lang.Int("number", i+1), lang.Text("title", c.Title), lang.Text("blurb", c.Blurb))
		fmt.Fprintln(out, text.Line(say.Print(story)))
	}
	for {
		fmt.Fprint(out, say.Say("serve.which_story"), "> ")
		line, _, err := in.ReadLine()
		fmt.Fprintln(out)
		typed := text.Line(string(line))
		if err != nil || session.Leaves(typed) {
			return nil, nil, nil, nil //nolint:nilerr // the input has ended, and the context says why
		}
		at := slices.IndexFunc(covers, func(c library.Cover) bool {
			return strings.EqualFold(typed, c.Scenario) || strings.EqualFold(typed, c.Title)
		})
		if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(covers) {
			at = n - 1
		}
		if at >= 0 {
			s, notices, err := v.Begin(ctx, covers[at].Scenario, false)
			return s, notices, in, err
		}
	}
}
