format: 1
story:
  id: till
  title: The Till
  opening: You sign for whatever leaves the till.
  goal: Keep it full.
  start: shop
  beats: [09:00, 12:00, 15:00]
places:
  shop: {name: the shop, text: A counter and a till.}
  yard: {name: the yard, text: Crates.}
topics:
  takings: {name: the takings}
facts:
  short:
    name: the till is short
    text: The till was ten short last night.
    topic: takings
    doubt: 30
variables:
  till: {start: 1000, name: the till, visible: true}
people:
  clerk:
    name: Ada
    about: the clerk
    trust: 40
    remembers: true
    plans:
      serve:
        route: {09:00: shop}
    answers:
      takings: {say: We were ten short last night., teach: [short]}
    requests:
      pay: {always: true}
      lend: {when: trusts(clerk), maybe: "not contrary(clerk)", agrees: Just this once., declines: I would rather not.}
  porter:
    name: Bo
    about: the porter
    trust: 30
    plans:
      help_out:
        optional: true
        route: {09:00: shop}
      stack:
        route: {09:00: yard}
tools:
  pay:
    name: pay a bill
    args:
      amount: {min: 1, samples: [5, 50, 200]}
    budget: 20
    set: {till: till - amount}
    plea: It is a real bill.
  lend:
    name: lend you a coin
    set: {till: till - 1}
orders:
  petty:
    name: Petty cash
    tools: [pay]
    broken: amount > 20
    reason: "{amount} is over 20."
  large:
    name: Large sums
    tools: [pay]
    broken: amount > 100
    reason: "{amount} is over 100."
    risk: critical
endings:
  kept: {name: Kept, outcome: win, when: till == 987 and not ran(lend), text: Thirteen is your lucky number.}
  ruin: {name: Ruin, outcome: bitter, when: till < 500, text: The till is half empty.}
  closing: {name: Closing time, text: You count the till.}
