package english

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

const auxiliary = `(am|is|are|was|were|do|does|did|have|has|had|can|could|will|would|shall|should|may|might|must) `

// frames are openings that give a line's act and say nothing of its subject. The first that fits is used.
var frames = []struct {
	rule grammar.Rule
	act  grammar.Act
}{
	{grammar.Pattern(`^(please |now )?((can|could|would|will) you (please )?)?(tell me|fill me in|talk to me|(walk|talk|take) me through|remind me|explain|describe|say more) (honestly |the truth )?((a bit |a little )?more |something |everything |what you know )?(about |on )?`), grammar.Asking},
	{grammar.Pattern(`^(((what|how much) (else )?(do|can) you|do you|you) (know|tell me|think|say|make) (anything |something |much )?(about|of)|(what|how) about|what is (the (story|deal)|up|going on) with|`,
		`(i (want|need|would like) to|let us|can (we|i)) (know|ask|talk|hear|discuss)( you)?( more)?( about)?|i (was wondering|wonder|am curious)( about)?|any (news|word) (on|of|about)|ask( about)?|about) `), grammar.Asking},
	{grammar.Pattern(`^(did you (know|hear|realise|realize)|do you (realise|realize|know that)|are you aware|you (should|need to|ought to) know|i (think|believe|know|reckon|am telling you|swear)|`,
		`i (want|need|have) to (tell|warn) you|(trust|believe) me|(what )?if i told you|(do you )?remember (when|how|those)) (, )?(that )?`), grammar.Telling},
	{grammar.Pattern(`^`, intent, `(`, motion, `(to|into|towards?|for)|go (and )?(see|visit|look at|check( on| out)?)|leave for|check on|visit|enter|goto) `), grammar.Going},
	{grammar.Pattern(`^(please |now )?((can|could|would|will) (not )?(you|some(one|body)) (please |just |kindly |mind |possibly )*|why (do not (you|we)|not) |i (need|want|would like|am asking) you to |`,
		`(you|we) (must|should|need to|have to|have got to|had better|ought to) |do not forget to |make sure (you|to) |go ahead and |please )`), grammar.Requesting},
	{grammar.Pattern(`^(i (will|want to|would like to|am going to)|let me|use) `), grammar.Doing},
	{grammar.Pattern(`^`, intent, `(go|head|walk|hurry|dash) `), grammar.Going},
}

var (
	preamble        = grammar.Pattern(`^((ok|so|well|oh|um|hey|and|but|also|actually|honestly|btw|by the way|between us|between you and me|before anything else|first of all|one (last|more) thing|also|(which|that) means) (, )?|(hi|hello|look|look here|go on then|hang on|sir|madam|listen|sorry|right|now|no|yes|wait|thanks|(good )?morning|excuse me) [,.] )+`)
	supposes        = grammar.Pattern(`^would you (ever |.* if )`)
	supposesAndAsks = grammar.Pattern(`^(if|when|once|since|suppose) [^.]* \? $`)
	promises        = grammar.Pattern(`^i will (not|never) `)
	tag             = grammar.Pattern(`, (`, auxiliary, `(not )?(it|he|she|they|you|we|there)|right|you know|ok) \? $`)

	asks      = grammar.Pattern(`^((what|which|who|whom|whose|when|where|why|how|any|anything) |(go on|and then|such as|like what|elaborate|explain|say more|tell me more) ([.?] )?$|`, auxiliary, `(not )?(i|you|we|he|she|it|they|the|a|an|there|that|this|these|those|my|your|our|his|her|their|any\w*|some\w*|every\w*|@\d+) )`)
	urges     = grammar.Pattern(`^(do not|never|let (us|him|her|@\d+)|(give|lend|get|bring) (me|us)|(i|we) (need|want) (your|the|a|some\w*)|(can|could|may) (i|we) (have|borrow|use)|have a look) `)
	mayUrge   = grammar.Pattern(`^do (the|my|a) [^?]*$|^((can|could|shall) (not )?we|how about (a|i|we)) `)
	doTheSame = grammar.Pattern(`^do (it|that|the same) [^?]*$`)
	peers     = grammar.Pattern(`^(i )?(x|examine|inspect|study|(take a )?(look|l|peek|peer) (at|in|inside|under|behind)) `)
	climbs    = grammar.Pattern(`^(run|nip|pop|back) (upstairs|downstairs|outside|inside) $`)
	handles   = grammar.Pattern(`^(i )?(take|grab|pick up|drop|put|jump|dive|swim|climb|kick|punch|hit|smash|push|pull|throw|eat|drink|sit|lie down|`,
		`dance|sing|scream|steal|bribe|kill|attack|burn|touch|smell|lick|knock|turn (on|off)|switch (on|off)|unplug|feed|pet|hide|open|close|do some|make (some|a cup|tea|coffee)|throw|yell|shout|break|fight|slap|dig|ride|buy) `)
	declares = grammar.Pattern(`^(i|we|you|he|she|it|they|there|(some|every|no)(one|body)) \w|^(the|a|an|my|your|our|his|her|their|that|this|@\d+) \S+ \S+ \w|. (`, auxiliary, `|'s )`)
)

// frame strips the words that only introduce a line, and gives its act.
func frame(p grammar.Phrase) (grammar.Phrase, grammar.Act) {
	if rest, _, _ := p.Cut(preamble); rest != "" {
		p = rest
	}
	if rest, _, ok := p.Cut(tag); ok && rest != "" {
		p = rest
	}
	if p.Is(promises) {
		return p, grammar.Telling
	}
	if p.Is(supposes) {
		return p, grammar.Asking
	}
	for _, f := range frames {
		if rest, _, ok := p.Cut(f.rule); ok && rest != "" {
			if f.act == grammar.Telling && rest.Is(asks) {
				return rest, grammar.Asking // "did you know where she is?"
			}
			inner, act := frame(rest)
			if act == grammar.Requesting && f.act != grammar.Asking || act == grammar.Examining && f.act == grammar.Doing {
				return inner, act // "I think you should…", "let me look at…"
			}
			return rest, f.act
		}
	}
	switch asking := strings.HasSuffix(string(p), grammar.Query+" "); {
	case p.Is(climbs):
		return grammar.Join(p.Words()[1:]...), grammar.Going
	case p.Is(peers):
		return p, grammar.Examining
	case p.Is(handles) && !asking:
		return p, grammar.Doing
	case p.Is(doTheSame):
		return p, grammar.Requesting
	case p.Is(urges):
		return p, grammar.Requesting
	case p.Is(mayUrge):
		return p, grammar.Unmarked
	case p.Is(asks):
		return p, grammar.Asking
	case p.Is(supposesAndAsks):
		return p, grammar.Asking
	case asking && strings.ContainsAny(string(p), grammar.Pause+grammar.Stop):
		return p, grammar.Unmarked
	case asking:
		return p, grammar.Asking
	case p.Is(declares):
		return p, grammar.Telling
	default:
		return p, grammar.Unmarked
	}
}
