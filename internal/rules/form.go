package rules

import (
	"regexp"
	"strconv"
	"strings"

	"countersign/engine/world"
)

// How what follows a verb is read. It comes with single spaces and, unless the verb is Verbatim, in lower case.

// A slot is a field of a command that one word fills.
type slot func(*world.Command) *string

func person(c *world.Command) *string  { return &c.Person }
func subject(c *world.Command) *string { return &c.Subject }

// readWords reads a word into each slot. The last takes all that is left, since a name may have spaces.
func readWords(slots ...slot) func(*world.Command, string) bool {
	return func(c *world.Command, rest string) bool {
		words := strings.SplitN(rest, " ", len(slots))
		for i, word := range words {
			*slots[i](c) = word
		}
		return len(words) == len(slots) && (rest == "") == (len(slots) == 0)
	}
}

func readGo(c *world.Command, rest string) bool {
	return readWords(subject)(c, strings.TrimPrefix(rest, "to "))
}

func readWait(c *world.Command, rest string) (ok bool) {
	c.Until, ok = strings.CutPrefix(rest, "until ")
	return ok || rest == ""
}

func readAsk(c *world.Command, rest string) (ok bool) {
	c.Person, c.Subject, ok = strings.Cut(rest, " about ")
	return ok || readWords(person, subject)(c, rest)
}

func readTell(c *world.Command, rest string) bool {
	rest, c.Citing, _ = strings.Cut(rest, " citing ")
	return readWords(person, subject)(c, rest)
}

func readRequest(c *world.Command, rest string) bool {
	c.Person, rest, _ = strings.Cut(rest, " ")
	return readCall(c, rest)
}

func readSay(c *world.Command, rest string) bool {
	c.Person, c.Words, _ = strings.Cut(rest, " ")
	c.Person = strings.ToLower(strings.TrimRight(c.Person, ",:"))
	return c.Words != ""
}

var (
	againForm = regexp.MustCompile(`^(?:day (\d{1,9}))? ?(?:until (.+))?$`)
	equals    = regexp.MustCompile(` ?= ?`)
)

func readCall(c *world.Command, rest string) bool {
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

func readAmend(c *world.Command, rest string) bool {
	readCall(c, rest)
	return c.Subject == "" && len(c.Args) > 0 && len(c.Args) == len(strings.Fields(equals.ReplaceAllString(rest, "=")))
}

func readQuestion(c *world.Command, rest string) bool {
	c.Words = rest
	return true
}

func readApprove(c *world.Command, rest string) bool {
	c.Subject = rest
	if strings.Trim(rest, "0123456789 ") == "" { // authenticators show "123 456"
		c.Subject = strings.ReplaceAll(rest, " ", "")
	}
	return true
}

func readAgain(c *world.Command, rest string) bool {
	m := againForm.FindStringSubmatch(rest)
	if m == nil {
		return false
	}
	c.Day, _ = strconv.Atoi(m[1])
	c.Until = m[2]
	return m[1] == "" || c.Day > 0
}
