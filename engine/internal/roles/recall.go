package roles

import (
	"errors"
	"slices"

	"countersign/engine/world"
)

const (
	saying       = `(ask|sa(y|id)|t(ell|old)|talk|mention|question|words|discuss|[ei]nquir|wonder|on about|br(ing|ought) up|want(ed)? to know)`
	koreanRecall = `(뭐|뭘|무엇|무슨).*(물었|물어|여쭤|여쭸|질문|말했|라고 했|말을 했|얘기했)|(방금|아까|마지막).*(질문|물어|물은).*(뭐|뭔|무엇)`
)

var (
	// lookingBack is a question about the talk itself.
	lookingBack = lazy(`(?i)\b((what|which|who|did|was|were)\b.*\b(i|you|we|my)\b.*\b` + saying + `|remind|remember|repeat)|` +
		koreanRecall + `|기억(나|해|하)`)
	// ownWords is one about the player's side of it.
	ownWords = lazy(`(?i)\b((did|was|were|have|had) (i|we)|(i|we)('ve| was| were| had| have| just)|my( last| previous| first)?)\b( \w+){0,2} ` + saying +
		`|\b(i|we) (last )?(asked|said|told|mentioned|brought up|wanted to know)|\b(say|read|repeat) (it|that) back\b|` + koreanRecall)
	sayBack = lazy(`(?i)\b(say|read|tell|give)\b.*\bback\b`)
)

func (g *agent) looksBack() bool {
	return g.Move != nil && (lookingBack().MatchString(g.Move.Words) || sayBack().MatchString(g.Move.Words) && ownWords().MatchString(g.Move.Words))
}

// recalls holds if the player asks in small talk what they said, and the prompt has something that they did.
func (g *agent) recalls() bool {
	return g.looksBack() && g.Move.Verb == world.VerbSay && ownWords().MatchString(g.Move.Words) && g.lastMove() != nil
}

func (g *agent) lastMove() *world.Command {
	for _, e := range slices.Backward(g.recent) {
		if e.move != nil {
			return e.move
		}
	}
	return nil
}

// reminder quotes the player, since a small model that is left to look back gives its own answer again.
func (g *agent) reminder() string {
	d, m := g.state.Domain(), g.lastMove()
	text := "Just before this, " + heard(d, m) + " " + g.name() + " says that back"
	if m.Words != "" {
		text = `The player's earlier words were: "` + clip(m.Words, wordsTokens) + `". ` + g.name() + " says them back"
	}
	if m.Verb == world.VerbTell || m.Verb == world.VerbSay && !asks(m.Words) {
		return text + g.beginning("You said")
	}
	return text + g.beginning("You asked")
}

// forgets catches an answer to "what did I say?" that has nothing of what the player has said.
func (g *agent) forgets(reply string) error {
	if !g.recalls() {
		return nil
	}
	d, said := g.state.Domain(), ""
	for _, e := range slices.Concat(g.older, g.recent) {
		if e.move != nil {
			said += " " + put(d, e.move)
		}
	}
	wanted := stems(said)
	delete(wanted, "ask")
	if len(wanted) > 0 && wanted.shared(stems(reply)) == 0 {
		return errors.New("the words do not say back what the player said")
	}
	return nil
}
