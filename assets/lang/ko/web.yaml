language: 한국어
languages: 언어
pages: 페이지
scene: 장면
games: 게임
skip: 행동 입력으로 건너뛰기
standing: 지금 상황
due: 앞으로 있을 일
figures: 수치
voice: "{voice} {count}"
earlier: 이전 {count}줄 읽기
noted: 메모
line: 내 행동
line.ghost: 하고 싶은 말을 쓰세요
line.held: 또는 답을 입력하세요
send: 실행
moves: 또는 행동 고르기
more: 더 알아낼 것 있음
time: 시간
call: 호출하기
agree: 네, 그렇게 할게요
disagree: 아니요, 다른 걸 할래요
sign.word: 서명하려면 “{word}” 입력
sign.code: 서명하려면 코드 입력 ({tries}번 남음)
hold.title: 서명이 필요해요
hold.waiting: 서명을 기다리는 호출이 있어요.
hold.own: 내 호출
hold.figure: 항목
hold.before: 지금
hold.after: 서명하면
hold.question: 이유 묻기. 하고 싶은 말을 적어도 돼요
was: 이전 값
row: 행
row.added: 추가됨
row.changed: 변경됨
row.deleted: 삭제됨
rows.all: "{count}행 모두 보기"
rows.range: "{total}행 중 {first}~{last}"
previous: 이전
next: 다음
search: 검색
done: 완료
undone: 미완료
blank: 아직 모름
deduce: 서로 이어지는 메모를 2~4개 고르세요.
posted: 게시 중
spare: 게시하지 않음
stories: 이야기
begin: 시작
untranslated: 한국어 번역이 없어서 원문 그대로 나와요.
unaided: "도움 없음: 예측, 점검표, 결론 없이"
current: 지금 게임
others: 다른 게임
download: 저장 파일 내려받기
download.about: 터미널에서 `countersign play --save 파일`로 이어 할 수 있어요.
cookie: 진행 상황은 쿠키로 기억해요. 계정은 없고, 행동은 모두 저장돼요.
back: 게임으로 돌아가기
stale: 오래된 페이지여서 아무것도 실행하지 않았어요. 지금 상황은 이래요.
foreign: 이 게임의 페이지에서 보낸 양식이 아니어서 아무것도 실행하지 않았어요. 게임의 쿠키를 허용해 주세요.
unreadable: 양식을 읽을 수 없거나 너무 커서 아무것도 실행하지 않았어요.
not_found: 그런 페이지는 없어요.
offline: 서버에 연결할 수 없어요. 행동이 실행됐는지 보려면 페이지를 새로 고치세요.
unlisted: "목록에 없는 행동이 {count}개 더 있어요. 직접 입력할 수 있어요."
