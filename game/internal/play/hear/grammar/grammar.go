// Package grammar is what hearing asks of a language. A grammar says what a
// line's form shows, as plain data, and never sees a score. Package hear scores
// and chooses, and never looks at what a word spells.
package grammar

import (
	"iter"

	"countersign/engine/world"
)

// A Grammar reads one language, for one story's people. Any goroutine may use it.
type Grammar interface {
	// Wording reduces an author's name or example as Parse would reduce a line
	// that said the same. It reads no more than LongestWording words.
	Wording(text string) (Phrase, Act)
	// Term says how a word of a phrase is compared.
	Term(word string) Term
	// Opposite returns the sense that is the reverse of another, or "".
	Opposite(sense string) string
	// Parser returns a parser for as long as the vocabulary stays the same.
	Parser(Vocabulary) Parser
}

// LongestWording is more words than a spoken line can hold.
const LongestWording = 120

// A Vocabulary is the words of the moves that are open to the player. A parser
// is given no others, so that no secret can sway its spelling or its reading.
type Vocabulary interface {
	// Wordings gives each example, with the kind of thing that it is an example of.
	Wordings() iter.Seq2[world.Kind, Phrase]
	// Term is the Grammar's, and quicker for a word that the author used.
	Term(word string) Term
}

// A Parser reads what players type. Any goroutine may use it.
type Parser interface {
	// Parse mends a line's spelling and takes it apart.
	Parse(line string, in Context) Line
	// Clauses divides a phrase into what it affirms and denies of a kind of thing.
	Clauses(p Phrase, of world.Kind) []Clause
	// Figures lists every number in a phrase.
	Figures(p Phrase) []Figure
	// Amounts lists the numbers in a phrase that could be a tool's arguments.
	Amounts(p Phrase, tool Tool) []Amount
	// Choice returns the choice that a phrase names best, or "", and whether it has no rival.
	Choice(p Phrase, param Param) (choice string, alone bool)
}

// A Term is a word as it is compared.
type Term struct {
	Word, Stem string
	Sense      string // shared by words of like meaning; otherwise the stem
	Glue       bool   // it says nothing of what a line is about: an article, a particle, an ending
}

// AnyNumber is the sense of every number.
const AnyNumber = "#"
