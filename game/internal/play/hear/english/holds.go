package english

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

var (
	amending = grammar.Pattern(`^((no|yes|ok|fine|well|but|and|then|now|please|actually|sorry|hm+|oh|i|we|will|would|can|could|you|let us|rather|if|[,.]) )*`,
		`<(make|change|amend|set|reduce|lower|raise|increase|cut|cap|limit|drop|switch|correct|fix|try|use|do|pay|send|give|only|just|(how|what) about|(it|that|the \w+|\w+) (should|must) be|should be) >`)
	// With these, any verb will do.
	replacing = grammar.Pattern(`^((no|yes|ok|but|please|[,.]) )*(\S+ ){1,8}<instead >(please )?(\. )?$`)
	denying   = grammar.Pattern(`\b(not|never) `)

	questioning = grammar.Pattern(`^((but|and|so|wait|well|please|first|ok|hm+|um|sorry|hang on|hold on|[,.]) )*`,
		`(why|how come|remind me|(is|was) \w+ (the|a|an) \w+|explain|justify|tell me|i (need|want) (a|an|to know|more) (\w+ )?(reason|explanation|why|details?|information)|give me (a|one) (good )?reason|what for|what is (this|that|it) for|are you (sure|certain)|i (do not understand|need to know)|convince me|says who|`,
		`what|who|whose|where|which|how|when (is|was|will|did|do|does)|`, auxiliary, `(not )?(i|you|we|he|she|they|there|@\d+)|(is|are|was|were|does|did|will|would|can|could|should|has) (not )?(it|that|this|the|these|those|your|his|her|any\w*|some\w*|every\w*)) |\? $|\? (why|what|how|who) `)

	viewing = grammar.Regexp(`(?i)(?:^|[.?!] )(?:(?:ok|okay|well|then|now|first|so|better|just|please|can|could|may|would|you|i|i'd|like|want|to|let|me|let's),?\s+)*` +
		`(?:show(?:\s+(?:me|us))?|find|look\s+(?:up|for)|examine|x|see|compare (?:it )?(?:with|to)|view|list|display|browse|search|open|check|read|(?:have a |take a )?look\s+(?:at|in|through|over)|(?:bring|pull)\s+up|(?:what|who)(?:['’]?s|\s+is)\s+(?:in|on))\s+(?:to(?:day|night)['’]?s\s+)?([^.?!]+?)(?:\s+(?:first|again|table|list|now))*\W*$`)
)

// amendment returns the words by which a line asks for a call to be changed, if it does.
func amendment(whole grammar.Phrase) []string {
	for _, rule := range []grammar.Rule{amending, replacing} {
		if _, cue, ok := whole.Cut(rule); ok && !whole.Is(denying) {
			return strings.Fields(cue)
		}
	}
	return nil
}

var (
	offerBreak = grammar.Pattern(`(^| )([,.]|but|and) |<\? >`)
	rulesOut   = grammar.Pattern(`\b(not|no|never|too|impossible|wrong|instead of|already|keep .* back|was|were|last|yesterday|if|by|one [^d]\w*|(the|this|that) (\w+ )?one) `)
	contrasted = grammar.Pattern(`<\d\S* |^\w+ >not `)
	padding    = grammar.Pattern(`\b(again|(at the )?latest|or nothing|(same as|like) (before|last time)|wait|actually|instead|then|(change|from) \d\S* to) `)
	proposes   = grammar.Pattern(`^((actually|ok|so|then) )*((can|could|shall|would) (not )?(we|you|i|it be)|(how|what) about|why not) `)
)

// offers lists the clauses that may give a held call another value: the "four" of "six is too late, but four is fine".
func offers(whole grammar.Phrase) (list []grammar.Offer) {
	const bare, longest = 3, 8 // words
	apart := contrasted().ReplaceAllString(string(whole), "$1, not ")
	for part := range strings.SplitSeq(offerBreak().ReplaceAllString(apart, " $1\n"), "\n") {
		clause := grammar.Join(strings.Fields(padding().ReplaceAllString(part+" ", " "))...)
		if clause.Is(questioning) && !clause.Is(proposes) {
			return nil
		}
		clause, _, _ = clause.Cut(proposes)
		if clause != "" && len(clause.Words()) <= longest && !clause.Is(rulesOut) {
			list = append(list, grammar.Offer{Phrase: clause, Bare: len(clause.Words()) <= bare})
		}
	}
	return list
}

// viewed returns what a line asks to be shown, as it was typed.
func viewed(typed string) string {
	if m := viewing().FindStringSubmatch(typed); m != nil {
		return m[1]
	}
	return ""
}
