title: 서명 요청
for: "· {who}"
for.own: "· 내 호출"
risk: 위험도 {risk} {score}
from: 요청자
call: 호출
changes: 변경
change: "{name}: {before} → {after}"
breaks: 위반
order: "{order}: {reason}"
order.final: "{order} (예외 없음): {reason}"
no_order: 없음
more_orders: "외 {count}건: {orders}"
no_order.critical: 없음. 다만 그 자체로 치명적인 호출이에요
amended: 수정됨
shows: 예상
names: 대상
named: "{key} ({cells})"
known: 아는 것
plea: 사유
says: "{who}: “{words}”"
refuse: 거절
sign: 승인
amend: 수정
amend.does: 바꿀 것 고르기
question: 질문
notebook: 수첩
why: 이유
ghost: 또는 거절이나 승인을 입력
not_understood: 못 알아들었어요. 거절이나 승인을 입력하세요.
nothing_chosen: 아직 고르지 않았어요. ←나 →를 누르거나 입력하세요.
needs_more: 치명적인 호출은 키 하나나 ‘네’로는 안 돼요.
amends: "{arguments}(으)로 수정"
signs: 승인
ask.final: 예외 없는 규정이라 누구도 서명할 수 없어요.
ask.code: "서명하려면 코드 입력 ({tries}번 남음):"
ask.word: "서명하려면 “{word}” 입력:"
