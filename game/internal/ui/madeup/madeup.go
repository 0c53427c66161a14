// Package madeup is a language and a story with no English in them. Every front
// end plays the one in the other, so that any English which shows came from Go.
package madeup

import (
	_ "embed"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"

	"countersign/assets"
	"countersign/engine"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/scenario"
	"countersign/oracle"
)

var (
	//go:embed story.yaml
	story string
	//go:embed story.play
	script string
)

var alphabet = []rune("абцдефгхийклмнопщрстувшжыз")

func respell(letter rune) rune { return alphabet[unicode.ToLower(letter)-'a'] }

// Say puts what is in capitals into the language.
func Say(s string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return respell(r)
		}
		return r
	}, s)
}

// Story is the scenario's file.
func Story() []byte { return []byte(Say(story)) }

// Lines play the story to its win, by way of mistakes, holds and two other endings.
func Lines() []string { return strings.Split(strings.TrimSpace(Say(script)), "\n") }

// firstMark begins Unicode's private use area. Each message starts with a mark of its own, so that it can be told when it shows.
const firstMark = '\ue000'

// A Reader reads what a front end shows.
type Reader struct {
	Printer *lang.Printer

	t      *testing.T
	unseen map[rune]string // the ids of messages, by their marks
	found  map[string]bool // the English so far
}

// NewReader derives the language from the English catalogue.
func NewReader(t *testing.T) *Reader {
	t.Helper()
	r := &Reader{t: t, unseen: map[rune]string{}, found: map[string]bool{}}
	folder := fstest.MapFS{}
	names, _ := fs.Glob(assets.Files, "lang/en/*.yaml") // fails only on a malformed pattern
	for _, name := range names {
		var messages map[string]yaml.Node
		data, err := fs.ReadFile(assets.Files, name)
		if err == nil {
			err = yaml.Unmarshal(data, &messages)
		}
		name = strings.TrimPrefix(name, "lang/en/")
		for key, message := range messages {
			mark := firstMark + rune(len(r.unseen))
			r.unseen[mark] = strings.TrimSuffix(name, "yaml") + key
			translate(&message, mark)
			messages[key] = message
		}
		if err == nil {
			data, err = yaml.Marshal(messages)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		folder[name] = &fstest.MapFile{Data: data}
	}
	r.Printer = lang.New(language.English, folder)
	return r
}

// Game begins the story in the language.
func (r *Reader) Game() *session.Session { return r.GameOf(story) }

// GameOf begins another story, whose words are in capitals.
func (r *Reader) GameOf(story string) *session.Session {
	r.t.Helper()
	d, problems := scenario.Compile(scenario.Source{Files: []scenario.File{{Name: "story.yaml", Data: []byte(Say(story))}}})
	if d == nil {
		r.t.Fatal(problems)
	}
	planner, err := engine.Open(r.t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		r.t.Fatal(err)
	}
	present.SetPrinter(planner, r.Printer)
	s := session.New(planner)
	s.Printer = r.Printer
	return s
}

var letterOrParameter = regexp.MustCompile(`\{[a-z_]+\}|[A-Za-z]`)

func translate(message *yaml.Node, mark rune) {
	for i := 1; i < len(message.Content); i += 2 { // its plural forms
		translate(message.Content[i], mark)
	}
	if message.Kind == yaml.ScalarNode {
		message.Value = string(mark) + letterOrParameter.ReplaceAllStringFunc(message.Value, func(match string) string {
			if len(match) > 1 {
				return match
			}
			return string(respell(rune(match[0])))
		})
	}
}

var (
	keyName = regexp.MustCompile(`\b(ctrl\+[a-z]|enter|esc|tab|pgup|pgdn|f1)\b`)
	// A command's small words count only within it. Elsewhere they are English.
	command = regexp.MustCompile(`\b(go( to)?|wait( until)?|ask( \S+ about)?|tell( \S+ \S+ citing( loop)?)?|again( day \d+)?( until)?|` +
		`request|say|use|approve|refuse|sleep|look|notes|why|hint|moves|help)\b`)
	english = regexp.MustCompile(`[A-Za-z]+`)
)

// Read fails the test on any English but the names of keys and commands, and these words.
func (r *Reader) Read(shown string, allowed ...string) {
	r.t.Helper()
	for _, mark := range shown {
		delete(r.unseen, mark)
	}
	for row := range strings.Lines(shown) {
		if !english.MatchString(row) {
			continue
		}
		words := english.FindAllString(command.ReplaceAllString(keyName.ReplaceAllString(row, ""), ""), -1)
		words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(allowed, word) })
		if found := strings.Join(words, " "); found != "" && !r.found[found] {
			r.found[found] = true
			r.t.Errorf("%q is English, in: %s", found, strings.TrimSpace(row))
		}
	}
}

// Saw fails the test unless these messages have shown, and so proves that their screens were reached.
func (r *Reader) Saw(ids ...string) {
	r.t.Helper()
	unseen := slices.Collect(maps.Values(r.unseen))
	for _, id := range ids {
		if r.Printer.Say(id) == id || slices.Contains(unseen, id) {
			r.t.Errorf("%s never showed", id)
		}
	}
}
