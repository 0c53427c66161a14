# Every way to handle a thing, leave a place and draw a conclusion.
format: 1
story: {id: things, title: The Vault, opening: Morning., goal: Find the thief., start: hall, beats: [08:00, 09:00, 10:00, 11:00]}
places:
  hall:
    name: the hall
    text: A hall.
    scenery:
      door: Oak.
      clock: {text: It stopped at nine., teach: stopped, topic: time}
    exits:
      north: {to: study, beat: false}
      down: {to: vault, when: has(key), otherwise: The trap is locked.}
  study:
    name: the study
    text: A study.
    scenery: {door: Pine.}
    exits: {south: {to: hall, beat: false}}
  vault:
    name: the crypt
    dark: not has(lamp)
    text: Cold air.
    exits: {up: hall}
topics:
  time: {examples: [read the clock]}
  fault: {examples: [take the blame, show me the email]}
variables: {drips: 0, stamped: false}
things:
  box: {examples: [furniture], at: study, holds: in, text: Tin.}
  key: {name: the iron key, at: away, portable: true, text: Rusty.}
  copy: {name: the brass key, examples: [spare], at: box, portable: true, text: Bright.}
  lamp:
    at: study
    portable: true
    text: It burns.
    take: {when: "not knows(stopped)", stops: true, text: You have no use for it yet.}
    drop: {text: It gutters., suspicion: {ann: 1}}
  hat: {at: hall, wearable: true, text: Felt., take: {when: trust(ann) < 36, trust: {ann: 1}}}
  ring: {at: ann, text: Gold.}
  desk:
    at: study
    voice: 1
    examples: [furniture]
    text: A desk.
    examine: {when: "lies(key, away)", text: A key falls out., move: {key: study}}
  glove: {at: vault, portable: true, text: It is the butler's., teach: glove, proves: [glove]}
  email: {at: carried, text: A printout., proves: [late]}
facts:
  stopped: {name: the clock stopped, text: The clock stopped at nine.}
  glove: {name: a glove in the vault, text: The butler's glove is below.}
  rain: {text: It rained., known: true}
  late: {text: The post was late., known: true}
  rota: {text: The butler winds the clock.}
  hour: {text: It is early.}
  wet: {text: It is a wet morning., follows: [hour, rain]}
  butler:
    name: the butler did it
    text: The butler is the thief.
    doubt: 40
    evidence: [glove]
    follows: [[stopped, glove], [rota, glove, rain]]
    deduced: It comes to you.
people:
  ann:
    name: Ann
    plans: {stay: {route: hall}}
    answers: {time: {say: Early yet., teach: hour}}
    shown:
      key: {say: That is the butler's., teach: rota}
tools:
  stamp:
    use: true
    args: {what: {things: [email, glove]}}
    set: {stamped: what == glove}
scenes:
  drip: {place: vault, repeats: true, text: Drip., set: {drips: "min(drips + 1, 9)"}}
endings:
  solved: {outcome: win, early: true, when: "believes(ann, butler)"}
  drowned: {outcome: loss, early: true, when: drips == 9}
  dusk: {}
