package lang

import (
	"cmp"
	"io/fs"
	"strings"

	"golang.org/x/text/language"

	"countersign/assets"
)

// For returns the printer for a language, or English if the game has no catalogue in it.
func For(tongue language.Tag) *Printer {
	base, _, _ := tongue.Raw()
	if base.String() == "en" {
		return English
	}
	if p := New(language.Make(base.String()), bundled(base.String())); len(p.catalogue.files) > 0 {
		return p
	}
	return English
}

// Offered lists the languages that have a catalogue, English first.
func Offered() []language.Tag {
	tongues := []language.Tag{language.English}
	folders, _ := fs.ReadDir(assets.Files, "lang") // it is embedded
	for _, folder := range folders {
		if tongue, ok := Parse(folder.Name()); ok && folder.IsDir() && tongue != language.English {
			tongues = append(tongues, tongue)
		}
	}
	return tongues
}

// Parse reads a language's code, as in ko and pt-BR, or a locale's name, as in ko_KR.UTF-8.
func Parse(code string) (_ language.Tag, ok bool) {
	tag, err := language.Parse(code[:strings.IndexAny(code+".", ".@")])
	base, _, _ := tag.Raw()
	return tag, err == nil && base != language.Base{}
}

// OfLocale returns the language of an environment's messages. C, POSIX and none at all are English.
func OfLocale(getenv func(name string) string) language.Tag {
	tongue, ok := Parse(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")))
	if !ok {
		return language.English
	}
	first, _, _ := strings.Cut(getenv("LANGUAGE"), ":") // gettext's list of preferences, which C overrides
	if preferred, ok := Parse(first); ok {
		return preferred
	}
	return tongue
}
