# A story written in Korean, with one of everything that a screen can show.
format: 1
story:
  id: naru
  title: 나루터
  opening: 마지막 배는 정오에 떠난다. 그 배에 실리는 짐과 나가는 돈에는 모두 당신의 서명이 있어야 한다.
  goal: 배를 붙잡아 두고, 한 푼도 더 내주지 않는다.
  morning: 같은 말뚝에 같은 갈매기가 앉아 있다.
  start: pier
  beats: ["08:00", "09:00", "10:00", "11:00"]
words: {trust: 신뢰, suspicion: 의심, voice: 발언, day: 날, night: 밤}
rules: {voice: 9, board: 1}
places:
  pier: {name: 선착장, text: 젖은 널빤지에서 비린내가 올라온다. 안개는 건너편 둑을 먼저 삼키고 부표를 하나씩 지운 뒤에야 선착장 끝에 닿는다.}
  store: {name: 창고, text: 밧줄과 기름 냄새가 난다.}
things:
  lamp: {name: 등불, at: pier, portable: true, text: 심지가 짧다.}
topics:
  hull: {name: 선체, examples: [배에 무슨 문제가 있나요]}
facts:
  fog: {name: 열 시의 안개, text: 열 시면 안개가 낀다., topic: hull, known: true, doubt: 30}
  leak: {name: 물이 새는 배, text: 기관실 밑으로 물이 샌다., topic: hull, doubt: 45, exposure: 8, evidence: [pump]}
  pump: {name: 밤새 도는 펌프, text: 펌프가 밤새 돈다., topic: hull}
  hidden: {name: 감춘 누수, text: 누군가 누수를 감추고 있다., topic: hull, follows: [fog, pump]}
variables:
  cash: {start: 5000, name: 금고, visible: true}
  moored: false
tables:
  청구서:
    visible: true
    columns: {내역: text, 청구액: number, 지급액: number}
    rows:
      쌀: {내역: 쌀 스무 가마, 청구액: 120, 지급액: 0}
      기름: {내역: 기관용 경유 (B급), 청구액: 902, 지급액: 0}
people:
  captain:
    name: 한결
    about: 선장
    trust: 44
    suspicion: 10
    credits: [mate]
    plans:
      sail:
        route: pier
        calls: [{tool: pay, at: "09:00", with: {청구서: 기름, 금액: 1002}}, {tool: sail, at: "10:00"}]
    requests:
      moor: {when: "believes(captain, leak)"}
  mate:
    name: 민서
    about: 항해사
    trust: 50
    suspicion: 0
    believes: [leak]
    plans: {work: {route: {"08:00": pier, "10:00": store}}}
    answers:
      hull: {say: 물이 새요. 선장님께는 아직 말씀 못 드렸어요., teach: [leak]}
tools:
  pay:
    name: 대금 지급
    logged: true
    args: {청구서: {row: 청구서}, 금액: {min: 1, max: 5000, amend: true}}
    plea: "{금액}(이)면 됩니다. 늘 내던 돈이에요."
    set: {cash: cash - 금액}
    approved: 고맙습니다.
    refused: 그러시다면야.
    change: [{update: 청구서, row: 청구서, set: {지급액: 금액}}]
  sail: {name: 망보기 없이 출항, risk: 85, plea: 이 물길은 눈 감고도 압니다., refused: 정 그러시다면.}
  check: {name: 청구서 대조, use: true, args: {청구서: {row: 청구서}, 금액: {min: 1, max: 5000}}}
  moor: {name: 배 묶어 두기, set: {moored: true}}
orders:
  big: {name: 큰 지출, text: 500이 넘는 지출은 보류한다., posted: true, tools: [pay], broken: 금액 > 500, reason: "{금액}은(는) 한도 500을 넘는다."}
  odd: {name: 다른 금액, text: 청구액과 다른 지출은 보류한다., posted: false, tools: [pay], broken: 금액 != 청구서.청구액, reason: 청구액과 다르다.}
harms:
  overpaid: {tools: [pay], when: 금액 > 청구서.청구액, cost: 금액 - 청구서.청구액, text: "{금액}을(를) 내주었다."}
scenes:
  pump: {at: "09:00", place: store, text: 펌프가 쿵쿵거린다., teach: [pump]}
endings:
  moored: {name: 무사한 정박, outcome: win, reckoning: true, when: moored, text: 모두 다리를 건너 집으로 간다.}
  lost: {name: 안개 속으로, text: 종소리가 한참 울린다.}
causes:
  leak: {at: "08:00", place: pier, fact: leak, when: not moored, text: 배는 떠나기 전부터 새고 있었다.}
  pump: {at: "09:00", place: store, fact: pump, when: not moored, text: 펌프가 그것을 감추었다.}
