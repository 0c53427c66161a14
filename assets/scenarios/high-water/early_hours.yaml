# The hours before the errands of spare_hours.yaml. Each choice is made by handset, so anywhere, and costs no voice.
#
#                    13:00, after Joss has rung            14:00
#   a day like any   a crossed line: listen, or own up     one of the Board's three files
#   one that counts  the siren, or silence
#
# Every answer on an ordinary day gives a different lead, and an offer is made until all of its leads are known.
variables:
  line_free: false # Joss has had his answer, or has no need to ring

scenes:
  line_clears:
    when: day > 1 and time == "13:00" and not held and (ran(hold_gate) or refused(hold_gate) or boat_coming)
    set: {line_free: true}
  nurse_on_line:
    when: >
      line_free and time == "13:00" and not counts and not happened(mother_on_line) and not (knows(sand) and knows(reserve)) and
      (day % 2 == 0 or knows(rhona_debt) and knows(drums))
    text: |
      The handset clicks. The damp has got into the exchange, and you have the clinic's nurse in your ear, lowering her voice to the fishmonger.

      You could "listen in", and hear what she would never tell a warden. Or "own up", and hear what she would tell an honest one.
  mother_on_line:
    when: line_free and time == "13:00" and not counts and not happened(nurse_on_line) and not (knows(rhona_debt) and knows(drums))
    text: |
      The handset clicks. The damp has got into the exchange, and you have Joss's mother in your ear, telling her sister that this must go no further.

      You could "listen in", and be the further that it goes. Or "own up". She has been wanting a word with somebody official.
  nurse_overheard:
    when: happened(nurse_on_line) and ran(listen_in)
    text: “Eleven again, and never mind how many beds. And leave it at the linen door. No, that's only cockle sand. One of them will go walking, and he's no shoes.”
    teach: [eleven, sand]
  nurse_obliged:
    when: happened(nurse_on_line) and ran(own_up)
    text: “That was decent. Then here's one for you. Odile has a storm reserve that would pay our bill and fill your pumps. She'd have to believe there's no room, by two, and be inside her limit. She'll never bring it up herself.”
    teach: [reserve]
  mother_overheard:
    when: happened(mother_on_line) and ran(listen_in)
    text: “It was never Rhona that hit the pier. It was our Joss at the wheel, and she said it was her. So it's her licence that's gone, and her out there today in the Dunlin, fishing for his fine. And he tells jokes.”
    teach: [boat_out, no_licence, rhona_debt]
  mother_obliged:
    when: happened(mother_on_line) and ran(own_up)
    text: “Is that the warden? Good. I wish to report six drums of diesel behind my son's shed, and me with a cold stove. He'll not part with them unless he thinks those pumps will stop. Don't say it was me. Say it was his mother.”
    teach: [drums]
  siren_offered:
    when: line_free and time == "13:00" and counts
    text: |
      The sexton rings. He has had the key of the siren since Abel lost it, and he has seen the cone. Is he to wind it?

      If you "sound the siren", every ground floor in Marram will be carried upstairs. Should the gate then hold, that is a fourth false alarm, and yours. If you "let them eat", the town has its dinner in peace, and everything rests on the gate.
  files_offered:
    at: 14:00
    when: day > 1 and not counts and not (knows(stub) and knows(maud_signed) and knows(no_licence))
    text: The Board's clerk rings, to ask if the new warden needs anything. She has time to read you one file before her tea. You could "hear the gate's file", "hear Abel's file" or "hear the Dunlin's file".

tools:
  listen_in:
    name: listen in
    when: &crossed_line time == "13:00" and (happened(nurse_on_line) or happened(mother_on_line)) and not ran(listen_in) and not ran(own_up)
    use: true
    examples: [listen in, keep listening, eavesdrop, stay on the line, listen to the call]
    text: You breathe through your mouth, and keep very still.
  own_up:
    name: own up
    when: *crossed_line
    use: true
    examples: [own up, say that I am on the line, cough into the handset, tell her the line is crossed, let her know I can hear]
    text: You cough. It is the one thing that you can do today without effort.
  sound_siren:
    name: sound the siren
    when: &siren_unsettled time == "13:00" and happened(siren_offered) and not ran(sound_siren) and not ran(no_siren)
    use: true
    examples: [sound the siren, wind the siren, tell the sexton yes, set off the siren, have the sexton wind it, sound the siren and get everybody upstairs, risk a fourth false alarm, raise the alarm with the siren]
    text: It starts low, and climbs. Doors open, and there is a good deal of language. Then the first mattress goes up the first stairs.
  no_siren:
    name: let them eat
    when: *siren_unsettled
    use: true
    examples: [let them eat, no siren, tell the sexton no, leave the town in peace, do not wind the siren, keep the siren silent, let the town have its dinner]
    text: The sexton hangs the key up again. All over Marram, nine hundred people go on with their dinners, below the level of the sea, on your say-so.
  gate_file:
    name: hear the gate's file
    when: &one_file time == "14:00" and happened(files_offered) and not (ran(gate_file) or ran(keeper_file) or ran(boat_file))
    use: true
    examples: [hear the gates file, the file on the gate, read me the gate file, have the clerk read the gate's file]
    text: “There's a drawing. The shaft ends in a stub, one inch square, for Item 9. Item 9 was signed out to the keeper when the motor came. So was Item 4, which weighs as much as I do. We've written twice.”
    teach: [stub]
  keeper_file:
    name: hear Abel's file
    when: *one_file
    use: true
    examples: [hear abels file, the file on abel, read me the keepers file, have the clerk read abel's file, read me what the board has on abel]
    text: “Three sirens, no flood, dismissed. The letter's signed by his own apprentice, a Maud, and she's gone through the paper. He kept asking us to read his logbook. It says here that it's safe in your strongroom, so there was no need.”
    teach: [cried_wolf, maud_signed, log_kept]
  boat_file:
    name: hear the Dunlin's file
    when: *one_file
    use: true
    examples: [hear the dunlins file, the file on the dunlin, read me the boat file, have the clerk read the dunlin's file]
    text: “Skipper, Rhona, sister of your pilot. Licence suspended in August, boat forfeit if she's logged at sea. Twice warned off the Ledges, that's the closed ground behind your point. But she's tied up, isn't she? It says she is.”
    teach: [boat_out, no_licence, ledges]

causes:
  siren:
    at: 13:00
    when: ran(sound_siren) or ran(no_siren)
    text:
      - when: ran(sound_siren) and gate_shut
        text: You sounded the siren, and Marram carried its beds upstairs for nothing. Abel is no longer the only one.
      - when: ran(sound_siren)
        text: You sounded the siren, and for once it was right.
      - when: gate_shut
        text: You let the town eat in peace, and it will never know what it was spared.
      - You let the town eat in peace, on the ground floor.
