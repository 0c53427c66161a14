package scenario

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

const (
	useQuotes = `put the whole value in "quotes", or write | after its key and the value on the lines below`
	useBlock  = "write the value under a |, where every sign is plain text"
)

var (
	lineHead    = lazyPattern(`^ *(?:- +)*(?:[\pL\pM\pN_:-]+: +)?`) // what stands before a value
	twoColons   = regexp.MustCompile(`: .*:( |$)`)
	tightColon  = lazyPattern(`^[ -]*[\pL_]+:[^ ]`)
	openBracket = regexp.MustCompile(`flow (mapping|sequence|node)`)
)

// A fault is why a file is not YAML.
type fault struct {
	at      world.Pos
	message string
	local   bool // the file's structure is sound without this line
}

// explain turns a YAML error into what a writer can do about it.
func explain(f *file, err error) fault {
	var e *yaml.LoadError
	if !errors.As(err, &e) {
		return fault{f.pos(0), err.Error(), false}
	}
	at := f.pos(f.offset(e.Mark.Line, e.Mark.Column))
	began := at
	if e.ContextMark.Line > 0 {
		began = f.pos(f.offset(e.ContextMark.Line, e.ContextMark.Column))
	}
	line := string(f.line(at.Line))
	indent := indentOf(line)
	start, sign := f.value(at.Line)
	opened, runaway := f.runaway(at)
	said := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(e.Message+" "+e.ContextMsg, w) })
	}
	const unclosed = "this quotation mark is never closed; close it or, if it is part of the text, " + useQuotes
	bracketed := "between brackets, a value with any of , : ? # [ ] { } in it, or that starts with a sign, needs "
	switch {
	case said(errTooDeep.Error()):
		return fault{at, errTooDeep.Error(), false}
	case strings.Contains(indent, "\t"):
		at.Column = strings.Index(indent, "\t") + 1
		return fault{at, "this line is indented with a tab; YAML needs spaces", true}
	case strings.HasPrefix(line, "```"):
		return fault{at, "this line marks an example in Markdown, and is no part of it; delete it", true}
	case said("unknown escape", "hexdecimal", "hexadecimal"):
		return fault{at, `inside "quotes" a backslash must be doubled`, began.Line == at.Line}
	case said("quoted scalar"):
		return fault{began, unclosed, true}
	case runaway:
		return fault{opened, unclosed, true}
	case openBracket.MatchString(e.ContextMsg) && began.Line < at.Line:
		return fault{began, "this bracket is not closed where it should be; " + bracketed + quotesFor(f.line(began.Line)), false}
	case openBracket.MatchString(e.ContextMsg):
		return fault{at, bracketed + quotesFor(f.line(at.Line)), sign == '[' || sign == '{'}
	case said("could not find expected ':'"):
		return fault{began, "expected `key: value` here, with a space after the colon; if the line goes on from the one above, indent it further", true}
	case at.Column > len(indent)+1 && at.Column >= start.Column && strings.ContainsRune("{[*&!%@`'\"|>-?,]}", sign):
		return fault{start, "YAML gives a meaning to the " + string(sign) + " that this value starts with; " + useQuotes, true}
	case said("anchor", "alias"):
		return fault{at, "YAML reads a value that starts with * or & as a reference to another; " + useQuotes, false}
	case said("mapping values are not allowed") && twoColons.MatchString(line):
		return fault{at, "YAML takes this colon for the end of a key; " + useQuotes, true}
	case said("mapping values are not allowed") && tightColon().MatchString(string(f.line(at.Line-1))):
		return fault{f.pos(f.offset(at.Line-1, 1)), "a key's colon needs a space after it", true}
	case said("mapping values are not allowed"):
		return fault{at, "this key is indented further than the one above, which already has a value; if the line is part of that value, write | after that key and the value below it", false}
	case said("block mapping", "block collection", "document start", "block sequence"):
		return fault{at, "this line does not line up with those above it; check its indentation", false}
	default:
		return fault{at, "this is not valid YAML: " + e.Message, false}
	}
}

// value finds where the value on a line starts, and its first rune.
func (f *file) value(n int) (world.Pos, rune) {
	line := f.line(n)
	head := utf8.RuneCountInString(lineHead().FindString(string(line[:min(len(line), longestFix)])))
	at := world.Pos{File: f.path, Line: n, Column: head + 1}
	if head == len(line) {
		return at, ' '
	}
	return at, line[head]
}

// runaway finds a value whose opening quotation mark YAML paired with one on a later line.
func (f *file) runaway(at world.Pos) (world.Pos, bool) {
	lineStart := f.offset(at.Line, 1)
	for _, mark := range `"'` {
		if !slices.Contains(f.runes[lineStart:f.offset(at.Line, at.Column)], mark) {
			continue
		}
		i := lineStart - 1
		for i > 0 && f.runes[i] != mark {
			i--
		}
		if opened := f.pos(max(i, 0)); i > 0 {
			if start, _ := f.value(opened.Line); start == opened {
				return opened, true
			}
		}
	}
	return at, false
}

// quotesFor says how to quote a value between brackets, where there can be no | block.
func quotesFor(line []rune) string {
	if slices.Contains(line, '"') {
		return `"quotes", with \" for each quotation mark inside them`
	}
	return `"quotes"`
}

// asBlock rewrites a line whose value quotes would not mend, or returns "".
func (f *file) asBlock(at world.Pos) string {
	line := f.line(at.Line)
	start, sign := f.value(at.Line)
	inBrackets := at.Column > start.Column && (sign == '{' || sign == '[')
	if len(line) > longestFix || inBrackets {
		return ""
	}
	cut := min(at.Column, start.Column) - 1
	head, value := string(line[:cut]), string(line[cut:])
	if strings.TrimSpace(head) == "" || !strings.ContainsAny(value, `"\`) && sign != '\'' {
		return ""
	}
	depth := len(head) - len(strings.TrimLeft(head, " -"))
	if depth < len(head) {
		depth += 2
	}
	return head + "|\n" + strings.Repeat(" ", depth) + value
}
