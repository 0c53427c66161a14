# What is seen from anywhere, goes about with someone, or holds a clue that is not always noticed.
things:
  # Clues.
  chart:
    at: office
    examples: [map, ledges]
    topic: boat
    text:
      - when: knows(flood)
        text: Marram, and a great deal of mud. The only fishing within an hour is the Ledges, hatched in red and marked CLOSED. It lies just behind the point.
      - Marram, and a great deal of mud, with a red patch in one corner. It will repay study on a day when you have a reason.
    examine: {when: knows(flood), teach: [ledges]}
  point:
    at: [quay, hut]
    examples: [horizon, headland]
    topic: boat
    text: A long bare headland, with nothing on it to look at.
    examine: {when: "knows(flood) and with(pilot)", text: Joss has looked at it four times since you did., teach: [watching]}
  shed:
    name: the pilot's shed
    at: quay
    topic: pumps
    text: Held together by paint. Something behind it has a better tarpaulin than the roof has.
    examine: &under_the_tarpaulin
      when: knows(flood) and knows(tank_low) and not ran(give_drums)
      text: You have dipped an empty tank lately, and know the smell. You lift a corner. Six drums, with no duty stamp.
      teach: [drums]
  tarpaulin:
    at: quay
    examples: [drums, barrels]
    topic: pumps
    text:
      - when: ran(give_drums)
        text: Folded, beside six clean circles on the stones.
      - New, and roped down over six round shoulders. VINEGAR has been chalked on it, and then underlined.
    examine: *under_the_tarpaulin
  cup:
    name: Abel's cup
    at: hut
    topic: keeper
    text: Enamel. It has been moved about so much that the shelf is all rings.
    examine:
      when: knows(same_day) and with(keeper) and not knows(keeper_remembers)
      text: He moves it again, without looking up, and then the drip falls. This morning you moved your notebook before Pim spilled the tea.
      teach: [foreknows]
  telescope:
    at: hut
    examples: [glass]
    topic: boat
    text: Screwed to the sill, and trained on the water behind the point.
    examine:
      when: knows(boat_outside) and not boat_coming
      text: In it, very small, a boat is hauling nets on the Ledges.
      teach: [boat_where]
  urn:
    name: the tea urn
    at: clinic
    examples: [tea, cups]
    topic: clinic
    text: It has not been cold since the building opened.
    examine: {when: knows(flood), text: You count the cups set out for the patients. Eleven., teach: [eleven]}
  linen:
    name: the linen door
    at: clinic
    examples: [linen, rakes, cockle rakes]
    topic: clinic
    text: Locked. The linen coughs.
    examine: {when: knows(flood), text: "There is cockle sand on the sill, and the print of a bare foot going in.", teach: [sand]}

  # People, and what they carry.
  maud: {name: Maud, at: engineer, examples: [engineer, woman, grey woman], topic: engineer, text: "A square woman, her grey hair cut with workshop scissors. She stands with one ear toward the machinery."}
  odile: {name: Odile, at: treasurer, examples: [treasurer], topic: money, text: "Upright as a ruled line. Her cuffs have been turned, and then turned back."}
  pim: {name: Pim, at: apprentice, examples: [apprentice, boy, lad], topic: apprentice, text: "A boy made mostly of wrists. He sees you looking and goes red, in case."}
  abel: {name: Abel, at: keeper, examples: [keeper, old man], topic: keeper, text: "An old man at a bus stop, who knows the timetable. He wants a haircut."}
  joss:
    name: Joss
    at: pilot
    examples: [pilot]
    topic: boat
    text: A fine cap, and a smile that he leaves running.
    examine: {when: knows(flood) and not boat_coming, text: "Between jokes his eyes go to the point, as if he could see round it.", teach: [watching]}
  overalls: {at: apprentice, text: Bought to be grown into.}
  handbag:
    name: Odile's handbag
    at: treasurer
    examples: [bag]
    topic: money
    text: It shuts like a verdict. You have glimpsed lozenges, a thin savings book, and an envelope sealed with wax.
  envelope: {at: treasurer, examples: [wax], topic: money, text: "Only a corner shows. It is thick, and the wax has the town's arms on it, so it is not hers to spend."}
  passbook: {name: Odile's savings book, at: treasurer, topic: money, text: "Thin, and soft at the corners. She has been taking it out lately and putting it back."}
  lozenges: {at: treasurer, examples: [lozenge], text: "Black, square lozenges, which taste of being told to stop it."}

  # Marram.
  handset: {examples: [phone, telephone], topic: job, text: "It rings at ten, eleven and one. There is no way to switch it off; the last warden tried."}
  sea:
    examples: [water, tide, harbour, harbour mouth, swell]
    topic: tide
    text:
      - when: time >= "15:00"
        text: The water is no longer something that you look down at, and the tide has not finished.
      - Flat and grey from here to the harbour mouth. The tide has a fullness, like a cup carried carefully.
  wall: {name: the sea wall, topic: tide, text: "Four metres eighty of granite, and the whole town in its shadow until ten."}
  gate:
    examples: [barrier]
    topic: gate
    text:
      - when: gate_shut
        text: Shut. You could look at it all night.
      - when: ran(shut_gate)
        text: Half of it is doing very well.
      - Ninety tons of steel, drawn back into the wall. There is weed on its runners a month long.
  town: {examples: [marram, fish street, street, houses], text: "Nine hundred people, most of them on the ground floor."}
  wind: {text: There is none to speak of. Whatever is pushing the sea is doing it from a long way off.}
  drains: {examples: [drain], topic: pumps, text: "They run down to the river, as a rule."}
  gulls: {examples: [gull, birds], text: They have the look of birds who have made other arrangements.}
  lamps: {name: the street lamps, text: They come on at four. The lowest is outside the clinic.}
  children: {when: 'time == "15:00"', examples: [crab lines, school], text: Their crab lines are hardly unwound.}
  seal: {at: quay, when: happened(seal), examples: [glove, rubber glove], topic: animals, text: "A ring on the water, and one finger of the glove going down. You could set a watch by it, or win a bet."}
  pigeon: {at: gatehouse, when: happened(pigeon), examples: [bird], topic: animals, text: It has left one small signature by the motor. Anyone who had said so beforehand would look remarkable.}
