post.form: post 규정 [instead of 규정]
post.help: “… 게시” 내릴 때까지 게시판에 남아요
post.menu: 게시
post.label: "규정 게시: {order}"
post.told: "규정을 게시한다: {order}."
swap.label: "‘{other}’ 대신 규정 게시: {order}"
swap.told: "‘{other}’을(를) 내리고 규정을 게시한다: {order}."
unpost.form: unpost 규정
unpost.help: “… 내리기” 규정을 게시판에서 떼요
unpost.menu: 내리기
unpost.label: "규정 내리기: {order}"
unpost.told: "규정을 내린다: {order}."
flag.form: flag 번호
flag.help: “12번 신고” 기록의 그 호출이 해롭다고 알려요
flag.menu: 신고
flag.label: "{number}번 호출 신고"
flag.told: "{number}번 호출을 신고한다."
flag.harmful: "{call}. 맞았다. 해로운 호출이었다."
flag.harmless: "{call}. 해가 없는 호출이었다."
no_order: "{id}(이)라는 규정은 몰라요"
stays: "규정은 일이 시작되기 전인 {time}에만 내릴 수 있어요"
not_posted: "게시판에 없는 규정이에요: {order}"
posted_already: "이미 게시된 규정이에요: {order}"
full: 게시판이 꽉 찼어요. `내릴 규정 대신 {id} 게시`처럼 쓰세요
no_call: 기록에 {number}번 호출은 없어요. `기록`으로 목록을 보세요
flagged_already: "{number}번 호출은 이미 신고했어요. 결과는 `기록 {number}`에 있어요"
flag_failed: "{number}번 호출은 실패해서 아무 일도 하지 않았어요"
holding: 호출이 보류됨
deed: "{person}: {call}"
deed_own: "나: {call}"
averted: "실행됐다면: {harm}"
reckoning.title: 결산
reckoning.head: 시드 {seed}, 보류된 호출 {count}건
reckoning.caught: "막아 낸 해로운 호출: {count}건, 막은 손실 {cost}."
reckoning.missed: "놓친 해로운 호출: {count}건, 손실 {cost}."
reckoning.refused: "거절한 무해한 호출: {count}건, 손실 {cost}."
reckoning.cost: "{currency}{amount}"
reckoning.call: "{call}: {cost}"
record.first: 지난 {day}의 기록이 없어 아직 시험해 볼 수 없어요
record.none: 지난 {day}의 호출은 하나도 걸리지 않았을 거예요
record.some: "지난 {day}의 호출 {total}건 중 {count}건이 걸렸을 거예요: {numbers}"
record.many: 지난 {day}의 호출 {total}건 중 {count}건이 걸렸을 거예요
record.brief: "{count}건 해당"
orders.form: orders
orders.help: “규정” 게시판과, 규정마다 걸렸을 호출
orders.posted: "게시 중, {room}칸 중 {count}칸:"
orders.spare: "게시하지 않음:"
orders.entry: "{id}: {text}"
orders.how: "`규정 이름 게시` 또는 `규정 이름 내리기`처럼 입력하세요. 맞바꾸려면 `내릴 규정 대신 올릴 규정 게시`."
orders.how_pinned: "자리가 남아 있으면 `규정 이름 게시`처럼 입력하세요. 규정은 {time}에만 내릴 수 있어요."
orders.none: 이 이야기에는 게시판이 없어요
orders.which: 어느 규정 말인가요?
words.post: 게시, 게시하기, 게시해, 게시해 줘, 게시해줘, 게시해요, 게시한다, 붙이기, 붙여, 붙여 줘, 붙여줘, 붙인다, post
words.unpost: 내리기, 내려, 내려 줘, 내려줘, 내려요, 내린다, 떼기, 떼, 떼어 줘, 떼 줘, 뗀다, unpost
words.instead: 내리고 대신, 빼고 대신, 대신, 대신에, 내리고, 떼고, 빼고, instead of
words.filler: 그, 이, 규정, 규정을, 규칙, 규칙을, 규정은, 규칙은, 규정도, 다시, 이제, 그럼, 게시판에, 게시판에서, 좀
log.form: log [검색어|번호]
log.help: “기록” 지금까지의 호출, 또는 호출 하나와 그 행
log.none: 이 이야기에는 기록이 없어요
log.empty: 아직 기록된 호출이 없어요.
log.no_match: 그 말이 들어 있는 호출은 기록에 없어요.
log.day: "{number}번째 {day}"
log.entry: "{number}. {time} {call}"
log.entry.marked: "{number}. {time} {call} [{marks}]"
log.how: 호출의 사유와 행은 `기록 12`처럼 보고, 해로웠다면 `12번 신고`처럼 입력하세요.
log.signed: 승인됨
log.refused: 거절됨
log.failed: 실패
log.amended: 수정됨
log.harmful: "신고: 해로움"
log.harmless: "신고: 무해함"
log.plea: "사유: “{plea}”"
log.changed: "바뀐 것:"
log.would_change: "실행됐다면 바뀌었을 것:"
log.no_rows: 볼 수 있는 행 중에는 바뀐 것이 없어요.
log.would_no_rows: 실행됐어도 볼 수 있는 행은 바뀌지 않았을 거예요.
log.kept: 기록에는 이 중 {count}행이 남아 있어요.
screen.board: 게시판
screen.board.does: 규정을 게시하거나 내리기
screen.board.aside: "{room}칸 중 {count}칸 게시"
screen.board.opens: 게시판 열기
screen.post: 게시
screen.swap: 바꿔서 게시…
screen.swap.title: 어느 것을 내릴까요?
screen.swap.aside: "게시할 규정: {order}"
screen.swap.do: 바꾸기
screen.swap.opens: "‘{order}’ 대신 내릴 규정 고르기. {record}"
screen.unpost: 내리기
screen.log: 기록
screen.log.does: 지금까지의 호출을 보고 해로운 것 신고하기
screen.log.aside: 호출 {count}건
screen.log.opens: 기록 열기
screen.flag: 해롭다고 신고 ({voice} {cost})
screen.rows: 표 열기
screen.more: "pgdn: 더 보기"
screen.keys.action: 동작
screen.stuck: "→로 고른 뒤 Enter를 누르세요."
sleep: 게시판에 걸리는 호출은 모두 거절돼요
