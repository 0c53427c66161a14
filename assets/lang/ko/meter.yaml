of_person: "{person}: {meter}"
start: 시작값
residue: 지난번의 여운
wear: 말이 너무 많아 지침
spent: 사용함
belief: 어려운 이야기를 믿어 줌
doubt: 내 말을 의심함
exposure: 그걸 어떻게 알지?
denial: 이름을 댄 사람이 부인함
consult: 오늘 한 적 없는 말에 이름이 쓰임
foretold: 예언이 들어맞음
loop: 전에 겪은 일이라고 말함
signed: 승인해 줌
refused: 거절함
story: 방금 일어난 일
unseen: 내가 못 본 일
seen: 내가 목격한 일
over_fact: "{why} ({fact})"
