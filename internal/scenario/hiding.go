package scenario

import (
	"fmt"
	"slices"

	"countersign/engine/world"
)

// This file catches a bare word that is read as the variable or argument of that name.

// A mention is a name that stands where a word could: beside, or as the value of, its holder.
type mention struct {
	name    *world.Expr
	holder  string   // the variable or argument that might hold the word
	choices []int64  // the words of an argument
	held    *wordSet // or those of a variable, which are whole only once every `set` is known
	example string   // of how to write the word there
}

func isName(e *world.Expr) bool {
	return e.Type == world.Symbol && (e.Op == world.OpArg || e.Op == world.OpCell)
}

// mentionBeside notes the names on one side of a comparison.
func (c *compiler) mentionBeside(side, other *world.Expr) {
	for _, holder := range outcomes(other) {
		if c.sealed || !isName(holder) {
			continue
		}
		m := mention{holder: holder.Source}
		if holder.Op == world.OpArg {
			m.choices = c.params[holder.Row].Choices
		} else {
			m.held = c.words.held[holder.Row]
		}
		if isName(side) {
			m.example = fmt.Sprintf("%s == '%s'", holder.Source, side.Source)
		}
		c.mention(side, m)
	}
}

// mentionAsValue notes the names in the value of a `set` or a `with`.
func (c *compiler) mentionAsValue(value *world.Expr, m mention) {
	if isName(value) { // YAML takes off the outer pair
		m.example = fmt.Sprintf(`%s: "'%s'"`, m.holder, value.Source)
	}
	c.mention(value, m)
}

func (c *compiler) mention(e *world.Expr, m mention) {
	for _, m.name = range outcomes(e) {
		// Beside a choice of many holders, the pairs could outgrow the terms.
		if isName(m.name) && len(c.words.mentions) < maxTerms {
			c.words.mentions = append(c.words.mentions, m)
		}
	}
}

// reviewMentions warns of the names that hide a word, and returns them.
func (c *compiler) reviewMentions() map[*world.Expr]bool {
	hiding := map[*world.Expr]bool{}
	for _, m := range c.words.mentions {
		id := MakeID(m.name.Source)
		word, isWord := c.symbols[id]
		canHold := slices.Contains(m.choices, word) || m.held != nil && m.held.root().words[word]
		if !isWord || !canHold {
			continue
		}
		hiding[m.name] = true
		noun := "variable"
		if m.name.Op == world.OpArg {
			noun = "argument"
		}
		if m.example == "" {
			m.example = "'" + id + "'"
		}
		c.warnf(m.name.Pos, "the %s %s hides the word that %s can be; for the word, quote it as in %s, or else rename the %[1]s",
			noun, quote(id), m.holder, m.example)
	}
	return hiding
}
