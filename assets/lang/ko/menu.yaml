filter: 입력해서 찾기
place: "{at}/{total}"
no_match: 맞는 것이 없어요.
pick: "↓를 눌러 고르세요."
moves: 행동
nobody_here: 여기엔 아무도 없어요
no_voice: 남은 {voice} 없음
barred: 지금은 안 돼요. 이유 보기
none: 지금은 없어요
whom: 누구에게 {verb}
ask.does: 상대가 아는 것 알아내기
ask.none: 물어볼 것이 없어요
ask.topics: "{person}에게 물을 것"
ask.nothing_new: 새로운 것 없음
ask.nothing_yet: 상황이 바뀌기 전엔 새로운 것 없음
tell.does: 사실을 믿게 하기
tell.none: 새로 알릴 것이 없어요
tell.facts: "{person}에게 알릴 것"
tell.ways: "{person}에게 알리기: {fact}"
tell.doubted: 이미 의심받음
tell.foretell: "예언하기: {outlook}"
tell.own_word: 내 말만으로
tell.citing: "{person}의 이름을 대고"
tell.citing_loop: 반복을 겪었다고 밝히고
request.does: 남에게 일을 맡기기
request.none: 여기서는 부탁할 것이 없어요
request.tools: "{person}에게 부탁할 것"
use.does: 직접 하기
use.none: 여기서는 쓸 것이 없어요
argument: "{call}: {name}"
argument.number: 또는 숫자 입력
rows: 입력해서 {table} 검색
amend: "{name} 수정 (지금은 {value})"
amend.range: "{least}부터 {most}까지의 정수."
amend.number: 숫자 입력
go.does: 다른 곳으로
go.none: 달리 갈 곳이 없어요
go.places: 갈 곳
go.seen: "{time}에 거기서 {people}을(를) 봤어요"
wait.does: 여기서 지켜보기
until: 시각까지 기다리기
until.does: 나중 시각까지
until.none: "{day}이(가) 거의 다 갔어요"
until.time: "{time}까지"
again.does: 지난 {day} 되풀이하기
again.none: 되풀이할 지난 {day}이(가) 없어요
again.days: 되풀이
again.day: "{when} 되풀이"
again.differs: 달라지는 데까지
sleep.does: "{night}(으)로 건너뛰기"
notebook.does: 지금까지 알아낸 모든 것
why.does: 수치마다의 이유
hint: 힌트
hint.does: 살짝 귀띔. 거듭하면 답을 알려 줘요
look: 둘러보기
look.does: 여기가 어디고 누가 있는지
help.does: 키, 행동, 규칙
game: 게임
game.does: 다른 시나리오, 언어, 모델, 끝내기
back: 돌아가기
quit: 끝내기
quit.saved: 게임은 저장돼 있어요
quit.unsaved: 파일 감시 중에는 저장되지 않아요
games: 시나리오 바꾸기
games.does: 또는 다른 게임 이어 하기
games.title: 플레이
games.busy: 찾는 중
games.failed: 목록을 읽지 못함
open.busy: 여는 중
open.failed: 열지 못함
afresh: 새로 시작
afresh.does: 빈 수첩으로
afresh.title: "{title} 새로 시작"
afresh.no: 아니요, 계속할래요
afresh.yes: 네, 처음부터
afresh.kept: 이 게임은 ‘시나리오 바꾸기’에 남아요
model: 모델 고르기
model.now: "지금: {model}"
model.about: 언어 모델이 인물을 연기할 수 있어요. Ollama에 어떤 모델이 있는지 물어봐요. 모델 없이도 게임은 온전해요.
model.busy: Ollama에 묻는 중
model.title: 모델
model.none: 없음
model.in_use: 사용 중
model.empty: Ollama에 아직 모델이 없어요. `ollama pull {model}` 명령으로 받으세요.
model.choosing: 고르는 중
model.forgotten: 골랐지만 기억하지 못함
model.chosen: 이제 {model}이(가) 인물을 연기해요.
model.chosen.none: 이제 인물들은 쓰인 대사로 말해요.
undo.does: 직전 행동
talk.title: "{person}에게 무슨 이야기를 꺼낼까요?"
debrief: 돌아보기
debrief.does: 오간 말, 서명한 것, 놓친 것
afresh.unaided: 네, 도움 없이
afresh.unaided.does: 예측, 점검표, 자동 결론 없이
afresh.aided: 네, 예측과 점검표를 켜고
language: 언어
language.locale: 로캘에 맞추기
