package library

import (
	"bytes"
	"context"
	"os"
	"slices"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/prose"
	"countersign/internal/scenario"
	"countersign/saves"
)

// Load reads and compiles a scenario in the player's language.
func (l *Library) Load(name string) (*world.Domain, scenario.Source, error) {
	return l.stories.load(name, l.player.Language)
}

// Saved compiles the scenario inside a save, in the player's language.
func (l *Library) Saved(path string, j *saves.Journal) (*world.Domain, error) {
	now, _ := l.stories.originalFiles(j.Header()) // a save needs no files
	return l.stories.saved(path, j.Scenario(), l.player.Language, now)
}

// Speak opens the game being played again in a language, which is remembered; with
// the zero Tag, in the locale's. A save is open only once, so the game is closed first,
// and stays closed if it then cannot be opened.
func (s *Shelf) Speak(ctx context.Context, tongue language.Tag) (_ *session.Session, notices []string, _ error) {
	player, path, code := s.library.player, s.Path(), tongue.String()
	if _, err := os.Stat(path); err != nil {
		return nil, nil, lang.M("saves.moved", lang.Text("path", path))
	}
	if err := s.current.Close(); err != nil {
		return nil, nil, err
	}
	if player.LanguageTold = !tongue.IsRoot(); !player.LanguageTold {
		tongue, code = lang.OfLocale(player.Getenv), ""
	}
	player.Speak(tongue)
	g, err := s.library.Open(ctx, Request{Save: path})
	if err != nil {
		return nil, nil, err
	}
	if err := player.Update(func(kept *profile.Settings) { kept.Language = code }); err != nil {
		g.notice(lang.M("library.language_forgotten", lang.Cause("cause", err)))
	}
	s.current = g
	return g.Session, g.Notices, nil
}

// readToBegin reads as much of a story as a new game's save will hold.
func (l *Library) readToBegin(name string) (scenario.Source, error) {
	if l.stories.isBundled(name) {
		return scenario.BundledIn(name, l.player.Language)
	}
	return l.stories.Read(name)
}

// kept is what a new save holds of a story. The program has a bundled story's
// translations, so only the one in use is worth the time that it takes to save.
func kept(source scenario.Source, tongue language.Tag) scenario.Source {
	if source.IsBundled() {
		return source.In(tongue)
	}
	return source
}

// keptForms lists all that kept could have made of a story.
func keptForms(source scenario.Source) []scenario.Source {
	if !source.IsBundled() {
		return []scenario.Source{source}
	}
	forms := []scenario.Source{source.Untranslated()}
	for _, f := range source.Translations() {
		forms = append(forms, source.With(f))
	}
	return forms
}

// withNewer gives a save's story the translation that it has now, which may have
// been made or mended since the game began. If the story itself has changed, the
// save's own fits its words better.
func withNewer(saved, now scenario.Source, tongue language.Tag) scenario.Source {
	_, hasOwn := saved.Translation(tongue)
	if newer, ok := now.Translation(tongue); ok && (!hasOwn || sameStory(saved, now)) {
		return saved.With(newer)
	}
	return saved
}

// sameStory reports whether two sources differ in nothing but their translations.
func sameStory(a, b scenario.Source) bool {
	return sameFiles(a.Untranslated(), b.Untranslated())
}

func sameFiles(a, b scenario.Source) bool {
	return slices.EqualFunc(a.Files, b.Files, func(f, g scenario.File) bool { return f.Name == g.Name && bytes.Equal(f.Data, g.Data) })
}

// LanguageNotices say why a story is not wholly in the player's language.
func (l *Library) LanguageNotices(d *world.Domain) []lang.Message {
	t, tongue := prose.TranslationOf(d), l.player.Language
	base, _ := tongue.Base()
	english, _ := language.English.Base()
	switch {
	case t != nil && t.Mistake != "":
		return []lang.Message{lang.M("library.mistranslated", lang.Text("first", t.Mistake))}
	case t == nil && l.player.LanguageTold && base != english:
		return []lang.Message{lang.M("library.untranslated", lang.Text("code", tongue.String()))}
	default:
		return nil
	}
}

// authorsTitle is what a save is listed by, in whatever language it was begun.
func authorsTitle(d *world.Domain) string {
	if t := prose.TranslationOf(d); t != nil {
		return t.AuthorsTitle
	}
	return d.Title
}
