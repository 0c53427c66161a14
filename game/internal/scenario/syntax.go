package scenario

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

const useQuotes = `put the whole value in "quotes", or write | after its key and the value on the lines below`

var (
	oddStart    = regexp.MustCompile("^[ -]*(?:[^ :]+: +)?[{\\[*&!%@`'\"]")
	twoColons   = regexp.MustCompile(`: .*:( |$)`)
	tightColon  = regexp.MustCompile(`^[ -]*[\pL_]+:[^ ]`)
	openBracket = regexp.MustCompile(`flow (mapping|sequence|node)`)
)

// explain turns a YAML error into what a writer can do about it.
func explain(f *file, err error) (world.Pos, string) {
	var e *yaml.LoadError
	if !errors.As(err, &e) {
		return f.pos(0), err.Error()
	}
	at := f.pos(f.offset(e.Mark.Line, e.Mark.Column))
	began := at
	if e.ContextMark.Line > 0 {
		began = f.pos(f.offset(e.ContextMark.Line, e.ContextMark.Column))
	}
	line := string(f.line(at.Line))
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	said := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(e.Message+" "+e.ContextMsg, w) })
	}
	switch {
	case said(errTooDeep.Error()):
		return at, errTooDeep.Error()
	case strings.Contains(indent, "\t"):
		at.Column = strings.Index(indent, "\t") + 1
		return at, "this line is indented with a tab; YAML needs spaces"
	case strings.HasPrefix(line, "```"):
		return at, "this line marks an example in Markdown, and is no part of it; delete it"
	case said("unknown escape", "hexdecimal", "hexadecimal"):
		return at, `inside "quotes" a backslash must be doubled`
	case said("quoted scalar"):
		return began, "this quotation mark is never closed"
	case said("anchor", "alias"):
		return at, "YAML reads a value that starts with * or & as a reference to another; " + useQuotes
	case openBracket.MatchString(e.ContextMsg) && began.Line < at.Line:
		return began, "this bracket is not closed where it should be; between brackets, a value with any of , : ? [ ] { } in it needs \"quotes\""
	case openBracket.MatchString(e.ContextMsg):
		return at, "between brackets, a value with any of , : ? [ ] { } in it needs \"quotes\""
	case said("could not find expected ':'"):
		return began, "expected `key: value` here, with a space after the colon; if the line goes on from the one above, indent it further"
	case said("mapping values are not allowed") && twoColons.MatchString(line):
		return at, "YAML takes this colon for the end of a key; " + useQuotes
	case said("mapping values are not allowed") && tightColon.MatchString(string(f.line(at.Line-1))):
		return f.pos(f.offset(at.Line-1, 1)), "a key's colon needs a space after it"
	case said("mapping values are not allowed"):
		return at, "this key is indented further than the one above, which already has a value; if the line is part of that value, " + useQuotes
	case at.Column > len(indent)+1 && oddStart.MatchString(line), said("block sequence entries are not allowed"):
		return at, "YAML gives a meaning to the sign that this value starts with; " + useQuotes
	case said("block mapping", "block collection", "document start"):
		return at, "this line does not line up with those above it; check its indentation"
	default:
		return at, "this is not valid YAML: " + e.Message
	}
}
