package scenario

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// This file catches what is valid YAML but not what the writer meant.

const ungroup = "here a comma parts two values: write a big number as 1_000_000, and put a space after a comma that parts two"

var (
	endsInDigits = lazyPattern(`(^|[^\pL\d_:])\d{1,3}$`)
	assignment   = lazyPattern(`^([\pL\pN_-]+) *([-+]?)(?:==?|:) *(.+)$`)
	lastKey      = regexp.MustCompile(`\w+: $`)
	threeDigits  = regexp.MustCompile(`^\d{3}($|[^\d_])`)
)

func flow(raw *yaml.Node) bool { return raw.Style&yaml.FlowStyle != 0 }

func plain(raw *yaml.Node) bool { return raw.Kind == yaml.ScalarNode && raw.Style == 0 }

// grouped reports whether two values are the halves of a number such as 1,000.
func grouped(a, b *yaml.Node) bool {
	touching := a.Line == b.Line && b.Column == a.Column+utf8.RuneCountInString(a.Value)+1
	if !touching || !plain(a) || !plain(b) {
		return false
	}
	return endsInDigits().MatchString(a.Value) && threeDigits.MatchString(b.Value)
}

// spoiled stands in for a value that a comma cut short, so that its first half
// is not reported as well.
func spoiled(raw *yaml.Node) *yaml.Node { return &yaml.Node{Line: raw.Line, Column: raw.Column} }

// pairs lists a mapping's keys and values, less any that a comma split off.
func (r *reader) pairs(n *node) [][2]*yaml.Node {
	content := n.raw.Content
	pairs := make([][2]*yaml.Node, 0, len(content)/2)
	for i := 0; i+1 < len(content) && !r.stopped; i += 2 {
		name, value := &node{file: n.file, raw: content[i]}, content[i+1]
		if plain(name.raw) && name.raw.Value == "<<" {
			r.fail(name, "merging with << is not supported; an alias can stand for a whole value")
			continue
		}
		afterComma := len(pairs) > 0 && flow(n.raw)
		if !afterComma || !blank(value) || !splitOff(n.shape, content[i-1], name.raw) {
			pairs = append(pairs, [2]*yaml.Node{name.raw, value})
			continue
		}
		r.values++
		if last := &pairs[len(pairs)-1][1]; (*last).Kind != 0 {
			if grouped(*last, name.raw) {
				r.fail(name, ungroup)
			} else {
				r.fail(name, "between { and } a comma ends a value; put the whole value in %s", quotesFor(n.file.line(name.raw.Line)))
			}
			*last = spoiled(*last)
		}
	}
	return pairs
}

// splitOff reports whether a key with no value is the tail of the value before it.
func splitOff(s *shape, before, name *yaml.Node) bool {
	switch {
	case !plain(before) || !plain(name):
		return false
	case s.form == formTable:
		return s.item.form != formRecord || !blank(before) || threeDigits.MatchString(name.Value)
	default:
		return s.key(name.Value) == nil && !strings.Contains(name.Value, ":")
	}
}

// elements lists a list's items; a bare item is a list of one.
func (r *reader) elements(n *node) []*yaml.Node {
	switch {
	case blank(n.raw):
		return nil
	case n.raw.Kind != yaml.SequenceNode:
		return []*yaml.Node{n.raw}
	case r.crowded(n, len(n.raw.Content)):
		return nil
	}
	for i := 1; flow(n.raw) && i < len(n.raw.Content); i++ {
		if grouped(n.raw.Content[i-1], n.raw.Content[i]) {
			r.errorf((&node{file: n.file, raw: n.raw.Content[i]}).pos(), ungroup)
			n.bad = true
			return nil
		}
	}
	return n.raw.Content
}

// tagged reports a value that starts with "!", which YAML drops.
func (r *reader) tagged(n *node) bool {
	if n.raw.Kind == 0 {
		return true
	}
	at := n.file.offset(n.raw.Line, n.raw.Column)
	loneMark := n.raw.Kind == yaml.ScalarNode && at < len(n.file.runes) && n.file.runes[at] == '!' // YAML keeps no trace of it
	if n.raw.Style&yaml.TaggedStyle == 0 && !loneMark {
		return false
	}
	r.errorf(n.pos(), "YAML drops a ! at the start of a value; write `not`, or %s", useQuotes)
	return true
}

// cutShort warns of prose such as "Room #4", of which YAML keeps only "Room".
func (r *reader) cutShort(n *node) {
	if c := n.raw.LineComment; (n.shape == aPhrase || n.shape == aCell) && plain(n.raw) && len(c) > 1 && c[1] != ' ' && c[1] != '#' {
		r.warnf(n.pos(), "%s is read as a comment; if it is part of the text, %s", quote(c), useQuotes)
	}
}

// equation reports `set: a = b`, and the like in any table of single values.
func (r *reader) equation(table *node, entry *yaml.Node) bool {
	if table.shape.item.form >= formRecord {
		return false
	}
	m := assignment().FindStringSubmatch(entry.Value)
	if m == nil || table.shape.index == aClock {
		return false
	}
	value := m[3]
	if m[2] != "" && table.shape.item == aValue {
		value = m[1] + " " + m[2] + " " + value
	} else {
		value = m[2] + value
	}
	before, _ := table.file.excerpt(table.raw.Line, table.raw.Column)
	r.fail(table, "an entry has a colon and a space after its name; write `%s{%s: %s}`", lastKey.FindString(before), m[1], value)
	return true
}

func singleAdvice(n *node) string {
	switch {
	case flow(n.raw) && (n.shape == aPhrase || n.shape.form == formExpression):
		return `; a value that starts with a bracket needs "quotes"`
	case n.raw.Kind == yaml.SequenceNode && n.shape == aCondition:
		return ", not a list; join conditions with `and` or `or`"
	case n.raw.Kind == yaml.SequenceNode:
		return ", not a list"
	default:
		return "; if the colon is part of it, " + useQuotes
	}
}

func keyAdvice(n *node, name string, value *yaml.Node) string {
	prose := n.shape.short == "text" || n.shape.short == "say"
	switch {
	case nearest(name, n.shape.keyNames()) != "":
	case prose && flow(n.raw) && blank(value):
		return `; text that starts with { needs "quotes"`
	case n.shape.short == "text" || prose && !validID(name):
		return "; if the colon is part of the text, " + useQuotes
	case strings.Contains(name, ":"):
		return "; a key's colon needs a space after it"
	case n.shape != aScenario && aScenario.key(name) != nil:
		return "; if it begins a new section, it must not be indented"
	}
	return suggest(name, n.shape.keyNames())
}

func recordAdvice(n *node) string {
	s := n.shape
	if name, _, ok := strings.Cut(n.raw.Value, ":"); ok && s.key(name) != nil {
		return "; a key's colon needs a space after it"
	}
	first := max(0, slices.IndexFunc(s.keys, func(k key) bool { return k.required }))
	return ", such as `" + s.keys[first].name + ": …`"
}

// outdented reports an entry's key that was written level with the entry's id.
func (r *reader) outdented(name *node, value *yaml.Node, s *shape) bool {
	notAnEntry := value.Kind == yaml.SequenceNode || value.Kind == yaml.ScalarNode && !blank(value)
	if s.short != "" || s.key(name.text) == nil || !notAnEntry {
		return false
	}
	r.fail(name, "`%s` is a key of %s; indent it further than the id above it", name.text, s.name)
	return true
}
