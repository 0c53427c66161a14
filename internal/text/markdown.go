package text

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

// Markdown writes one line so that it is shown as it is.
func Markdown(line string) string {
	return listStart.ReplaceAllString(marks.Replace(line), `$1$3\$2$4`)
}
