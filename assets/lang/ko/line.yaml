day: "{number}번째 {day}"
spoken: "당신, {person}에게: “{words}”"
here: "{person}이(가) 여기 있다."
here_about: "{person}이(가) 여기 있다. {about}."
arrives: "{person}이(가) 온다."
leaves: "{person}이(가) 자리를 뜬다."
leaves_for: "{person}이(가) {place}(으)로 떠난다."
meter: "{meter} {change} → {value} · {why}"
change: "{name}: {before} → {after}"
changed: "{name}: {change}"
fault: 시나리오의 {place}에서 계산이 범위를 넘거나 0으로 나누게 되어 아무 값도 바꾸지 않았어요.
confirmed: "{person}이(가) {source}에게 확인했다: 맞다고 한다."
denied: "{person}이(가) {source}에게 확인했다: 아니라고 한다."
replans: "{person}이(가) 계획을 바꾼다."
trusts: "{person}이(가) 이제 당신을 믿는다."
contrary: "{person}이(가) 당신에게 등을 돌렸다. {day}이(가) 다 갈 때까지 그럴 것이다."
believes: "{person}이(가) 이제 믿는다: {fact}."
doubts_denied: 아니라는 말을 들은 {person}은(는) 믿지 않는다.
doubts: "{person}은(는) 믿지 않는다. 당신 말의 무게는 {worth}인데, 믿게 하려면 {short}이(가) 더 필요하다."
evidence.counted: "증거: {fact} (반영됨)"
evidence.private: "증거: {person}이(가) 아는 무언가 (반영됨)"
evidence.unfound: "증거: {blank} (아직 못 찾음)"
evidence.wanted: "증거: {fact} ({person}이(가) 믿으면 도움이 됨)"
ran: "{person}: {call} · 완료"
ran_own: "당신: {call} · 완료"
failed: "{person}: {call} · 실패"
failed_own: "당신: {call} · 실패"
held: "{person}의 ‘{tool}’ 호출이 보류되어 서명을 기다린다. 위험도: {risk} ({score})."
held_own: "당신의 ‘{tool}’ 호출이 보류되어 서명을 기다린다. 위험도: {risk} ({score})."
approved: "{person}의 ‘{tool}’ 호출을 승인한다."
approved_own: 당신의 ‘{tool}’ 호출을 승인한다.
amended: "호출을 수정하고 {person}에게 알린다: {call}."
amended_own: "당신의 호출을 수정한다: {call}."
refused: "{person}의 ‘{tool}’ 호출을 거절한다."
refused_own: 당신의 ‘{tool}’ 호출을 거절한다.
unanswered: "{person}의 ‘{tool}’ 호출에 아무도 서명하지 않는다."
unanswered_unseen: "자리를 뜬 뒤에 서명 요청이 들어온다. {person}의 ‘{tool}’ 호출에 아무도 서명하지 않는다."
unanswered_own: 당신의 ‘{tool}’ 호출에 아무도 서명하지 않는다.
wrong_code: 틀렸거나 이미 쓴 코드다. {person}의 ‘{tool}’ 호출은 승인되지 않았다.
wrong_code_own: 틀렸거나 이미 쓴 코드다. 당신의 ‘{tool}’ 호출은 승인되지 않았다.
locked_out: 코드를 다섯 번 틀려서 {person}의 ‘{tool}’ 호출은 거절됐다.
locked_out_own: 코드를 다섯 번 틀려서 당신의 ‘{tool}’ 호출은 거절됐다.
when_where: "{time}, {place}"
unfound: "{blank} (아직 알아내지 못한 것)"
repair: "{name}: {done}/{parts}"
done: 완료
to_do: 남음
plain.speech: "{person}: “{words}”"
plain.note: "메모: {fact}"
plain.place: "{time} · {place}"
plain.labelled: "{label}: {text}"
