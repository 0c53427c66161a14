package roles

import (
	"errors"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/prose"
)

// inKorean reports whether a story is being played in Korean: translated, or written so.
func inKorean(d *world.Domain) bool {
	if t := prose.TranslationOf(d); t != nil {
		code, _, _ := strings.Cut(t.Language, "-")
		return code == "ko"
	}
	return mostlyHangul(d.Opening)
}

// tongue asks for the story's language, which the English of a prompt would otherwise drown.
func tongue(d *world.Domain) string {
	switch t := prose.TranslationOf(d); {
	case inKorean(d):
		return "\n한국어로만 말하세요."
	case t != nil:
		return "\nWrite only in the language whose code is " + clip(t.Language, nameTokens) + "."
	default:
		return ""
	}
}

// Read gives an event's words as the player reads them. Its Text is in the author's language.
func Read(d *world.Domain, e *world.Event) string {
	if e.Source == "" || prose.TranslationOf(d) == nil {
		return e.Text
	}
	return prose.Say(d, nil, e.Person, e.Source)
}

// foreign catches a reply that is not in Korean when the story is, or the reverse.
// Other languages cannot be told apart by their letters.
func (b brief) foreign(reply string) error {
	given := b.line + ". " + b.allowed + ". " + b.recalled
	if !inKorean(b.domain) && !mostlyHangul(b.line) {
		if hasHangul(reply) && !hasHangul(given) {
			return errors.New("the words are not in the story's language")
		}
		return nil
	}
	known := words(given)
	stray := func(w word) bool {
		alien := strings.ContainsFunc(w.key, func(r rune) bool { return !isHangul(r) })
		return alien && !w.figure && len(w.key) > len("km") && !has(known, w.key)
	}
	if said := words(reply); slices.ContainsFunc(said, stray) || len(stems(reply)) > 1 && !mostlyHangul(reply) {
		return errors.New("the words are not all in Korean")
	}
	return nil
}
