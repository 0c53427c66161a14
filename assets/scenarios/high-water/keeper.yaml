people:
  keeper:
    name: Abel
    about: the old tide-keeper
    manner: Near eighty, tired and unhurried. Few words, plain and northern. Never surprised, never raises his voice, does not care whether he is believed.
    examples: [keeper, abel, old man, tide keeper, tidekeeper]
    trust: 20
    suspicion: 0
    # He keeps beliefs and trust overnight, so nothing that a win needs hangs on
    # his trust: a player could have lost it for good.
    remembers: true
    # `log_true` is left out so that he can be told that somebody has read it.
    believes: [flood, no_room, mark_under, float_snagged, same_day, keeper_remembers, seal, pigeon, cried_wolf, cracked_bearing, gate_jams, old_crack, boat_out, boat_where, edda,
      spare, fitting, crank, inquiry, pim_part, log_kept, maud_signed, two_proofs, keeper_count, why_stay, drums, river, forecast, last_warden, takes_his_word]
    hides: [keeper_remembers, keeper_count, edda, why_stay]
    credits: [loop, apprentice, treasurer]

    plans:
      wind_it:
        name: Visit the clinic, then bring the crank to the gatehouse
        when: ran(bring_crank)
        say: Gatehouse at four, then. I'll want a clean collar.
        route: {15:00: clinic, 16:00: gatehouse}
      come_and_see:
        name: Walk down to the quay at four, to watch the gate shut
        when: ran(send_spare)
        optional: true
        say: I might walk down to the quay at four, and watch.
        route: {15:00: clinic, 16:00: quay}
      usual:
        name: Sit it out
        route: {08:00: hut, 15:00: clinic, 16:00: hut}

    answers:
      tide:
        - when: believes(engineer, no_room)
          say: She's put the cone up. I never got the cone.
        - when: knows(no_room)
          say: I gave Maud the answer ninety times, and never once the working. Catch her early. Leave my name off it.
          teach: [two_proofs]
        - when: knows(flood)
          say: You've seen, then. Look down my well, and go and look at the quay steps.
        - say: I don't give out figures any more. Sleep upstairs, if you've an upstairs.
      gate:
        - when: gate_shut
          say: Shut. On a Tuesday.
        - when: knows(gate_jams) and knows(log_true)
          say: It shut by hand before it had a motor, and I've the crank. Refuse her the test and she'll take the motor off for you. But she'll not have me in the place until she believes that log.
          teach: [crank]
        - when: knows(gate_jams)
          say: I'll tell the other way to someone who doesn't think I'm cracked. Odile has my logbook. Read it, then ask me again.
          teach: [log_kept]
        - say: It's a good gate. It wants shutting. Only Maud can, and not for me.
      bearing:
        - &read_the_card
          when: unaided() and knows(gate_jams) and not knows(postcard) and not knows(old_crack)
          say: They'll hang that bearing on the lad. Here's a card the Board sent me about it. Look at the postmark, and count on your fingers.
          teach: [inquiry, postcard]
        - &work_it_out
          when: unaided() and day < 6 and knows(postcard) and knows(pim_part) and not knows(old_crack)
          say: You've the card, and you've met the lad. I'm not saying it for you.
        - when: knows(gate_jams) and (knows(inquiry) or knows(pim_part))
          say: I reported that crack six years back. The Board sent a card. It's nothing to do with the lad's grease. Tell Maud so, and she'll write it down.
          teach: [old_crack]
        - when: knows(gate_jams)
          say: The van goes at two, if you want it sent. She'll not change a part she thinks will do, nor on a test day. And ask her what happens to the lad after.
          teach: [spare, fitting]
        - say: She thinks it'll do one closing. Might. Nobody's got her to try.
      pumps:
        - when: knows(pumps_dry) or knows(tank_low) and knows(no_room)
          say: Joss has six drums he calls vinegar. Or there's money, if you ask Odile the right way.
          teach: [drums]
        - when: knows(gate_jams)
          say: Never seen them run. I'd dip the tank before I trusted them.
        - say: They only matter if the gate shuts. So they've not mattered.
      money:
        say: She rings at eleven. It's a good reason. They're all good reasons.
      clinic:
        - when: knows(edda)
          say: Quarter of an hour, she has. Every day at three. Come Wednesday it's gone, most like. So I stopped shouting, and nine hundred people get wet. Now you know. Ask me for what you need, and don't let me think.
          teach: [why_stay]
        - when: knows(keeper_remembers)
          say: I go at three. You can come, if you keep quiet.
        - say: I go at three. That's my business.
      boat:
        - when: boat_coming and time == "16:00"
          say: In. And the right way up.
        - when: unaided() and knows(no_room) and not knows(boat_where) and not seen_shut
          say: Dunlin's out, with Joss's sister. There's a chart in your office, and he's a face like a compass. Work it out.
          teach: [boat_out]
        - when: knows(no_room)
          say: I've had the glass on the Dunlin. On the Ledges, where she's no business. She'll only answer a warden who knows that already.
          teach: [boat_out, boat_where]
        - say: Dunlin's out. Joss's sister. She comes in with the tide, and a fair way up Fish Street.
          teach: [boat_out]
      engineer:
        - when: knows(flood)
          say: I taught her to trust the instrument over the man. Then she signed my letter. I can't fault it.
          teach: [maud_signed]
        - say: Best I trained. Don't say I said.
      apprentice:
        - *read_the_card
        - *work_it_out
        - when: knows(gate_jams)
          say: They'll hang that bearing on him. I reported the crack six years back, when he was eleven. Tell Maud, and she'll put it in writing.
          teach: [inquiry, old_crack]
        - say: Brings me a bun on Fridays. I've missed the buns.
      keeper:
        - when: knows(edda)
          say: I stopped because of three o'clock. Come Wednesday she'll not know me, most like. It's no reason to drown a town. Ask me for what you need.
          teach: [why_stay]
        - when: knows(flood)
          say: Three sirens, and they took my job and my logbook. Odile has the book. Nobody opened it.
          teach: [cried_wolf, log_kept]
        - say: I'm the man who sounded the siren three times for nothing. You'll hear it told better in the town.
          teach: [cried_wolf]
      logbook:
        - when: knows(log_true) and knows(gate_jams)
          say: You read it. Well. Then there's a hand crank. Refuse her test, so the motor's off. Get her to believe that book, so she'll let me in. Then ask.
          teach: [crank]
        - when: knows(log_true)
          say: You read it. All of it? Well. Tell Maud. My name might be some use to you after.
        - say: Green cover. Ask Odile. I'll not tell you what's in it, you'd only have my word.
      green_book:
        - when: knows(flood)
          say: My logbook. They took it with the job, and never opened it. Odile would, if she was asked.
          teach: [log_kept]
        - say: Mine, once. You'll want it tomorrow. Not today.
      stub:
        say: That's from before the motor. I don't throw things away. Have a look round.
      rail:
        - when: knows(flood)
          say: You're the first to ask. Aye, it's the gate's crank. Refuse her test, so the motor's off. Get her to believe my logbook, so she'll let me in. Odile has that. Then ask me, by two.
          teach: [crank, log_kept]
        - say: You've eyes. It's a curtain rail while nobody wants the gate shut. Ask me again when you do.
      footstool:
        - when: knows(flood)
          say: It's a main bearing, and never been turned. She can have it the day she means to shut that gate, if I'm asked by two. Whether she'd fit it is a question for her.
          teach: [spare]
        - say: Found it with your toe, did you? It's a footstool today. Ask me again when you've seen the tide.
      job:
        - when: seen_shut
          say: Maud first, early. Then me. Then Joss. Don't spend a word on anything you know already. There's honey at the clinic if you run short.
        - when: knows(flood)
          say: Sign or don't, it comes in the same. It's what they believe that moves them. Go and look at things.
        - say: You'll get the hang of it. You'll have time.
      repeat:
        - when: knows(keeper_remembers)
          say: Four hundred, before you woke up to it. I spent ninety shouting. Tell them about the seal or the pigeon before it comes, they like that. It never worked from me.
          teach: [keeper_count]
        - say: Couldn't say. Ask me tomorrow.
          text: His cup has stopped halfway to the shelf. For once, the drip gets him.
      timetable:
        say: Here till three. Clinic. Back for four, for the view.
      animals:
        say: Seal at eleven, pigeon at twelve. You could say so beforehand. Folk like that better than floods.
      kindness:
        - when: knows(why_stay)
          say: I let them drown, for a quarter of an hour. You can't make that all right. But it was good of you to try it.
        - when: not asked(keeper, kindness)
          say: That's new. Sit down a minute. Mind the drip.
          trust: {keeper: 10}
        - say: Aye. You said. I've been making it last.
      discretion:
        say: Tell who you like. It'll not keep past dusk.

    reactions:
      log_true:
        believes: Somebody read it. Give me a minute. It's the wind. It gets in my eyes.
        trust: {keeper: 20}
      rail_fits:
        believes: It did when I last tried it.
      pumps_dry:
        believes: From behind. All this time, and I've been facing the wrong way.

    requests:
      send_spare:
        when: believes(engineer, no_room) or trusts(keeper)
        maybe: knows(why_stay)
        always: true
        agrees:
          - when: knows(edda)
            text: That'll be Wednesday, then. Go on. Quick.
          - Aye. It's been in my way long enough.
        declines: When I see her storm cone up. Get Maud to believe there's no room, then come back.
      bring_crank:
        when: knows(gate_jams) and (believes(engineer, no_room) or trusts(keeper))
        maybe: knows(gate_jams) and knows(why_stay)
        always: true
        agrees:
          - when: knows(edda)
            text: I'll have my three o'clock first. I'll make it last. Then I'll come.
          - I've a call to pay at three. I'll be there at four.
        declines:
          - when: not knows(gate_jams)
            text: Not while that motor might do. Get her to try it. Then ask me.
          - I'll not carry it over there to be looked at. Get Maud to believe there's no room.

    lines:
      believes: ["Aye.", "So it is.", "I dare say."]
      doubts: ["I'd have noticed.", "Not that I've seen."]
      shrugs: ["Never came up.", "Couldn't tell you."]
      chats: ["Mind the drip.", "Sit if you're stopping.", "Wind's backing."]
      agrees: Aye, all right.
      declines: No. Not today.
      checks: Abel winds an old field telephone, and asks.
      confirms: ["It's so. For what that's worth.", "Aye. I did say."]
      denies: ["I've nothing to say about that.", "Not from me."]
      trusts: It's been company, having you.
      contrary: I'm tired of you. Shut the door.
