package host

import (
	"context"

	"golang.org/x/text/language"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
)

// speak closes a game that is in another language, so that it is opened again in this one.
func (v *Visitor) speak(tongue language.Tag) {
	if v.player != nil && v.player.Language == tongue {
		return
	}
	v.close()
	own := profile.Folder{Path: v.dir}
	v.player = &profile.Profile{Data: own, Config: own, Scratch: v.host.dir, Environ: []string{}, Language: tongue, Printer: v.host.Printer(tongue)}
	v.library = library.New(v.player, v.host.stories)
	v.shelf = v.library.Shelf(library.AnySeed)
	model := v.host.model
	model.Printer = v.player.Printer
	v.link = models.New(model)
}

// Speak opens the game being played again in a language, which is remembered; with the zero Tag, in the Caller's.
func (v *Visitor) Speak(ctx context.Context, tongue language.Tag) (_ *session.Session, notices []string, _ error) {
	path, link, code := v.shelf.Path(), v.link, tongue.String()
	if tongue.IsRoot() {
		tongue, code = v.locale, ""
	}
	if err := v.player.Update(func(kept *profile.Settings) { kept.Language = code }); err != nil {
		return nil, nil, v.hide(err)
	}
	v.close()
	v.speak(tongue)
	v.link = link // which the front end holds
	return v.request(ctx, library.Request{Save: path})
}

// Recall turns to the language that the visitor chose with Speak, if they have, and returns the one in use.
func (v *Visitor) Recall() language.Tag {
	kept, _ := v.player.Settings() // if they are unreadable, the Caller's language will do
	if tongue, chosen := lang.Parse(kept.Language); chosen {
		v.speak(tongue)
	}
	return v.player.Language
}
