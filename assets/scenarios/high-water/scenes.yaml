# A scene with `at` happens then, watched or not. One without waits for the
# player, so the clues that the story cannot do without are never missed by an hour.
scenes:
  first_morning:
    at: 08:00
    place: office
    when: day == 1
    text: |
      A boy in overalls puts down a mug of tea, mostly.
      apprentice: I'm Pim, I'm the apprentice, that's Odile. Ask me about anything, ask me about the tide! Or go round and see people. Maud's at the gatehouse, Joss is on the quay, Abel's in the tide hut. It's an hour to anywhere, everyone stops you.
  second_morning:
    at: 08:00
    place: office
    when: day > 1 and not knows(same_day)
    text: |
      A boy in overalls puts down a mug of tea. It slops in the same place.
      apprentice: I'm Pim, I'm the apprentice. Are you all right? You look like the quay steps. They looked funny too, this morning.

      Nobody here has drowned. Nobody here has met you.
    teach: [same_day]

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
    text: |
      No test. Maud has the cover off the main bearing, and her thumbnail fits in the crack.
      engineer: You signed, so you can see it. One closing left in that. I'm not spending it on a drill.

      Pim is sweeping a part of the floor that he has already swept.
    teach: [cracked_bearing]
  receipt:
    at: 12:00
    place: clinic
    when: ran(move_money)
    text: |
      A man is loading oxygen cylinders onto a lorry. Odile shows him a receipt for 10,200, and he starts unloading them. It seems a great deal of oxygen for six beds.
      treasurer: It was today or not at all. The pumps can wait a week. When did we last need the pumps?
    teach: [clinic_owes]
  thanks:
    at: 14:00
    place: quay
    when: ran(hold_gate) and not boat_coming
    text: |
      Joss gives you half his sandwich and looks at an empty mooring.
      pilot: The Dunlin. My sister Rhona. I've told her six, so she's switched off and shot the nets again. Only she's had no licence since August, so she's not out, if you follow. They'd take the boat.
    teach: [boat_out, no_licence]
  dipstick:
    place: pumps
    when: not fuelled and not gate_shut and not knows(tank_low)
    text: A notice says that while the gate is shut these pumps must lift the whole river over the wall. You dip the tank. The stick comes up with a wet tip, about twenty minutes' worth.
    teach: [river, tank_low]
  urn:
    place: clinic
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

  # Abel keeps asked() overnight. `in_the_hut` comes after these two, so they can
  # only happen as you walk in, when whatever you asked was asked on another day.
  new_noise:
    place: hut
    when: with(keeper) and knows(gate_jams) and not knows(keeper_remembers)
    text: |
      keeper: That noise the gate made, at four. That was new.

      It is not four yet. He watches you work it out.
    teach: [keeper_remembers]
  slip:
    place: hut
    when: >
      with(keeper) and not happened(in_the_hut) and not knows(keeper_remembers) and
      (asked(keeper, tide) or asked(keeper, gate) or asked(keeper, keeper) or asked(keeper, job) or asked(keeper, repeat) or
      asked(keeper, boat) or asked(keeper, pumps) or asked(keeper, money) or asked(keeper, clinic) or
      asked(keeper, engineer) or asked(keeper, apprentice) or asked(keeper, bearing))
    text:
      - when: asked(keeper, tide)
        text: |
          keeper: Five metres. Since you asked.

          You have not opened your mouth. You asked him that on another Tuesday. He hears it too, and shuts his eyes.
          keeper: Damn.
      - |
        keeper: I've been thinking about what you asked me. I was short with you.

        You have not opened your mouth. You asked him on another Tuesday. He hears it too, and shuts his eyes.
        keeper: Damn.
    teach: [keeper_remembers]
  in_the_hut:
    place: hut
    when: with(keeper)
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
    when: knows(mark_under) and knows(float_snagged) and not knows(no_room)
    text: |
      You do the sum on your cuff. The gauge's 4.1, and ninety centimetres. Five metres, and the wall is 4.8.

      Maud works the gate, and she will not take that from a stranger. Tell her about the mark, then the float, and only then the sum.
    teach: [no_room]
  three_oclock:
    at: 15:00
    place: clinic
    when: knows(keeper_remembers)
    text: |
      Abel sits by the end bed. The nurse murmurs that Edda has not known her husband for two years. The sun gets round the blind.

      "Abel," the woman says. "You want a haircut."
      keeper: I do.

      He had the answer ready, and he still can hardly say it.
    teach: [edda]

  # Layer 2.
  footstool:
    place: hut
    when: with(keeper) and knows(gate_jams) and not knows(spare)
    text: |
      keeper: So it jams. Well, I've a spare bearing. Get Maud to believe in the tide, then come and ask me for it, by two. She'll not fit it unless you've signed off her test and told her it jams.

      He rubs his knees.
      keeper: There's another way. Ask me about the gate.
    teach: [spare, fitting]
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
      - when: here(gatehouse)
        text: |
          The gate starts across, and for a whole minute it is going to work. Then the main bearing bursts with a shriek you feel in your teeth. Ninety tons stop halfway.
          apprentice: That's me. That's my fault.
          engineer: There's no spare. Abel used to see to spares.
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
      - A long rumble from the harbour mouth, and a thud that comes up through your shoes. The gate is shut. Behind you the pumps clear their throats.

  # Layer 3.
  tarpaulin:
    place: quay
    when: with(pilot) and knows(pumps_dry) and not knows(drums)
    text: |
      You have diesel on your mind, and so you smell it. Behind the pilot's shed, under a tarpaulin, are six drums with no duty stamp.
      pilot: Vinegar, chief. And I'd need to believe something terrible about those pumps before you could ask me for it.
    teach: [drums]
