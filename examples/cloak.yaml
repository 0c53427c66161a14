# Cloak of Darkness: Roger Firth's three-room specification, by which systems for
# interactive fiction are compared. The words are this project's own.
#
#   countersign play examples/cloak.yaml
format: 1
story:
  id: cloak
  title: Cloak of Darkness
  opening: |
    The rain has been coming sideways since the tram stop, and the opera house is the only door in the square
    with a light behind it. You shoulder through. Nobody asks for your ticket, because there is nobody to ask.
  goal: Someone has left you a message. Find it, and read it.
  morning: The rain, the square, the door. You seem to have done this before.
  start: foyer
  beats: ["19:00", "19:30", "20:00", "20:30", "21:00", "21:30"]

places:
  foyer:
    name: the foyer
    text: |
      An acre of crimson carpet under three chandeliers, all lit for no one. The bar is south, and a narrow
      door stands open to the west. The street is behind you, north.
    scenery:
      carpet: Deep enough to lose a shoe in. The only wet marks on it are yours.
      chandeliers: {examples: [chandelier, lights], text: They tick faintly as they warm.}
      door: {name: the narrow door, text: "A small enamel plate on it says CLOAKS."}
    exits:
      south: {to: bar, beat: false}
      west: {to: cloakroom, beat: false}
      north: {otherwise: "One look at the weather settles it. You have only just got dry."}
  cloakroom:
    name: the cloakroom
    text: |
      Rows of screw holes show where two hundred hooks used to be. One small brass hook is left. The foyer is east.
    scenery:
      holes: {name: the screw holes, text: Whoever took the hooks took the screws as well.}
    exits:
      east: {to: foyer, beat: false}
  bar:
    name: the bar
    dark: has(cloak)
    text:
      - when: has(cloak)
        text: You cannot see your own hands. The only thing you are sure of is the way back, north.
      - |
        After the foyer it is a let-down: bare boards, no stools, nothing on the shelves. A message has been
        traced in the sawdust on the floor. The foyer is north.
    scenery:
      shelves: Rings in the dust, where the bottles stood.
    exits:
      north: {to: foyer, beat: false}
      south: &blunder {otherwise: You walk into something hard.}
      east: *blunder
      west: *blunder

things:
  cloak:
    name: the velvet cloak
    examples: [black cloak, dark cloak, velvet]
    at: worn
    wearable: true
    text: |
      Black velvet, beaded with rain. It is a good deal blacker than it needs to be: the light near it seems to
      lean in, and not come out again.
    drop:
      - when: not here(cloakroom)
        stops: true
        text: Good velvet, on this floor? There must be somewhere meant for it.
  hook:
    name: the small brass hook
    examples: [peg]
    at: cloakroom
    holds: "on"
    text:
      - {when: "lies(cloak, hook)", text: It bears the weight without complaint.}
      - Screwed to the wall at shoulder height, and polished by other people's collars.
  message:
    examples: [sawdust, floor, writing]
    at: bar
    text: You crouch, and tilt your head to the letters.
    examine: {set: {read: true}}
  yourself:
    name: yourself
    examples: [me, myself, self]
    text: Damp at the edges, but presentable.

variables:
  scuffs: 0
  read: false

scenes:
  # Coming in counts as one scuff, so one false move in the dark is forgiven.
  blundering:
    place: bar
    when: has(cloak)
    repeats: true
    text:
      - {when: scuffs == 0, text: Something soft shifts underfoot. It would be easy to spoil things in here.}
      - Your feet drag through whatever is on the floor.
    set: {scuffs: "min(scuffs + 1, 3)"}

endings:
  won:
    name: You have won
    outcome: win
    early: true
    when: read and scuffs < 3
    text: Every stroke is as crisp as when the finger left it. It says YOU HAVE WON.
  lost:
    name: You have lost
    outcome: loss
    early: true
    when: read
    text: Somebody has been trampling about in here. From what is left, you piece together YOU HAVE LOST.
  closing:
    name: Closing time
    text: One by one the chandeliers go out, and you find yourself in the square again.
