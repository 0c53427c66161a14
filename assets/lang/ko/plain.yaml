welcome: 할 일을 하고 싶은 말로 적으세요. `행동 목록`, `도움말`, `끝내기`도 입력할 수 있어요.
help: "끝내기: 게임 끝내기\n그 밖의 말은 이 행동 중 하나로 알아듣고, 비용이 들기 전에 먼저 확인해요."
not_done: "하지 않았어요: {reason}."
choice: "{number}. {choice}"
choose: 번호를 입력해 고르거나, 다른 말을 입력하세요.
ending: "결말: {ending}"
chain: "이렇게 되기까지:"
lost: 끝. {day}번째 {day_word}에 졌어요. 사실 {count}개 중 {known}개를 알아냈어요. 플레이해 주셔서 고마워요.
won: 끝. {day}번째 {day_word}에 이겼어요. 사실 {count}개 중 {known}개를 알아냈어요. 플레이해 주셔서 고마워요.
prompt.move: "{time}, {voice_word} {voice}"
prompt.answer: 승인 또는 거절
prompt.consent: 하려면 Enter, 아니면 아니요
prompt.signature: 서명할까요, 네 또는 아니요
prompt.advice: 그래도 할까요, 네 또는 아니요
prompt.won: 끝
arrow: "에서 "
arrow_sum: ", 그 결과 "
blank: "(아직 모름)"
not_made: "행동을 실행하지 못했어요: {cause}"
too_long: 한 줄이 한도인 64 KiB를 넘었어요. 한 줄에 행동 하나씩 입력하세요
