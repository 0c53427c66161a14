package lang

import (
	"cmp"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"countersign/assets"
)

// A Printer words messages in one language. Any goroutine may use it, and a nil one is English.
type Printer struct {
	tag       language.Tag
	catalogue catalogue
	numbers   *message.Printer
}

// English is the language in which every message is first written.
var English = New(language.English, bundled("en"))

func bundled(code string) fs.FS {
	folder, _ := fs.Sub(assets.Files, "lang/"+code) // fails only on a malformed path
	return folder
}

// New reads a language from a folder laid out like assets/lang/en. What the folder lacks is said in English.
func New(tag language.Tag, folder fs.FS) *Printer {
	return &Printer{tag, openCatalogue(folder), message.NewPrinter(tag)}
}

// Speaks reports whether a language is the printer's own.
func (p *Printer) Speaks(tongue language.Tag) bool { return cmp.Or(p, English).tag == tongue }

// Say words the message that M would make.
func (p *Printer) Say(id string, args ...Arg) string { return p.Print(Message{id, args}) }

// Print words a message. One that no catalogue has shows as its id.
func (p *Printer) Print(m Message) string {
	if p == nil {
		p = English
	}
	pattern, ok := p.pattern(m)
	if !ok {
		if pattern, ok = English.pattern(m); !ok {
			return m.ID
		}
	}
	return Fill(pattern, func(name string) (string, bool) {
		i := slices.IndexFunc(m.Args, func(a Arg) bool { return a.name == name })
		if i < 0 {
			return "", false
		}
		return p.value(&m.Args[i]), true
	})
}

// Fill puts a value in each {name} that has one, and makes the words after it agree. {{ is a brace.
func Fill(pattern string, lookUp func(name string) (value string, ok bool)) string {
	if !strings.Contains(pattern, "{") {
		return pattern
	}
	var b strings.Builder
	b.Grow(2 * len(pattern))
	for {
		before, rest, opened := strings.Cut(pattern, "{")
		if !opened {
			b.WriteString(before)
			return b.String()
		}
		name, after, closed := strings.Cut(rest, "}")
		if value, ok := lookUp(name); closed && ok {
			before, value = countDays(before, value)
			b.WriteString(before)
			b.WriteString(value)
			pattern = Agree(value, after)
		} else {
			b.WriteString(before + "{")
			pattern = strings.TrimPrefix(rest, "{")
		}
	}
}

func (p *Printer) pattern(m Message) (string, bool) {
	forms := p.catalogue.find(m.ID)
	if i := slices.IndexFunc(m.Args, func(a Arg) bool { return a.name == "count" }); i >= 0 && len(forms) > 1 {
		const lastDigits = 10_000_000 // no plural rule looks further, and an int may have only 32 bits
		n := m.Args[i].number
		count := max(n%lastDigits, -(n % lastDigits))
		if n/lastDigits != 0 {
			count += lastDigits
		}
		if text, ok := forms[plural.Cardinal.MatchPlural(p.tag, int(count), 0, 0, 0, 0)]; ok {
			return text, true
		}
	}
	text, ok := forms[plural.Other]
	return text, ok
}

func (p *Printer) value(a *Arg) string {
	switch a.form {
	case asInt:
		return strconv.FormatInt(a.number, 10)
	case asNumber:
		return p.Number(a.number)
	case asNested:
		items := make([]string, len(a.nested))
		for i, m := range a.nested {
			items[i] = p.Print(m)
		}
		return p.List(items)
	case asCause:
		return p.Explain(a.cause)
	default:
		return a.text
	}
}

// Number writes an amount with its digits grouped.
func (p *Printer) Number(n int64) string {
	if p == nil {
		p = English
	}
	return p.numbers.Sprintf("%d", n)
}

// List names several things in a row.
func (p *Printer) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	half := len(items) / 2
	return p.Say("list.comma", Text("first", p.List(items[:half])), Text("rest", p.List(items[half:])))
}

// Capital raises the first letter of a sentence.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 || unicode.ToUpper(first) == first {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
