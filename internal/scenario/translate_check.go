package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/po"
	"countersign/internal/prose"
)

// mostListed of a translation's missing passages are named, and as many stale ones. The rest are counted.
const mostListed = 10

// A Progress says how far one translation has got.
type Progress struct {
	File                 string // from the story's folder
	Total, Done          int    // passages
	Missing, Stale, Lost int    // Lost ones have a translation, and are no longer in the story
}

func (p Progress) String() string {
	words := fmt.Sprintf("%d of %d passages translated", p.Done, p.Total)
	add := func(n int, what string) {
		if n > 0 {
			words += fmt.Sprintf(", %d %s", n, what)
		}
	}
	add(p.Missing, "missing")
	add(p.Stale+p.Lost, "stale")
	add(p.Total-p.Done-p.Missing-p.Stale, "in error")
	return words
}

// CheckTranslations finds the problems in each of a story's translations. A story that has errors gives none.
func CheckTranslations(src Source) (all []Progress, problems Problems) {
	if len(src.Translations()) == 0 {
		return nil, nil
	}
	c, passages := listPassages(src)
	if c.errors > 0 {
		return nil, nil
	}
	for _, f := range src.Translations() {
		t := c.readTranslation(f, passages)
		if tag, err := languageOf(f); err != nil {
			t.warnf(t.at(1), "this file is never used, since its name is no language's code; name it like ko.po or pt-BR.po")
		} else if used, _ := src.Translation(tag); used.Name != f.Name {
			t.warnf(t.at(1), "this file is never used, since %s is for the same language", used.Name)
		}
		all = append(all, t.survey(f.Name, passages))
		problems = append(problems, t.sorted()...)
	}
	return all, problems
}

// survey warns of what is missing or stale.
func (t *translator) survey(name string, passages []Passage) Progress {
	progress := Progress{File: name}
	done, seen := map[po.Key]bool{}, map[po.Key]bool{}
	for _, r := range t.ready {
		done[r.key()] = true
	}
	list := func(count *int, at world.Pos, format string, args ...any) {
		if *count++; *count <= mostListed {
			t.warnf(at, format, args...)
		}
	}
	for _, p := range passages {
		switch e := t.entries[p.key()]; {
		case seen[p.key()]:
		case p.Optional() && (e == nil || strings.TrimSpace(e.Text) == ""):
			continue
		case e == nil:
			list(&progress.Missing, p.Pos, "%s is missing from %s; `countersign translate` adds it", quote(p.Words), name)
		case strings.TrimSpace(e.Text) == "":
			list(&progress.Missing, t.at(e.Line), "the translation of %s is missing", quote(p.Words))
		case e.Fuzzy():
			list(&progress.Stale, t.at(e.Line), "the translation of %s is stale, and is not used; look it over, and take off its fuzzy mark", quote(p.Words))
		}
		seen[p.key()] = true
	}
	for _, e := range slices.SortedFunc(maps.Values(t.entries), func(a, b *po.Entry) int { return a.Line - b.Line }) {
		if !seen[e.Key] && e.Text != "" {
			list(&progress.Lost, t.at(e.Line), "this translation is stale: the story no longer has %s; `countersign translate` brings the file up to date", quote(e.Source))
		}
	}
	if more := max(0, progress.Missing-mostListed) + max(0, progress.Stale-mostListed) + max(0, progress.Lost-mostListed); more > 0 {
		t.blame(t.at(1), true, "%s more passages are missing or stale", figure(int64(more)))
	}
	progress.Total, progress.Done = len(seen), len(done)
	return progress
}

// fits reports whether a translation keeps its source's expressions and speakers, and numbers the expressions.
func (t *translator) fits(r *rendering) bool {
	if r.ID == "" {
		return true
	}
	if r.Sort == Narration {
		if want, got := t.story.speakersIn(r.Words), t.story.speakersIn(r.words); !slices.Equal(want, got) {
			t.errorf(t.at(r.line), `the speakers differ from the source's, which are %s, and here are %s; start each one's paragraph with their id, a colon and a space`, listed(want), listed(got))
			return false
		}
	}
	var source []string
	if !r.Stock { // a name in a stock line is not read for braces
		source = expressionsIn(r.Words)
	}
	var mistake string
	if r.slotted, mistake = slotted(r.words, source); mistake != "" {
		t.errorf(t.at(r.line), "%s", mistake)
	}
	return mistake == ""
}

func listed(ids []string) string { return cmp.Or(strings.Join(ids, ", "), "none") }

// speakersIn lists the people who speak in some narration, in turn.
func (c *compiler) speakersIn(narration string) (ids []string) {
	for line := range strings.Lines(narration) {
		if id, _, ok := strings.Cut(line, ": "); ok && c.find(world.People, id) != world.None {
			ids = append(ids, id)
		}
	}
	return slices.Compact(ids)
}

// braces matches a doubled brace, an expression, or a brace with no partner.
var braces = regexp.MustCompile(`\{\{|\}\}|\{[^}]*\}|[{}]`)

// expressionsIn lists what is between the braces of some prose that compiles.
func expressionsIn(words string) (expressions []string) {
	for _, mark := range braces.FindAllString(words, -1) {
		if mark != "{{" && mark != "}}" {
			expressions = append(expressions, strings.Trim(mark, "{}"))
		}
	}
	return expressions
}

// slotted gives the source's numbers to a translation's expressions, which may be in any order, or else says what is wrong with them.
func slotted(words string, source []string) (passage, mistake string) {
	bare := func(expression string) string { return strings.Join(strings.Fields(expression), "") }
	var b strings.Builder
	used, next := map[string]bool{}, 0
	for _, at := range braces.FindAllStringIndex(words, -1) {
		mark := words[at[0]:at[1]]
		b.WriteString(words[next:at[0]])
		if next = at[1]; mark == "{{" || mark == "}}" {
			b.WriteString(prose.Fixed(mark[:1]))
			continue
		} else if len(mark) == 1 {
			return "", fmt.Sprintf("a %s here has no partner; write %s for the sign itself", mark, mark+mark)
		}
		written := bare(strings.Trim(mark, "{}"))
		value := slices.IndexFunc(source, func(e string) bool { return bare(e) == written })
		if value < 0 {
			return "", fmt.Sprintf("the expression %s is not in the source, which has %s; copy what is between braces as it is", mark, braced(source))
		}
		b.WriteString(prose.Slot(value))
		used[written] = true
	}
	if left := slices.DeleteFunc(slices.Clone(source), func(e string) bool { return used[bare(e)] }); len(left) > 0 {
		return "", fmt.Sprintf("this translation lacks the source's expression %s", braced(left))
	}
	return b.String() + words[next:], ""
}

func braced(expressions []string) string {
	if len(expressions) == 0 {
		return "none"
	}
	return "{" + strings.Join(expressions, "}, {") + "}"
}

// keepChoicesApart drops labels that would have a player sign for one thing and read another.
func (t *translator) keepChoicesApart() {
	d, given := t.story.d, map[po.Key]rendering{}
	for _, r := range t.ready {
		if r.Sort == Label || r.Sort == Argument {
			given[r.key()] = r
		}
	}
	dropped := map[po.Key]bool{}
	keepApart := func(sort Sort, of string, words []string) {
		meanings := map[string]string{}
		for _, word := range words {
			meanings[prose.Loose(word)] = word
		}
		for _, word := range words {
			r, ok := given[(&Passage{Sort: sort, Words: word}).key()]
			if other, taken := meanings[prose.Loose(r.words)]; ok && taken && other != word {
				t.errorf(t.at(r.line), "%s would stand for both %s and %s in %s; a player must be able to tell them apart", quote(r.words), other, word, of)
				dropped[r.key()] = true
			} else if ok {
				meanings[prose.Loose(r.words)] = word
			}
		}
	}
	for _, tool := range d.Tools {
		var ids []string
		for _, p := range tool.Params {
			ids = append(ids, p.ID)
			keepApart(Label, tool.ID+"'s "+p.ID, t.story.spelled(p.Choices))
		}
		keepApart(Argument, tool.ID, ids)
	}
	for i, table := range d.Tables {
		keepApart(Label, table.ID, t.story.sheets[i].keys)
		for _, column := range table.Columns {
			keepApart(Label, table.ID+"'s "+column.ID, t.story.spelled(column.Choices))
		}
	}
	t.ready = slices.DeleteFunc(t.ready, func(r rendering) bool { return dropped[r.key()] })
}
