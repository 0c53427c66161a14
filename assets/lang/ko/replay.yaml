heading: "{step}/{last}단계, {day}일차: {move}"
opening: 도입부
typed: "입력: {line}"
hash: "해시: {hash}"
inspector: 분석
inspector.plain: "분석:"
meters: 이 단계 뒤의 수치
meter: "{person}의 {meter}: {value}"
own_meter: "내 {meter}: {value}"
secrets: 비밀
keys: "←→ 단계  [ ] 날  0-9 이동  / 찾기  ↑↓ 스크롤  Home End  s 비밀  q 끝내기"
keys.number: Enter는 {number}단계로, d는 {number}일차로, Esc는 취소
more: 더 보기 ↓
too_small: "너무 작아요: {width}×{height} 필요"
heading.watched: 작가용 게임. {heading}
secrets.plain: "비밀:"
find.empty: 찾을 말, 인물, 도구, `hold`, 조건 중 하나를 적으세요
find.unreadable: "{cause}. 글자 그대로 찾으려면 \"따옴표\"로 감싸세요"
find.holds: 호출이 보류된 단계
find.person: "{id}이(가) 나오는 단계"
find.tool: "{id} 호출이 있는 단계"
find.words: "\"{words}\"이(가) 들어 있는 단계"
find.condition: "{condition} 조건이 참이 되는 단계"
find.at_dusk: 해 질 녘에는 참이었고, 아침에는 아니에요.
find.found: "{sought}: {count}"
find.more: "생략: {count}. --json으로는 전부 나와요."
find.hint: 찾을 말, 인물, 도구, hold 또는 조건
find.busy: "{step}/{last}단계 찾는 중. Esc로 중단"
find.match: "{number}/{count}  n 다음  N 이전  ·  {sought}"
find.line: "찾음: {detail}"
