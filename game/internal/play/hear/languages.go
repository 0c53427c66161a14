package hear

import (
	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/english"
	"countersign/game/internal/play/hear/grammar"
	"countersign/game/internal/play/hear/korean"
	"countersign/internal/prose"
)

type grammarMaker func(people []world.Person) grammar.Grammar

// grammars has a row for each language that can be heard, by its code.
var grammars = map[string]grammarMaker{
	"en": english.New,
	"ko": korean.New,
}

// fallback hears a language that has no row. Its examples still match, by their words and runs of letters.
const fallback = "en"

func grammarOf(tongue language.Tag) grammarMaker {
	base, _ := tongue.Base()
	if g, ok := grammars[base.String()]; ok {
		return g
	}
	return grammars[fallback]
}

// LanguageOf returns the language of a story's examples: its translation's, or else English.
func LanguageOf(d *world.Domain) language.Tag {
	if t := prose.TranslationOf(d); t != nil {
		return language.Make(t.Language)
	}
	return language.English
}
