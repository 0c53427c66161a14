ghost: 하고 싶은 말을 쓰거나, enter를 눌러 고르세요
ghost.read_on: enter를 눌러 계속 읽기
unsure: 무슨 뜻인지 아직 모르겠어요.
unsure.next: "Enter를 누르면 비슷한 행동을 보여 줘요:"
free: "{move} · 비용 없음"
small_talk: 잡담으로는 아무것도 바뀌지 않아요
backfire: "{outlook}. 역효과가 날 수 있어요"
opens.quit: 게임 끝내기
opens.menu: 게임 메뉴 열기
opens.notes: 수첩 열기
opens.why: 수치마다의 이유 보기
opens.help: 키, 행동, 규칙 보기
opens.moves: 모든 행동에서 고르기
doing.ready: 준비 중
doing.hear: 듣는 중
doing.move: 진행 중
doing.reload: 다시 불러오는 중
thinking: "{name}이(가) 생각 중… {seconds}초"
thinking.model: 모델이 생각 중… {seconds}초
key.stop: 중단
key.skip: 쓰인 대사로 넘기기
line_problem: "“{line}”: {problem}."
not_played: "실행하지 않았어요: {reason}."
not_done: "하지 못했어요: {move}.\n{cause}"
not_reloaded.title: 다시 불러오지 못함
not_reloaded: "마지막 정상 버전으로 계속 플레이해요.\n\n{cause}"
nearest.title: 혹시 이건가요
nearest.about: "↓로 고르세요. 다르게 입력하거나 ←를 눌러 고쳐도 돼요."
nearest.chat: "{name}와(과) 잡담만 하기"
nearest.none: 이 중에 없음
nearest.barred: 지금은 안 됨
nearest.details: 자세한 것은 다음에 정해요.
advisor.title: 조언자
advisor.before: "잠깐: {move}"
advisor.no: 그만두기
advisor.yes: 그래도 하기
