package hear

import "strings"

// A mood is what the form of a line suggests that it is for.
type mood uint8

const (
	unmarked  mood = iota // a fragment, or a mixture
	question              // leans to ask
	statement             // leans to tell
	order                 // leans to request
	deed                  // the player's own act: leans to use
	going                 // leans to go
)

const auxiliary = `(am|is|are|was|were|do|does|did|have|has|had|can|could|will|would|shall|should|may|might|must) `

// frames are openings that give a line's mood and say nothing of its subject. The first that fits is used.
var frames = []struct {
	rule
	mood mood
}{
	{pattern(`^(please |now )?((can|could|would|will) you (please )?)?(tell me|fill me in|talk to me|explain|describe|say more) (honestly |the truth )?((a bit |a little )?more |something |everything |what you know )?(about |on )?`), question},
	{pattern(`^(((what|how much) (else )?(do|can) you|do you|you) (know|tell me|think|say|make) (anything |much )?(about|of)|(what|how) about|what is (the (story|deal)|up|going on) with|`,
		`(i (want|need|would like) to|let us|can (we|i)) (know|ask|talk|hear|discuss)( you)?( more)?( about)?|i (was wondering|wonder|am curious)( about)?|any (news|word) (on|of|about)|ask( about)?|about) `), question},
	{pattern(`^(did you (know|hear|realise|realize)|do you (realise|realize|know that)|are you aware|you (should|need to|ought to) know|i (think|believe|know|reckon|am telling you|swear)|`,
		`i (want|need|have) to (tell|warn) you|(trust|believe) me|(what )?if i told you) (, )?(that )?`), statement},
	{pattern(`^`, intent, `(`, motion, `(to|into|towards?|for)|go (and )?(see|visit|look at)|leave for|check on|visit|enter|goto) `), going},
	{pattern(`^(please )?((can|could|would|will) (not )?you (please |just |kindly |mind |possibly )*|why (do not (you|we)|not) |i (need|want|would like|am asking) you to |`,
		`(you|we) (must|should|need to|have to|have got to|had better|ought to) |do not forget to |make sure (you|to) |go ahead and |please )`), order},
	{pattern(`^(i (will|want to|would like to|am going to)|let me|use) `), deed},
	{pattern(`^`, intent, `(go|head|walk) (back )?`), going},
}

var (
	preamble = pattern(`^((ok|so|well|oh|um|hey|and|but|also|actually|(which|that) means) (, )?|(hi|hello|look|listen|sorry|right|now|no|yes|wait|thanks|(good )?morning|excuse me) [,.] )+`)
	tag      = pattern(`, (`, auxiliary, `(not )?(it|he|she|they|you|we|there)|right|you know|ok) \? $`)

	asks     = pattern(`^((what|which|who|whom|whose|when|where|why|how|any|anything) |`, auxiliary, `(not )?(i|you|we|he|she|it|they|the|a|an|there|that|this|these|those|my|your|our|his|her|their|any\w*|some\w*|every\w*|@\d+) )`)
	urges    = pattern(`^(do not|never|let (us|him|her|@\d+)|(give|lend|get|bring) (me|us)|(i|we) (need|want) (your|the|a|some\w*)|(can|could|may) (i|we) (have|borrow|use)|have a look) `)
	declares = pattern(`^(i|we|you|he|she|it|they|there|(some|every|no)(one|body)) \w|^(the|a|an|my|your|our|his|her|their|that|this|@\d+) \S+ \S+ \w|. (`, auxiliary, `|'s )`)
)

// frame strips the words that only introduce a line, and gives its mood.
func frame(p phrase) (phrase, mood) {
	if rest, _, _ := p.cut(preamble); rest != "" {
		p = rest
	}
	if rest, _, ok := p.cut(tag); ok && rest != "" {
		p = rest
	}
	for _, f := range frames {
		if rest, _, ok := p.cut(f.rule); ok && rest != "" {
			if f.mood == statement && rest.is(asks) {
				return rest, question // "did you know where she is?"
			}
			if inner, mood := frame(rest); mood == order && f.mood != question {
				return inner, order // "I think you should…"
			}
			return rest, f.mood
		}
	}
	switch asking := strings.HasSuffix(string(p), query+" "); {
	case p.is(urges):
		return p, order
	case p.is(asks):
		return p, question
	case asking && strings.ContainsAny(string(p), pause+stop):
		return p, unmarked
	case asking:
		return p, question
	case p.is(declares):
		return p, statement
	default:
		return p, unmarked
	}
}
