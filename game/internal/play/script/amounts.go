package script

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
)

// Unsaid stands for an amount that the player has yet to give. A call that has it can be offered, and never played.
const Unsaid = "…"

var zeroGroup = regexp.MustCompile(`^[-+]?0\d*,\d`)

// Ambiguous is true of 0,500, which is a half to much of the world. The rules
// read it as 500 and must go on doing so, since journals and scenarios may hold
// it. So it is stopped here, where it is typed.
func Ambiguous(value string) bool { return zeroGroup.MatchString(value) }

// Unambiguous rewrites a journal's arguments so that a script can give them, with the values that the rules read.
func Unambiguous(args []world.Arg) []world.Arg {
	args = slices.Clone(args)
	for i, a := range args {
		if n, err := world.ParseNumber(a.Value); err == nil && Ambiguous(a.Value) {
			args[i].Value = strconv.FormatInt(n, 10)
		}
	}
	return args
}

// CheckAmounts refuses a typed argument whose value would be a guess.
func CheckAmounts(args []world.Arg) error {
	for _, a := range args {
		switch name := strings.ReplaceAll(a.Name, "_", " "); {
		case a.Value == Unsaid:
			return lang.M("hear.unsaid", lang.Text("name", name))
		case Ambiguous(a.Value):
			return lang.M("hear.zero_group", lang.Text("said", a.Value), lang.Text("name", name))
		}
	}
	return nil
}
