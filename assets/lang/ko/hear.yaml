amount_missing: "{name}이(가) 빠졌어요. {example}처럼 숫자를 넣어 다시 말해 주세요."
amount_several: "{name}일 수 있는 숫자가 여럿이에요. {example}처럼 하나만 적어 주세요."
amount_unnamed: 어느 숫자가 {name}인지 모르겠어요. “{name} {example}”처럼 이름 뒤에 적어 주세요.
amount_unclear: "“{said}”은(는) {name}(으)로 분명하지 않아요. {example}처럼 정확한 숫자로 적어 주세요."
amount_fraction: "“{said}”은(는) 정수가 아니에요. {name}은(는) {example}처럼 정수로 적어 주세요."
amount_low: "“{said}”은(는) 너무 적어요. {name}은(는) {least} 이상이어야 해요."
amount_high: "“{said}”은(는) 너무 많아요. {name}은(는) {most} 이하여야 해요."
unsaid: "{name}이(가) 필요해요. 넣어서 다시 말해 주세요"
zero_group: "“{said}”은(는) 소수인지 정수인지 모호해요. {name}은(는) 앞에 0이 없는 정수로 적어 주세요"
row_missing: 어느 {name}인지 모르겠어요. `표`의 첫 칸에 나오는 이름을 적거나 `{argument}=이름`으로 적어 주세요.
row_unclear: "어느 {name}인지 모르겠어요. 하나만 적어 주세요. 비슷한 것: {keys}."
whereabouts: "{name}이(가) 어디 있는지 몰라요. 어디를 찾아볼까요?"
here_already: "{name}은(는) 이미 여기 있어요."
answer_first: 답을 기다리는 호출이 있어요. 분명히 승인하지 않으면 서명되지 않아요.
raise: "비용은 들지 않았어요. {name}에게 물을 수 있는 것: {topics}. 전부 보려면 `{name}와(과) 대화`."
raise_nothing: 비용은 들지 않았어요. {name}에게 꺼낼 이야기를 보려면 `{name}와(과) 대화`.
nothing_to_see: 읽은 것 말고는 더 볼 것이 없어요. 이곳의 모습은 `둘러보기`로 보세요
repeat_nothing: 반복할 행동이 없어요
repeat_costs: "`한 번 더`는 {voice}이(가) 들지 않는 행동만 반복해요. 정말 하려면 다시 입력하세요"
