# High Water: one Tuesday in Marram, until it goes right.
#
#   story.yaml   the frame, the places and the variables
#   facts.yaml   what can be learned        topics.yaml  what can be asked
#   tools.yaml   what can be done, and the standing orders that hold it
#   scenes.yaml  what can be seen           night.yaml   endings, causes, repairs
#   and one file for each person.
#
# SPOILERS from here on. The puzzle has three layers. Variables are wiped each
# dawn, so each layer is locked by a fact that comes too late to use that day:
#
#   flood      (dusk)   lets you notice what is wrong with the gauge
#   gate_jams  (16:00)  gets the keeper talking about repairs, which close at 14:00
#   pumps_dry  (dusk)   opens the questions about fuel and the boat
#
# Each countersignature picks a way through, and neither answer is wrong:
#
#                    signed                      refused
#   10:00 the test   fit the spare bearing       wind the gate shut by hand
#   11:00 the money  fuel from the pilot's drums fuel and clinic from the reserve
#   13:00 the gate   the pilot fetches the boat  you call her in by radio
format: 1

story:
  id: high-water
  title: High Water
  blurb: A flood comes at dusk, and the town will not believe you. Change some minds.
  length: about an hour
  opening: |
    Marram lies lower than the sea, behind a wall and one steel gate. You are the relief warden, and this is your first day.

    The work is simple. Whoever wants to break a standing order needs your countersignature, and will ring your handset to get it. You have come with a cold, and have about twelve remarks in you before your voice goes.

    It is Tuesday. High water is at dusk. Everyone says there is plenty of room.
  goal: Get Marram through tonight's tide with nobody lost. Go and watch, ask what people know, and make them believe what you have learned.
  morning:
    - when: knows(pumps_dry) and not knows(drums) and not knows(reserve)
      text: Tuesday. You wake listening for the pumps. Somewhere in this town there must be diesel, or the money for it.
    - when: knows(gate_jams) and not knows(spare)
      text: Tuesday, and that noise still in your teeth. Somebody looked after the gate before Maud did. He lives in the tide hut.
    # Plain tellings, for a player who has had the lead and a day to follow it.
    - when: knows(no_room) and not knows(gate_jams)
      text: Tuesday. Your cuff is clean, but you have the sum by heart. Maud must have it the way you got it, the mark, then the float, then what they come to.
    - when: not knows(no_room)
      text: You wake on the office cot with dry socks. The calendar says Tuesday. Either the sea was wrong last night or the gauge was, and you could go and look at both.
    - Tuesday. The cot, the cold, the same fly on the same pane.
    - You wake a moment before the kettle clicks, and wait for it. Tuesday.
    - Dry floor, dry blanket. You put a hand down to check. Tuesday.
    - Tuesday again. You have begun to know the town by its footsteps.
  start: office
  beats: [08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00]

places:
  office:
    name: the harbour office
    examples: [office, harbour office, harbor office, my desk, treasury, counter, strongroom, town hall]
    text:
      - when: not at(treasurer, office)
        text: Your cot, your stamp, a strongroom door. A card on Odile's counter says AT THE CLINIC, BACK AT ONE.
      - Your cot, your stamp, a strongroom door. Odile's half of the room is the tidy half.
  gatehouse:
    name: the gatehouse
    examples: [gatehouse, gate house, engine room, machine room]
    text:
      - when: gate_shut
        text: A concrete room, humming with the weight on the other side.
      - when: ran(shut_gate)
        text: A concrete room full of smoke. Below the window the sea is pouring through half a gate.
      - when: believes(engineer, no_room)
        text: A concrete room over the harbour mouth. The black storm cone swings from the mast.
      - A concrete room over the harbour mouth. Under the floor, ninety tons of gate stand open.
  quay:
    name: the quay
    examples: [quay, harbour, harbor, dock, docks, pier, steps, waterfront, pilot shed]
    text:
      - when: time >= "15:00"
        text: The moored boats have risen until they look in at the shop windows.
      - Crab pots, green steps going down, and the pilot's shed with its aerial tied on.
  hut:
    name: the tide hut
    examples: [hut, tide hut, gauge house, sea wall, keepers hut]
    text:
      - when: not at(keeper, hut)
        text: A tarred box at the end of the wall. The gauge ticks beside an empty chair.
      - A tarred box at the end of the wall. The gauge ticks over its well. One chair, facing the sea.
  pumps:
    name: the pump house
    examples: [pump house, pumphouse, pumps, pumping station, workshop]
    text:
      - when: gate_shut
        text: Both pumps are running. You feel it in your fillings.
      - when: fuelled
        text: Two green pumps beside the river, and a fine new stink of diesel.
      - when: not at(apprentice, pumps)
        text: Two green pumps, named Doris and Other Doris in chalk. Under that, PIM HERE 9 AND 10, THEN GATEHOUSE, SORRY.
      - Two green pumps beside the river, named Doris and Other Doris in chalk.
  clinic:
    name: the clinic
    examples: [clinic, hospital, surgery, infirmary]
    text: One storey, at the lowest corner of the town. Six beds, a tea urn, and a door marked LINEN.

variables:
  # These give each held call its before and after.
  test_day: {start: today, name: closing test, visible: true}
  fuel_account: {start: 10500, name: fuel account, visible: true}
  open_until: {start: four, name: gate open until, visible: true}
  gate_ordered:
    start: false
    name: gate ordered shut
    visible: believes(engineer, no_room)
  town_cleared:
    start: false
    name: town evacuated
    visible: believes(treasurer, no_room)
  # The five things that a win needs. Hidden, or a preview would give the game away.
  gate_shut: false
  fuelled: false
  boat_coming: false
  clinic_paid: false
  pim_clear: false
