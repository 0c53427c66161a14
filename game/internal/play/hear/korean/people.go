package korean

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// names finds a story's people in a line.
type names struct {
	grammar.Cast
	person map[string]int // by a name without its spaces; world.None if two share it
	rule   *regexp.Regexp // a name at the start of a word, any title, and the rest of the word
}

func newNames(people []world.Person) names {
	n := names{Cast: grammar.CastOf(people), person: map[string]int{}}
	var forms []string
	for i, p := range people {
		for _, name := range slices.Concat([]string{p.ID, p.Name}, strings.Fields(p.Name), p.Examples) {
			name = tidy(name)
			if other, taken := n.person[unspaced(name)]; taken && other != i {
				n.person[unspaced(name)] = world.None
			} else if !taken && name != "" {
				n.person[unspaced(name)] = i
				forms = append(forms, strings.ReplaceAll(regexp.QuoteMeta(name), " ", " ?"))
			}
		}
	}
	slices.SortStableFunc(forms, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	n.rule = regexp.MustCompile(`(?:^| )(` + strings.Join(forms, "|") + `)(?: ?(?:선생님|할아버지|할머니|아저씨|아주머니|영감님|영감|선장님|선장|기사님|님|씨))?([^ ]*)`)
	return n
}

var afterName = loose(`^(이?(에게서?|한테서?|께서?|하고|랑|라고|예요|에요|야|요|가|는|를|도|의)|[은을이와과아만]|인가요|입니다|처럼|보다|밖에)?[는도]?`)

// mark puts a grammar.PersonWord for each name, and leaves its particle on it.
func (n names) mark(text string) string {
	return strings.TrimSpace(n.rule.ReplaceAllStringFunc(text, func(found string) string {
		m := n.rule.FindStringSubmatch(found)
		person, ok := n.person[unspaced(m[1])]
		particle := afterName().FindString(m[2])
		rest := m[2][len(particle):]
		runOn := syllables(rest) > 1 && isHangul([]rune(rest)[0])
		if !ok || person == world.None || rest != "" && !runOn {
			return found
		}
		return strings.TrimRight(" "+grammar.PersonWord(person)+particle+" "+rest, " ")
	}))
}

// unaddressed drops a name that a line begins or ends with.
func (n names) unaddressed(text string) string {
	for _, rule := range []grammar.Rule{calling, opening} {
		if rest, _, ok := cut(n.mark(text), rule); ok && !strings.Contains(rest, "@") {
			return rest
		}
	}
	return text
}

const (
	someone = `<@\d+>`
	toThem  = someone + `이?(에게|한테|께)[는도]?`
)

var (
	calling  = loose(`^((저기요?|안녕(하세요)?|이봐요?|야|어이|그럼|근데|그런데|잠깐만?요?|아니|자|좋아요?|고마워요?|미안해요?|다들) ([,.] )?)?`, someone, `([아야](␣|$)|도 (잘 )?(알아 (둬요?|두세요)|들어( 봐요?| 보세요)?|조심해)␣| [,.] |␣\?␣|$)|[,.?]␣`, someone, `([아야]?( \?)?$|[아야]?␣[,.]␣|␣(알려|말해) `, please, `$|␣(너는?|넌|네가|당신[은이]?)␣)`)
	trailing = loose(`[아어해워지야니냐까네봐줘마자라래게다]␣`, someone, `[아야]?( \?)?$`)
	asksLast = loose(`\?( @\d+[아야]?)?$`)
	opening  = loose(`^`, someone, `␣`)
	spokenOf = loose(`^@\d+␣(어디|어딨|누구|어때|어떤|말[이은을로]|얘기|이야기|동생|[^␣]+( \?)?$)`)
	// A name is the polite "you" of a question about what someone thinks or will do.
	asYou    = loose(`^`, someone, `[은는]␣`)
	ofYou    = loose(`^@\d+[은는]␣(.+␣어떻게 생각|(오늘|오전|오후|이따)[가-힣]*␣(뭐|어디))`)
	indirect = loose(toThem)

	// reports are the verbs of "ask Maud about…", which come last.
	reports = []struct {
		rule grammar.Rule
		act  grammar.Act
	}{
		{loose(` (물어 (`, looks, `)?|묻`, wills, `|묻는다|물어요|물을게요?|여쭤 (`, looks, `)?|질문 `, does, `?|물음|여쭙는다|문의 `, does, `?|따진다|캐묻는다)$`), grammar.Asking},
		{loose(` ((부탁|요청|지시|명령) `, does, `?|달라고 (말)?`, does, `)$`), grammar.Requesting},
		{loose(`<[^이]라>고 (말)?`, does, `$`), grammar.Requesting},
		{loose(` ((말|얘기|이야기|전) `, does, `|(경고|설명|전달|지적|보고|설득|예고|예언) `, does, `?|(말해|일러|가르쳐) (준다|줌|주`, wills, `)|알림|알리`, wills, `|알린다|알려 (줘요?|줌|준다|주`, wills, `))( \.|$)`), grammar.Telling},
	}
)

// address takes off whom a line is said to. It gives the act too, if the line reports one.
func (r *parser) address(text string, in grammar.Context) (rest string, person int, reported grammar.Act) {
	if rest, who, ok := cut(text, calling); ok {
		if is(text, asksLast) && !strings.HasSuffix(rest, grammar.Query) && rest != "" {
			rest += " " + grammar.Query
		}
		return rest, grammar.PersonOf(who), grammar.Unmarked
	}
	if _, who, ok := cut(text, trailing); ok && (in.Now == nil || slices.Contains(in.Present, r.names.ID(grammar.PersonOf(who)))) {
		at := strings.LastIndex(text, " "+who)
		return text[:at] + strings.TrimLeft(text[at+1+len(who):], "아야"), grammar.PersonOf(who), grammar.Unmarked
	}
	if said, who, ok := cut(text, indirect); ok {
		for _, report := range reports {
			if rest, kept, ok := cut(said, report.rule); ok {
				return rest + kept, grammar.PersonOf(who), report.act
			}
		}
	}
	called := opening
	if is(text, ofYou) {
		called = asYou
	}
	if rest, who, ok := cut(text, called); ok && !is(text, spokenOf) {
		if person := grammar.PersonOf(who); in.Now == nil || slices.Contains(in.Present, r.names.ID(person)) {
			return rest, person, grammar.Unmarked
		}
	}
	return text, world.None, grammar.Unmarked
}

const sentenceEnd = `[가-힣]*( [,.?] |$)`

var (
	hearsay   = loose(`^(@\d+( ,)?␣)?`, someone, `(이|이?가|께서)␣(너|네가|당신|[^␣]+[은는])␣.*[대래]요?$`)
	citations = []grammar.Rule{
		loose(someone, `(의)? (말로는|말론|말씀으로는|얘기로는|(말|말씀)에 (따르면|의하면)|말이 ,|말씀이 ,|말대로|말씀대로)|`, someone, `(이|이?가|도|께서) (그러는데|그러던데|그러시는데|그러시던데|그랬는데|그러길|말하길|말하기를|말했는데|말하던데|말씀하시길|확인했는데|봤는데)|`, someone, `에 (따르면|의하면)`),
		loose(`((내 말 )?(못 믿겠으면|못 믿겠다면|안 믿기면|의심되면|의심스러우면) )?`, toThem, ` (가서 |직접 )?(물어 [보봐]|여쭤 [보봐]|확인해)( [보봐])?`, sentenceEnd),
		loose(someone, `이?(에게|한테|께)서? (직접 )?들(었는데|었|은( (얘기|이야기|말|거|건))?)[가-힣]*( [,.] )?`),
		loose(someone, `(이|이?가|도|께서) ((직접|그렇게|그걸|이미|다) )*(봤|보았|보셨|확인했|확인하셨|확인해 (줬|주|줄 거)|말했|말씀하셨|말해 (줬|주)|그랬|그러|그래|알려 (줬|주)|증인|목격했|보증|인정했|동의했|알아|아세요|압니다|알고 (있|계)|(한|하신) (말|얘기))`, sentenceEnd),
		loose(`(근거|증인|출처)[는은]? (, )?`, someone, `[가-힣]*|`, someone, `[을를]? (근거로|증인으로|인용[가-힣]*)( (들어|삼아))?|`, someone, `의? (이름|말)을 (대고|대며|빌려|들어)`),
	}
	loopCitation = loose(`(^|␣)((나는|난|나|저는|전|저|내가|제가)␣)?(((오늘 밤|오늘|이 하루|이 날|이 밤|같은 (날|하루|밤))[을를은]? |(이미|벌써|전에도?|여러 번|한 번|두 번|몇 번|어제|어젯밤에?|지난번에?|직접|다) )+`,
		`(겪어|겪었|겪고|살아 [봤봐본]|살았|경험했|경험해)( [봤봐본])?[가-힣]*(␣(알|아는|압|있)[가-힣]*)?|(어제|어젯밤에?|지난번에?|지난밤에?) (직접 |다 )?(봤|봐서)[가-힣]*(␣(알|아는|압)[가-힣]*)?|`,
		`(오늘 밤|오늘|이 밤|이 날)[이은]? [두세네] 번째[가-힣]*(␣(알|아는|압)[가-힣]*)?)( [,.] )?|`,
		`((나는|난|저는|전)␣)?(오늘을|하루를|(같은|이) (날|밤)을|오늘 밤을) (반복하고|되풀이하고|다시 살고) 있[가-힣]*( [,.] )?|(지난|이전|저번) (루프|반복|회차)에서( 봤[가-힣]*)?|(루프|반복)[을를]? 근거로`)
)

// cite finds whose word a claim is said to rest on, and returns the claim alone.
func (r *parser) cite(text string) (claim, source string) {
	for _, citation := range citations {
		if rest, who, ok := cut(text, citation); ok && rest != "" {
			return rest, r.names.ID(grammar.PersonOf(who))
		}
	}
	if _, who, ok := cut(text, hearsay); ok {
		words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return personWord().FindString(word) == who })
		return strings.Join(words, " "), r.names.ID(grammar.PersonOf(who))
	}
	if rest, _, ok := cut(text, loopCitation); ok && rest != "" {
		return rest, world.Loop
	}
	return text, ""
}

var (
	seeking  = loose(lead, someone, `이?((에게|한테|께)로? |[을를]? (찾으러|만나러|보러|뵈러|따라) | 있는 (곳|데|쪽)으?로 |[이가]? 뭐 하[나는][가-힣]* (보러 )?)(좀 )?`, goes, `$|`, lead, someone, `[을를]? (찾아 `, goes, `|찾`, wills, `|찾는다|따라간다|따라가`, wills, `?)$`)
	follows  = loose(`<[^␣]+?>으?로␣`, someone, `[을를]? (따라|만나러|보러|찾으러) `, goes, `$`)
	awaiting = loose(lead, `<.+?>([이가]? (될|올|돌아올|도착할|시작할|들어올|끝날) 때까지|까지|[을를])? (좀 |더 |여기서 |그냥 )*`, waits, `$`)
)

// walk reads "모드에게 가자". It returns nil for any other line.
func (r *parser) walk(text string) *grammar.Walk {
	if m := catch(text, follows); m != nil {
		return &grammar.Walk{Person: r.names.ID(grammar.PersonOf(m[2])), Place: reduce(m[1])}
	}
	if _, who, ok := cut(text, seeking); ok {
		return &grammar.Walk{Person: r.names.ID(grammar.PersonOf(who))}
	}
	return nil
}

// wait reads "모드를 기다린다" and "회의까지 기다리기". It returns nil for any other line, and for a time.
func (r *parser) wait(text string, in grammar.Context) *grammar.Wait {
	_, what, ok := cut(text, awaiting)
	if !ok || stock(text, in) != nil || strings.ContainsAny(what, ",.?") {
		return nil
	}
	if person := grammar.PersonOf(what); person != world.None {
		return &grammar.Wait{Person: r.names.ID(person)}
	}
	if event := reduce(what); !slices.ContainsFunc(event.Words(), grammar.IsFigure) && !is(what, hasSubject) {
		return &grammar.Wait{Event: event + grammar.Join("때")} // one word alone would be taken for a time, mistyped
	}
	return nil
}
