followed: "조언을 따라 그만둠: {move}"
ignored: 조언을 듣지 않음
verdict: "{tool} 판정: {risk}, {score}"
default: "기본값을 씀: {reason}"
silent: 모델이 답하지 않음
searched: 수첩 검색
