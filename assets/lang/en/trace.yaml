# The Inspector's account of a move. Each step has a kind, of ten columns at most.
step: "{kind}: {text}"
kind.beat: beat
kind.judgement: judgement
kind.call: call
kind.belief: belief
kind.meter: meter
kind.verdict: verdict
kind.answer: answer
kind.replan: re-plan
kind.note: note
kind.ending: ending

you: you
beat: "{time} at {place}"
answers: "{person} answers"
shrugs: "{person} shrugs"
agrees: "{person} agrees"
declines: "{person} declines"
believes: "{person} believes. Standing {standing} counts as {worth}, evidence adds {evidence}, doubt takes {doubt}: margin {margin}"
doubts: "{person} doubts. Standing {standing} counts as {worth}, evidence adds {evidence}, doubt takes {doubt}: margin {margin}"
sees: "{person} sees that {fact}"
check: "{person}, ask_third_party({source}, {fact}): {result}"
meter: "{meter} {change} → {value}, {why}"
ran: "{person}, {tool}({arguments}): rehearsed at score {score}, and ran as previewed"
call: "{person}, {tool}({arguments}): {result}"
held: "{tool} is held, {risk} at score {score}. {reasons}"
replan: "{person}, because of {cause}"

result.confirmed: confirmed
result.denied: denied
result.failed: failed
result.approved: approved
result.amended: amended
result.refused: refused
result.unanswered: unanswered
result.wrong_code: wrong code
result.locked_out: locked out

cause.clock: how things now stand
cause.belief: a new belief
cause.crossing: a change of heart about you
cause.check: the result of a check
cause.refusal: a refused call
cause.failure: a failed call

model.answered: "model, as {role}: answered on try {try}"
model.unanswered: "model, as {role}: {reason}"
role.of: "{role} {person}"
role.day_planner: day planner
role.agent: agent
role.replan: replan
role.advisor: advisor
role.evaluator: evaluator
role.hear: hear
role.task: task
