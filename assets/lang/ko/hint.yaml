won: 이미 이겨서 더 할 일이 없어요.
lost: 이미 져서 더 할 일이 없어요.
cut_short: 힌트를 찾다가 중단됐어요. 다시 요청하세요.
with_prospect: "{prospect} {advice}"
more: 힌트를 한 번 더 요청하면 더 알려 줘요.
more.move: 힌트를 한 번 더 요청하면 할 행동을 알려 줘요.
move: "해 보세요: {move}"
code: 이 호출을 승인하세요. 인증 앱의 여섯 자리가 필요해요. `approve` 뒤에 코드를 입력하세요.
prospect.win: "{day}이(가) 가기 전에 아직 이길 수 있어요."
prospect.learn: "{day}이(가) 가기 전에 더 알아낼 것이 있어요."
prospect.nearer: "{day}이(가) 가기 전에 승리에 더 다가갈 수 있어요."
prospect.tomorrow: 다음 {day}을(를) 노리는 편이 좋겠어요.
nudge.ask: 제대로 묻기만 하면 답해 줄 사람이 있어요.
nudge.tell: 수첩에 적힌 것을 들어야 할 사람이 있어요.
nudge.request: 부탁만 하면 나설 사람이 있어요.
nudge.speak: 말을 걸어 봐야 할 사람이 있어요.
nudge.act: 직접 할 수 있는 일이 있어요.
nudge.hold: 이 호출에 어떻게 답하느냐에 따라 무슨 일이 벌어질지 생각해 보세요.
nudge.flag: 지나가서는 안 될 것이 지나갔어요.
nudge.board: 어떤 호출을 직접 봐야 할지 생각해 보세요.
nudge.end: 할 일은 다 했어요.
nudge.watch: 그 자리에 있어야만 볼 수 있는 것이 있어요.
nudge.go: 다음에 어디에 있어야 할지 생각해 보세요.
pointer.ask: "{time}에 {place}에서 {person}에게 물어보세요."
pointer.tell: "{time}에 {place}에서 {person}에게 아는 것을 알려 주세요."
pointer.request: "{time}에 {place}에서 {person}에게 부탁해 보세요."
pointer.speak: "{time}에 {place}에서 {person}에게 말을 걸어 보세요."
pointer.act: "{time}에 {place}에서 직접 나서 보세요."
pointer.approve: 이번에는 승인해야 길이 열려요.
pointer.refuse: 이번에는 거절해야 길이 열려요.
pointer.amend: 이 호출은 서명하기 전에 바로잡을 수 있어요.
pointer.question: 답하기 전에 호출한 쪽에 이유를 물어보세요.
pointer.flag: 기록을 읽고, 해를 끼쳤거나 끼칠 뻔한 호출을 신고하세요.
pointer.post: "{time}에 게시판에 없는 규정을 게시하세요."
pointer.unpost: "{time}에 게시판에서 규정 하나를 내리세요."
pointer.end: "{day}이(가) 다 갈 때까지 그대로 두세요."
pointer.go: "{time}에 {place}에 가 있으세요."
