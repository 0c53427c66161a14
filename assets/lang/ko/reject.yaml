won: 이미 이겨서 더 할 행동이 없어요
lost: 이미 져서 더 할 행동이 없어요
held: 서명을 기다리는 호출이 있어요. 먼저 승인하거나 거절하세요
not_held: 서명을 기다리는 호출이 없어요
no_move: "{verb}(이)라는 행동은 없어요"
voice: "{voice}이(가) {cost} 필요한데 {left} 남았어요. 이동, 기다리기, 잠자기는 할 수 있어요"
no_person: "{id}(이)라는 사람은 없어요"
no_place: "{id}(이)라는 곳은 없어요"
no_topic: "{id}(이)라는 주제는 몰라요"
no_fact: 수첩에 {id}(이)라는 사실은 없어요
no_request: "{id}은(는) {person}에게 부탁할 줄 아는 일이 아니에요"
no_tool: "{id}은(는) 쓸 줄 아는 것이 아니에요"
try: "{complaint}. 가능한 것: {ids}"
try_some: "{complaint}. {ids} 등이 가능하고, 전부 보려면 `행동 목록`"
absent: "{person}은(는) 여기 없어요"
there: 이미 {place}에 있어요. 시간을 보내려면 기다리세요
clock: "{typed}은(는) 14:30 같은 시각이 아니에요"
past: 벌써 {time}이에요(예요). 더 나중 시각을 24시간제로 적으세요
late: 마지막 시각은 {time}이에요(예요). 끝까지 건너뛰려면 `잠자기`
cite_self: "{person}에게 {person}의 이름을 댈 수는 없어요. 다른 사람을 대거나 아무도 대지 마세요"
believed: "{person}은(는) 이미 그렇게 믿어요"
futile: "{person}이(가) 이미 의심한 말이고, 그 뒤로 나아진 것이 없어요. 증거나 {trust}, 또는 상대가 신임하는 사람의 이름이 필요해요"
elsewhere: "‘{tool}’은(는) {place}에서만 할 수 있어요"
budget: 오늘은 누구도 ‘{tool}’을(를) 더 할 수 없어요
argument.unknown: "{tool}에는 {name}(이)라는 인자가 없어요. 이렇게 쓰세요: {form}"
argument.twice: "{name}이(가) 두 번 적혔어요"
argument.missing: "인자가 빠졌어요. 이렇게 쓰세요: {form}"
argument.range: "{name}은(는) {least}부터 {most}까지의 정수여야 해요. {typed}은(는) 안 돼요"
argument.choice: "{name}은(는) {choices} 중 하나여야 해요. {typed}은(는) 안 돼요"
final: 예외 없는 규정을 어기는 호출이라 거절만 할 수 있어요
code: 치명적인 호출이에요. 인증 앱의 여섯 자리를 `approve 코드`처럼 입력해 승인하세요
word: "치명적인 호출이에요. 서명하려면 이렇게 입력하세요: `approve {tool}`"
other_call: 기다리는 호출은 {tool}이에요(예요). `승인` 또는 `거절`을 입력하세요
again.no_day: "`어제처럼`은 지난날을 되풀이하는데, 아직 그런 날을 보낸 적이 없어요"
again.no_moves: "{day}일차에는 이 뒤로 한 행동이 없어요"
again.at_once: "여기서부터는 {day}일차를 되풀이할 수 없어요: {reason}"
again.stopped: "여기서 되풀이를 멈춰요: {reason}."
again.illegal: "`{move}`을(를) 할 수 없어요: {reason}"
again.signature: 서명은 매번 새로 해야 해요
again.learned: 새로 알게 된 것이 있어요
again.differs: 일이 다르게 흘러갔어요
stale: 호출의 결과가 미리 본 것과 달라서 아무것도 하지 않았어요
endless: 시나리오가 행동 하나에 작업을 한도인 {limit}개보다 많이 일으켜요
