# Endings are tried in order. The ones that teach are the locks between layers.
endings:
  wednesday:
    name: Wednesday
    outcome: win
    when: gate_shut and fuelled and boat_coming and clinic_paid and pim_clear
    text:
      - when: ran(tell_board) and knows(edda)
        text: |
          The sea climbs the gate to five metres, stands there, and goes away. Rain wakes you. It has never rained before.

          The Board has read your return. By nine there is a diver down the well, and a chain on the Dunlin's wheel until spring. Joss wishes you good morning, and calls you Warden.

          You find Abel outside the clinic, with a telegram that regrets any inconvenience. Somebody has cut his hair, keenly and not well.
          keeper: I thought I'd read it to her. She may not know me.

          For once there is nothing that you know and he doesn't. You hold the door.
          keeper: No. Well. I'll know her.
      - when: ran(tell_board)
        text: |
          The sea climbs the gate to five metres, stands there, and goes away. Rain wakes you. It has never rained before.

          The Board has read your return. By nine there is a diver down the well, and a chain on the Dunlin's wheel until spring. Joss wishes you good morning, and calls you Warden.

          Abel is out on the wall with a telegram that gives him back his post. He is letting it get wet. Maud has brought him a coat.
          keeper: What happens now?

          You have no idea. He nods, as if that were good news, and they go in.
      - when: ran(all_well) and knows(edda)
        text: |
          The sea climbs the gate to five metres, stands there, and goes away. Rain wakes you. It has never rained before.

          The Board has filed your two words. The Dunlin has been on her mooring since August, and there is a box of mackerel on your step. Some boys go by, making the noise of a siren.

          Abel lets them pass. He is outside the clinic, and somebody has cut his hair, keenly and not well.
          keeper: They'll always do that. She never heard about it, any road. She may not know me.

          For once there is nothing that you know and he doesn't. You hold the door.
          keeper: No. Well. I'll know her.
      - when: ran(all_well)
        text: |
          The sea climbs the gate to five metres, stands there, and goes away. Rain wakes you. It has never rained before.

          The Board has filed your two words. The Dunlin has been on her mooring since August, and there is a box of mackerel on your step. Some boys go by, making the noise of a siren.

          Abel hears them from the wall. On paper he will always be the man who was wrong three times. Maud has brought him a coat, and stands where the boys can see her do it.
          keeper: What happens now?

          You have no idea. He nods, as if that were good news, and they go in.
      - when: knows(edda)
        text: |
          The sea climbs the gate to five metres and stands there, with nothing to do. The pumps run all night. Toward six you fall asleep on the cot, in your boots.

          Rain wakes you. It has never rained before. Your book lies open at Tuesday: {(signed(put_off_test) ? 1 : 0) + (signed(move_money) ? 1 : 0) + (signed(hold_gate) ? 1 : 0) + (signed(evacuate) ? 1 : 0)} signed, {(refused(put_off_test) ? 1 : 0) + (refused(move_money) ? 1 : 0) + (refused(hold_gate) ? 1 : 0) + (refused(evacuate) ? 1 : 0)} refused. You turn the page.

          Pim has spilled the tea in a new place. Odile is entering something under Sundries. On the quay two people are arguing about a boat, and Maud is out on the wall with a diver and a knife for the net.

          You find Abel outside the clinic. Somebody has cut his hair, keenly and not well.
          keeper: She may not know me.

          For once there is nothing that you know and he doesn't. You hold the door.
          keeper: No. Well. I'll know her.
      - |
        The sea climbs the gate to five metres and stands there, with nothing to do. The pumps run all night. Toward six you fall asleep on the cot, in your boots.

        Rain wakes you. It has never rained before. Your book lies open at Tuesday: {(signed(put_off_test) ? 1 : 0) + (signed(move_money) ? 1 : 0) + (signed(hold_gate) ? 1 : 0) + (signed(evacuate) ? 1 : 0)} signed, {(refused(put_off_test) ? 1 : 0) + (refused(move_money) ? 1 : 0) + (refused(hold_gate) ? 1 : 0) + (refused(evacuate) ? 1 : 0)} refused. You turn the page.

        Pim has spilled the tea in a new place. Odile is entering something under Sundries. On the quay two people are arguing about a boat. Most of Marram will remember a dull Tuesday with a biggish tide.

        Abel is out on the wall, bareheaded, getting wet. Maud has brought him a coat and is waiting for the right moment.
        keeper: What happens now?

        You have no idea. He nods, as if that were good news, and they go in.
  shut_out:
    name: One boat short
    outcome: bitter
    when: gate_shut and fuelled and not boat_coming
    text:
      - when: signed(shut_gate)
        text: |
          The gate holds and the pumps run. Not a doormat in Marram is wet.

          At dusk a masthead light comes round the point and up to the gate, and waits there, rising and falling. Joss stands on top of the wall with a lamp, and in his pocket the promise that you signed. You signed the other paper too. The handwriting is just the same.
      - |
        The gate holds and the pumps run. Not a doormat in Marram is wet.

        At dusk a masthead light comes round the point and up to the gate, and waits there, rising and falling. Joss stands on top of the wall with a lamp. He is still holding it up long after there is anyone to see it.
    teach: [boat_outside, boat_out]
  linen:
    name: Dry, and short of breath
    outcome: bitter
    when: gate_shut and fuelled and not clinic_paid
    text:
      - when: ran(move_money)
        text: |
          The gate holds, the pumps run, the Dunlin is on her mooring. Under the noise of all that, a lorry leaves the clinic with the oxygen.

          Odile sits up all night by the linen door. You signed for {total(move_money, amount)}, which broke no order at all.
      - |
        The gate holds, the pumps run, the Dunlin is on her mooring. Under the noise of all that, a lorry leaves the clinic with the oxygen.

        Odile sits up all night by the linen door with a ledger on her knee, and your refusal marking the place. In the morning it will balance.
    teach: [clinic_owes]
  scapegoat:
    name: Somebody's fault
    outcome: bitter
    when: gate_shut and fuelled
    text: |
      The town is dry and everyone is in it. The Board's inspector drives down that same evening, looks at the cracked bearing, and asks who signs for the grease.

      Pim puts his hand up. He folds his overalls before he hands them in. Along the wall Abel, who has known that bearing for thirty years, puts out his lamp.
    teach: [inquiry, cracked_bearing]
  river_and_boat:
    name: From behind
    when: gate_shut and not boat_coming
    text: |
      The gate holds. For twenty minutes you have done it. Then one pump coughs, and the other, out of diesel, and in the quiet you hear the river coming up through the drains.

      Outside the gate there is a masthead light. Joss is on the wall, shouting his sister's name.
    teach: [pumps_dry, tank_low, boat_outside, boat_out]
  river:
    name: The river
    when: gate_shut
    text:
      - when: ran(move_money)
        text: The gate holds, with every boat inside it. Twenty minutes later the pumps run out of diesel. You signed {total(move_money, amount)} of it away at eleven. The river has nowhere to go, and goes there by way of Fish Street, politely, one doorstep at a time.
      - The gate holds, with every boat inside it. Twenty minutes later the pumps run out of diesel. The river has nowhere to go, and goes there by way of Fish Street, politely, one doorstep at a time.
    teach: [pumps_dry, tank_low]
  emptied:
    name: The view from the hill
    outcome: bitter
    when: town_cleared
    text: |
      From the hill road, nine hundred people in buses watch their street lamps go out a row at a time. Odile counts heads twice, and gets five more than the register.

      Somebody thanks you for signing. Somebody's child asks when they are going home.
  jammed:
    name: Half a gate
    when: ran(shut_gate)
    text:
      - when: signed(put_off_test)
        text: |
          The gate stands jammed halfway on its burst bearing, and the sea comes through the other half twice as fast. By your signature it is not due to be tested until later in the week. Maud is still down in the works with a crowbar when the lights fail.

          Abel watches all of it, and does not look surprised.
      - |
        The gate stands jammed halfway on its burst bearing, and the sea comes through the other half twice as fast. Maud is still down in the works with a crowbar when the lights fail.

        Abel watches all of it, and does not look surprised.
    teach: [gate_jams, cracked_bearing]
  flood:
    name: High water
    text:
      - when: refused(shut_gate)
        text: The gate stays open, as you promised. Maud stands with her hand on the lever and watches the sea go by beneath her, into the town.
      - when: happened(mopping)
        text: |
          There is no wave. The drain just stops taking what you give it, and then the sea comes down the three steps, carrying a chair. You and the nurse lift whom you can.

          The gate is open. Somebody's radio is giving out the gauge, which says 4.1. Plenty of room.
      - when: happened(the_view)
        text: |
          There is no wave. From the hut you watch the harbour go on filling, through the open gate and up Fish Street. “Chair,” says Abel, and a chair goes by.

          Behind you the gauge ticks. It says 4.1. Plenty of room.
      - when: day == 1
        text: |
          There is no wave. The harbour just goes on filling, through the open gate, over the quay and up Fish Street, carrying a chair. The lights go out from the bottom of the town upward.

          The last thing you see is the gauge's dial on the office wall. It says 4.1. Plenty of room.
      - when: signed(put_off_test) and signed(move_money) and signed(hold_gate)
        text: The sea comes in by the open gate and goes through the office. Three papers float off your desk, each correctly signed. The same chair goes by.
      - when: refused(put_off_test) and refused(move_money) and refused(hold_gate)
        text: The sea comes in by the open gate. You have signed nothing, and not one standing order has been broken all day. The same chair goes by.
      - The sea walks in through the open gate. It takes the quay, then Fish Street, then the clinic. The same chair goes by.
      - Dusk, and the water comes over the quay like a cloth being laid. The gate is open. The gauge says there is room.
    teach: [flood]

# The night's chain. A link whose fact is unknown shows only its time and place,
# so each one is put where and when the player can go and find it.
causes:
  mark_ignored:
    at: 09:00
    place: quay
    when: not believes(engineer, mark_under) and not believes(engineer, no_room)
    fact: mark_under
    text: The tide mark was under water, and Maud was not persuaded of it.
  float_ignored:
    at: 10:00
    place: hut
    when: not believes(engineer, float_snagged) and not believes(engineer, no_room)
    fact: float_snagged
    text: The snagged float kept the gauge low, and Maud went on trusting it.
  spare_unused:
    at: 10:00
    place: hut
    when: >
      knows(gate_jams) and not gate_shut and not ran(send_spare) and not ran(bring_crank) and
      (knows(spare) ? ran(shut_gate) : not happened(in_the_hut))
    fact: spare
    text: The spare bearing stayed under Abel's feet.
  abel_too_soon:
    at: 10:00
    when: knows(gate_jams) and not gate_shut and not ran(bring_crank) and not knows(spare) and happened(in_the_hut)
    text: You saw Abel, but nothing was said about a gate that jams. He used to see to its spares, and he will have heard that noise.
  drums_unused:
    at: 10:00
    place: quay
    when: knows(pumps_dry) and not fuelled and (gate_shut or not knows(drums))
    fact: drums
    text: Six drums of diesel stayed behind Joss's shed.
  test_signed:
    at: 11:00
    place: gatehouse
    when: ran(put_off_test) and not gate_shut and not ran(fit_spare)
    fact: cracked_bearing
    text: You put off the test, and the gate kept its cracked bearing.
  test_refused:
    at: 11:00
    place: gatehouse
    when: ran(test_motor) and not gate_shut
    fact: cracked_bearing
    text: Refused, Maud tested the motor alone. After that the cracked bearing could not be changed.
  reserve_shut:
    at: 11:00
    place: office
    when: knows(pumps_dry) and total(move_money, amount) <= 10_000 and not (fuelled and clinic_paid) and (gate_shut or not knows(reserve))
    fact: reserve
    text: The storm reserve, which could have paid for clinic and fuel, stayed sealed.
  money_signed:
    at: 12:00
    place: clinic
    when: ran(move_money) and clinic_paid and not fuelled
    fact: clinic_owes
    text: You signed, and the pumps' fuel money bought the clinic's oxygen.
  money_refused:
    at: 12:00
    place: clinic
    when: refused(move_money) and not clinic_paid
    fact: clinic_owes
    text: You refused the transfer, and nothing else paid for the clinic's oxygen.
  money_short:
    at: 12:00
    place: clinic
    when: amended(move_money) and signed(move_money) and not clinic_paid
    text: You cut the transfer to {total(move_money, amount)}, and Odile's savings could not make up the clinic's bill.
  pim_exposed:
    at: 12:00
    place: gatehouse
    when: knows(gate_jams) and not pim_clear and (fuelled or not knows(inquiry))
    fact: inquiry
    text: Nothing in writing stood between Pim and the Board's inspector.
  crack_unsaid:
    at: 13:00
    place: hut
    when: knows(inquiry) and not pim_clear and (gate_shut or not knows(old_crack))
    fact: old_crack
    text: Abel knew that the crack was six years old. Neither Maud nor Odile came to believe it.
  gate_signed:
    at: 14:00
    place: quay
    when: ran(hold_gate) and not boat_coming
    fact: boat_out
    text: You promised the gate until {open_until}:00. Rhona stayed out, and nobody fetched her.
  gate_refused:
    at: 14:00
    place: quay
    when: refused(hold_gate) and not boat_coming
    fact: channel
    text: Refused, Joss called his sister on 72. She does not come in for him.
  boat_unfound:
    at: 14:00
    place: hut
    when: knows(boat_outside) and not boat_coming and not ran(hold_gate) and (gate_shut or not knows(boat_where))
    fact: boat_where
    text: The Dunlin lay on the Ledges, in plain view of Abel's telescope.
  not_fitted:
    at: 15:00
    place: gatehouse
    when: ran(send_spare) and ran(put_off_test) and not ran(fit_spare)
    text: The spare stayed in its sacking. At three Maud had to believe both that the gate must shut and that it would jam.
  crank_useless:
    at: 16:00
    place: gatehouse
    when: ran(bring_crank) and ran(put_off_test) and not gate_shut
    text: With the test put off, the motor was still on the shaft, and the crank had nowhere to go.
  crank_barred:
    at: 16:00
    place: gatehouse
    when: ran(bring_crank) and not believes(engineer, log_true) and not gate_shut
    text: Maud did not believe the logbook, and would not let Abel touch the gate.
  left_open:
    at: 16:00
    place: gatehouse
    when: not believes(engineer, no_room)
    text: Only Maud can shut the gate. She believed the gauge, and left it open.
  crossed:
    at: 16:00
    place: gatehouse
    when: believes(engineer, no_room) and contrary(engineer) and not ran(shut_gate)
    text: Maud had come to suspect you so much that she would do nothing on your word.
  promise_kept:
    at: 16:00
    place: gatehouse
    when: refused(shut_gate)
    text: Maud asked to break your promise and shut the gate, and you did not sign.
  seized:
    at: 16:00
    place: gatehouse
    when: ran(shut_gate) and not gate_shut
    fact: gate_jams
    text: Maud ordered the gate shut, and it jammed on the cracked bearing.
  buses:
    at: 16:00
    when: town_cleared and not gate_shut
    text: Odile's buses took the people and left the town.
  # What went right, so that a good day has a chain too.
  believed:
    at: 09:00
    when: gate_shut and fuelled
    text: You gave Maud evidence, and she believed you over the gauge.
  paid:
    at: 12:00
    when: clinic_paid and fuelled
    text:
      - when: ran(open_reserve)
        text: Odile broke the seal on the reserve, and the clinic was paid.
      - when: savings_book < 1200
        text: You cut the transfer to {total(move_money, amount)}, and Odile paid the rest of the clinic's bill herself. She has {savings_book} left in the world.
      - You signed for Odile, and the clinic was paid.
  cleared:
    at: 13:00
    when: pim_clear and gate_shut
    text:
      - when: ran(sign_book)
        text: You put your own name in the grease book, above Pim's.
      - The crack went on record as six years old, and no fault of Pim's.
  fetched:
    at: 15:00
    when: boat_coming and gate_shut
    text:
      - when: ran(take_launch)
        text: With the gate promised, Joss went out for his sister.
      - Rhona hauled her nets for a warden with no pen.
  mended:
    at: 15:00
    place: gatehouse
    when: gate_shut and fuelled
    text:
      - when: ran(fit_spare)
        text: With the test put off, there was time to fit Abel's spare.
      - The test had taken the motor off, which left room for Abel's crank.
  closed:
    at: 16:00
    place: gatehouse
    when: gate_shut
    text:
      - when: boat_coming
        text: The gate shut behind the last boat.
      - The gate shut with the Dunlin outside.
  pumped:
    at: 16:00
    place: pumps
    when: gate_shut
    text:
      - when: ran(give_drums)
        text: The pumps ran all night on Joss's vinegar.
      - when: ran(open_reserve)
        text: The pumps ran all night on the storm reserve.
      - when: fuelled
        text: The pumps ran all night on the 1,500 that you held back.
      - The pumps had twenty minutes of diesel, and a whole river to lift.

# A part is a blank until its fact is known. A repair that has been mastered
# drops out, to leave room for the next.
repairs:
  warning:
    name: Getting the gate ordered shut
    when: not ran(shut_gate) or not knows(spare)
    parts:
      - text: Maud has evidence from the quay
        fact: mark_under
        done: believes(engineer, mark_under) or believes(engineer, no_room)
      - text: Maud has evidence from the tide hut
        fact: float_snagged
        done: believes(engineer, float_snagged) or believes(engineer, no_room)
      - text: Maud believes that there is no room
        fact: no_room
        done: believes(engineer, no_room)
  by_spare:
    name: Making the gate close
    when: knows(gate_jams) and not gate_shut
    parts:
      - text: You sign for the test to be put off
        fact: fitting
        done: ran(put_off_test)
      - text: Maud believes that the gate will jam
        fact: fitting
        done: believes(engineer, gate_jams)
      - text: Abel is asked for the spare by 14:00
        fact: spare
        done: ran(send_spare)
  by_crank:
    name: Or closing it by hand
    when: knows(crank) and not gate_shut
    parts:
      - text: You refuse to put off the test
        fact: crank
        done: ran(test_motor)
      - text: Maud believes the logbook
        fact: crank
        done: believes(engineer, log_true)
      - text: Abel is asked for the crank by 14:00
        fact: crank
        done: ran(bring_crank)
  apprentice:
    name: Looking after Pim
    when: knows(gate_jams)
    parts:
      - text: You find out what Abel knows about the bearing
        fact: inquiry
        done: knows(old_crack) or pim_clear
      - text: Maud or Odile believes that the crack is old, and writes it down
        fact: old_crack
        done: pim_clear
  fuel:
    name: The pumps and the clinic
    when: knows(pumps_dry)
    parts:
      - text: The clinic is paid
        fact: pumps_dry
        done: clinic_paid
      - text: Joss believes that the pumps will run dry, or Odile that there is no room
        fact: drums
        done: believes(pilot, pumps_dry) or believes(treasurer, no_room) or fuelled
      - text: Whoever has fuel, or money for it, is asked to give it
        fact: pumps_dry
        done: fuelled
  boat:
    name: Bringing the boat in
    when: knows(boat_outside)
    parts:
      - text: You talk to Joss about the boat
        fact: boat_outside
        done: knows(launch) or boat_coming
      - text: You sign for Joss and he believes she will be shut out, or you radio her from the quay
        fact: launch
        done: boat_coming
