package plain

import (
	"errors"
	"io"
	"strings"

	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// blackOnWhite is fixed whatever the theme, as scanners need dark on light.
const blackOnWhite, plainColours = "\x1b[38;5;16;48;5;231m", "\x1b[m"

// Enrol returns a library.Request's Enrol, which asks line by line.
func Enrol(p *profile.Profile) func(qr, secret string) (string, error) {
	asked := false
	return func(qr, secret string) (string, error) {
		var b strings.Builder
		if asked {
			b.WriteString(p.Printer.Say("enrol.ask_again"))
		} else {
			b.WriteString(p.Printer.Say("enrol.advice", lang.Text("secret", secret)) + "\n")
			for row := range strings.Lines(qr) {
				if p.Terminal.Out {
					row = blackOnWhite + strings.TrimSuffix(row, "\n") + plainColours + "\n"
				}
				b.WriteString(row)
			}
			b.WriteString(p.Printer.Say("enrol.ask"))
		}
		asked = true
		if _, err := io.WriteString(p.Out, b.String()); err != nil {
			return "", err
		}
		return readCode(p.In)
	}
}

// readCode reads one line and no more, as what follows belongs to the game.
func readCode(in io.Reader) (string, error) {
	var line []byte
	for next := make([]byte, 1); next[0] != '\n' && len(line) < 1024; line = append(line, next[0]) {
		if _, err := io.ReadFull(in, next); errors.Is(err, io.EOF) && line != nil {
			break
		} else if err != nil {
			return "", lang.M("enrol.no_code", lang.Cause("cause", err))
		}
	}
	return text.Line(string(line)), nil
}
