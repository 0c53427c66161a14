package game

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"countersign/internal/text"
)

const enrolAdvice = `In this game a critical call takes a code from an authenticator app. If you
ever lose the app, run "countersign fork SAVE NEW": the copy goes on from the
same step, and takes the tool's name instead.
Type the secret into the app, or scan the QR code that follows it.
`

// blackOnWhite is fixed whatever the theme, as scanners need dark on light.
const blackOnWhite, plainColours = "\x1b[38;5;16;48;5;231m", "\x1b[m"

// enrol returns a library.Request's Enrol, which asks line by line.
func enrol(in io.Reader, out io.Writer) func(qr, secret string) (string, error) {
	asked := false
	return func(qr, secret string) (string, error) {
		var b strings.Builder
		if asked {
			b.WriteString("That code does not match. Type the one that it shows now: ")
		} else {
			fmt.Fprintf(&b, "%sSecret: %s\n", enrolAdvice, secret)
			for row := range strings.Lines(qr) {
				if isTerminal(out) {
					row = blackOnWhite + strings.TrimSuffix(row, "\n") + plainColours + "\n"
				}
				b.WriteString(row)
			}
			b.WriteString("Type the six digits that the app shows: ")
		}
		asked = true
		if _, err := io.WriteString(out, b.String()); err != nil {
			return "", err
		}
		return readCode(in)
	}
}

// readCode reads one line and no more, as what follows belongs to the game.
func readCode(in io.Reader) (string, error) {
	var line []byte
	for next := make([]byte, 1); next[0] != '\n' && len(line) < 1024; line = append(line, next[0]) {
		if _, err := io.ReadFull(in, next); errors.Is(err, io.EOF) && line != nil {
			break
		} else if err != nil {
			return "", fmt.Errorf("no code was typed (%w), so no game was begun; try again, or leave out --authenticator", err)
		}
	}
	return text.Line(string(line)), nil
}
