package english

import (
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

const (
	witness   = `<@\d+ |\b(him|her|he|she) >`
	clauseEnd = `([,.?] |$)`
	doubter   = `(if you (do not|will not) (believe|trust) me |if you (doubt (me|it)|like|want) )`
	vouches   = `((can|will|would|could|has|had|also|just) )*((saw|seen|noticed|found|checked|confirms?|confirmed|witnessed|verify|knows?|believes|thinks|say|said|says)( (it|this|that|so|the same|about it))?|` +
		`(told|showed|tell) (me|you)( (so|that|this|the same|about it))?|(backs?|bear) (me|it|this|that) (up|out)( on (it|this|that))?|vouch(es)?( for (me|it|this|that))?|agrees?|has (the )?(proof|evidence|figures|numbers)|(has|wrote|logged) it (in (his|her|the) \w+( \w+)?|down|written down|on record)|was there|is (my |a |the )?witness|will swear to (it|that)) ((too|as well|himself|herself|themselves|earlier|today|this morning) )?`
)

var (
	citations = []grammar.Rule{
		grammar.Pattern(`\b(and )?`, doubter, `?(, )?((just|go|you can|go and) )*(ask( to)?|check with|call|ring|phone) `, witness,
			`((yourself|about it) )?(, )?`, doubter, `?`, clauseEnd),
		grammar.Pattern(`\b(according to|citing|cite|per|source|says|(that|this|it) (comes|is) from|i (heard|had|got|have) (it|this|that) from|i heard from|on the word of) `, someone, `(that )?`),
		grammar.Pattern(`(\b(and|as) )?`, witness, vouches, clauseEnd),
		grammar.Pattern(`[,.] (it|that) is (all |written |there )*in `, someone, `'s (\w+ ){1,2}(\. )?$`),
		grammar.Pattern(someone, `(('s|has (a|an|the|his|her)) (\w+ ){1,2}(shows|says|proves|confirms)|has (it in writing|(the|his|her) (message|email|proof|records?)( saying| to prove it)?)) (that )?`),
		grammar.Pattern(`[,.] ((that|it) is )?`, someone, `'s (own )?(figures?|numbers?|words?) (\. )?$`),
		grammar.Pattern(`\b(ask|call|ring|phone|telephone)( to)? `, someone, `(, |and )?((he|she) will (say|tell you)|ask (him|her)) `),
		grammar.Pattern(someone, `((has|just|also) )*(says|said|told me|tells me|reckons|swears|confirms|confirmed|(can|will) (confirm|tell you)) (that )?`),
	}
	loopCitation = grammar.Pattern(`\b((and|because) )?(i know (because )?)?(citing (the )?loop |`,
		`i (have )?(already )?((lived|relived)( through)? (this|today|tonight|it)( (same )?(day|night))?( all)?( once| twice| \w+ times)?( before| already)?|`,
		`(been through|seen|done|watched) (this|today|tonight|it)( day| night)?( all)?( happen)? (once|twice|\w+ times|before|already)( before| already)?) |`,
		`i (saw|watched) (it|this|that)( happen)? (yesterday|last (time|night|loop)( round| around)?) |this is my (second|third|fourth|\w+th) (go|time|try|run) (at|through) (today|tonight|this( day| night)?) |`,
		`i (am|keep) (re)?living (this|the same) day ((again|over and over) )?|`,
		`(i am|we are) (stuck |caught |trapped )?in a (time )?loop |(this|the) day (keeps repeating|repeats|is repeating) )`)
)

// cite finds whose word a claim is said to rest on, and returns the claim alone.
func (r *parser) cite(p grammar.Phrase) (claim grammar.Phrase, source string) {
	for _, citation := range citations {
		if rest, who, ok := p.Cut(citation); ok && rest != "" {
			return rest, r.names.ID(antecedent(rest, who))
		}
	}
	if rest, _, ok := p.Cut(loopCitation); ok && rest != "" {
		return rest, world.Loop
	}
	return p, ""
}

// antecedent is the person meant by a name or, for "him" or "she", the last one named in the claim.
func antecedent(claim grammar.Phrase, who string) int {
	for _, word := range slices.Backward(append(claim.Words(), who)) {
		if grammar.IsPerson(word) {
			return grammar.PersonOf(word)
		}
	}
	return world.None
}
