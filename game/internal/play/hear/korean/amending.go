package korean

import (
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

var (
	amending = loose(`<amend|수정|변경|정정|바꿔|바꾸|고쳐|고치|줄여|줄이|낮춰|낮추|늘려|올려|대신|말고|아니라|보내|지급해|지급하|옮겨|옮기|태워|태우|실어|실으|넣어|넣으|환불해|환불하>|`,
		`\d[^␣]*(␣원)?<만>␣|<로> (해|하자|하세요|하죠|합시다|부탁|$)|원<만>|^\d+<시>(␣배)?$`)
	denying = loose(`(^|␣)[안못](␣|[돼되해하])|지 (마|말|않)|\?`)

	replaced = loose(`^.*(말고|아니라|아니고|대신에?)␣`)
	rulesOut = loose(`(^|␣)[안못](␣|[돼되됩해하])|지 (마|말|않)|없|아니|아닌|너무|금지|결항|틀[렸리려]|잘못|이미|벌써|어제|(남기|빼)고$|남겨|[냈줬갔왔]|위험|상[해하]|위반|라니$`)
	suggests = loose(`(어때요?|어떨까요?|어떻습니까|어떠세요|면 (안 )?(될까요?|돼요?|되나요)|(줄|주실) 수 있[가-힣]+|줄래요?|주실래요|주시겠어요|할까요?)( \?)?$`)
)

// amendment returns the words by which a line asks for a call to be changed, if it does.
func amendment(text string) []string {
	clauses := clausesOf(text)
	for i := range clauses {
		clause := clauses[len(clauses)-1-i]
		if _, cue, ok := cut(clause, amending); ok && (!is(clause, denying) && !isQuestion(text) || is(clause, suggests)) {
			return []string{cue}
		}
	}
	return nil
}

// offers lists the clauses that may give a held call another value: the 하루 of "사흘은 너무 길고 하루".
func offers(text string) (list []grammar.Offer) {
	const bare = 2 // words
	if isQuestion(text) && !is(text, suggests) {
		return nil
	}
	for _, clause := range clausesOf(text) {
		if rest, _, ok := cut(clause, replaced); ok {
			clause = rest
		}
		if rest, _, ok := cut(clause, suggests); ok {
			clause = rest
		}
		if clause != "" && !is(clause, rulesOut) && !isQuestion(clause) {
			isBare := len(strings.Fields(clause)) <= bare && !is(clause, hasSubject)
			list = append(list, grammar.Offer{Phrase: reduce(clause), Bare: isBare || is(clause, amending)})
		}
	}
	return list
}
