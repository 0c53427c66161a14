// Package po reads and writes gettext's PO files, less plurals. The libraries
// that read them drop obsolete entries, or pass over a mistyped line in silence.
package po

import (
	"slices"
	"strings"
)

const fuzzy = "fuzzy"

// A Key tells an entry from every other. The zero Key is the header's.
type Key struct{ Context, Source string }

// An Entry is one passage and its translation.
type Entry struct {
	Key
	Text string // "" until it is translated

	Comments []string // the translator's
	Hints    []string // for the translator
	Places   []string // in the source, as file:line
	Flags    []string
	Previous string // the source that a fuzzy Text was made from
	Obsolete bool   // kept in case its source comes back

	Line int // of its msgstr, if it was read from a file
}

// Fuzzy reports whether the translation waits to be looked over.
func (e *Entry) Fuzzy() bool { return slices.Contains(e.Flags, fuzzy) }

// Format writes a file's entries. No comment, hint or place may have a line break.
func Format(entries []Entry) []byte {
	var b strings.Builder
	for i, e := range entries {
		if i > 0 {
			b.WriteByte('\n')
		}
		e.write(&b)
	}
	return []byte(b.String())
}

func (e *Entry) write(b *strings.Builder) {
	comments := func(mark string, lines ...string) {
		for _, line := range lines {
			b.WriteString(strings.TrimSpace(mark+" "+line) + "\n")
		}
	}
	comments("#", e.Comments...)
	comments("#.", e.Hints...)
	comments("#:", e.Places...)
	if len(e.Flags) > 0 {
		comments("#,", strings.Join(e.Flags, ", "))
	}
	margin, earlier := "", "#| "
	if e.Obsolete {
		margin, earlier = "#~ ", "#~| "
	}
	if e.Previous != "" && e.Fuzzy() {
		writeString(b, earlier, "msgid", e.Previous)
	}
	if e.Context != "" {
		writeString(b, margin, "msgctxt", e.Context)
	}
	writeString(b, margin, "msgid", e.Source)
	writeString(b, margin, "msgstr", e.Text)
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`)

// writeString gives each paragraph a line, and wraps none, so that a file can be searched.
func writeString(b *strings.Builder, margin, keyword, words string) {
	if !strings.Contains(words, "\n") {
		b.WriteString(margin + keyword + ` "` + escaper.Replace(words) + "\"\n")
		return
	}
	b.WriteString(margin + keyword + " \"\"\n")
	for line := range strings.Lines(words) {
		b.WriteString(margin + `"` + escaper.Replace(line) + "\"\n")
	}
}
