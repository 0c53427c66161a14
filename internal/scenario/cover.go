package scenario

import (
	"cmp"
	"path"
	"regexp"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"

	"countersign/internal/text"
)

// A Cover is what a list of stories says of one.
type Cover struct{ Title, Blurb, Length string }

var hasStory = regexp.MustCompile(`(?m)^["']?story["']?\s*:`)

// Cover reads a story's title, blurb and length without compiling it, in a language if it
// is translated. What it cannot read is left blank, for the compiler to explain.
func (s Source) Cover(tongue language.Tag) (c Cover) {
	for _, f := range s.Files {
		if kind := path.Ext(f.Name); kind == ".csv" || kind == ".po" {
			continue
		}
		content := []byte(text.Of(f.Data))
		var top struct{ Story Cover }
		if hasStory.Match(content) && yaml.Unmarshal(content, &top) == nil {
			c = Cover{cmp.Or(top.Story.Title, c.Title), cmp.Or(top.Story.Blurb, c.Blurb), cmp.Or(top.Story.Length, c.Length)}
		}
	}
	fields := map[string]*string{"story.title": &c.Title, "story.blurb": &c.Blurb, "story.length": &c.Length}
	for _, words := range fields {
		*words = text.Line(*words)
	}
	if f, ok := s.Translation(tongue); ok {
		entries, _ := readPO(f)
		for _, e := range entries {
			if words := fields[e.Context]; words != nil && *words == e.Source && !e.Obsolete && !e.Fuzzy() {
				*words = cmp.Or(text.Line(e.Text), *words)
			}
		}
	}
	return c
}
