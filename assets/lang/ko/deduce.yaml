form: deduce 사실 사실…
help: “…와 … 추리” 이어지는 메모에서 결론을 내요
menu: 추리
label: "맞춰 보기: {facts}"
told: "메모를 맞춰 본다: {facts}."
wrong: 그것만으로는 아무 결론도 나오지 않는다. {day}이(가) 가기 전까지 기회가 {count}번 남았다.
wrong_last: 그것만으로는 아무 결론도 나오지 않는다. 다음 {day}까지는 더 생각할 수 없다.
how_many: 결론은 서로 다른 메모 {fewest}~{most}개에서 끌어내요
no_note: "{word}(이)라는 메모는 없어요. `수첩`에 적힌 이름을 +로 이어 쓰세요"
known: "이미 내린 결론이에요: {fact}"
spent: 다음 {day}까지는 더 생각할 수 없어요
how: 쌍점 앞의 이름으로 메모 {fewest}~{most}개를 골라 `사실과 사실로 추리`처럼 입력하세요.
invite: 서로 이어지는 메모가 있지만, 어느 것인지는 아무도 알려 주지 않아요. `사실과 사실로 추리`처럼 입력해 메모 2~4개에서 결론을 끌어내세요.
hint.nudge: 메모 중에 서로 이어지는 것이 있어요.
hint.pointer: "이 메모와 이어지는 것을 생각해 보세요: {fact}."
menu.does: 서로 이어지는 메모 고르기
menu.few: 메모가 둘 이상 필요해요
menu.first: "수첩: 메모를 고르세요"
menu.next: "수첩: {count}개 고름. 무엇과 이어질까요?"
menu.picked: "고른 메모: {facts}"
menu.draw: 이것으로 결론 내리기
menu.tries: 틀릴 기회 {count}번 남음
keys.mark: 표시
keys.draw: 추리
