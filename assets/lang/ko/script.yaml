too_long: 줄이 한도인 64 KiB를 넘어요
too_spoken: "{count}자예요. 한 번에 하는 말은 {limit}자까지예요"
unknown: "{verb}(이)라는 행동은 없어요. 행동 목록은 `help`로 보고, 자유로운 말은 `say 인물` 뒤에 적으세요"
misused: "이렇게 쓰세요: `{form}`"
