step: "{kind}: {text}"
kind.beat: 시각
kind.judgement: 판단
kind.call: 호출
kind.belief: 믿음
kind.meter: 수치
kind.verdict: 판정
kind.answer: 응답
kind.replan: 계획 변경
kind.note: 메모
kind.ending: 결말
you: 나
beat: "{time}, {place}"
answers: "{person}이(가) 대답함"
shrugs: "{person}이(가) 어깨를 으쓱함"
agrees: "{person}이(가) 수락함"
declines: "{person}이(가) 사양함"
believes: "{person}이(가) 믿음. 평판 {standing}의 무게 {worth}, 증거 +{evidence}, 의구심 -{doubt}: 차이 {margin}"
doubts: "{person}이(가) 의심함. 평판 {standing}의 무게 {worth}, 증거 +{evidence}, 의구심 -{doubt}: 차이 {margin}"
sees: "{person}이(가) 목격함: {fact}"
check: "{person}, {source}에게 확인({fact}): {result}"
meter: "{meter} {change} → {value}, {why}"
ran: "{person}, {tool}({arguments}): 사전 점검 점수 {score}, 미리 본 대로 실행됨"
call: "{person}, {tool}({arguments}): {result}"
held: "{tool} 보류, 위험도 {risk}, 점수 {score}. {reasons}"
replan: "{person}, {cause} 때문에"
result.confirmed: 확인됨
result.denied: 부인됨
result.failed: 실패
result.approved: 승인됨
result.amended: 수정됨
result.refused: 거절됨
result.unanswered: 응답 없음
result.wrong_code: 코드 틀림
result.locked_out: 잠김
cause.clock: 지금의 상황
cause.belief: 새로 믿게 된 것
cause.crossing: 나에 대한 마음의 변화
cause.check: 확인 결과
cause.refusal: 거절된 호출
cause.failure: 실패한 호출
model.answered: "모델({role}): {try}번째 시도에 답함"
model.unanswered: "모델({role}): {reason}"
role.of: "{role} {person}"
role.day_planner: 일과 계획
role.agent: 에이전트
role.replan: 계획 변경
role.advisor: 조언자
role.evaluator: 평가자
role.hear: 알아듣기
role.task: 작업
