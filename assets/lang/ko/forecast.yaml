free: 비용 없음
voice: "{voice} {count}"
until: "{time}까지"
ends_day: "{day}이(가) 끝나요"
as_before: 그때 든 만큼 들어요
repeat: 전에 들은 대답을 또 듣게 돼요
citable: 새로운 건 없지만, 오늘은 이 일에 자기 이름을 대도 괜찮아할 거예요
unwilling: "{person}은(는) 지금은 안 하겠지만 이유는 말해 줄지도 몰라요"
unwilling.brief: 지금은 안 하지만 이유는 말할지도
torn: "{person}은(는) 망설이고 있어요"
torn.brief: 망설이는 중
willing: "{person}은(는) 해 볼 거예요"
willing.brief: 해 볼 거예요
believes: "{person}은(는) 믿을 거예요"
believes.brief: 믿을 거예요
if_backed: "{source}이(가) 맞다고 하면 {person}은(는) 믿을 거예요"
if_backed.brief: "{source}이(가) 맞다고 하면 믿어요"
nearly: "{person}은(는) 조금만 더 하면 믿어요 ({short} 부족)"
nearly.brief: 조금만 더 하면 믿어요 ({short} 부족)
nearly_backed: "{source}이(가) 맞다고 해도 {person}이(가) 믿기엔 조금 모자라요"
nearly_backed.brief: "{source}이(가) 맞다고 해도 조금 모자라요"
doubts: "{person}은(는) 아직 믿지 않을 거예요 ({short} 부족)"
doubts.brief: 아직 안 믿어요 ({short} 부족)
doubts_backed: "{source}이(가) 맞다고 해도 {person}은(는) 아직 믿지 않을 거예요"
doubts_backed.brief: "{source}이(가) 맞다고 해도 아직 안 믿어요"
foretold: "{person}은(는) 실제로 일어나야 믿을 거예요"
foretold.brief: 실제로 일어나야 믿어요
rise: "+{amount} {why}"
rises: "{first}, {next}"
warning: "{person}의 {suspicion}이(가) {before}에서 {after}(으)로 올라요 ({rises})."
warning_turns: "{person}의 {suspicion}이(가) {before}에서 {after}(으)로 올라요 ({rises}). {limit}부터는 {day}이(가) 다 갈 때까지 등을 돌려요."
