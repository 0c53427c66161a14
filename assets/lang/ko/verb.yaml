go.form: go 장소
go.help: “…로 가기” 시간이 한 칸 흘러요
go.menu: 이동
go.label: "{place}(으)로 가기"
go.told: "{place}(으)로 간다."
wait.form: wait [until 시각]
wait.help: “기다리기” 호출이 보류되면 멈춰요
wait.menu: 기다리기
wait.label: 기다리기
wait.told: 기다린다.
wait.until.label: "{time}까지 기다리기"
wait.until.told: "{time}까지 기다린다."
ask.form: ask 인물 about 주제
ask.help: “…에 대해 알려 줘” 내키는 만큼 말해 줘요
ask.menu: 묻기
ask.label: "{person}에게 {topic} 이야기 묻기"
ask.told: "{person}에게 {topic} 이야기를 꺼낸다."
tell.form: tell 인물 사실 [citing 인물|loop]
tell.help: “인물, …예요” 상대가 믿거나 의심해요
tell.menu: 알리기
tell.label: "{person}에게 알리기: {fact}"
tell.told: "{person}에게 알린다: {fact}."
tell.loop.label: "반복을 겪었다며 {person}에게 알리기: {fact}"
tell.loop.told: "반복을 겪었다며 {person}에게 알린다: {fact}."
tell.citing.label: "{source}의 이름을 대고 {person}에게 알리기: {fact}"
tell.citing.told: "{source}의 이름을 대고 {person}에게 알린다: {fact}."
request.form: request 인물 도구 [인자=값…]
request.help: “… 주세요” 해 주거나, 안 되는 이유를 말해요
request.menu: 부탁하기
request.label: "{person}에게 부탁: {call}"
request.told: "{person}에게 부탁한다: {call}."
say.form: say 인물 할말
say.help: 자유롭게 한 말을 위의 행동 중 하나로 알아들어요
say.menu: 말하기
say.label: "{person}와(과) 잡담하기"
say.told: "{person}와(과) 잡담을 나눈다."
use.form: use 도구 [인자=값…]
use.help: “…하기” 직접 해요
use.menu: 사용
use.label: "{call}"
use.told: "직접 나선다: {call}."
approve.form: approve [확인어]
approve.help: “승인” 기다리는 호출에 서명해요
approve.menu: 승인
approve.label: 승인
approve.word.label: 승인 {word}
refuse.form: refuse
refuse.help: “거절” 기다리는 호출을 막아요
refuse.menu: 거절
refuse.label: 거절
amend.form: amend 인자=값…
amend.help: “…으로 수정” 고친 호출을 서명 전에 보여 줘요
amend.menu: 수정
amend.call.label: "호출 수정: {call}"
amend.label: 호출 수정 ({arguments})
question.form: question [할말]
question.help: “왜?” 호출한 쪽에 이유를 물어요
question.menu: 질문
question.label: 이유 묻기
question.told: 이유를 묻는다.
question.words.told: "질문한다: “{words}”"
sleep.form: sleep
sleep.help: “잠자기” 끝으로 건너뛰고, 서명할 호출은 거절해요
sleep.menu: 잠자기
sleep.label: 잠자기
sleep.told: 잠을 잔다.
again.form: again [day 번호] [until 시각]
again.help: “어제처럼” 지난날의 행동을 되풀이해요
again.menu: 되풀이
again.label: 되풀이
again.until.label: "{time}까지 되풀이"
again.day.label: "{day}일차 되풀이"
again.day.until.label: "{day}일차를 {time}까지 되풀이"
call: "{tool} ({arguments})"
argument: "{name} {value}"
undo.form: undo
undo.help: “되돌리기” 아무것도 알아내지 못한 행동을 물러요
undo.menu: 무르기
undo.label: 직전 행동 무르기
