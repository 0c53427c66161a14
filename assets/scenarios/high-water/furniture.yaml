# Abel's footstool is the spare bearing, and his curtain rail is the gate's crank. Whoever sees it can
# deduce it or ask him, before he would say. Neither shuts the gate until it has been seen to jam.
# What is seen on day 1 is noted at the next dawn.
variables:
  saw_stub: {start: false, keeps: true}
  saw_rail: {start: false, keeps: true}
  saw_footstool: {start: false, keeps: true}

things:
  stub:
    at: gatehouse
    topic: gate
    text: An inch square, and worn bright at the corners long ago. Something used to fit on this stub, and be turned.
    examine: [{when: knows(flood), teach: [stub]}, {set: {saw_stub: true}}]
  rail:
    at: hut
    examples: [bar, iron bar, crank, socket]
    topic: gate
    text: An inch of solid iron, with a square socket at one end. It was not made for curtains.
    examine: [{when: knows(flood), teach: [socket]}, {set: {saw_rail: true}}]
  footstool:
    at: hut
    examples: [stool, sacking]
    topic: gate
    text:
      - when: ran(send_spare)
        text: Gone. He does not know what to do with his feet.
      - Round, wrapped in greased sacking, and a good deal harder than a footstool. You find this out with your toe.
    examine: [{when: knows(flood) and not knows(spare), teach: [sacking]}, {when: not knows(flood), set: {saw_footstool: true}}]

topics:
  stub:
    name: the square stub
    when: saw_stub or knows(stub)
    examples: [what used to fit on the stub, what goes on that stub, why is the stub square, what was the stub turned with, what wore the corners of the stub, is the stub for a handle]
  rail:
    name: Abel's curtain rail
    when: (saw_rail or knows(socket)) and not knows(crank)
    examples: [is that curtain rail the hand crank for the gate, is the rail a crank, what is that curtain rail really, why has the rail a square socket, does your curtain rail fit the stub, where did that iron bar come from, that is no curtain rail]
  footstool:
    name: Abel's footstool
    when: (saw_footstool or knows(sacking)) and not knows(spare)
    examples: [is the footstool a spare bearing, what is inside the sacking, why is your footstool so hard, why grease a footstool, unwrap the footstool, what have you got your feet on, that is no footstool]

facts:
  stub:
    name: a square stub on the gate's shaft
    text: The gate's shaft ends in a stub an inch square. Something used to fit on it, and be turned.
    topic: gate
    examples: [the shaft ends in a square stub, there is a square end on the shaft, something used to turn that stub, the stub is worn at the corners, I have seen the stub]
  socket:
    name: a square socket on Abel's rail
    text: Abel's curtain hangs from a bar of solid iron, with a square socket at one end.
    topic: keeper
    examples: [the rail has a square socket, his curtain hangs from an iron bar, there is a square hole in the end of the bar, the rail is solid iron, I have seen the socket]
  sacking:
    name: Abel's footstool is greased
    text: Abel's footstool is round, as hard as steel, and kept in greased sacking.
    topic: keeper
    examples: [the footstool is wrapped in greased sacking, I stubbed my toe on the footstool, the stool is as hard as steel, he keeps his footstool greased]
  rail_fits:
    name: the rail fits the stub
    text: Abel's curtain rail fits the stub on the gate's shaft. Abel could say what it would take to use it.
    follows: [stub, socket]
    deduced: An inch square, and an inch square. The gate was once wound by hand, and a man has been hanging his curtain on the handle.
    topic: gate
    doubt: 10
    examples: [the rail fits the stub, the socket matches the stub, that bar goes on the end of the shaft, they are both an inch square, the curtain rail belongs on the gate]

tools:
  sit_down:
    name: sit with Abel
    when: here(hut) and with(keeper)
    use: true
    examples: [sit with abel, sit down, sit down with him, keep abel company, sit a while, sit beside the old man, I will stop a while]
    text:
      - when: knows(keeper_remembers)
        text: You sit. Two people watch the same gull do the same thing, and neither has to mention it.
      - There is one chair, so you take the floor, between a footstool that nobody could call soft and a curtain with far too much rail. After a time he tells you to shift left. The drip lands where you were.

scenes:
  stub_recalled:
    when: saw_stub and knows(flood) and not knows(stub)
    text: You dreamed of that square stub on the gate's shaft, going round with nothing on it.
    teach: [stub]
  rail_recalled:
    when: saw_rail and knows(flood) and not knows(socket)
    text: It is still bothering you that a curtain rail should have a socket.
    teach: [socket]
  footstool_recalled:
    when: saw_footstool and knows(flood) and not knows(sacking) and not knows(spare)
    text: Your toe has forgotten Abel's footstool, but you have not.
    teach: [sacking]
  rail_owned:
    when: with(keeper) and knows(rail_fits) and not knows(crank)
    text: |
      You hold up a finger and thumb, an inch apart. Abel looks at them for some time.
      keeper: You're the first. Aye, it winds the gate. Refuse her test, so the motor's off. Get her to believe my logbook, so she'll let me in. Odile has that. Then ask me, by two.
    teach: [crank, log_kept]
  not_on_a_guess:
    when: with(keeper) and (knows(crank) or knows(spare)) and not knows(gate_jams)
    text: |
      keeper: Mind, nobody's seen that gate fail. She'll not strip it on a guess, and I'll not be laughed at on one. Get her to shut it, and see.
