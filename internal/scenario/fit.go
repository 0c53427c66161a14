package scenario

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

// A reader fits the files' YAML to the format's shapes.
type reader struct {
	*report
	values, bytes int // so far, against the limits
}

// read merges the files into one tree. It returns nil if a file is unreadable,
// since ids defined there would then be reported as unknown everywhere else.
func read(src Source, rep *report) *node {
	r := &reader{report: rep}
	var root *node
	whole := true
	start := world.Pos{File: src.Origin, Line: 1, Column: 1}
	for _, wait := range r.parseAll(src) {
		p := wait()
		f := p.file
		start.File, r.files[f.path] = f.path, f
		for _, fault := range p.faults {
			r.addError(fault.at, fault.message)
			whole = false
		}
		for _, document := range p.documents {
			if blank(document) || r.tooNew(f, document) {
				continue
			}
			n := r.fit(f, document, aScenario)
			whole = whole && !n.bad
			root = r.merge(root, n)
		}
	}
	if root == nil && r.errors == 0 {
		r.errorf(start, "the scenario is empty; `countersign new` makes one to begin from")
	}
	if root == nil || !whole || r.stopped {
		r.unread = !whole
		return nil
	}
	r.finish(root)
	return root
}

// tooNew comes before all else, since a newer format's keys are not mistakes.
func (r *reader) tooNew(f *file, document *yaml.Node) bool {
	for i := 1; document.Kind == yaml.MappingNode && i < len(document.Content); i += 2 {
		value := &node{file: f, raw: document.Content[i]}
		if n, err := world.ParseNumber(value.raw.Value); document.Content[i-1].Value == "format" && err == nil && n > version {
			r.stop(value.pos(), "this file is in format %d, and this countersign reads format %d; get a newer countersign", n, version)
		}
	}
	return r.stopped
}

func (r *reader) merge(root, n *node) *node {
	if root == nil {
		return n
	}
	for _, item := range n.items {
		if held := root.get(item.key.text); held == nil {
			root.items = append(root.items, item)
		} else {
			held.items = append(held.items, item.items...)
		}
	}
	return root
}

// finish makes the checks that had to wait for every file.
func (r *reader) finish(root *node) {
	for _, section := range root.items {
		if section.shape.form == formTable {
			r.crowded(section, len(section.items))
		}
		r.unique(section)
		r.complete(section)
	}
	r.complete(root)
}

func (r *reader) fit(f *file, raw *yaml.Node, s *shape) *node {
	n := &node{shape: s, file: f, raw: raw}
	if raw.Kind == yaml.AliasNode {
		n.raw = raw.Alias
	}
	if s.form < formRecord {
		r.bytes += len(n.raw.Value)
	}
	if r.values++; r.values > maxValues || r.bytes > maxBytes {
		r.stop(n.pos(), "too big with its aliases spelled out: a scenario may have %s values and %d MiB",
			figure(maxValues), maxBytes>>20)
	}
	if n.bad = r.stopped || r.tagged(n); n.bad {
		return n
	}
	switch s.form {
	case formRecord:
		r.fitRecord(n)
	case formTable:
		r.fitTable(n)
	case formList:
		r.fitList(n)
	default:
		r.fitSingle(n)
	}
	return n
}

func (r *reader) fail(n *node, format string, args ...any) {
	r.errorf(n.pos(), format, args...)
	n.bad = true
}

func (r *reader) fitRecord(n *node) {
	s := n.shape
	switch {
	case n.raw.Kind == yaml.MappingNode:
		for _, pair := range r.pairs(n) {
			if !r.stopped {
				r.fitKey(n, pair[0], pair[1])
			}
		}
	case blank(n.raw):
	case s.short != "":
		item := r.fit(n.file, n.raw, s.key(s.short).shape)
		item.key = &node{file: n.file, raw: n.raw, text: s.short}
		n.items, n.bare = []*node{item}, true
		r.swallowedKey(n)
	default:
		r.fail(n, "expected the keys of %s here%s", s.name, recordAdvice(n))
	}
}

func (r *reader) fitKey(n *node, rawKey, rawValue *yaml.Node) {
	name := r.fit(n.file, rawKey, aReference)
	if name.bad {
		return
	}
	k := n.shape.key(name.text)
	if k == nil {
		r.errorf(name.pos(), "%s has no key %s%s", n.shape.name, quote(name.text), keyAdvice(n, name.text, rawValue))
		// Reading on under the key that was meant spares a run of false errors.
		if k = n.shape.key(nearest(name.text, n.shape.keyNames())); k == nil || hasKey(n.raw, k.name) {
			n.bad = n.bad || n.shape.short != ""
			return
		}
		if name.text = k.name; blank(rawValue) { // the value went into the key
			rawValue = spoiled(rawValue)
		}
	}
	if earlier := n.get(name.text); earlier != nil {
		r.twice(name, earlier)
		return
	}
	item := r.fit(n.file, rawValue, k.shape)
	item.key = name
	if n.items = append(n.items, item); !n.shape.open {
		r.complete(item)
	}
}

func (r *reader) fitTable(n *node) {
	s := n.shape
	add := func(rawKey, rawValue *yaml.Node) {
		name := r.fit(n.file, rawKey, s.index)
		if r.outdented(name, rawValue, s.item) {
			return
		}
		item := r.fit(n.file, rawValue, s.item)
		item.key = name
		n.items = append(n.items, item)
		r.complete(item)
	}
	switch {
	case n.raw.Kind == yaml.MappingNode && r.crowded(n, len(n.raw.Content)/2):
	case n.raw.Kind == yaml.MappingNode:
		for _, pair := range r.pairs(n) {
			if blank(pair[1]) && r.equation(n, pair[0]) {
				continue
			}
			add(pair[0], pair[1])
		}
	case blank(n.raw):
	case s.set:
		for _, raw := range r.elements(n) {
			add(raw, &yaml.Node{Kind: yaml.ScalarNode, Value: "true", Line: raw.Line, Column: raw.Column})
		}
	case s.bare && n.raw.Kind == yaml.ScalarNode:
		n.items, n.bare = []*node{r.fit(n.file, n.raw, s.alone())}, true
		return
	case r.equation(n, n.raw), len(n.raw.Content) > 0 && r.equation(n, n.raw.Content[0]):
	case n.raw.Kind == yaml.SequenceNode && !flow(n.raw):
		r.fail(n, "expected entries here, with no dash before them: each is %s, a colon and %s", s.index.name, s.item.describe())
	default:
		r.fail(n, "expected entries here, between { and } or one to a line: each is %s, a colon and %s", s.index.name, s.item.describe())
	}
	r.unique(n)
}

func (r *reader) fitList(n *node) {
	for _, raw := range r.elements(n) {
		item := r.fit(n.file, raw, n.shape.item)
		n.items = append(n.items, item)
		r.complete(item)
	}
}

// unique keeps the first entry under each key.
func (r *reader) unique(n *node) {
	if len(n.items) < 2 {
		return
	}
	first := make(map[string]*node, len(n.items))
	n.items = slices.DeleteFunc(n.items, func(item *node) bool {
		earlier, twice := first[item.key.text]
		if !twice {
			first[item.key.text] = item
		} else if !item.key.bad {
			r.twice(item.key, earlier)
		}
		return twice
	})
}

func (r *reader) twice(key, earlier *node) {
	r.errorf(key.pos(), "%s is defined twice: here and at %s", quote(key.text), earlier.head())
}

// crowded stops the reading if a list or a table has more entries than it may.
func (r *reader) crowded(n *node, entries int) bool {
	if int64(entries) > n.shape.max {
		r.stop(n.pos(), "too many entries here: the limit is %s", figure(n.shape.max))
	}
	return r.stopped
}

// complete checks that nothing is missing from a value.
func (r *reader) complete(n *node) {
	s := n.shape
	if n.bad {
		return
	}
	for _, k := range s.keys {
		if !k.required {
			continue
		}
		item := n.get(k.name)
		emptyList := item.ok() && item.shape.form > formRecord && len(item.items) == 0
		if item == nil || emptyList {
			r.errorf(n.head(), "%s needs `%s` (%s)", n.label(), k.name, strings.ToLower(k.help[:1])+k.help[1:len(k.help)-1])
		}
	}
}

func (n *node) label() string {
	if n.key != nil {
		return quote(n.key.text)
	}
	return n.shape.name
}

func blank(raw *yaml.Node) bool {
	return raw.Kind == yaml.ScalarNode && raw.Value == "" && raw.Style == 0
}

func hasKey(raw *yaml.Node, name string) bool {
	for i := 0; i < len(raw.Content); i += 2 {
		if raw.Content[i].Value == name {
			return true
		}
	}
	return false
}
