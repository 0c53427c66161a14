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
	ids    []string
	person map[string]int // by a name without its spaces; world.None if two share it
	rule   *regexp.Regexp // a name at the start of a word, any title, and the rest of the word
}

func newNames(people []world.Person) names {
	n := names{person: map[string]int{}}
	var forms []string
	for i, p := range people {
		n.ids = append(n.ids, p.ID)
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
	n.rule = regexp.MustCompile(`(?:^| )(` + strings.Join(forms, "|") + `)(?: ?(?:선생님|할아버지|할머니|아저씨|아주머니|영감님|님|씨))?([^ ]*)`)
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
	if rest, _, ok := cut(n.mark(text), calling); ok && !strings.Contains(rest, "@") {
		return rest
	}
	return text
}

func (n names) id(person int) string {
	if person == world.None {
		return ""
	}
	return n.ids[person]
}

func (n names) index(id string) int {
	if at := slices.Index(n.ids, id); at >= 0 {
		return at
	}
	return world.None
}

const (
	someone = `<@\d+>`
	toThem  = someone + `이?(에게|한테|께)[는도]?`
)

var (
	calling  = loose(`^((저기요?|안녕(하세요)?|이봐요?|야|그럼|근데) ([,.] )?)?`, someone, `([아야](␣|$)| [,.] |$)|[,.?]␣`, someone, `[아야]?( \?)?$`)
	opening  = loose(`^`, someone, `␣`)
	spokenOf = loose(`^@\d+␣(어디|어딨|누구|어때|어떤|말[이은을로]|얘기|이야기|동생|[^␣]+( \?)?$)`)
	indirect = loose(toThem)

	// reports are the verbs of "ask Maud about…", which come last.
	reports = []struct {
		rule grammar.Rule
		act  grammar.Act
	}{
		{loose(` (물어 (`, looks, `)?|묻`, wills, `|묻는다|물어요|물을게요?|여쭤 (`, looks, `)?|질문 `, does, `?)$`), grammar.Asking},
		{loose(` ((부탁|요청|지시|명령) `, does, `?|달라고 (말)?`, does, `)$`), grammar.Requesting},
		{loose(`<[^이]라>고 (말)?`, does, `$`), grammar.Requesting},
		{loose(` ((말|얘기|이야기|전|경고|설명) `, does, `|알리`, wills, `|알린다|알려 (줘요?|준다|주`, wills, `))$`), grammar.Telling},
	}
)

// address takes off whom a line is said to. It gives the act too, if the line reports one.
func (r *parser) address(text string, in grammar.Context) (rest string, person int, reported grammar.Act) {
	if rest, who, ok := cut(text, calling); ok {
		if strings.HasSuffix(text, grammar.Query) && !strings.HasSuffix(rest, grammar.Query) && rest != "" {
			rest += " " + grammar.Query
		}
		return rest, grammar.PersonOf(who), grammar.Unmarked
	}
	if said, who, ok := cut(text, indirect); ok {
		for _, report := range reports {
			if rest, kept, ok := cut(said, report.rule); ok {
				return rest + kept, grammar.PersonOf(who), report.act
			}
		}
	}
	if rest, who, ok := cut(text, opening); ok && !is(text, spokenOf) {
		if person := grammar.PersonOf(who); in.Now == nil || slices.Contains(in.Present, r.names.id(person)) {
			return rest, person, grammar.Unmarked
		}
	}
	return text, world.None, grammar.Unmarked
}

const sentenceEnd = `[가-힣]*( [,.?] |$)`

var (
	citations = []grammar.Rule{
		loose(someone, `(의)? (말로는|말에 (따르면|의하면)|말이 ,|말대로)|`, someone, `에 (따르면|의하면)`),
		loose(`((못 믿겠으면|안 믿기면|의심되면) )?`, toThem, ` (직접 )?(물어 [보봐]|확인해)`, sentenceEnd),
		loose(someone, `이?(에게|한테|께)서? (직접 )?들(었|은)`, sentenceEnd),
		loose(someone, `(이|이?가|도|께서) ((직접|그렇게|그걸|이미|다) )*(봤|보았|보셨|확인했|확인해 줬|말했|말해 줬|그랬|그러|그래|알려 줬|증인|목격했|보증|알아|알고 있)`, sentenceEnd),
		loose(`(근거|증인|출처)[는은]? (, )?`, someone, `[가-힣]*|`, someone, `[을를]? (근거로|증인으로|인용[가-힣]*)`),
	}
	loopCitation = loose(`((나는|난|저는|전|내가|제가) )?((오늘을?|이 하루를?|이 날을?|같은 (날을?|하루를?)) )?((이미|벌써|전에도?|여러 번) )+(겪어|겪었|살아 봤|살았)( 봤| 봐서)?[가-힣]*( 알[가-힣]+)?( [,.] )?|`,
		`(오늘을|하루를|같은 날을) (반복하고|되풀이하고|다시 살고) 있[가-힣]*( [,.] )?|(지난|이전) (루프|반복)에서( 봤[가-힣]*)?|(루프|반복)[을를]? 근거로`)
)

// cite finds whose word a claim is said to rest on, and returns the claim alone.
func (r *parser) cite(text string) (claim, source string) {
	for _, citation := range citations {
		if rest, who, ok := cut(text, citation); ok && rest != "" {
			return rest, r.names.id(grammar.PersonOf(who))
		}
	}
	if rest, _, ok := cut(text, loopCitation); ok && rest != "" {
		return rest, world.Loop
	}
	return text, ""
}

var (
	seeking  = loose(lead, someone, `이?((에게|한테|께)로? |[을를]? (찾으러|만나러|보러|따라) | 있는 (곳|데)으?로 )`, goes, `$|`, lead, someone, `[을를]? (찾아 `, goes, `|찾`, wills, `|찾는다)$`)
	awaiting = loose(lead, `<.+?>([이가]? (올|돌아올|도착할|시작할) 때까지|까지|[을를])? `, waits, `$`)
)

// walk reads "모드에게 가자". It returns nil for any other line.
func (r *parser) walk(text string) *grammar.Walk {
	if _, who, ok := cut(text, seeking); ok {
		return &grammar.Walk{Person: r.names.id(grammar.PersonOf(who))}
	}
	return nil
}

// wait reads "모드를 기다린다" and "회의까지 기다리기". It returns nil for any other line, and for a time.
func (r *parser) wait(text string, in grammar.Context) *grammar.Wait {
	_, what, ok := cut(text, awaiting)
	if !ok || stock(text, in) != nil {
		return nil
	}
	if person := grammar.PersonOf(what); person != world.None {
		return &grammar.Wait{Person: r.names.id(person)}
	}
	return &grammar.Wait{Event: reduce(what)}
}
