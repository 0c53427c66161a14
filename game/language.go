package game

import (
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// A languageFlag is --lang.
type languageFlag struct {
	told     language.Tag // the zero Tag until it is given
	byLocale bool         // what holds until then: the locale, or else English
}

// addLanguage gives a command --lang, without which it is in English.
func addLanguage(c *cobra.Command) {
	c.Flags().Var(&languageFlag{}, "lang", "use the language with this `CODE`, such as ko (default English)")
}

// addLocaleLanguage gives a command --lang, without which it follows the settings or the locale.
func addLocaleLanguage(c *cobra.Command) {
	c.Flags().Var(&languageFlag{byLocale: true}, "lang", "use the language with this `CODE`, such as ko (default the game menu's choice, or your locale's)")
}

func (f *languageFlag) Type() string { return "string" }

func (f *languageFlag) String() string {
	if f.told.IsRoot() {
		return ""
	}
	return f.told.String()
}

func (f *languageFlag) Set(code string) (err error) {
	f.told, err = parseLanguage(code)
	return err
}

func parseLanguage(code string) (language.Tag, error) {
	tongue, ok := lang.Parse(code)
	if !ok {
		return language.Und, lang.M("command.no_language", lang.Text("code", code))
	}
	return tongue, nil
}

// chooseLanguage settles the player's language, before a command runs.
func chooseLanguage(c *cobra.Command, p *profile.Profile) {
	flag := c.Flags().Lookup("lang")
	if flag == nil {
		return
	}
	switch f := flag.Value.(*languageFlag); {
	case flag.Changed:
		p.Speak(f.told)
		p.LanguageTold = true
	case f.byLocale:
		p.Speak(p.Preferred())
	default:
		p.Speak(language.English)
	}
}

// warnOfLanguage gives the notices that a game would, for a command that opens none.
func warnOfLanguage(c *cobra.Command, d *world.Domain) {
	for _, m := range games(c).LanguageNotices(d) {
		fmt.Fprintln(c.ErrOrStderr(), "countersign:", text.Line(player(c).Printer.Print(m)))
	}
}
