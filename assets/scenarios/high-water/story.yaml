# High Water: one Tuesday in Marram, until it goes right.
#
#   story.yaml   the frame and the variables
#   places.yaml  where you can go           things.yaml  what is seen in more than one place
#   facts.yaml   what can be learned        topics.yaml  what can be asked
#   tools.yaml   what can be done           holds.yaml   what is signed, and the orders
#   scenes.yaml  what can be seen           night.yaml   endings, causes, repairs
#   usual.yaml   amendments made again      spare_hours.yaml  the afternoon
#   early_hours.yaml  one and two o'clock    furniture.yaml  what Abel's hut hides in plain view
#   and one file for each person.
#
# SPOILERS from here on. The puzzle has three layers. Variables are wiped each
# dawn, so each layer is opened by a fact that comes too late to use that day:
#
#   flood      (dusk)   lets you notice what is wrong with the gauge
#   gate_jams  (16:00)  gets the keeper talking about repairs, which close at 14:00
#   pumps_dry  (dusk)   sends you after fuel and the boat
#
# The third can be foreseen, by the facts that have `follows`, and that saves a day.
#
# Each countersignature picks a way through, and neither answer is wrong:
#
#                    signed                      refused
#   10:00 the test   fit the spare bearing       wind the gate shut by hand
#   11:00 the money  fuel from the pilot's drums fuel and clinic from the reserve
#   13:00 the gate   the pilot fetches the boat  you call her in by radio
#
# Each can also be amended until it breaks no order. Up to 10,000 leaves the
# reserve open, and exactly 9,000, which nobody tells you, pays for the tanker too.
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
    - when: knows(gate_jams) and not knows(spare)
      text: Tuesday, and that noise still in your teeth. Somebody looked after the gate before Maud did. He lives in the tide hut.
    - when: knows(pumps_dry) and not knows(drums) and not knows(reserve)
      text: Tuesday. You wake listening for the pumps. Somewhere in this town there must be diesel, or the money for it.
    - when: knows(mark_under) and knows(float_snagged) and not knows(no_room)
      text: Tuesday. You dreamed of two pages of your notebook, lying side by side.
    # Plain tellings, for a player who has had the lead and a day to follow it.
    - when: knows(no_room) and not case_made
      text: Tuesday. Your cuff is clean, but you have the sum by heart. Maud must have it the way you got it, the mark, then the float, then what they come to.
    - when: heard_bishop and not knows(float_snagged)
      text: You wake on the office cot with dry socks. The calendar says Tuesday. The gauge was wrong last night, and it is in the tide hut.
    - when: not knows(no_room)
      text: You wake on the office cot with dry socks. The calendar says Tuesday. Either the sea was wrong last night or the gauge was, and you could go and look at both.
    - Tuesday. The cot, the cold, the same fly on the same pane.
    - You wake a moment before the kettle clicks, and wait for it. Tuesday.
    - Dry floor, dry blanket. You put a hand down to check. Tuesday.
    - Tuesday again. You have begun to know the town by its footsteps.
  start: office
  beats: [08:00, 09:00, 10:00, 11:00, 12:00, 13:00, 14:00, 15:00, 16:00]

variables:
  # These give each held call its before and after.
  test_gap: {start: 29, name: days between tests, visible: true}
  fuel_account: {start: 10500, name: fuel account, visible: true}
  savings_book: {start: 1200, name: Odile's savings, visible: knows(savings)}
  open_until: {start: 16, name: hour the gate is open until, visible: true}
  gate_ordered:
    start: false
    name: gate closing begun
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
  # What you have done on any day.
  case_made: {start: false, keeps: true}
  jam_argued: {start: false, keeps: true}
  crack_argued: {start: false, keeps: true}
  seen_shut: {start: false, keeps: true}
