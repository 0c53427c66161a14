call: "{who}의 호출: {call}."
call.own: "내 호출: {call}."
needs_code: 치명적인 호출이에요. 인증 앱의 여섯 자리를 `approve 코드`처럼 입력해 승인하세요
needs_word: "치명적인 호출이에요. 서명하려면 이렇게 입력하세요: `승인 {tool}`"
waiting: "{who}의 호출이 서명을 기다린다: {call}. 위험도: {risk} ({score})."
waiting.own: "당신의 호출이 서명을 기다린다: {call}. 위험도: {risk} ({score})."
breaks: "{order} 위반: {reason}"
change: "서명하면 {name}: {before} → {after}"
changed: 보여 드린 뒤에 호출이 바뀌었어요. 다시 읽어 주세요
spell_out: "서명하려면 입력하세요: {move}"
type: "`거절` 또는 `승인`을 입력하세요."
type.word: "`거절` 또는 `승인 {tool}`을(를) 입력하세요."
type.code: "`거절`을 입력하거나, 인증 앱의 코드를 `approve 코드`처럼 입력하세요."
type.final: 예외가 없는 규정이라 `거절`만 할 수 있어요.
was: "수정됨: {name}이(가) {before}에서 {after}(으)로 바뀌었어요."
unbroken: 이제 어기는 규정은 없어요. 무엇에 서명하는지 볼 수 있게 기다리는 중이에요.
shows: "미리 돌려 본 결과: {finding}"
bears: "아는 사실: {fact}"
may.amend: "먼저 고치려면 이렇게 입력하세요: `수정 {arguments}`"
may.question: 이유를 물으려면 `질문`을 입력하세요.
may.amend.argument: "{name}=값"
