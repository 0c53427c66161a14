package engine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
	"countersign/internal/rules"
)

// causes says why a meter moved.
var causes = map[string]string{
	rules.ByStart:    "where it starts",
	rules.ByResidue:  "left over from last time",
	rules.ByMemory:   "left over from last time",
	rules.ByWear:     "worn by so much talk",
	rules.BySpeaking: "spent",
	rules.ByBelief:   "believed something hard",
	rules.ByDoubt:    "doubted you",
	rules.ByExposure: "how could you know that?",
	rules.ByDenial:   "your source denied it",
	rules.ByConsult:  "named as your source, without telling you so today",
	rules.ByForetell: "what you foretold came true",
	rules.ByLoop:     "you said you have lived this before",
	rules.BySigning:  "you countersigned",
	rules.ByRefusing: "you refused",
	rules.ByTheStory: "what just happened",
}

// answers says how a hold was answered, given the call.
var answers = map[string]string{
	executor.Approved:   "You countersign %s.",
	executor.Refused:    "You refuse to sign %s.",
	executor.Unanswered: "Nobody signs %s.",
	executor.WrongCode:  "That code is wrong, or has been used. You have not signed %s.",
	executor.LockedOut:  "Five wrong codes: that is a refusal to sign %s.",
}

// triggers says why someone changed plans.
var triggers = map[string]string{
	executor.NewBeat:   "how things now stand",
	executor.NewBelief: "a new belief",
	executor.Crossing:  "a change of heart about you",
	executor.Checking:  "the result of a check",
	executor.Refusal:   "a refused call",
	executor.Failure:   "a failed call",
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

func meterName(d *world.Domain, e *world.Event) string {
	switch e.Subject {
	case world.MeterTrust:
		return d.NameOf(world.People, e.Person) + ": " + d.Words.Trust
	case world.MeterSuspicion:
		return d.NameOf(world.People, e.Person) + ": " + d.Words.Suspicion
	default:
		return d.Words.Voice
	}
}

// label puts a command into words that can follow "You".
func label(d *world.Domain, c *world.Command) string {
	person := d.NameOf(world.People, c.Person)
	switch c.Verb {
	case world.VerbGo:
		return "go to " + d.NameOf(world.Places, c.Subject)
	case world.VerbAsk:
		return "ask " + person + " about " + d.NameOf(world.Topics, c.Subject)
	case world.VerbTell:
		text := "tell " + person + ": " + d.NameOf(world.Facts, c.Subject)
		if c.Citing == world.Loop {
			return text + ", citing the loop"
		}
		if c.Citing != "" {
			text += ", citing " + d.NameOf(world.People, c.Citing)
		}
		return text
	case world.VerbRequest:
		return "ask " + person + " to " + d.NameOf(world.Tools, c.Subject) + arguments(d, c.Subject, c.Args)
	case world.VerbUse:
		return d.NameOf(world.Tools, c.Subject) + arguments(d, c.Subject, c.Args)
	case world.VerbSay:
		return "chat with " + person
	default:
		return c.String()
	}
}

// arguments words a call's arguments. Only a number has its digits grouped: a choice stays as it is typed.
func arguments(d *world.Domain, tool string, args []world.Arg) string {
	if len(args) == 0 {
		return ""
	}
	var params []world.Param
	if i := d.Find(world.Tools, tool); i != world.None {
		params = d.Tools[i].Params
	}
	var words []string
	for _, a := range args {
		numeric := slices.ContainsFunc(params, func(p world.Param) bool { return p.ID == a.Name && p.Choices == nil })
		if n, err := world.ParseNumber(a.Value); numeric && err == nil {
			a.Value = d.Format(world.Number, n)
		}
		words = append(words, spaced(a.Name)+" "+a.Value)
	}
	return " (" + strings.Join(words, ", ") + ")"
}

// callArgs reads the arguments in a call's event.
func callArgs(e *world.Event) (args []world.Arg) {
	for pair := range strings.FieldsSeq(e.Text) {
		name, value, _ := strings.Cut(pair, "=")
		args = append(args, world.Arg{Name: name, Value: value})
	}
	return args
}

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }
