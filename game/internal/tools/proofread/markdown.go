package proofread

import (
	"regexp"
	"strings"
)

var (
	// Beyond CommonMark's own marks, these make tables, struck words, formulas and bare links.
	marks = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "#", `\#`, "&", "&amp;", "<", "&lt;", ">", "&gt;",
		"|", `\|`, "~", `\~`, "$", `\$`, "@", `\@`, "://", `\://`, "www.", `www\.`,
	)
	listStart = regexp.MustCompile(`^()([-+])|^(\d+)([.)])`)
)

// escape writes one line so that it is shown as it is.
func escape(line string) string { return listStart.ReplaceAllString(marks.Replace(line), `$1$3\$2$4`) }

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
