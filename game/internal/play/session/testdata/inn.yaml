# A small game with people to talk to, for testing hearing through play.
format: 1
story: {id: inn, title: The Inn, opening: It rains., goal: Stay dry., start: bar, beats: [09:00, 10:00, 11:00, 12:00]}
places:
  bar: {name: the bar, text: "Dov is out in the yard, as ever."}
  yard: {name: the yard}
  loft: {name: the loft}
topics:
  roof: {name: the roof, examples: [who can mend the roof, are the slates sound]}
  beer: {name: the beer, examples: [how is the ale, what is on tap]}
  cellar: {name: the cellar, when: knows(rats)}
facts:
  leak: {name: the roof leaks, text: The roof leaks., topic: roof, examples: [rain comes through the roof]}
  rats: {name: the rats, text: There are rats.}
people:
  ann:
    name: Ann
    believes: [leak]
    plans: {work: {route: bar}}
    answers: {roof: {say: We are out of buckets., teach: [leak]}}
    lines: {chats: Mind the step.}
  cook: {name: Bea, plans: {work: {route: bar}}, requests: {pay: {}}}
  dov: {name: Dov, plans: {work: {route: yard}}}
  eli: {name: Eli, plans: {work: {route: {09:00: loft, 11:00: bar}}}}
tools:
  pay: {name: pay the brewer, args: {amount: {min: 1, max: 1000, samples: [10], amend: true}}}
orders:
  thrift: {tools: [pay], broken: amount > 100, reason: That is over 100., risk: high}
endings: {dry: {outcome: win, when: knows(rats), text: Dry.}, wet: {name: Wet, text: It still rains.}}
