//go:build unix

package game

import (
	"encoding/xml"
	"flag"
	"os"
	"strings"
	"testing"

	"countersign/game/internal/ui/picture"
)

var pictureFile = flag.String("picture", "", "write the README's picture to this file")

// TestPicture plays night-desk to its first hold, and draws the screen.
func TestPicture(t *testing.T) {
	t.Parallel()
	term := onTerminal(t, playerHome(t), "countersign", "play", "night-desk", "--seed", "1").enterUntil(atInput)
	term.press("wait\r").enterUntil(atModal).sees("invoices")
	term.mu.Lock()
	svg := picture.SVG(term.screen, "A call waits for your countersignature", picture.Dark)
	term.mu.Unlock()
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || !strings.Contains(svg, "COUNTERSIGN") {
		t.Fatalf("%v:\n%s", err, svg)
	}
	if *pictureFile != "" {
		if err := os.WriteFile(*pictureFile, []byte(svg), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
