examine.form: examine 물건
examine.help: “… 살펴보기” 자세히 들여다봐요
examine.menu: 살펴보기
examine.label: "{thing} 살펴보기"
examine.told: "{thing}을(를) 살펴본다."
grope.label: 어둠 속 더듬기
grope.told: 어둠 속을 더듬어 보지만 아무것도 알 수 없다.
take.form: take 물건
take.help: “… 집기” 챙겨서 들고 다녀요
take.menu: 집기
take.label: "{thing} 집기"
take.told: "{thing}을(를) 집는다."
drop.form: drop 물건
drop.help: “… 내려놓기” 여기에 두고 가요
drop.menu: 내려놓기
drop.label: "{thing} 내려놓기"
drop.told: "{thing}을(를) 내려놓는다."
put.form: put 물건 on 물건
put.help: “…을 …에 놓기” 위에 놓거나 안에 넣어요
put.menu: 놓기
put.on.label: "{thing}을(를) {holder}에 놓기"
put.on.told: "{thing}을(를) {holder}에 놓는다."
put.in.label: "{thing}을(를) {holder}에 넣기"
put.in.told: "{thing}을(를) {holder}에 넣는다."
wear.form: wear 물건
wear.help: “… 입기” 몸에 걸쳐요
wear.menu: 착용
wear.label: "{thing} 착용하기"
wear.told: "{thing}을(를) 착용한다."
remove.form: remove 물건
remove.help: “… 벗기” 걸친 것을 벗어요
remove.menu: 벗기
remove.label: "{thing} 벗기"
remove.told: "{thing}을(를) 벗는다."
show.form: show 물건 to 인물
show.help: “…을 …에게 보여 주기” 보고 생각을 말해 줘요
show.menu: 보여 주기
show.label: "{person}에게 {thing} 보여 주기"
show.told: "{person}에게 {thing}을(를) 보여 준다."
stopped: "{move}을(를) 하려고 한다."
lies: "{thing}이(가) 보인다."
lies_on: "{holder} 위에 {thing}이(가) 보인다."
lies_in: "{holder} 안에 {thing}이(가) 보인다."
inventory.form: inventory
inventory.help: “소지품” 가진 물건
carrying: "{things}을(를) 가지고 있다."
wearing: "{things}을(를) 착용하고 있다."
empty_handed: 가진 것이 없다.
too_dark: 너무 어두워서 보이지 않아요
unseen: 여기에 {word}은(는) 보이지 않아요
examine_what: 무엇을 살펴볼지 `물건 살펴보기`처럼 적으세요
which: "해당하는 것이 여럿이에요: {things}"
not_worn: "{thing}을(를) 착용하고 있지 않아요"
worn_already: "{thing}은(는) 이미 착용하고 있어요"
unwearable: "{thing}은(는) 착용할 수 없어요"
held_already: "{thing}은(는) 이미 가지고 있어요"
not_held: "{thing}을(를) 가지고 있지 않아요"
kept: "{thing}은(는) 내놓을 수 없어요"
theirs: "{thing}은(는) {person}이(가) 가지고 있어요"
fixed: "{thing}은(는) 옮길 수 없어요"
no_holder: "{thing}에는 아무것도 놓거나 넣을 수 없어요"
hint.nudge: 자세히 살펴볼 만한 것이 있어요.
hint.pointer: "{time}에 {place}에 있는 것을 자세히 살펴보세요."
menu: 물건
menu.does: 여기 있거나 가진 물건 살펴보기
menu.none: 보이는 것이 없어요
menu.which: 어느 물건인가요?
menu.carried: 소지
menu.worn: 착용
side.carried: 소지품
side.here: 보이는 것
side.worn: "{thing} (착용)"
