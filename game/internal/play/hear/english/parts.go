package english

import (
	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

var (
	actThenWords = grammar.Pattern(`^<.+? >(, )?(and|then) (then )?(tell|warn|say|ask|let) `)
	followsUp    = grammar.Pattern(`\b(that|it|this|they|them|those|more|else|mean|sure|really|how come|how so|go on|such as|like what|and then|explain|elaborate) |^why (not )?(\? )?$`)
	onlyThem     = grammar.Pattern(`^((who|what) is )?(he|she|him|her) (like )?(\? )?$`)
	you          = set("you your yourself")
)

// firstAct finds the call in "ring the bell and tell them why".
func firstAct(p grammar.Phrase) grammar.Phrase {
	if _, first, ok := p.Cut(actThenWords); ok {
		return grammar.Join(first)
	}
	return ""
}

// personal turns "who are you?" into a question about the listener. It returns "" if there is no "you".
func personal(p grammar.Phrase, listener int) grammar.Phrase {
	words, found := p.Words(), false
	for i, w := range words {
		if you[w] {
			words[i], found = grammar.PersonWord(listener), true
		}
	}
	if !found || listener == world.None {
		return ""
	}
	return grammar.Join(words...)
}
