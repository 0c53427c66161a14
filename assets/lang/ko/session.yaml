advisor: 조언자
held_back: 생각을 고쳐먹어요.
voice_spent: "{voice}이(가) 바닥나서 묻거나 알리거나 부탁할 수 없어요. 이동, 기다리기, 잠자기와 보류된 호출에 답하기는 할 수 있어요."
heard_as: "이렇게 알아들었어요: {move}"
dropped: 하지 않았어요. 비용도 들지 않았어요.
not_understood: 알아듣지 못했어요. 비용은 들지 않았어요
unsure: 알아듣지 못했어요. 비용은 들지 않았어요. 이 중에서 번호를 고르거나 다르게 말해 보세요.
did_you_mean: "혹시 이건가요: {move}"
move_problem: "{move}: {problem}"
not_reloaded: "다시 불러오지 못했어요. 마지막 정상 버전으로 계속 플레이해요.\n{cause}"
forecast: "{move} ({cost})."
forecast.outlook: "{move} ({cost}, {outlook})."
forecast.barred: "{move} ({problem})."
group: "{moves} ({count}개 중 선택)."
group.person: "{person}에게 {verb}"
group.rest: 나머지
rejected: "할 수 없음: {reason}"
