too_small: "창이 너무 작아요: {width}×{height}. {least_width}×{least_height} 이상으로 키우거나 `countersign play --plain`을 쓰세요."
day: "{number}번째 {day}"
seed: 시드 {seed}
goal: 목표
quoted: "“{words}”"
begins: 수첩(ctrl+n)에 사실 {count}개가 적혀 있어요.
earlier: "↑ 이전 내용"
lines_above: "↑ {count}줄"
lines_below: "↓ {count}줄 더"
day_over: "{day}이(가) 다 갔어요."
waits: "{who}이(가) 서명을 기다려요."
waits.own: 내 호출에도 서명이 필요해요.
kept: "나중을 위해 남겨 둠: {line}"
hurried: 아직 실행하지 않았어요. 위의 행동을 읽고 enter를 누르세요.
not_reloaded: 다시 불러오지 못함
alone: 여기엔 아무도 없어요.
away: 다른 곳
checks: 수소문 {count}번
no_check: 수소문 소진
contrary: 등 돌림
