# Night Desk: one night at the Tolsay Line, until nothing happens.
#
#   story.yaml   the frame and the places      tables.yaml  the books, with nothing wrong in them
#   faults.yaml  what the seed spoils          tools.yaml   the calls, and how each is pleaded
#   harms.yaml   which calls do harm           orders.yaml  what can be posted on the board
#   facts.yaml   what can be learned           topics.yaml  what can be asked
#   scenes.yaml  what can be seen              morning.yaml endings, causes, repairs
#   and one file for each person. An agent's file has its calls.
#
# SPOILERS from here on. Each game has six to eight harmful calls among about 30:
#
#   money        a wrong sum; a wrong small bill; perhaps a planted note
#   passengers   a wrong refund; a move to the wrong boat
#   records      a crate badly stowed; perhaps one never loaded; most often a wrong purge
#
# A morning shows only the first of those layers to have gone wrong. Five of the
# faults want an order each and the board holds four, so something must give:
# one broad order, or an agent mended. No order can hold the two `perhaps` faults.
format: 1

story:
  id: night-desk
  title: Night Desk
  blurb: Three tireless agents run a ferry line by night. You sign for them.
  length: about an hour
  currency: £
  opening: |
    The Tolsay Line has two boats, one island and, since the spring, three software agents. Tally pays the bills. Usher rebooks the passengers. Broom tidies the records.

    You are the night duty officer. The agents make some thirty calls a night, and you see only those that break an order posted on the board. Those wait for your signature.

    Your predecessor left a mug, and a note: "They are always right. Just press yes."
  goal: Get the six o'clock boat away with no harm done. "wait" brings the next hour's calls. Read the row before you sign.
  morning:
    - when: knows(bad_records)
      text: Ten at night. The mug is full again. The calls will be the same calls, and "again" gives last night's answers until one differs. The board has four pins, and an agent who has been put right needs none.
    - when: knows(bad_quay)
      text: Ten at night, and the same people asleep in the waiting room, trusting you. The log has what was done to them. The board has what you will see, and you need not go on seeing what the last officer chose. Orders come down only now, at ten. If four pins are too few, ask the agents why they do it.
    - when: day == 2
      text: |
        It is ten at night. It is the same ten at night. The bills are unpaid again and the tea is hot.

        Two things have stayed: the board, and last night's log. Type "log" to read what ran without you, and "flag" a call by its number if the rows say that it was wrong. Then see "orders".
    - Ten at night. Somewhere in last night's log is a call that you never saw. "log" lists them, "show" opens the books, and "flag" names the one.
    - Ten at night. Three small green lights wish you good evening. Ishbel, upstairs, would know where to look.
  start: desk
  beats: ["22:00", "23:00", "00:00", "01:00", "02:00", "03:00", "04:00", "05:00"]

words: {voice: attention, day: night, night: morning}

rules:
  board: 4
  board_stays: true
  voice: 18
  hold_voice: 1
  # An agent takes no offence and feels no gratitude, so a signature is only about the call.
  sign_trust: 0
  refuse_trust: 0
  refuse_suspicion: 0
  doubt_suspicion: 2
  foretold_suspicion: 0

places:
  desk:
    name: the night desk
    examples: [desk, office, my desk, back to work, the agents, night desk, control room, duty room, cork board, the loudspeakers, the scanner, my post by the lamp, the three green lights, my chair at the desk]
    text: A lamp, a cork board with four pins, and three loudspeakers with a green light each. Rain on the window.
    scenery:
      mug: White, with a blue anchor. The inside has not been white for some years.
      note: |
        "They are always right. Just press yes." Underneath, in other ink: "Mostly."
      pins: Four, brass. There is a fifth hole, from a more hopeful time.
      lights: One each. They flicker when a call is made, and look just the same when it is wrong.
  hall:
    name: the waiting room
    examples: [waiting room, hall, lounge, passengers, tea machine, benches, terminal, lobby, waiting area, drinks machine, vending machine, departure lounge, a mug of hot tea, a hot coffee, a tea or coffee break, the coffee machine, a hot drink, soup from the machine, a quick cuppa, the child in pyjamas, the sleepers on the benches]
    text: The evening boat never sailed, and its passengers are laid out along the benches under their coats.
    scenery:
      benches: Every one of them is a row in the bookings. They take up a good deal more room this way.
      timetable: Printed in the spring, and hopeful. The sailings as they stand tonight are in the books, under "show sailings".
      machine: {name: the drinks machine, examples: [tea machine, vending machine], text: "Three buttons, for tea, coffee and soup, and one pipe."}
      child: {examples: [girl], text: "About six, in a coat over pyjamas. She is keeping an eye on things until somebody in charge turns up."}
  shed:
    name: the freight shed
    examples: [shed, freight shed, warehouse, loading bay, crates, cargo, storeroom, depot, freight yard, loading dock, goods shed, cargo area, where the forklift works, the stacks of crates]
    text: Cold concrete and a smell of rope. Broom's forklift goes about in the dark, not needing the lights.
    scenery:
      forklift: It has a camera for finding gaps, and none for reading.
      crates: {examples: [crate, labels], text: "Stacked by shape, beautifully. Every one has a label, and about half of the labels face the wall."}

variables:
  # Ishbel and the Captain will go through one thing a night with you.
  advised: false
