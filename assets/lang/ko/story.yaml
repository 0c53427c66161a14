tip: 귀띔
tip.again: "“어제처럼”은 지난 {day}의 행동을 되풀이하고, “어제처럼 {time}까지”는 그 시각에 멈춰요."
stayed: 남은 것
kept: "수첩: 사실 {total}개 중 {known}개"
kept.foretellable: "수첩: 사실 {total}개 중 {known}개, 그중 {count}개는 예언할 수 있어요"
night: "{number}번째 {night}"
night.bitter: "{number}번째 {night} · 씁쓸한 결말"
learned: 새로 안 것
learned.count: 사실 {count}개
learned.nothing: 없어요. + 표시가 있는 곳에 가 보거나, 요청에 다르게 답하거나, 힌트를 보세요.
stays: 남는 것
stays.notebook: 사실 {total}개 중 {known}개가 적힌 수첩, 그리고 사람들이 내게 품은 감정 조금.
chain: 이렇게 되기까지
chain.known: 밝혀낸 원인 {known}/{count}
chain.blank: 빈칸은 지금 아는 것을 가지고 그 시각, 그곳에서 알아낼 일이에요.
end: 끝
end.lost: "{when}에 졌어요."
end.won: "{when}에 이겼어요. {voice}은(는) {left} 남았어요."
end.learned: 사실 {count}개 중 {known}개를 알아냈어요.
end.seen: "본 결말: {endings}"
end.thanks: 플레이해 주셔서 고마워요.
