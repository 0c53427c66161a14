package proofread

import (
	"strings"
)

// code writes one line as a code span, whatever backticks it has.
func code(line string) string {
	fence := "`"
	for strings.Contains(line, fence) {
		fence += "`"
	}
	if fence != "`" {
		line = " " + line + " "
	}
	return fence + line + fence
}
