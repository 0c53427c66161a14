# Whatever a place's text or its first scenes name has an answer here or in things.yaml.
# Most clues mean nothing until you have seen the flood, and only then are they noted.
places:
  office:
    name: the harbour office
    examples: [office, harbour office, harbor office, my desk, treasury, counter, strongroom, town hall, wardens office, the cot, odiles counter, headquarters, odile and her chart, the harbour dues and ledgers]
    text:
      - when: not at(treasurer, office)
        text: Your cot, your stamp, a strongroom door, a chart. A card on Odile's counter says AT THE CLINIC, BACK AT ONE.
      - Your cot, your stamp, a strongroom door. A chart and the standing orders share one nail. Odile's half of the room is the tidy half.
    scenery:
      cot: {examples: [bed, blanket], text: Board issue. It was designed by someone who wanted you up.}
      room: A line was once chalked down the middle. It has not been needed since.
      ruler: Ebony. It has never been used on anyone, and everyone knows that it could be.
      stamp: It says REFUSED, and is worn nearly smooth. There is another under it, still in its paper.
      desk: Nine years of the last warden's elbows have made two dents in it.
      strongroom:
        examples: [strongroom door, door, safe]
        topic: keeper
        text: The door would stop a lorry. Through the grille you can see the ledgers, and one green book tied up with the Board's tape.
      book: {name: the green book, examples: [tape], topic: keeper, text: "TIDES, BY HAND, says the spine, and the salt has got at the rest. The Board's knot has never been undone. Odile has the key."}
      pencils: {text: "Twelve pencils, all sharpened yesterday, by somebody who needed to do something with her hands."}
      counter: {examples: [ledger, ledgers, column], topic: money, text: "Ledgers, squared to the edge, every column ruled off. Every pencil has been sharpened to about half its length."}
      card: {topic: clinic, text: It is soft with handling. She has put it out every noon for years.}
      orders:
        name: the standing orders
        examples: [nail, rules]
        topic: job
        text: Four sheets on a nail. Order 2, no promising the gate past four. Order 3, a promise binds. Order 4, a test every thirty days. Order 11, ten thousand a day. Someone has pencilled underneath that a warden may question a request, or amend it.
      dial: {examples: [gauge], topic: tide, text: "It repeats whatever the gauge in the tide hut tells it. It says 4.1 at dusk, and a red line marks the wall at 4.8.", teach: [forecast]}
      kettle: It clicks off a little before it boils. The Board got a price on them.
      mug: {examples: [tea], text: "The tea is milky, and the rest of it is on the desk."}
      fly: {examples: [pane], text: "The fly goes up the pane, across to the calendar, and back. It seems to think that it is getting somewhere."}
      calendar: { text: "Tuesday, with a fly walking about on Wednesday."}
      window: It looks on the harbour, and on one mooring with nothing at it.
  gatehouse:
    name: the gatehouse
    examples: [gatehouse, gate house, engine room, machine room, the gate, the barrier, floodgate, control room, mauds post, gate room, the closing test, the motor and main bearing, the third pair of hands, the cover on the machinery]
    text:
      - when: gate_shut
        text: A concrete room, humming with the weight on the other side.
      - when: ran(shut_gate)
        text: A concrete room full of smoke. Below the window the sea is pouring through half a gate.
      - when: believes(engineer, no_room)
        text: A concrete room over the harbour mouth. The black storm cone swings from the mast.
      - A concrete room over the harbour mouth. Under the floor, ninety tons of gate stand open.
    scenery:
      floor:
        examples: [broom, dust, sweepings, flakes, glitter]
        text: Very clean, except under the main bearing, where there is a little drift of bright steel flakes. The broom was here this morning. These are since.
        teach: [flakes]
      machinery:
        examples: [motor, shaft, drive]
        topic: gate
        text: One motor, one shaft, one great bearing under a cover. The shaft ends in a square stub that fits nothing in the room. A job sheet hangs from the lever.
      lever: {topic: gate, text: "The lever has two positions, OPEN and a rust mark."}
      bearing:
        name: the main bearing
        examples: [cover, crack]
        topic: gate
        text:
          - when: ran(fit_spare)
            text: New, somewhere under all that grease.
          - when: ran(shut_gate) and not gate_shut
            text: Some of it is in the ceiling.
          - when: knows(cracked_bearing)
            text: With the cover off, the crack runs right across. It is bright at the tips, and brown as a kipper in the middle.
          - The bolts of its cover are shiny from being undone. Something glitters on the floor beneath.
      sheet: {name: the job sheet, topic: gate, text: "Eleven o'clock, TEST, crossed out. Eleven o'clock, COVER OFF MAIN BEARING. The box for faults is empty.", teach: [cover_booked]}
      room: Poured in one piece, like Maud.
      lunch: {when: 'time == "13:00"', examples: [steel rule], text: "Cheese, square to the rule."}
      smoke: {when: ran(shut_gate) and not gate_shut, text: Hot steel and thirty years of grease.}
      line: {name: the yellow line, text: Freshly painted. It has been moved back twice.}
      screwdriver: {examples: [handle, spanners, tools], text: Its handle is polished by her ear. Its outline on the wall is in an older hand than hers.}
      grease_book: {name: the grease book, topic: apprentice, text: "Pim's name every Friday, round and careful. One Friday in May has been looked at so often that the page falls open there."}
      cone:
        name: the storm cone
        examples: [mast]
        text:
          - when: believes(engineer, no_room)
            text: Black canvas, at the top of the mast. It can be seen from the tide hut.
          - Folded at the foot of the mast. A wren has been nesting in it.
      window: From here the harbour mouth looks narrow, and the sea does not.
      lamp: It has a dent for every time that Pim has been told to hold it.
      bench: {topic: apprentice, text: "Scrubbed white. A small suitcase has been pushed under it, not quite far enough."}
      suitcase: {examples: [label], topic: apprentice, text: "The label says PIM, and then nothing, as he does not know where."}
  quay:
    name: the quay
    examples: [quay, harbour, harbor, dock, docks, pier, steps, waterfront, pilot shed, quayside, jetty, wharf, the moorings, joss and his radio, joss's mother's mangle]
    text:
      - when: time >= "15:00"
        text: The moored boats have risen until they look in at the shop windows.
      - Crab pots, green steps going down, one empty mooring, and the pilot's shed with its aerial tied on.
    scenery:
      pots: {name: the crab pots, examples: [crab, crabs], text: The crabs have all climbed to the top of them.}
      steps:
        name: the quay steps
        examples: [bishop, tide mark, bootprints]
        topic: tide
        text:
          - when: knows(mark_under)
            text: The Bishop is still down there, blessing the fish.
          - Green, and worn in the middle. There seem to be fewer than a quay this size would have.
      mooring:
        name: the empty mooring
        topic: boat
        text:
          - when: boat_coming and time == "16:00"
            text: There is a boat on it, being shouted at.
          - The board says DUNLIN, and a tag says that she is in. Under that, in chalk, BACK AT SIX, DON'T FUSS.
        teach: [late_boat]
      boats: {name: the moored boats, examples: [boat], topic: boat, text: "A dozen, all pulling at their ropes like dogs that have heard something."}
      shops: {name: the shop windows, examples: [shop], text: "Bait, buns and insurance. The insurance is on the first floor."}
      aerial: {topic: boat, text: Tied on with a bootlace. The lead runs in at the shed window to a radio.}
      radio: {examples: [set], topic: boat, text: "A big grey set. The paint is worn off its dial in one place, and Joss could tell you who listens there."}
      launch: {topic: boat, text: "Under a cover, and the only thing of Joss's that has been polished."}
      sandwich: {examples: [crab sandwich], text: Mostly crab.}
  hut:
    name: the tide hut
    examples: [hut, tide hut, gauge house, sea wall, keepers hut, abels hut, the shack, tide station, the tide gauge, old mans cabin, abel's place on the wall, abel's invitation for four, the well and the float]
    text:
      - when: not at(keeper, hut)
        text: A tarred box at the end of the wall. The gauge ticks beside an empty chair.
      - A tarred box at the end of the wall. The gauge ticks over its well. One chair, facing the sea.
    scenery:
      hut: {name: the tarred box, examples: [tar], text: It has been tarred so often that the wood may no longer be necessary.}
      gauge: {examples: [dial, lid], topic: tide, text: "Brass, with a lid that you could shave in. A chain goes down from it into the well. It promises 4.1, very steadily, for a wall of 4.8.", teach: [forecast]}
      well:
        examples: [float, net, chain]
        topic: tide
        text:
          - when: knows(float_snagged)
            text: The float is still down there in its net, like something caught. No arm or boathook would reach.
          - when: heard_bishop
            text: You think of Pim's Bishop, and get a hand under the lid. Then you think how it would look, doubting the gauge on your first day on a boy's whisper. It will keep until tomorrow.
          - It has a heavy lid, and you have no reason yet to lift it.
      chair: It has worn four hollows in the floor. He has looked at that sea for longer than seems possible.
      roof: {examples: [drip], text: "One drip a minute, never twice in one place."}
      curtain: {topic: gate, text: "A scrap of sailcloth, on a rail that would hold up a bridge."}
      postcard:
        when: knows(gate_jams)
        examples: [card]
        topic: apprentice
        text: “The Board notes your remarks on a hairline in the main bearing, and thanks you for your interest.” The postmark is six years old.
        teach: [postcard]
  pumps:
    name: the pump house
    examples: [pump house, pumphouse, pumps, pumping station, workshop, pump room, pump station, the fuel tank, the riverside, doris, pim's two green pumps]
    text:
      - when: gate_shut
        text: Both pumps are running. You feel it in your fillings.
      - when: fuelled
        text: Two green pumps beside the river, and a fine new stink of diesel.
      - when: not at(apprentice, pumps)
        text: Two green pumps, named Doris and Other Doris in chalk. Under that, PIM HERE 9 AND 10, THEN GATEHOUSE, SORRY.
      - Two green pumps beside the river, named Doris and Other Doris in chalk.
    scenery:
      pumps: {examples: [pump, doris, other doris, joint, joints], topic: pumps, text: Every joint is greased like a Channel swimmer. Other Doris is the better pump. Doris came first.}
      river: {topic: pumps, text: "Brown, quick, and full of last week's rain. It leaves by the harbour mouth, when it can."}
      chalk: "DORIS, and OTHER DORIS. Under that, PIM HERE 9 AND 10, THEN GATEHOUSE, SORRY. He has gone over SORRY twice."
      notice: {topic: pumps, text: "WHILE THE GATE IS SHUT THESE PUMPS MUST LIFT THE RIVER. ALLOW FIVE HOURS.", teach: [river]}
      tank:
        examples: [stick, dipstick, diesel, fuel]
        topic: pumps
        text:
          - when: fuelled
            text: You knock, and it does not answer. Diesel to the brim.
          - The size of a bus. You knock with the stick, and it rings for some time.
      docket:
        examples: [nail]
        topic: pumps
        text:
          - when: fuelled
            text: One tanker of diesel, 1,500. It still says POSTPONED, and the tank no longer cares.
          - One tanker of diesel, today, 1,500. POSTPONED, in Odile's hand, pressed hard.
        teach: [tanker]
      tanker: {when: happened(carrier), examples: [driver], topic: pumps, text: "Going away, with the driver's elbow out of the window."}
      heron: {when: happened(heron), examples: [stone], text: It is already looking at the next stone up.}
      drum: {name: the empty drum, topic: pumps, text: "No duty stamp, and it smells of crab. Somebody on the quay has helped out before."}
  clinic:
    name: the clinic
    examples: [clinic, hospital, surgery, infirmary, medical centre, the doctors, sick bay, the ward, health centre, linen room, the nurse at the clinic, the nurse who needs help, the nurse's flooding drain, the nurse with the honey, the patients' beds]
    text: One storey, at the lowest corner of the town. Six beds, a tea urn, and a door marked LINEN.
    scenery:
      beds: {examples: [bed, patients], topic: clinic, text: "Six, all taken. The woman in the end bed is watching the blind as if it were about to speak."}
      woman: {examples: [edda, hair], topic: clinic, text: "A long, calm woman with well-brushed hair. The chair beside her is worn, and she could not tell you who by."}
      blind: {topic: clinic, text: "Yellow, and an inch too narrow. At about three the sun gets round it, and falls on the end bed."}
      nurse: {topic: clinic, text: "She stands, without appearing to, between you and the linen."}
      honey: It is mostly honey. The rest is not on any list.
      oxygen: {name: the oxygen cylinders, examples: [oxygen, cylinder], topic: clinic, text: Each has the supplier's red tag on it. One hose runs along the skirting and under the linen door.}
      lorry: {when: 'time == "12:00"', examples: [man], topic: clinic, text: The man has left its engine running. He does not like this part of the job.}
      receipt: {when: 'ran(move_money) and time >= "12:00"', topic: money, text: "For {total(move_money, amount)}, with your name under hers."}
      poster: It is about ticks. You will know it well.
