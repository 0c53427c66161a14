package progress

import (
	"strings"
	"testing"
	"time"
)

func TestALineCoversTheLastAndIsBlankedAtTheEnd(t *testing.T) {
	var screen strings.Builder
	ticks, lines := make(chan time.Time), []string{"1000 left", "9 left"}
	stop := show(&screen, ticks, func() (line string) {
		line, lines = lines[0], lines[1:]
		return line
	})
	ticks <- time.Time{}
	ticks <- time.Time{}
	if stop(); screen.String() != "\r1000 left\r9 left   \r         \r" {
		t.Errorf("got %q", screen.String())
	}
	if got := Bar(1, 4) + Bar(0, 0); got != "[####            ][                ]" {
		t.Errorf("got %q", got)
	}
}
