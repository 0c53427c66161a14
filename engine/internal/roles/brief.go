package roles

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// A brief is what a model's words are held to before the player reads them. The
// checks are lexical, and those on meaning know English and Korean; none of
// them guards the state, which words never change.
type brief struct {
	domain *world.Domain
	state  *world.State // if set, the facts that its player has not learned may not be stated
	line   string       // the text being reworded
	stance string

	allowed  string // may be drawn on besides
	recalled string // may supply names and figures
	hearsay  string // may be asked about or denied, and not stated: a guess of the player's, a line not chosen
	guessed  bool   // the player has made a guess about the story
	rumoured bool   // and it is about somebody else

	heard string // the player's words
	stock string // the samples of the speaker's voice
}

func (b brief) check(reply string) error {
	return passes(reply, printable, b.plain, b.foreign, b.hollow, b.stutters, b.invents, b.repeats, b.reveals, b.contradicts)
}

func passes(reply string, checks ...func(string) error) error {
	for _, check := range checks {
		if err := check(reply); err != nil {
			return err
		}
	}
	return nil
}

var (
	aside = lazy(`(?i)[<>{}\[\]*` + "`" + `✎]|\b(the (user|player)|stance|script|(no|my|your) line:|json|an ai|language model|my instructions|search_history|noted:)|플레이어|언어 모델|인공지능`)

	assent = lazy(`(?i)\b(yes|yeah|yep|aye|indeed|correct|exactly|absolutely|of course|(that|it|you)('s| is|'re| are) (right|true|so)|i (do )?(believe|agree|confirm))\b|` +
		`\b(he|she|they) (does|do|did|is|are|has|have)[,.!]|` +
		`(^|[.!?…] )(네|예|응|그래|그래요|그럼|그럼요)[,.!]|(^|\s)(맞아|맞아요|맞습니다|맞네|맞소|그렇습니다|그렇소|그렇지|그렇죠|사실이야|사실이에요|사실입니다|믿어|믿어요|믿습니다|물론\pL*)([,.!]|$)`)
	// noAssent has a yes in it, and is none.
	noAssent = lazy(`(?i)\b(of course|absolutely|indeed) not\b|\bof course,? (i|he|she|it|we|they) (\w+n't|\w+ not|never)\b|` +
		`(\bnot|n't) (exactly|correct)\b|\b(indeed|exactly)\?|, of course\b|\b(if|whether) (that|it|you|he|she|they)('s|'re| is| are| does| did| has)( (right|true|so))?`)
	dissent = lazy(`(?i)\b(i doubt|i refuse|i (can't|cannot|won't|will not)|(don't|not) (believe|convinced|sure|true))\b|` +
		`(못|안) ?믿|믿(을 수 없|지 않|지 못|기 어렵|기 힘)|거절|사실이 아[니닙]|(^|\s)(안 ?(돼|됩니다|된다)|못 ?(해|합니다|하겠)|싫)|할 수 없`)
	denial = lazy(`(?i)n't\b|\b(no|not|never|nothing|nobody|none|cannot|without|nor)\b|` +
		`않|없|모[르릅른]|몰라|아[니닙닌냐녜]|(^|\s)(안(\s|[돼되됩된해했])|못(\s|[하해했합한]))|지 ?(못|마|말)`)
)

func denies(text string) bool { return denial().MatchString(apostrophes.Replace(text)) }

func asks(text string) bool { return strings.ContainsAny(text, "?？") }

// adds reports whether the reply has a match for a pattern, and the line has none.
func (b brief) adds(p pattern, reply string) bool {
	return p().MatchString(apostrophes.Replace(reply)) && !p().MatchString(apostrophes.Replace(b.line))
}

// printable is all that is asked of words that may be wrong.
func printable(reply string) error {
	unsafe := func(r rune) bool {
		joiner := r == '\u200c' || r == '\u200d' // some scripts cannot be spelled without them
		return r == unicode.ReplacementChar || !unicode.IsGraphic(r) && !joiner
	}
	if strings.ContainsFunc(reply, unsafe) {
		return errors.New("the words have a line break or a control character")
	}
	return nil
}

func (b brief) plain(reply string) error {
	switch {
	case strings.TrimSpace(reply) == "":
		return errors.New("the words are empty")
	case slices.ContainsFunc(aside().FindAllString(reply, -1), func(match string) bool {
		return !strings.Contains(strings.ToLower(b.line), strings.ToLower(match))
	}):
		return errors.New("the words hold notes or reasoning; give only what is said aloud")
	}
	return nil
}

// stutters catches a small model going round again.
func (b brief) stutters(reply string) error {
	for _, sentence := range sentencePattern().FindAllString(reply, -1) {
		sentence = strings.TrimSpace(sentence)
		if strings.Count(sentence, " ") > 1 && strings.Count(reply, sentence) > max(1, strings.Count(b.line, sentence)) {
			return errors.New("the words say something twice")
		}
	}
	return nil
}

// named lists a text's figures and names. People's names count even as they open a sentence, and lose their particles.
func (b brief) named(text string) (all []word) {
	for _, w := range words(text) {
		i := slices.IndexFunc(b.domain.People, func(p world.Person) bool { return w.is(strings.ToLower(p.Name)) })
		if i >= 0 && !filler[w.key] {
			w.key, w.name = strings.ToLower(b.domain.People[i].Name), true
		}
		if w.figure || w.name {
			all = append(all, w)
		}
	}
	return all
}

func (b brief) invents(reply string) error {
	named := b.named(reply)
	if len(named) == 0 {
		return nil
	}
	known, heard := words(b.line+". "+b.allowed+". "+b.recalled), words(b.hearsay)
	for _, w := range named {
		if !has(known, w.key) && (!w.asked || !has(heard, w.key)) {
			return errors.New("the words add a name or a number; use only those that you were given")
		}
	}
	return nil
}

func (b brief) contradicts(reply string) error {
	switch b.stance {
	case rules.Believes, rules.Agrees:
		if b.adds(dissent, reply) {
			return errors.New("the words go against the stance")
		}
	case rules.Answers, rules.Shrugs, rules.Chats, rules.Doubts, rules.Declines:
		opposed := b.stance == rules.Doubts || b.stance == rules.Declines
		joinsIn := b.rumoured && !denies(reply) && !asks(reply) && !hedge().MatchString(reply) && !b.turnsAside(reply)
		if joinsIn || (opposed || b.guessed) && b.adds(assent, noAssent().ReplaceAllString(apostrophes.Replace(reply), ",")) {
			return errors.New("the words agree with the player, and you do not")
		}
	}
	return nil
}

func (b brief) chats() bool { return b.stance == rules.Chats }

// drops reports whether a reply lacks one of the line's names or figures.
func (b brief) drops(reply string) bool {
	said := words(reply)
	return slices.ContainsFunc(b.named(b.line), func(w word) bool { return !has(said, w.key) })
}
