package lang

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// gaps lists where a catalogue does not say what its source does.
func gaps(t *testing.T, source, translated catalogue) (found []string) {
	t.Helper()
	for file, read := range source.files {
		entries, _ := read() // TestTheCatalogueMatchesTheCode reports it
		for key, e := range entries {
			id := file + "." + key
			shown := entry{plural.Other: e[plural.Other]} // a language with no plurals needs only the counts that it shows
			switch own := translated.find(id); {
			case own[plural.Other] == "":
				found = append(found, id+" is missing")
			case !slices.Equal(own.parameters(), e.parameters()) && !slices.Equal(own.parameters(), shown.parameters()):
				found = append(found, id+" has other parameters")
			}
		}
	}
	for file, read := range translated.files {
		entries, err := read()
		if err != nil {
			t.Errorf("%s.yaml: %v", file, err)
		}
		for key := range entries {
			if id := file + "." + key; source.find(id) == nil {
				found = append(found, id+" is unused")
			}
		}
	}
	slices.Sort(found)
	return found
}

func TestKoreanHasEveryMessage(t *testing.T) {
	for _, gap := range gaps(t, English.catalogue, For(language.Korean).catalogue) {
		t.Error("assets/lang/ko: " + gap)
	}
}

func TestAGapIsListedAndFallsBackToEnglish(t *testing.T) {
	source := openCatalogue(fstest.MapFS{"t.yaml": {Data: []byte("fine: '{a}'\ngone: x\nwrong: '{a}'\n")}})
	p := New(language.Korean, fstest.MapFS{"t.yaml": {Data: []byte("fine: '{a}요'\nspare: x\nwrong: '{b}'\n")}})
	want := []string{"t.gone is missing", "t.spare is unused", "t.wrong has other parameters"}
	if got := gaps(t, source, p.catalogue); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := p.Say("value.true"); got != "yes" {
		t.Errorf("a missing message reads %q", got)
	}
}

func TestEveryParticleInKoreanIsSettled(t *testing.T) {
	p := For(language.Korean)
	for file, read := range p.catalogue.files {
		entries, _ := read()
		for key, e := range entries {
			m := Message{ID: file + "." + key}
			for _, name := range e.parameters() {
				m.Args = append(m.Args, Text(name, "값"))
			}
			said := p.Print(m)
			if slices.ContainsFunc(notations(), func(n notation) bool { return strings.Contains(said, n.written) }) {
				t.Errorf("%s reads %q", m.ID, said)
			}
		}
	}
}
