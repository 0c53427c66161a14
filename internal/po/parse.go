package po

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// mostFaults are found in one file; the rest of it is then left unread.
const mostFaults = 200

// A Fault is a line that could not be read. Its entry is left out.
type Fault struct {
	Line    int
	Message string
}

// A stage is how far an entry has got.
type stage uint8

const (
	inComments stage = iota
	inContext
	inSource
	inText
)

var stages = map[string]stage{"msgctxt": inContext, "msgid": inSource, "msgstr": inText}

type parser struct {
	entries []Entry
	faults  []Fault
	seen    map[Key]int // the line of each entry in use
	line    int

	entry      Entry
	stage      stage
	parts      [inText + 1][]byte // the strings so far, by stage; under inComments, the previous source
	spoilt     bool               // the entry has a fault already
	inPrevious bool               // a #| line goes on with the previous source
}

// Parse reads a file's text, and goes on past an entry that is at fault.
func Parse(content string) ([]Entry, []Fault) {
	p := &parser{seen: map[Key]int{}}
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)) {
		p.line++
		if p.read(strings.TrimSpace(line)); len(p.faults) >= mostFaults {
			return p.entries, p.faults
		}
	}
	p.finish()
	return p.entries, p.faults
}

func (p *parser) fail(message string) {
	if !p.spoilt {
		p.faults = append(p.faults, Fault{p.line, message})
	}
	p.spoilt = true
}

func (p *parser) read(line string) {
	rest, obsolete := strings.CutPrefix(line, "#~")
	switch rest = strings.TrimSpace(rest); {
	case rest == "":
	case obsolete && rest[0] == '|':
		p.comment(rest)
	case rest[0] == '#':
		p.comment(rest[1:])
	default:
		p.keyword(rest)
		p.entry.Obsolete = p.entry.Obsolete || obsolete
	}
	if strings.ContainsRune(line, utf8.RuneError) {
		p.fail("this is not UTF-8 text; save the file as UTF-8")
	}
}

func (p *parser) comment(line string) {
	if p.stage != inComments {
		p.finish()
	}
	mark, rest := line[:min(1, len(line))], strings.TrimSpace(line[min(1, len(line)):])
	switch e := &p.entry; mark {
	case ".":
		e.Hints = append(e.Hints, rest)
	case ":":
		e.Places = append(e.Places, rest)
	case ",":
		e.Flags = append(e.Flags, strings.Fields(strings.ReplaceAll(rest, ",", " "))...)
	case "|":
		keyword, quoted := cutKeyword(rest)
		p.inPrevious = keyword == "msgid" || keyword == "" && p.inPrevious
		if words, err := strconv.Unquote(quoted); err == nil && p.inPrevious { // it is only a reminder
			p.parts[inComments] = append(p.parts[inComments], words...)
		}
	default:
		e.Comments = append(e.Comments, strings.TrimSpace(line))
	}
}

// cutKeyword splits a line before its first quotation mark or space.
func cutKeyword(line string) (keyword, quoted string) {
	at := strings.IndexAny(line+" ", "\" \t")
	return line[:at], strings.TrimSpace(line[at:])
}

func (p *parser) keyword(line string) {
	keyword, quoted := cutKeyword(line)
	next, known := stages[keyword]
	switch {
	case keyword == "" && p.stage != inComments:
		next = p.stage
	case keyword == "msgid_plural" || strings.HasPrefix(keyword, "msgstr["):
		p.fail("a story has no plural forms; write one msgid and one msgstr")
		return
	case !known:
		p.fail(`expected msgctxt, msgid, msgstr or a # comment here; words that go on from the line above need "quotes" of their own`)
		return
	case next == inText && p.stage != inSource:
		p.fail("this msgstr has no msgid of its own above it")
	case next <= p.stage:
		p.finish()
	}
	if p.stage = next; keyword == "msgstr" {
		p.entry.Line = p.line
	}
	words, err := strconv.Unquote(quoted)
	if err != nil || quoted[0] != '"' {
		p.fail(`put these words between straight "quotes", and write \" for one inside them, \\ for a backslash and \n for a new paragraph`)
	}
	p.parts[next] = append(p.parts[next], words...)
}

func (p *parser) finish() {
	e := p.entry
	e.Previous, e.Text = string(p.parts[inComments]), string(p.parts[inText])
	e.Key = Key{string(p.parts[inContext]), string(p.parts[inSource])}
	switch first := p.seen[e.Key]; {
	case p.spoilt || p.stage == inComments:
	case p.stage != inText:
		p.fail("the entry that ends here has no msgstr")
	case e.Obsolete:
		p.entries = append(p.entries, e)
	case first != 0:
		p.faults = append(p.faults, Fault{e.Line, fmt.Sprintf("this passage is here twice: on this line and on line %d", first)})
	default:
		p.entries, p.seen[e.Key] = append(p.entries, e), e.Line
	}
	*p = parser{entries: p.entries, faults: p.faults, seen: p.seen, line: p.line}
}
