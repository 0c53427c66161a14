# A scene with `at` happens then, watched or not. One without waits for the
# player, so the clues that the story cannot do without are never missed by an hour.
scenes:
  first_morning:
    at: 08:00
    place: office
    when: day == 1
    text: |
      A boy in overalls puts down a mug of tea, mostly.
      apprentice: I'm Pim, I'm the apprentice, that's Odile. Ask me about anything, ask me about the tide! Or look at things, nobody minds. Or go round and see people. Maud's at the gatehouse, Joss is on the quay, Abel's in the tide hut. It's an hour to anywhere, everyone stops you.
  second_morning:
    at: 08:00
    place: office
    when: day > 1 and not knows(same_day)
    text: |
      A boy in overalls puts down a mug of tea. It slops in the same place.
      apprentice: I'm Pim, I'm the apprentice. Are you all right? You look like the quay steps. They looked funny too, this morning.

      Nobody here has drowned. Nobody here has met you.
    teach: [same_day]

  # Introductions, and the hours in which nothing else happens.
  maud_at_work:
    at: 09:00
    place: gatehouse
    when: not knows(cracked_bearing)
    text: |
      A grey woman has a screwdriver against the machinery and its handle against her ear. She stops when she sees you.
      engineer: You're the relief. Behind the yellow line. I'll want you at ten.
  pim_at_work:
    at: 10:00
    place: pumps
    text: Pim is greasing the pumps. He does each joint, writes it down, goes back to check that he did it, and does it again.
  odile_at_work:
    at: 14:00
    place: office
    when: not clinic_paid
    text: Odile adds up the same column three times. It keeps coming out right, and she keeps looking at it.
  odile_back:
    place: office
    when: time == "13:00" and not ran(open_reserve)
    text: Odile comes back, takes down her card, and listens to you breathe. She pushes the lozenges across the counter with a ruler.
    voice: 1
  dues:
    at: 15:00
    place: office
    when: knows(flood) and not knows(ledges)
    text: |
      Odile is making up the harbour dues, and has taken down the chart to look at one red patch behind the point.
      treasurer: The Ledges. The only fish within an hour, and closed since June. I cannot think where the town's suppers come from.
    teach: [ledges]
  lunch:
    at: 13:00
    place: gatehouse
    text:
      - when: believes(engineer, no_room)
        text: Maud unwraps her lunch, looks at the sea, and wraps it up again. Pim eats both.
      - Maud cuts her lunch in two with a steel rule. Pim gets the half that is larger by a millimetre.
  sweeping:
    at: 14:00
    place: gatehouse
    when: not pim_clear
    text: Pim sweeps a drift of bright steel flakes from under the main bearing. When he has put the broom away there are three more.
    teach: [flakes]
  unpacking:
    at: 14:00
    place: gatehouse
    when: pim_clear
    text: Pim takes a suitcase from under the bench and unpacks it into his locker. It is mostly socks.
  letter:
    at: 15:00
    place: gatehouse
    when: knows(flood) and not ran(send_spare) and not ran(bring_crank)
    text: |
      Maud stands at the window while a small figure leaves the tide hut and goes along the wall.
      engineer: Taught me everything. I signed the letter that sacked him. Three o'clock, every day, and he never looks up.
    teach: [maud_signed]
  soundings:
    at: 13:00
    place: hut
    when: knows(flood)
    text: Abel lets a marked pole down the outside of the wall, reads it, and feels in his pocket for a logbook. It has been in Odile's strongroom since the winter.
    teach: [log_kept]
  shaving:
    at: 14:00
    place: hut
    text: Abel shaves, in the lid of the gauge. He takes great pains over it, for a man whom nobody visits.
  carrier:
    at: 14:00
    place: pumps
    when: not fuelled
    text: A diesel tanker slows at the door. The driver shouts that he has 1,500 worth here for Marram, only the lady put him off, and goes on up the coast.
    teach: [tanker]
  heron:
    at: 15:00
    place: pumps
    text: The river slows, stops, and thinks about going back. A heron that has stood in it all day moves up one stone.
  dinners:
    at: 13:00
    place: clinic
    when: knows(flood)
    text: The dinner trolley comes in with eleven plates, serves six beds, and goes away to see about some linen.
    teach: [eleven]
  haircut:
    at: 14:00
    place: clinic
    text: The nurse brushes the hair of the woman in the end bed, who asks politely whether they have met.
  lookout:
    at: 15:00
    place: quay
    when: knows(flood) and with(pilot) and not boat_coming
    text: Joss tells you a long story about a bride and a conger. He tells all of it to the point, and forgets the end.
    teach: [watching]
  full:
    at: 15:00
    when: not believes(engineer, no_room)
    text:
      - The wind has dropped. All over Marram the drains have begun to make a small swallowing noise.
      - The gulls get up together and go inland.
      - School is out. Some children run past with crab lines, delighted at how near the water is.
  last_hour:
    at: 16:00
    text: The street lamps come on. This is the last hour before the tide.

  # Two small things to foretell.
  seal:
    at: 11:00
    place: quay
    text: A seal comes up by the steps with an orange rubber glove on its head. It gives Joss a long look, like a magistrate, and sinks.
    teach: [seal]
  pigeon:
    at: 12:00
    place: gatehouse
    text: On the stroke of noon a pigeon walks in, goes once round the motor with its hands behind its back, and walks out.
    teach: [pigeon]

  # What each signature was for. The refusals are in tools.yaml.
  cover_off:
    at: 11:00
    place: gatehouse
    when: ran(put_off_test)
    text:
      - when: believes(engineer, gate_jams) and ran(send_spare)
        text: No test. Maud has the cover off the cracked bearing and is laying out spanners in order of size, ready for Abel's.
      - when: believes(engineer, gate_jams)
        text: No test. Maud has the cover off the cracked bearing and is laying out spanners in order of size, in case anyone should bring her another.
      - |
        No test. Maud has the cover off the main bearing, and her thumbnail fits in the crack.
        engineer: You signed, so you can see it. One closing left in that. I'm not spending it on a drill.

        Pim is sweeping a part of the floor that he has already swept.
    teach: [cracked_bearing]
  receipt:
    at: 12:00
    place: clinic
    when: ran(move_money) and not ran(open_reserve)
    text:
      - when: not clinic_paid
        text: A man is loading oxygen cylinders onto a lorry. Odile shows him a receipt, and then her savings book. He adds them up on the tailboard, twice, to be kind. It is not 10,200. He will be back for the rest tonight.
      - when: savings_book < 1200
        text: A man is loading oxygen cylinders onto a lorry. Odile shows him a receipt, and counts what it lacks of 10,200 out of her own handbag. He starts unloading. She asks for a separate chit.
      - when: believes(treasurer, no_room)
        text: A man is loading oxygen cylinders onto a lorry. Odile shows him a receipt for 10,200, and he starts unloading them. She watches him carry each one down the three steps to the door.
      - |
        A man is loading oxygen cylinders onto a lorry. Odile shows him a receipt for 10,200, and he starts unloading them. It seems a great deal of oxygen for six beds.
        treasurer: It was today or not at all. The pumps can wait a week. When did we last need the pumps?
    teach: [clinic_owes]
  thanks:
    at: 14:00
    place: quay
    when: ran(hold_gate) and not following(pilot, fetch) and not boat_coming
    text:
      - when: knows(no_licence)
        text: Joss gives you half his sandwich. You both look at the empty mooring. Yours is the half with less crab.
      - when: knows(boat_out)
        text: |
          Joss gives you half his sandwich and looks at an empty mooring.
          pilot: You've heard it's Rhona. What you've not heard is she's had no licence since August. So she's not out, if you follow. They'd take the boat.
      - |
        Joss gives you half his sandwich and looks at an empty mooring.
        pilot: The Dunlin. My sister Rhona. She's heard there's a promise, so she's shot the nets again. Only she's had no licence since August, so she's not out, if you follow. They'd take the boat.
    teach: [boat_out, no_licence]
  dipstick:
    place: pumps
    when: not fuelled and not gate_shut and not knows(tank_low)
    text: A notice says that while the gate is shut these pumps must lift the whole river over the wall. You dip the tank. The stick comes up with a wet tip, about twenty minutes' worth.
    teach: [river, tank_low]
  urn:
    place: clinic
    when: voice <= 10
    text: A nurse hears you cough and makes you drink something with honey in it.
    voice: 2

  # Layer 1. You only notice these once you have seen the flood.
  bishop:
    place: quay
    when: knows(flood) and not knows(mark_under)
    text:
      - when: knows(float_snagged)
        text: You count down the steps to the Bishop, the brass tide mark. By the gauge it should be dry. It winks up through an arm's length of water. Pim's bootprints stop on the step above.
      - |
        This time you look at the water. The Bishop, the brass tide mark on the steps, should be dry by the gauge. It winks up through an arm's length of sea. Pim's bootprints stop on the step above.

        The gauge is in the tide hut.
    teach: [mark_under]

  # Abel keeps asked() overnight. `in_the_hut` comes after `slip`, so that can only
  # happen as you first walk in, when whatever you asked was asked on another day.
  new_noise:
    place: hut
    when: with(keeper) and knows(gate_jams) and not knows(keeper_remembers)
    text:
      - when: ran(shut_gate)
        text: |
          keeper: Well. It's never done that before. Not on any of them.

          Any of what, you are about to say. Then you see his face.
      - |
        keeper: That noise the gate made. That was new.

        The gate has made no noise today. He watches you work it out.
    teach: [keeper_remembers]
  slip:
    place: hut
    when: >
      time < "15:00" and not happened(in_the_hut) and not knows(keeper_remembers) and
      (asked(keeper, tide) or asked(keeper, gate) or asked(keeper, keeper) or asked(keeper, job) or asked(keeper, repeat) or
      asked(keeper, boat) or asked(keeper, pumps) or asked(keeper, money) or asked(keeper, clinic) or
      asked(keeper, engineer) or asked(keeper, apprentice) or asked(keeper, bearing))
    text:
      - when: asked(keeper, tide)
        text: |
          keeper: Higher than it looks. Since you asked.

          You have not opened your mouth. You asked him that on another Tuesday. He hears it too, and shuts his eyes.
          keeper: Damn.
      - |
        keeper: I've been thinking about what you asked me. I was short with you.

        You have not opened your mouth. You asked him on another Tuesday. He hears it too, and shuts his eyes.
        keeper: Damn.
    teach: [keeper_remembers]
  in_the_hut:
    place: hut
    when: with(keeper) and not happened(the_view)
    text:
      - when: believes(engineer, no_room)
        text: Abel has turned his chair to face the storm cone on the gatehouse.
      - when: knows(keeper_remembers)
        text: Abel has put out a second cup.
      - The old man moves his cup an inch. A drip from the roof lands where it was.
  well:
    place: hut
    when: knows(flood) and not knows(float_snagged)
    text:
      - when: knows(mark_under)
        text: You lift the lid of the well. Far down, past any reaching, the gauge's float is straining in a twist of green net. You count the links of slack. Ninety centimetres.
      - You lift the lid of the well. Far down, past any reaching, the gauge's float is straining in a twist of green net. Ninety centimetres low, if you have counted right. The tide mark on the quay would settle it.
    teach: [float_snagged]
  the_sum:
    when: knows(mark_under) and knows(float_snagged) and not knows(no_room) and (not unaided() or day > 3)
    text: |
      You do the sum on your cuff. The gauge's 4.1, and ninety centimetres. Five metres, and the wall is 4.8.

      Maud works the gate. She will want to see your working.
    teach: [no_room]
  the_itch:
    when: knows(mark_under) and knows(float_snagged) and not knows(no_room)
    text: Nobody is going to do this sum for you. You have a notebook, and could deduce something from it.
  # What has been settled once is remembered, and need not be argued again.
  case_settled:
    when: believes(engineer, no_room) and not case_made
    set: {case_made: true}
  jam_settled:
    when: believes(engineer, gate_jams) and not jam_argued
    set: {jam_argued: true}
  crack_settled:
    when: believes(engineer, old_crack) and not crack_argued
    set: {crack_argued: true}
  shut_once:
    when: gate_shut and not seen_shut
    set: {seen_shut: true}
  by_heart:
    place: gatehouse
    when: case_made and not believes(engineer, no_room) and time < "16:00"
    text: You have it by heart now. You could "give Maud the whole working", in one go.
  and_the_bearing:
    place: gatehouse
    when: ran(make_case) and jam_argued and not believes(engineer, gate_jams)
    text: |
      While she is still sitting down, you tell her about the bearing.
      engineer: Halfway. Yes. Anything else, or can I get up?
    convince: {engineer: [gate_jams]}
    trust: {engineer: 5}
  and_the_crack:
    place: gatehouse
    when: ran(make_case) and crack_argued and not pim_clear
    text: You add that the crack is six years old, and hold out the pen. She underlines it in the same place.
    convince: {engineer: [old_crack]}
    set: {pim_clear: true}
  # For whoever has the pieces of tomorrow's trouble, and has not put them together.
  and_then:
    at: 12:00
    when: believes(engineer, no_room) and not knows(pumps_dry) and not knows(boat_outside)
    text: So the gate will shut at four. It occurs to you to wonder what a shut gate keeps in, and what it keeps out.
  # A day that is going well has hours to spare, so it points at what the player has not yet seen.
  in_hand:
    when: time >= "11:00" and time <= "13:00" and counts and boat_coming
    text:
      - when: voice > 0 and not knows(keeper_remembers)
        text: The gate, the pumps and the boat are in hand. There is one person whom you have not fathomed. Abel is in his hut until three, and he is never surprised. Or "wait", for you will be wanted from one o'clock.
      - when: voice > 0 and knows(edda) and not knows(why_stay)
        text: The gate, the pumps and the boat are in hand. If this works, Abel loses his three o'clock for good. You might go and ask him about that, or "wait", for you will be wanted from one o'clock.
      - The gate, the pumps and the boat are in hand. If you have forgotten nobody, you can "wait", for you will be wanted from one o'clock.
  witness:
    at: 15:00
    when: happened(ask_last_three) and here(clinic)
  three_oclock:
    at: 15:00
    place: clinic
    when: knows(keeper_remembers) or happened(witness)
    text:
      - when: knows(edda) and (ran(send_spare) or ran(bring_crank))
        text: |
          The sun gets round the blind.

          “Abel,” says Edda. “You want a haircut.”
          keeper: I'll get one tomorrow.

          It is not what he usually says. She looks at him sharply, and then she takes his hand in both of hers, and you go and read a poster about ticks.
      - when: happened(witness)
        text: |
          Abel sits by the end bed. The nurse murmurs that Edda has not known her husband for two years. The sun gets round the blind.

          “Abel,” the woman says. “You want a haircut.”
          keeper: I'll get one tomorrow.

          It lasts a quarter of an hour. In the corridor he asks whether you saw, and you nod, and he asks again.
      - |
        Abel sits by the end bed. The nurse murmurs that Edda has not known her husband for two years. The sun gets round the blind.

        “Abel,” the woman says. “You want a haircut.”
        keeper: I do.

        He had the answer ready, and he can still hardly say it.
    teach: [edda]

  # Layer 2.
  # The plain telling, for a player who has had the lead below and is still stuck.
  spelled_out:
    place: hut
    when: >
      with(keeper) and day >= (unaided() ? 6 : 4) and time <= "14:00" and knows(spare) and not seen_shut and
      not happened(footstool) and not ran(send_spare) and not ran(bring_crank)
    text: |
      keeper: I'll say it the once. Get Maud to believe in the tide. Let her put off her test, and tell her it jams. Then ask me for the spare, by two.
    teach: [fitting]
  footstool:
    place: hut
    when: with(keeper) and knows(gate_jams) and not knows(spare)
    text: |
      keeper: So it jams. I put a bearing by, once. I'll not shift it for a gate she doesn't mean to shut, and whether she'd fit it is a question for her.

      He rubs his knees.
      keeper: Not that it always had a motor, that gate.
    teach: [spare]
  suitcase:
    place: gatehouse
    when: with(apprentice) and knows(gate_jams) and not ran(shut_gate) and not knows(inquiry) and not pim_clear
    text: |
      You bark your shin on a suitcase under the bench.
      apprentice: That's just in case. If the gate ever shuts an inspector comes, and he'll see the bearing, and it's my name in the grease book. Abel's the only one who knew it from new.
    teach: [inquiry]
  # A nudge: it teaches nothing, and says what to ask.
  card:
    place: hut
    when: with(keeper) and knows(gate_jams) and not knows(old_crack)
    text: |
      Abel is turning over an old postcard with the Board's crest on it.
      keeper: Nobody's asked me about young Pim.
  pim_speaks:
    place: gatehouse
    when: following(apprentice, speak_up) and with(apprentice)
    text: |
      apprentice: It won't do one closing, Maud. You know it won't. You only say so for me.

      She looks at him for some time.
      engineer: No. It won't.
    convince: {engineer: [gate_jams]}
  turned_away:
    at: 16:00
    place: gatehouse
    when: ran(bring_crank) and not believes(engineer, log_true)
    text: |
      Abel has come, with the crank on his shoulder. He gets as far as the mat.
      engineer: Three false alarms. He doesn't touch my gate.
  home:
    at: 16:00
    when: boat_coming
    text:
      - when: ran(take_launch)
        text: Two engines at the harbour mouth. The launch comes in with the Dunlin behind it, and brother and sister can be heard all over town, arguing.
      - A horn at the harbour mouth. The Dunlin comes in on the back of the swell, half empty, with a coat hung over her name.
  jam:
    when: ran(shut_gate) and not gate_shut
    text:
      - when: here(gatehouse) and (ran(send_spare) or ran(bring_crank) or pim_clear or believes(engineer, gate_jams))
        text: The gate starts across on its old bearing. You count under your breath, and it bursts when you knew it would. Ninety tons stop halfway. Nobody looks at anybody.
      - when: here(gatehouse)
        text: |
          The gate starts across, and for a whole minute it is going to work. Then the main bearing bursts with a shriek you feel in your teeth. Ninety tons stop halfway.
          apprentice: That's me. That's my fault.
          engineer: No spare in the stores. Abel used to see to spares.
      - Across the town the gate starts to move. Then comes a shriek that lifts every gull in Marram. On your handset Maud says, to nobody, that the main bearing has gone and it is stuck halfway.
    teach: [gate_jams, cracked_bearing]
  shut:
    when: gate_shut
    text:
      - when: here(gatehouse) and ran(fit_spare)
        text: The gate goes across with no more noise than a drawer. Maud keeps her palm on the new bearing all the way, as you would with a horse.
      - when: here(gatehouse)
        text: |
          Two hundred turns. Abel calls the stroke, Maud and Pim throw their weight on the bar, and you take over when someone falls off. The gate meets the wall.
          engineer: I should have read it.
          keeper: You should. Mind your back.
      - A long rumble from the harbour mouth, and a thud that comes up through your shoes. The gate is shut. The pumps clear their throats.

  buses_home:
    when: gate_shut and town_cleared
    text: Odile hears it, and sends the buses away empty.
    set: {town_cleared: false}

  # Layer 3. The docket says where fuel will be found.
  docket:
    place: pumps
    when: knows(flood) and not fuelled and not gate_shut and not knows(drums)
    text: On a nail is the docket for today's diesel tanker, 1,500, marked POSTPONED in Odile's hand. Behind the tank stands one empty drum with no duty stamp. It smells of crab.
    teach: [tanker]
  envelope:
    place: office
    when: with(treasurer) and knows(pumps_dry) and not knows(reserve)
    text: Odile opens her handbag for a lozenge, and you glimpse an envelope with a wax seal. It is marked STORMS, and it is the shape of money.
  telescope:
    place: hut
    when: with(keeper) and knows(boat_outside) and not knows(boat_where) and not boat_coming and (not unaided() or day > 5)
    text: |
      Abel tilts his telescope toward you. In it, very small, a boat is hauling nets behind the point.
      keeper: The Ledges. Closed ground. She'll not answer the radio unless you can tell her where she is.
    teach: [boat_where]
  tarpaulin:
    place: quay
    when: with(pilot) and knows(pumps_dry) and not knows(drums)
    text: |
      You have diesel on your mind, and so you smell it. Behind the pilot's shed, under a tarpaulin, are six drums with no duty stamp.
      pilot: Vinegar, chief. And I'd need to believe something terrible about those pumps before you could ask me for it.
    teach: [drums]
