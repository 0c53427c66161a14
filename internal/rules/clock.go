package rules

import "countersign/engine/world"

const (
	noon     world.Clock = 12 * 60
	midnight             = 2 * noon
)

// CrossesMidnight reports whether some of a story's beats are on the next day.
func CrossesMidnight(beats []world.Clock) bool { return beats[len(beats)-1] >= midnight }

// NightHour reads a time that was given without am or pm, in a story that crosses
// midnight. It is in the other half of the day only if that puts it among the beats.
func NightHour(beats []world.Clock, c world.Clock) world.Clock {
	within := func(c world.Clock) bool { return c >= beats[0] || c+midnight <= beats[len(beats)-1] }
	if other := (c + noon) % midnight; c < noon+60 && !within(c) && within(other) {
		return other
	}
	return c
}
