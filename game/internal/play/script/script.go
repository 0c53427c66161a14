// Package script parses the lines that players type and testers keep.
package script

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// The limits on a line.
const (
	MostBytes  = 64 << 10
	MostSpoken = 500 // characters
)

// A Free move changes nothing.
type Free string

// The free moves.
const (
	Look   Free = "look"
	Notes  Free = "notes"
	Why    Free = "why"
	Hint   Free = "hint"
	Moves  Free = "moves"
	Help   Free = "help"
	Expect Free = "expect"
)

// A Line is a command or a free move. A blank line or a comment is neither.
type Line struct {
	Command world.Command // its names are as typed, in lower case
	Free    Free
	Text    string // what follows a free move
}

// Blank reports whether there is nothing to play.
func (l Line) Blank() bool { return l.Command.Verb == "" && l.Free == "" }

// freeMoves are in the order of the help.
var freeMoves = []freeMove{
	{Look, false, lang.M("script.look.form"), lang.M("script.look.help")},
	{Notes, true, lang.M("script.notes.form"), lang.M("script.notes.help")},
	{Why, true, lang.M("script.why.form"), lang.M("script.why.help")},
	{Hint, false, lang.M("script.hint.form"), lang.M("script.hint.help")},
	{Moves, false, lang.M("script.moves.form"), lang.M("script.moves.help")},
	{Help, false, lang.M("script.help.form"), lang.M("script.help.help")},
}

type freeMove struct {
	name       Free
	takesText  bool
	form, help lang.Message
}

// Usage says how each move is written and what it does, in the order of the help.
func Usage(p *lang.Printer) (rows [][2]string) {
	for _, v := range rules.Verbs {
		rows = append(rows, [2]string{p.Print(v.Form), p.Print(v.Help)})
	}
	for _, f := range freeMoves {
		rows = append(rows, [2]string{p.Print(f.form), p.Print(f.help)})
	}
	return rows
}

// ErrUnknown is, to errors.Is, the error for a line that does not begin with a move.
var ErrUnknown = unknown("")

func unknown(verb string) error {
	return lang.M("script.unknown", lang.Text("verb", strconv.Quote(verb)))
}

func misused(form lang.Message) error { return lang.M("script.misused", lang.Nested("form", form)) }

// CheckSpoken refuses free text that is past the limit.
func CheckSpoken(words string) error {
	if n := utf8.RuneCountInString(words); n > MostSpoken {
		return lang.M("script.too_spoken", lang.Int("count", n), lang.Int("limit", MostSpoken))
	}
	return nil
}

// Parse reads one line, in any letter case. Its error is a lang.Message.
func Parse(line string) (Line, error) {
	if len(line) > MostBytes {
		return Line{}, lang.M("script.too_long")
	}
	if strings.Contains(strings.TrimSpace(line), "\r") { // or a whole file could pass for one comment
		return Line{}, lang.M("script.carriage_return")
	}
	line = text.Line(line)
	if line == "" || line[0] == '#' {
		return Line{}, nil
	}
	word, rest, _ := strings.Cut(line, " ")
	word = strings.ToLower(word)
	verb := rules.VerbOf(world.Verb(word))
	switch {
	case verb == nil:
		return free(Free(word), uncommented(rest))
	case !verb.Verbatim:
		rest = strings.ToLower(uncommented(rest))
	}
	c := world.Command{Verb: verb.Name}
	if !verb.Read(&c, rest) {
		return Line{}, misused(verb.Form)
	}
	return Line{Command: c}, CheckSpoken(c.Words)
}

func uncommented(rest string) string {
	rest, _, _ = strings.Cut(" "+rest, " #")
	return strings.TrimSpace(rest)
}

func free(name Free, rest string) (Line, error) {
	switch i := slices.IndexFunc(freeMoves, func(f freeMove) bool { return f.name == name }); {
	case name == Expect && rest == "":
		return Line{}, misused(lang.M("script.expect.form"))
	case name == Expect:
	case i < 0:
		return Line{}, unknown(string(name))
	case rest != "" && !freeMoves[i].takesText:
		return Line{}, misused(freeMoves[i].form)
	}
	return Line{Free: name, Text: rest}, nil
}
