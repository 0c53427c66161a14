expect.form: expect 조건
look.form: look
look.help: “둘러보기” 여기가 어디고 누가 있는지
notes.form: notes [검색어]
notes.help: “수첩” 읽거나 검색해요
why.form: why [인물]
why.help: “속마음” 수치마다의 이유와, 직전 행동의 경과
hint.form: hint
hint.help: “힌트” 살짝 귀띔. 거듭하면 답을 알려 줘요
moves.form: moves
moves.help: “행동 목록” 지금 할 수 있는 모든 행동
help.form: help
help.help: “도움말” 이 목록
talk.form: talk 인물
talk.help: “…와 대화” 그 사람에게 꺼낼 수 있는 이야기
talk.whom: 여기 있는 사람을 `인물과 대화`처럼 적으세요
talk.nothing: 남은 {voice} {left}(으)로는 꺼낼 이야기가 없어요.
debrief.form: debrief [파일.md]
debrief.help: “결산” 오간 말, 서명한 것, 놓친 것
look.name: 둘러보기
notes.name: 수첩
map.name: 지도
inventory.name: 소지품
show.name: 표
orders.name: 규정
log.name: 기록
why.name: 속마음
talk.name: 대화
debrief.name: 결산
hint.name: 힌트
moves.name: 행동 목록
help.name: 도움말
