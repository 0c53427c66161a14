package game

import (
	"cmp"
	"runtime/debug"
)

// release is this version's number.
const release = "1.1.0"

// commit is set by the Makefile. Other builds take what Go stamped into them.
var commit string

func version() string {
	stamped, dirty := "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			switch {
			case s.Key == "vcs.revision":
				stamped = s.Value[:min(len(s.Value), 12)]
			case s.Key == "vcs.modified" && s.Value == "true":
				dirty = "-dirty"
			}
		}
	}
	return release + " (commit " + cmp.Or(commit, stamped+dirty) + ")"
}
