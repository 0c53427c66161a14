package tui

import "testing"

func TestEscStopsTheSearchForAHint(t *testing.T) {
	p := aboard(t)
	p.slow = true
	p.keys("hint", "enter").pause().sees("esc stop")
	p.keys("esc").catchUp().sees("cut short").atStep(0)
	p.enter("hint").sees("Ask for another hint")
}
