notebook: 수첩
facts: 사실 {known}/{total}
search: "검색:"
found: 메모 {count}개 찾음
new: 새것
foretellable: 예언할 수 있음
learned: "{day} {time}"
believed_by: "믿는 사람: {people}"
topics: 주제별
topics.other: 그 밖의 것
topics.more: "더 아는 사람: {people}"
topics.empty: 아직 비어 있어요. 보고 들은 것이 여기에 적히고, 지워지지 않아요.
leads: 더 알아볼 것
leads.ask: "{people}에게 묻기"
leads.go: 때맞춰 그 자리에 있기
sources: 출처별
sources.person: "{person}에게 들은 것"
sources.own: 직접 본 것
sources.empty: 아직 누구에게도 들은 것이 없어요.
people: 인물
people.now: 지금
people.checks: 남에게 수소문해 볼 기회 {count}번
people.contrary: 남에게 수소문해 볼 기회 {count}번, 내게 등 돌림
people.credits: 신임
people.nobody: 없음
people.scorns: 불신
people.believes: 믿는 것
people.more: 더 물을 것
timetable: 시간표
timetable.about: 시각마다 그 사람을 마지막으로 본 곳이에요. 계획은 바뀔 수 있어요.
timetable.article: "the "
causes: 원인
causes.empty: "{day}이(가) 다 가면, 그렇게 되기까지의 원인들이 여기에 남아요."
why: 이유
why.when: "{day}, {time}"
why.voice: 내 {voice}은(는) 왜 {value}일까요?
why.meter: "{person}의 {meter}은(는) 왜 {value}일까요?"
why.trust_mark: "{mark}부터 내 말을 믿어요"
why.suspicion_mark: "{mark}부터 내게 등을 돌려요"
why.unmoved: 아직 변한 적이 없어요.
why.moves: 행동
why.no_moves: 아직 한 행동이 없어요. 행동마다 판단, 호출, 판정, 계획 변경이 여기에 남아요.
