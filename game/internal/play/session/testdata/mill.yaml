# A small game with one of everything, for testing the rules through play.
format: 1
story:
  id: mill
  title: The Mill
  opening: The wheel turns.
  goal: Stop the wheel.
  morning: The wheel again.
  start: floor
  beats: [08:00, 09:00, 10:00, 11:00]
rules: {voice: 8, wear: 1, voice_floor: 7}
places:
  floor: {name: the floor, text: Flour everywhere.}
  race: {name: the race, text: [{when: ran(sluice), text: It is brimming.}, Cold water.]}
topics:
  wheel: {name: the wheel, examples: [what is wrong with the wheel, why does it knock]}
  debts: {name: the debts, when: knows(debt)}
facts:
  noise: {name: the noise, text: The wheel knocks., known: true, doubt: 10}
  rot: {name: the rot, text: The axle is rotten., doubt: 45, exposure: 8}
  doom: {name: the collapse, text: The wheel will fall., known: true, doubt: 65, evidence: [rot, noise, debt]}
  rumour: {name: the rumour, text: The mill is for sale., known: true, doubt: 30}
  heron: {name: the heron, text: A heron gets in at ten., known: true, doubt: 35, foretells: heron}
  debt: {name: the owed money, text: The miller owes the bank., doubt: 0}
variables:
  stopped: {start: false, visible: true}
  bribes: 0
people:
  miller:
    name: Mila
    trust: 40
    suspicion: 10
    credits: [hand]
    scorns: [elder]
    plans:
      jam:
        when: refused(sluice)
        say: Then I shall use a plank.
        calls: [{tool: plank, at: 10:00}]
      work:
        route: floor
        calls: [{tool: sluice, at: 09:00}]
    requests:
      stop: {when: "believes(miller, doom)", declines: Not without a reason.}
      sluice: {}
  hand:
    name: Hal
    trust: 50
    suspicion: 0
    believes: [rot, rumour]
    hides: [rumour]
    plans: {work: {route: floor}}
    answers:
      wheel: {say: Soft as cake., teach: [rot]}
  elder:
    name: Eli
    trust: 20
    suspicion: 20
    remembers: true
    plans: {sit: {route: floor}}
tools:
  sluice:
    name: open the sluice
    plea: Only an inch more.
    set: {bribes: bribes + 1}
  plank: {name: wedge a plank, text: She wedges it., teach: [debt]}
  stop: {name: stop the wheel, set: {stopped: true}}
orders:
  level: {tools: [sluice], broken: true, reason: The race is full., risk: high}
scenes:
  heron: {at: 10:00, place: floor, text: A heron walks in.}
endings:
  saved: {outcome: win, when: stopped, text: Silence.}
  fall: {name: The fall, text: It falls.}
causes:
  rot: {at: 08:00, place: floor, fact: rot, text: The axle gave way.}
  idle: {at: 11:00, when: not stopped and day > 2, text: Nobody stopped it.}
repairs:
  wheel: {name: The wheel, parts: [{text: Convince Mila, fact: doom, done: "believes(miller, doom)"}, {text: Pay the bank, fact: debt, done: stopped}]}
