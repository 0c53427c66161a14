package library

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/internal/scenario"
)

const (
	tale       = "format: 1\nstory: {id: tale, title: A Tale, opening: Once., goal: Wait., start: hall, beats: ['09:00']}\nplaces: {hall: {}}\nendings: {over: {}}\n"
	taleFrench = "msgctxt \"story.title\"\nmsgid \"A Tale\"\nmsgstr \"Un Conte\"\n"
)

// translatedTale returns a story's folder, and the path of its French.
func translatedTale(t *testing.T) (dir, french string) {
	dir = t.TempDir()
	french = filepath.Join(dir, "lang", "fr.po")
	check(t, os.Mkdir(filepath.Dir(french), 0o700))
	check(t, os.WriteFile(filepath.Join(dir, "tale.yaml"), []byte(tale), 0o600))
	check(t, os.WriteFile(french, []byte(taleFrench), 0o600))
	return dir, french
}

func TestAWatcherFollowsATranslation(t *testing.T) {
	dir, french := translatedTale(t)
	l := home(t)
	l.player.Speak(language.French)
	shelf := l.Shelf(1)
	defer shelf.Close()
	w, first, _, err := shelf.Watch(t.Context(), dir, "")
	check(t, err)
	title := first.View().Title
	check(t, os.WriteFile(french, []byte(strings.Replace(taleFrench, "Un Conte", "Une Fable", 1)+"#\noops\n"), 0o600))
	if title != "Un Conte" || !w.Changed() {
		t.Fatalf("the title is %q, or the edit was missed", title)
	}
	next, notice, err := w.Reload(t.Context())
	check(t, err)
	if title := next.View().Title; title != "Une Fable" || !strings.Contains(notice, "fr.po:5") {
		t.Errorf("the title is %q, and the notice %q", title, notice)
	}
}

func TestAnInstalledStoryIsOnTheShelf(t *testing.T) {
	dir, _ := translatedTale(t)
	l := home(t)
	l.stories = StoriesOf(l.player.Data)
	l.player.Speak(language.French)
	must(l.stories.Install(dir))(t)
	check(t, os.WriteFile(l.stories.installedPath("spoilt"), []byte("PK\x03\x04"), 0o600))
	shelf := l.Shelf(1)
	defer shelf.Close()
	choices := must(shelf.List())(t)[len(scenario.Bundled()):]
	if len(choices) != 2 || !strings.Contains(choices[0].About, "cannot be read") || choices[1].Title != "Un Conte" {
		t.Fatalf("after the bundled stories come %+v", choices)
	}
	s, _, err := shelf.Open(t.Context(), choices[1])
	check(t, err)
	if left := must(shelf.List())(t); s.View().Title != "Un Conte" || len(left) != len(scenario.Bundled())+1 {
		t.Errorf("with it open, the list is %+v", left)
	}
}

func TestABundledStorysSaveHoldsOnlyTheTranslationInUse(t *testing.T) {
	files := []scenario.File{{Name: "a.yaml"}, {Name: "lang/fr.po"}, {Name: "lang/ko.po"}}
	bundled := scenario.Source{Origin: firstScenario, Files: files}
	forms := keptForms(bundled)
	for i, tongue := range []language.Tag{language.English, language.CanadianFrench, language.Korean} {
		if got := kept(bundled, tongue); len(got.Files) != min(i+1, 2) || string(got.Pack()) != string(forms[i].Pack()) {
			t.Errorf("in %s it holds %v", tongue, got.Files)
		}
	}
	if got := kept(scenario.Source{Origin: "mine", Files: files}, language.English); len(got.Files) != len(files) {
		t.Errorf("another story's holds %v", got.Files)
	}
}

func TestAChosenLanguageReopensTheGameAndIsRemembered(t *testing.T) {
	dir, _ := translatedTale(t)
	l := home(t)
	l.player.Environ = []string{"LANG=ko_KR.UTF-8"}
	shelf := l.Shelf(1)
	defer shelf.Close()
	first, _, err := shelf.Request(t.Context(), Request{Scenario: dir})
	check(t, err)
	play(t, shelf.current, "sleep")
	hash := first.Planner.State().Hash()
	for _, c := range []struct {
		chosen, kept language.Tag
		title, yes   string
	}{{language.French, language.French, "Un Conte", "yes"}, {language.Und, language.Korean, "A Tale", "예"}} {
		s, _, err := shelf.Speak(t.Context(), c.chosen)
		check(t, err)
		if title, yes := s.View().Title, s.Printer.Say("value.true"); title != c.title || yes != c.yes || s.Planner.State().Hash() != hash {
			t.Errorf("in %s the game is %q and says %q, or has changed", c.chosen, title, yes)
		}
		if kept := l.player.Preferred(); kept.String()[:2] != c.kept.String() {
			t.Errorf("after %s the next start is in %s", c.chosen, kept)
		}
	}
	check(t, os.Rename(shelf.Path(), shelf.Path()+".moved"))
	_, _, err = shelf.Speak(t.Context(), language.French)
	wantError(t, err, "moved")
}
