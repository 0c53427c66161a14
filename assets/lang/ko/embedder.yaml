outage: "당분간 듣기 모델 없이 말을 알아들어요: {cause}."
learning: 예문 임베딩 중 {bar} {done}/{total}
changed: "{server}에서 그 이름의 모델이 바뀌어 예문을 다시 임베딩해요"
unusable: "{server}이(가) 쓸 수 없는 벡터를 보냈어요. --hear-model이 임베딩 모델인지 확인하세요"
refused: "{server}이(가) 그 모델로 임베딩하기를 거부했어요 (HTTP {status}). --hear-model이 임베딩 모델인지 확인하세요"
slow: "{server}이(가) 제때 답하지 않았어요. 더 작은 --hear-model을 고르세요"
too_many: 이 이야기는 예문이 너무 많아 그 모델로 임베딩할 수 없어요
menu: 듣기 모델
menu.about: 작가가 쓴 것과 다르게 말해도 뜻을 알아듣게 도와줘요. 고르면 켜거나 꺼요.
menu.on: "{model}, 켜짐"
menu.off: "{model}, 꺼짐"
menu.away: "{model}, 응답 없음"
menu.learning: "{model}, 예문 {done}/{total}"
doctor: 듣기
doctor.cache: 캐시
doctor.none: 모델 없이 말을 알아들어요. `ollama pull {model}` 뒤에 `--hear-model {model}` 옵션을 주면 도움이 돼요
doctor.answered: "{model}이(가) 한 줄을 {ms} ms 만에 숫자 {size}개로 임베딩했어요"
