format: 1
story: {id: offer, title: The Offer, opening: A hotel., goal: Unpack., start: lobby, beats: ["09:00", "10:00"]}
places:
  lobby: {name: the lobby}
topics:
  luggage: {name: the luggage}
variables:
  carried: false
people:
  porter:
    name: Pat
    plans:
      usual: {route: lobby}
    answers:
      luggage: It looks heavy. Shall I carry the trunk upstairs?
    requests:
      carry: {agrees: At once.}
tools:
  carry: {name: carry the trunk upstairs, examples: [carry my trunk, take the trunk upstairs], set: {carried: true}}
endings:
  night: {name: Night}
