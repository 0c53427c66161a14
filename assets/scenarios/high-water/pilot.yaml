people:
  pilot:
    name: Joss
    about: the harbour pilot
    manner: Forty, a charmer and a talker. Calls the warden chief. Jokes, exaggerates and asks his own questions. When he is serious he goes quiet and plain.
    examples: [pilot, joss, harbour pilot, boatman, sailor]
    trust: 30
    suspicion: 10
    believes: [forecast, boat_out, no_licence, channel, boat_where, rhona_debt, drums, cried_wolf, launch, follow_maud, takes_his_word, last_warden]
    hides: [no_licence, channel, boat_where, rhona_debt, drums]
    credits:
      engineer: true
      apprentice: true
      keeper: believes(pilot, log_true)
    scorns: [keeper]

    plans:
      fetch:
        name: Go out at three and bring the boat home, since the gate is promised
        when: >
          ran(take_launch) or (ran(hold_gate) and time <= "15:00" and not contrary(pilot) and
          (believes(pilot, boat_outside) or believes(pilot, no_room)))
        say: She'll not come for calling, not from me. I'll go out at three and have her in by four, if I have to tow her.
        route: {15:00: away, 16:00: quay}
        calls:
          - {tool: take_launch, when: not ran(take_launch)}
      radio:
        name: Try to talk the boat home by radio
        when: refused(hold_gate) and not boat_coming
        say:
          - when: believes(pilot, boat_outside) or believes(pilot, no_room)
            text: Then it's the radio, at two. You could try it yourself, chief. You'd do better than me.
          - Never mind. I might have a little play with the radio instead, on the quay, about two. Shipping forecast, you know.
        calls:
          - {tool: nag_boat, at: 14:00}
      # A judgement call: with a model he may sit on his drums until he is asked.
      own_up:
        name: Give the diesel without being asked
        when: trusts(pilot) and believes(pilot, pumps_dry) and not fuelled
        optional: true
        say: Don't look at me like that. I've a drop of diesel put by. Have it.
        calls:
          - {tool: give_drums}
          - {tool: hold_gate, at: 13:00, when: not boat_coming, with: &hour {hour: "ran(send_notes) and usual_hour ? 16 : 18"}}
      usual:
        name: Get the gate promised open, and look unworried
        route: {08:00: quay}
        calls:
          - {tool: hold_gate, at: 13:00, when: not boat_coming, with: *hour}

    answers:
      tide:
        - when: believes(pilot, no_room)
          say: I've been standing next to it all day. All day, chief, telling jokes.
        - when: believes(engineer, no_room)
          say: I've seen the cone, chief. I'm hoping she's airing it. Tell me there's no room, and that Maud says so, and I'll have to stop hoping.
          teach: [follow_maud]
        - when: knows(flood)
          say: Does it look a bit full? It does. Am I worried? Not till Maud is. Odile's the same. Quote us Maud and we'll believe anything.
          teach: [follow_maud]
        - say: 4.1, says the gauge, and a wall of 4.8. I've had baths with less margin. Odd swell, mind, for no wind.
          teach: [forecast]
      gate:
        say: Lovely thing, from the inside. Ever seen it shut from the outside? Like the end of the world with rivets in.
      bearing:
        say: The only bearings I know are the kind you lose. Try Abel. He never threw away so much as a washer.
      pumps:
        - when: ran(give_drums)
          say: That was my pension, that was. Tell Doris to sip it.
        - when: knows(drums)
          say: Tell me they'll run dry, and make me believe it. Then ask nicely. Until then it's vinegar.
        - when: knows(flood) and knows(tank_low)
          say: You've dipped it, have you? Nobody dips it. I've six drums of vinegar behind the shed, chief, and if I believed those pumps would run dry, you could ask me for them.
          teach: [drums]
        - when: knows(flood)
          say: Diesel? Me? Go and dip the pumps' tank, chief. If it's bad news I might remember something.
        - say: Diesel? Why ask me about diesel? That's aftershave.
      money:
        say: Odile's the only woman who ever frightened me with a ruler. Off to the clinic every noon, and never a day ill.
      clinic:
        say: Six beds, and they buy fish for eleven. I just deliver it.
      boat:
        - when: boat_coming and time == "16:00"
          say: She's in. She's called me four things already. Isn't it grand?
        - when: boat_coming
          say: Four o'clock. I'm not going to say anything funny till then.
        - when: knows(no_licence) and knows(boat_where) and knows(launch) and not knows(rhona_debt)
          say: Know why she's out there? I was steering when the Dunlin hit the pier. She said it was her, so I'd keep my ticket. It's my fine she's fishing for.
          teach: [rhona_debt]
        - when: knows(no_room) and (believes(pilot, boat_outside) or trusts(pilot)) and not (knows(boat_where) and knows(launch) and knows(channel))
          say: She's on the Ledges. Closed ground. Promise me the gate and I'll fetch her. If you won't, call her yourself on 72, and say you know where she is. It's a shout, mind, two remarks' worth. She'll not come for me.
          teach: [boat_where, launch, channel]
        - when: knows(boat_outside) or knows(no_room) and (knows(boat_out) or knows(late_boat))
          say: Suppose it came to shutting, with my sister out. With the gate promised, and me believing she'd be shut out anyway, I'd fetch her in the launch. With no promise it's channel 72, two remarks' worth of shouting, and you'd have to know where she was. Abel's got the telescope.
          teach: [boat_out, launch, channel]
        - when: knows(boat_out) and not knows(no_licence)
          say: You know it's Rhona. Here's what you don't know. She's had no licence since August, and if she's logged at sea they take the boat. So she's in.
          teach: [no_licence]
        - when: knows(boat_out)
          say: You know what I know, chief, bar where she is. And I'd have to be a lot more frightened.
        - when: knows(late_boat) and not ran(hold_gate)
          say: You've been reading chalk. That's Rhona, my sister. Out for the air. Let's not write it down.
          teach: [boat_out]
        - when: ran(hold_gate)
          say: Since you've been decent. It's the Dunlin, my sister Rhona. Out for the air. Let's not write it down.
          teach: [boat_out]
        - when: refused(hold_gate)
          say: What boat? You didn't sign for any boat. I've only got the radio now.
        - say: All in, chief, every one. That mooring? Always looks like that. I may ring you about one o'clock, on an unrelated matter.
      engineer:
        say: I proposed to Maud once. She asked what I was basing it on.
      apprentice:
        say: Worst card player on this coast. Tell anyone Pim saw it, and if he did, that's gospel.
        teach: [takes_his_word]
      keeper:
        - when: believes(pilot, log_true)
          say: I did an impression of him at the Christmas do. With a siren. God forgive me, it was good.
        - say: Three nights up that hill in my underpants, and not a puddle. Lovely man. Say Abel told you, and watch the room empty.
          teach: [cried_wolf]
      logbook:
        say: Never read a logbook, chief, I've written too many. Odile's got the key.
      job:
        say: Sign things and be loved. Or don't, and see what we get up to. The last fellow said no for nine years and never once came to look.
        teach: [last_warden]
      repeat:
        - when: knows(no_licence) and knows(pumps_dry)
          say: If I'd a day over again it'd be one in August. I was steering when the Dunlin hit the pier. Rhona said it was her. It's my fine she's fishing for.
          teach: [rhona_debt]
        - say: Same day over and over? That's called living here. Tell me one thing before it happens and I'm yours for life.
      timetable:
        say: On the quay all day, chief, being decorative. I might give you a ring about one.
      animals:
        say: That's the Magistrate. Comes when he likes, wears what he likes. Call his next appearance and I'll believe anything you tell me.
      kindness:
        - when: asked(pilot, kindness)
          say: Twice in one day? People will talk.
        - when: knows(boat_out)
          say: Don't be nice to me, chief, I've nothing prepared. She's all the crew I've got left to worry about.
          trust: {pilot: 10}
        - say: Me? Never better. Ask anyone. Why, who've you asked?
          trust: {pilot: 5}
      discretion:
        - when: (knows(boat_out)) and not asked(pilot, discretion)
          say: A warden with no pen. I've heard of them, but I never thought I'd see one.
          suspicion: {pilot: -10}
        - say: Which one? No, don't tell me. All of them, please.

    reactions:
      mark_under:
        believes: So he is. Thirty feet from my own door. I've been looking at the horizon, see.
        doubts: The Bishop likes a dip. Has young Pim seen it?
      no_room:
        believes: Five metres. Then Maud will have to shut it. Oh, no.
        doubts: Now you sound like Abel. I'd want more than that to go on, chief.
      flood:
        believes: You're not joking. I always know.
        doubts: First day, and drowned already! You'll fit in.
        convince: {pilot: [no_room]}
      pumps_dry:
        believes:
          - when: fuelled
            text: They would have, wouldn't they? Near thing.
          - when: knows(drums)
            text: My mother's on Fish Street. Ground floor. Go on, then, ask me for it.
          - My mother's on Fish Street. Ground floor.
        doubts:
          - when: believes(pilot, tank_low)
            text: Only if they ever ran, chief. And you've not been so good to me that I'll take your word.
          - With that great tank? Tell me how low it is, and then frighten me.
      boat_outside:
        believes:
          - when: boat_coming
            text: She would have been. Don't.
          - when: time == "16:00"
            text: It's four o'clock. Why are you telling me at four o'clock?
          - when: ran(hold_gate)
            text: And I told her to take her time.
          - when: refused(hold_gate)
            text: The launch can't leave with no promise, and she'll not come in for me. You call her. Radio's there.
          - Then promise me the gate when I ring at one, and I'll fetch her. Or call her yourself, now. Radio's there.
        doubts:
          - when: believes(engineer, no_room)
            text: That cone's been up before and come down again. Make me believe there's no room, chief, and then I'll worry.
          - when: time < "13:00"
            text: Shut, on a 4.1? Do me a good turn when I ring at one, chief, and try me again.
          - Shut, on a 4.1? Make me believe there's no room, and then I'll worry.
        text: He tells you the rest with no jokes in it. She is on the Ledges, and his launch could reach her. She listens on 72, though it takes two remarks' worth of shouting.
        teach: [boat_where, channel, launch]
      seal:
        believes: A glove! I'll clear my diary.
        doubts: Orange, is it? I'll tell the papers.

    requests:
      give_drums:
        when: not fuelled and (believes(pilot, pumps_dry) or believes(pilot, no_room))
        maybe: not fuelled and believes(pilot, tank_low)
        agrees: Take it. If the Revenue asks, it fell off a wave.
        declines:
          - when: fuelled
            text: They're full, chief. Leave a man something.
          - For pumps that never run? Make me believe they'll run dry.
      take_launch:
        when: ran(hold_gate) and time <= "15:00" and (believes(pilot, boat_outside) or believes(pilot, no_room))
        maybe: ran(hold_gate) and time <= "15:00" and believes(pilot, mark_under)
        agrees: All right. I'll go at three.
        declines:
          - when: time > "15:00"
            text: It's an hour there and back. There isn't an hour.
          - when: not ran(hold_gate)
            text: Launch can't leave unless the gate's promised. That's your own rule, chief.
          - Why? She's got her promise. Unless you're telling me she'll be shut out.

    lines:
      believes: ["Well, I'll go to sea.", "Do you know, I believe you?", "Fair enough, chief."]
      doubts: ["Pull the other one.", "That's good. Can I use it?", "Ah, go on with you."]
      shrugs: ["Out of my depth, chief.", "Ask me one about herring."]
      chats: ["Grand day for it, whatever it is.", "Crab sandwich? It's mostly crab.", "Don't mind me. I just like looking at the point."]
      agrees: For you, anything.
      declines: Love to, chief. Can't.
      checks: Joss winks at you and asks around.
      confirms: ["True, for once.", "That's the size of it."]
      denies: ["Never heard of it.", "Me? No. Who's been talking?"]
      foretold: Orange! You said orange! What else do you know?
      loop: Right you are, chief. Stand a bit back from the edge, would you?
      trusts: You're all right, you know. I don't say that. Well, I do, but I mean it.
      contrary: I've run out of chat, Warden.
