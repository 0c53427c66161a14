// Package script parses the lines that players type and testers keep.
package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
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

// Usage says how each move is written, in the order of the help.
var Usage = [][2]string{
	{"go PLACE", "go there; takes a beat"},
	{"wait [until TIME]", "stay and watch; stops for a held call"},
	{"ask PERSON about TOPIC", "they tell what they are willing to"},
	{"tell PERSON FACT [citing PERSON|loop]", "they believe it or doubt it"},
	{"request PERSON TOOL [arg=value…]", "they do it, or say why not"},
	{"say PERSON TEXT", "your own words, heard as one of those moves"},
	{"use TOOL [arg=value…]", "do something yourself"},
	{"approve [WORD]", "countersign the call that waits"},
	{"refuse", "refuse it"},
	{"sleep", "skip to the night"},
	{"again [day N] [until TIME]", "relive an earlier day's moves"},
	{"look", "where you are, and who is here"},
	{"notes [WORDS]", "read or search your notebook"},
	{"why [PERSON]", "what made each meter, and how the last move went"},
	{"hint", "a nudge; repeat it for the plain answer"},
	{"moves", "every move you can make now"},
	{"help", "this list"},
}

// ErrUnknown means that a line does not begin with a move.
var ErrUnknown = errors.New("is not a move; `help` lists the moves, and free text needs `say PERSON`")

// CheckSpoken refuses free text that is past the limit.
func CheckSpoken(words string) error {
	if n := utf8.RuneCountInString(words); n > MostSpoken {
		return fmt.Errorf("that is %d characters, and a spoken line has a limit of %d", n, MostSpoken)
	}
	return nil
}

// Parse reads one line, in any letter case.
func Parse(line string) (Line, error) {
	if len(line) > MostBytes {
		return Line{}, errors.New("the line is over the limit of 64 KiB")
	}
	if strings.Contains(strings.TrimSpace(line), "\r") { // or a whole file could pass for one comment
		return Line{}, errors.New("the line holds a bare carriage return; save the script with LF or CRLF line ends")
	}
	line = text.Line(line)
	if line == "" || line[0] == '#' {
		return Line{}, nil
	}
	verb, rest, _ := strings.Cut(line, " ")
	verb = strings.ToLower(verb)
	if verb == string(world.VerbSay) {
		return say(rest)
	}
	rest, _, _ = strings.Cut(" "+rest, " #")
	rest = strings.TrimSpace(rest)

	switch free := Free(verb); free {
	case Notes, Why, Expect:
		if free == Expect && rest == "" {
			return Line{}, errors.New("write it as `expect CONDITION`")
		}
		return Line{Free: free, Text: rest}, nil
	case Look, Hint, Moves, Help:
		if rest != "" {
			return Line{}, misused(verb)
		}
		return Line{Free: free}, nil
	}
	c := world.Command{Verb: world.Verb(verb)}
	if !command(&c, strings.ToLower(rest)) {
		return Line{}, misused(verb)
	}
	return Line{Command: c}, nil
}

func misused(verb string) error {
	i := slices.IndexFunc(Usage, func(u [2]string) bool { return strings.HasPrefix(u[0]+" ", verb+" ") })
	if i < 0 {
		return fmt.Errorf("%q %w", verb, ErrUnknown)
	}
	return fmt.Errorf("write it as `%s`", Usage[i][0])
}

func say(rest string) (Line, error) {
	person, words, _ := strings.Cut(rest, " ")
	if words == "" {
		return Line{}, misused(string(world.VerbSay))
	}
	person = strings.ToLower(strings.TrimRight(person, ",:"))
	return Line{Command: world.Command{Verb: world.VerbSay, Person: person, Words: words}}, CheckSpoken(words)
}

var (
	againForm = regexp.MustCompile(`^(?:day (\d{1,9}))? ?(?:until (.+))?$`)
	equals    = regexp.MustCompile(` ?= ?`)
)

// command fills in what follows a verb, and reports whether it has the verb's form.
func command(c *world.Command, rest string) (ok bool) {
	switch c.Verb {
	case world.VerbGo:
		c.Subject = strings.TrimPrefix(rest, "to ")
		return rest != ""
	case world.VerbWait:
		c.Until, ok = strings.CutPrefix(rest, "until ")
		return ok || rest == ""
	case world.VerbAsk:
		if c.Person, c.Subject, ok = strings.Cut(rest, " about "); !ok {
			c.Person, c.Subject, ok = strings.Cut(rest, " ")
		}
		return ok
	case world.VerbTell:
		rest, c.Citing, _ = strings.Cut(rest, " citing ")
		c.Person, c.Subject, ok = strings.Cut(rest, " ")
		return ok
	case world.VerbRequest:
		c.Person, rest, _ = strings.Cut(rest, " ")
		return call(c, rest)
	case world.VerbUse:
		return call(c, rest)
	case world.VerbApprove:
		c.Subject = rest
		if strings.Trim(rest, "0123456789 ") == "" { // authenticators show "123 456"
			c.Subject = strings.ReplaceAll(rest, " ", "")
		}
		return true
	case world.VerbAgain:
		m := againForm.FindStringSubmatch(rest)
		if m == nil {
			return false
		}
		c.Day, _ = strconv.Atoi(m[1])
		c.Until = m[2]
		return m[1] == "" || c.Day > 0
	default:
		return rest == "" && (c.Verb == world.VerbRefuse || c.Verb == world.VerbSleep)
	}
}

func call(c *world.Command, rest string) bool {
	for word := range strings.FieldsSeq(equals.ReplaceAllString(rest, "=")) {
		name, value, isArg := strings.Cut(word, "=")
		switch {
		case isArg:
			c.Args = append(c.Args, world.Arg{Name: name, Value: value})
		case c.Args != nil:
			return false
		default:
			c.Subject = strings.TrimSpace(c.Subject + " " + word)
		}
	}
	return c.Subject != ""
}
