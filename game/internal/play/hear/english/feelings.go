package english

import (
	"slices"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

const (
	greetings = `hi|hello|hey|ahoy|hiya|howdy|yo|greetings|(good )?(morning|afternoon|evening|day|night|luck)|(good)?bye|see you( later| around| soon| tomorrow| then)?|take care|` +
		`i am (the |your )?new \w+( \w+)?|how (are you( doing| feeling| holding up| bearing up| keeping)?( today| tonight)?|is it going|(are|is) (things|life|tricks)|do you do)|what is up|(nice|good|pleased|lovely|glad) to (meet|see) you|(nice|lovely) (day|weather)|have a (good|nice) (day|one|night)`
	thanks  = `(many )?thanks( a lot| so much| anyway)?|thank you( (very|so) much| anyway)?|(thanks|thank you) for (that|(the|your) (help|time))|cheers|ta|much obliged|you are welcome`
	murmurs = `(i am )?sorry|excuse me|never mind|no (problem|worries)|ok|all right|alright|i see|got it|understood|noted|will do|fair enough|great|good|fine|nice|cool|wow|ugh|argh|oops|huh|` +
		`oh( no| dear| well)?|ah|hm+|(ha)+h?|heh|lol|well|there|again|then|interesting|whatever|ouch|whoa|yikes|gosh|phew|aw+|indeed|you are right|true|makes sense|good to know|everyone|all`
	praise = `useful|helpful|kind|nice|sweet|great|brilliant|wonderful|lovely|funny|clever|amazing|awesome|charming|the best|a (star|legend|genius|lifesaver|hero|gem|good \w+)`
	abuse  = `idiots?|morons?|fools?|stupid|dumb|useless|incompetent|pathetic|rude|jerk|bastard|ass(hole)?|arse(hole)?|prick|coward|creep|weirdo|bullshit|shit|crap|bollocks|damn|fuck\w*|wtf|sucks?|ashamed|grumpy|boring|annoying`
)

var (
	smallTalk = grammar.Pattern(`^((`, greetings, `|`, thanks, `|`, murmurs, `) ([,.?] )*)+$`)
	assent    = grammar.Pattern(`^(no |((yes( please)?|yeah|ok|fine|great|sure|agreed|all right|`, suits, `) ([,.] )?)+)(then )?(\. )?$`) // small talk while nothing is held

	feeling = grammar.Pattern(`\b(`, abuse, `|sorry|apologi[sz]e|apologies|forgive me|my (bad|fault|mistake)|thanks|thank you|appreciate|congrat\w+|well done|bless you|charming|(ha){2,}|lol|`,
		`(good|nice|great|lovely|excellent) (job|work|one|lad|boy|girl|man|point|to (meet|know|hear))|(pleased|glad|happy) to (meet|help|hear)|(you are|that is|how) ((so|very|really|too|such) )*(`, praise, `)|`,
		`(good|wish me|best of) luck|i (love|like|hate|miss) (you|your)|do not (worry|panic|be (sad|scared|afraid|silly))|not your fault|no hard feelings|be (more )?careful|watch yourself|cheer up|calm down|chin up|hang in there|take it easy|`,
		`(will|going to) be (ok|fine|all right|alright)|you (deserve\w*|poor|did (well|your best|the right thing))|poor (you|thing)|shut up|go away|get (lost|over it|a grip)|(piss|sod|bugger|back) off|screw you|go to hell|`,
		`leave me alone|mind your own|how (dare|could) you|shame on you|do not rush me|i am (fine|ok|all right|new here|the new \w+)|my name is|just (kidding|joking)|i (believe|trust) you|you look \w+|(big|huge|great|real) help|not blame yourself|hand on (his|her) \w+) |^(nice|lovely|cool) \w+ (\. )?$|^(hug|kiss|smile|wave|nod|laugh|shrug|sigh|comfort|thank|greet|insult|pat) `)
	takesUp     = grammar.Pattern(`^((oh|well|obviously|then|ok|say) (, )?)*(yes|yeah|yep|please do|do (it|that|both|so)|go ahead) `)
	thanksFirst = grammar.Pattern(`^(thanks|thank you|sorry) `)

	sentenceEnd = grammar.Pattern(`[.?] `)
	turnsToAsk  = grammar.Pattern(`, (so |but |and )?(what|who|where|when|why|how|which|`, strings.TrimSpace(auxiliary), ` (you|we|i|it|that|there|the)) `)
)

var oaths = set("damn damned goddamn bloody fucking blasted effing stupid")

// withoutOaths drops the oath from "shut the damn gate", which is no less a request for it.
func withoutOaths(words []string) (kept []string) {
	for i, w := range words {
		isAdjective := i > 0 && (determiners[words[i-1]] || words[i-1] == "that" || words[i-1] == "this") && wordAt(words, i+1) != ""
		if !oaths[w] || !isAdjective {
			kept = append(kept, w)
		}
	}
	return kept
}

// parts lists the sentences of a line that has several, less any that are only polite.
func parts(whole grammar.Phrase) (list []grammar.Part) {
	marked := sentenceEnd().ReplaceAllString(string(whole), "$0\n")
	marked = turnsToAsk().ReplaceAllStringFunc(marked, func(s string) string { return "\n" + s[len(", "):] })
	sentences := strings.Split(strings.TrimSuffix(marked, "\n"), "\n")
	for _, s := range sentences {
		if p := grammar.Phrase(s); len(sentences) > 1 && !p.Is(smallTalk) {
			list = append(list, part(p))
		}
	}
	if len(sentences) == 1 && whole.Is(feeling) { // "don't worry, open it"
		clauses := strings.Split(strings.TrimSuffix(string(whole), "lol "), grammar.Pause+" ")
		rest := strings.Join(slices.DeleteFunc(clauses, func(c string) bool { return grammar.Phrase(c).Is(feeling) }), grammar.Pause+" ")
		if rest != "" && rest != string(whole) {
			list = append(list, part(grammar.Phrase(rest)))
		}
	}
	return list
}

func part(sentence grammar.Phrase) grammar.Part {
	p, act := frame(sentence)
	return grammar.Part{Act: act, Phrase: p, Feeling: sentence.Is(feeling)}
}
