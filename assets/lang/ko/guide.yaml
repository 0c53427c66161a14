title: 도움말
rules: 게임 방법
keys: 키
moves: 행동
marks: 기호
time: 시간
time.rule: 이동하거나 기다리면 시간이 흘러요. 사람들은 내가 보든 안 보든 자기 계획대로 움직여요.
speech: 대화
speech.rule: 묻기, 알리기, 부탁하기에는 시간이 들지 않지만 {voice}이(가) 하나 들어요. 다음 {day}에 다시 채워져요.
belief: 믿음
belief.rule: 사람들은 새로운 것을 믿게 되면 계획을 바꿔요. 내 말의 무게는 그 사람의 {trust}에서 {suspicion}을(를) 뺀 값이에요. 믿기 힘든 사실에는 그 사람이 이미 믿는 증거도 필요해요.
citing: 이름 대기
citing.rule: 상대가 신임하는 사람의 이름을 대면, 그 사람에게 수소문해 봐요(남은 횟수만큼). 맞다고 하면 큰 힘이 되고, 아니라고 하면 손해를 봐요.
foretelling: 예언
foretelling.rule: 곧 일어날 일을 미리 말해 보세요. 정말 일어나면 {trust}이(가) 크게 올라요.
signing: 서명
signing.rule: 규정을 어기는 호출은 내 서명을 기다려요. 승인하면 {trust}을(를) 얻어요. 거절하면 상대는 다른 길을 찾는데, 지켜볼 만할지도 몰라요.
afterwards: 그다음
afterwards.rule: 수첩은 남고, 사람들의 감정도 조금 남아요. 원인의 사슬에 있는 빈칸이 다음에 언제 어디를 살필지 알려 줘요.
key.type: 하고 싶은 말을 그대로 쓰세요. 행동과 비용이 아랫줄에 먼저 보여요
key.enter: 빈 줄에서 누르면 메뉴로 행동을 골라요. ←는 한 단계 뒤로
key.tab: 입력 자동 완성
key.up: 전에 입력한 줄
key.scroll: 장면 스크롤. 마우스 휠도 돼요
key.notebook: 수첩. `수첩`을 입력해도 돼요
key.tables: 이야기에 표가 있으면 표. `표`를 입력해도 돼요
key.why: 수치마다의 이유. `속마음`을 입력해도 돼요
key.help: 이 도움말
key.esc: 입력 지우기, 열린 것 닫기, 모델 그만 기다리기
key.menu: "게임 메뉴: 시나리오, 새로 시작, 언어, 모델. `메뉴`를 입력해도 돼요"
key.quit: 끝내기. 화면에서 본 행동은 모두 저장돼 있어요
mark.note: 수첩에 적히는 사실. 단서는 이것뿐이에요
mark.new: 처음 읽는 글. 나머지는 흐리게 보여요
mark.more: 때나 조건이 맞으면 이쪽에서 더 알아낼 것이 있어요
mark.meter: 수치가 효과를 내기 시작하는 지점
mark.figure: 수치의 변화와 그 이유
mark.call: 누군가 한 일
mark.rows: 행 앞에서, 호출이 그 행을 추가, 변경, 삭제한다는 뜻
mark.cell: 행 안에서, 호출 전과 후의 값
mark.notable: 행 앞에서, 위의 요약이 따로 센 행이라는 뜻
