people:
  engineer:
    name: Maud
    about: the gate engineer
    manner: Fifty, dry and exact. Very short sentences, often with no subject. Likes figures and dislikes adjectives. Never says what she feels.
    examples: [engineer, maud, gate engineer, mechanic]
    trust: 35
    suspicion: 10
    believes: [forecast, cracked_bearing, pim_part, cried_wolf, maud_signed, river, takes_his_word, inquiry, two_proofs, fitting, log_kept, last_warden]
    hides:
      cracked_bearing: not trusts(engineer)
      pim_part: true
    credits:
      apprentice: true
      treasurer: true
      keeper: believes(engineer, log_true)
    scorns: [keeper]

    # The first plan whose `when` holds is followed, and only its calls are made.
    plans:
      shut_after_test:
        name: Test the motor alone, and shut the gate at four
        when: believes(engineer, no_room) and refused(put_off_test) and not contrary(engineer)
        say:
          - when: ran(test_motor)
            text: Storm cone's going up. Gate shuts at four.
          - You'll get your test at eleven. Motor only, off the shaft. And the gate still shuts at four.
        calls:
          - {tool: test_motor, at: 11:00}
          - {tool: shut_gate, at: 16:00}
      shut:
        name: Spare the gate until four, then shut it
        when: believes(engineer, no_room) and not contrary(engineer)
        say: Storm cone's going up. Gate shuts at four.
        calls:
          - {tool: put_off_test, at: 10:00, with: {days: 3}}
          - tool: fit_spare
            at: 15:00
            when: ran(send_spare) and ran(put_off_test) and believes(engineer, gate_jams) and not ran(fit_spare)
          - {tool: shut_gate, at: 16:00}
      motor_only:
        name: Obey the order to the letter, by testing the motor without the gate
        when: refused(put_off_test)
        say:
          - when: contrary(engineer)
            text: I'll go by the book from here. And the gauge.
          - Order says test the machinery. Doesn't say the gate has to be attached. Gatehouse, eleven, motor only.
        calls:
          - {tool: test_motor, at: 11:00}
      usual:
        name: Get the test put off, and go by the gauge
        route: {08:00: gatehouse}
        calls:
          - {tool: put_off_test, at: 10:00, with: {days: 3}}

    answers:
      tide:
        - when: believes(engineer, no_room)
          say: Five metres. You told me. I've been sick once and I'm fine now.
        - &two_in_hand
          when: >
            not believes(engineer, no_room) and (believes(engineer, mark_under) and believes(engineer, float_snagged) or
            believes(engineer, log_true) and (believes(engineer, mark_under) or believes(engineer, float_snagged)))
          say: Got your two measurements. Waiting on the total. Say it so I believe it.
          teach: [two_proofs]
        - &one_in_hand
          when: not believes(engineer, no_room) and (believes(engineer, mark_under) or believes(engineer, float_snagged))
          say: One measurement so far. One's an accident. Bring another, then the total.
          teach: [two_proofs]
        - when: knows(flood)
          say: Gauge says 4.1. Want me to shut on anything else, bring two measurements. Then tell me what they add up to. In that order.
          teach: [two_proofs]
        - say: 4.1 at dusk, by the gauge. Wall's 4.8. I don't shut for less than 4.5.
          teach: [forecast]
      gate:
        - when: gate_shut
          say: Shut. Look at it.
        - when: ran(shut_gate)
          say: Finished. Get upstairs.
        - when: believes(engineer, no_room)
          say: Four o'clock. Any sooner and the river fills us up from behind.
          teach: [river]
        - *two_in_hand
        - *one_in_hand
        - when: knows(flood)
          say: Shuts when I say. I say when I've two measurements against the gauge. Evidence first, conclusion after.
          teach: [two_proofs]
        - when: time < "11:00"
          say: Ninety tons. One motor, one shaft. Be here at eleven if you must see the inside.
        - say: Ninety tons. Shuts when the gauge says. Gauge doesn't say.
      bearing:
        - when: ran(fit_spare)
          say: New. Thirty years old, and new.
        - when: ran(shut_gate) and not gate_shut
          say: Gravel.
        - when: knows(spare) and ran(test_motor)
          say: Can't change it now. Motor's been off, shaft's out of true. If the test had waited, yes.
        - when: ran(send_spare) and believes(engineer, gate_jams) and time < "15:00"
          say: Abel's goes in at three, so long as the test's put off.
        - when: knows(spare)
          say: Could change it at three, given a spare, the test put off, and reason to believe this one will jam. All three.
          teach: [fitting]
        - when: knows(gate_jams)
          say: New one's six weeks from the foundry. Abel used to hoard parts. You'd have to ask him. I can't.
        - say: Good for one closing. Keep your voice down.
      pumps:
        - when: fuelled
          say: Tank's full, I hear. Not asking.
        - when: knows(flood) and knows(tank_low)
          say: Twenty minutes. Shut gate needs five hours. Odile has money, Joss smells of diesel. Good that somebody's thinking.
          teach: [river]
        - say: Shut the gate, you dam the river. Pumps lift it over. Pim looks after them. Odile buys the diesel.
          teach: [river]
      money:
        say: Odile's never been a penny out. If she says a thing's on paper, I believe her.
      clinic:
        say: Lowest building in town. I said so when they built it. Odile goes at noon.
      boat:
        say: Joss talks. When he talks more, something's wrong. He's talking a lot.
      engineer:
        - when: believes(engineer, no_room)
          say: Convinced. Not enjoying it.
        - *two_in_hand
        - *one_in_hand
        - when: knows(flood)
          say: I shut the gate. Nobody else. Two measurements and I'll listen. Name Pim as a witness and I'll ask him.
          teach: [two_proofs]
        - say: Twenty-six years on this gate. That's the whole story.
      apprentice:
        - when: pim_clear
          say: He's covered. He'll be better than me. Don't tell him.
        - when: knows(gate_jams)
          say: Gate shuts, inspector comes. Looks at the bearing, looks at whose name's in the grease book. That's Pim finished. Unless it was cracked before his time. Abel would know.
          teach: [inquiry]
        - say: Seventeen. Good hands. Can't lie, goes red. If he says he saw it, he saw it.
          teach: [takes_his_word]
      keeper:
        - when: believes(engineer, log_true)
          say: He taught me. I signed the letter. Didn't read the log, because it might have said that.
          teach: [maud_signed]
        - when: knows(flood)
          say: Taught me the trade. Then three false alarms. Somebody had to sign the letter, so I did. Odile has his logbook. Next question.
          teach: [cried_wolf, maud_signed, log_kept]
        - say: Had my job once. Three sirens last winter, no flood. Don't quote him at me.
          teach: [cried_wolf]
      logbook:
        - when: believes(engineer, log_true)
          say: His sevens look like ones. Otherwise it's never wrong.
        - say: Strongroom. Haven't read it. If it matters, read it and tell me.
      green_book:
        say: Abel's. Not read it. Odile has the key.
      stub:
        say: Hand crank. Before the motor, before me. Went missing about when Abel furnished his hut.
      job:
        say: I ring, you sign or you don't. Either way I've a gate to run. Come and see how, sometime.
      repeat:
        say: Every day's the same. That's what maintenance is for.
      timetable:
        - when: time < "10:00"
          say: Ten, I ring you about a test. Eleven, I do it or I don't. Here all day.
        - say: Here. Till the tide's been.
      animals:
        say: Don't hold with wildlife. Unpredictable. Show me otherwise and I'd be impressed.
      kindness:
        - when: asked(engineer, kindness)
          say: Heard you the first time. Kept it.
        - when: knows(cracked_bearing)
          say: Haven't slept since May. Nobody's asked. That'll do, now.
          trust: {engineer: 10}
        - say: Within tolerance. Thanks.
          trust: {engineer: 5}
      discretion:
        - when: (knows(cracked_bearing)) and not asked(engineer, discretion)
          say: Not for me. For the boy. But noted.
          suspicion: {engineer: -10}
        - say: Nothing to keep. Keep it anyway.

    reactions:
      mark_under:
        believes:
          - when: believes(engineer, no_room)
            text: It would be.
          - when: believes(engineer, float_snagged) or believes(engineer, log_true)
            text: The Bishop as well. That's two. What do they add up to?
          - when: day % 3 == 0
            text: Under? At this hour? Walked past him this morning and never looked. One.
          - when: day % 3 == 1
            text: An arm's length. Whose arm? Never mind. Call it one measurement.
          - The Bishop? Shouldn't be. That's one measurement.
        doubts: Says a stranger. Who else saw it? If Pim did, say so.
      float_snagged:
        believes:
          - when: believes(engineer, mark_under) and not believes(engineer, no_room) and day % 3 == 0
            text: Thought it had been behaving well lately. Two. Go on, total it.
          - when: believes(engineer, mark_under) and not believes(engineer, no_room) and day % 3 == 1
            text: Ninety. You say it like a phone number. That's two, and I can see you've a third.
          - when: believes(engineer, mark_under) and not believes(engineer, no_room)
            text: Net in the well. Would read low, and steady, like a good gauge. That's two. What do they add up to?
          - Net in the well. Would read low, and steady, like a good gauge.
        doubts:
          - when: believes(engineer, mark_under)
            text: Could be. Could be you want it to be. I don't know you.
          - Gauge was serviced. Show me water where it shouldn't be, then talk about floats.
      no_room:
        believes:
          - when: day % 3 == 0
            text: Twenty centimetres over. Width of my hand, and a bit. Right.
          - when: day % 3 == 1
            text: Five. You were mouthing it before I'd carried the one.
          - Five metres. Twenty-six years I've trusted that dial.
        doubts:
          - when: believes(engineer, mark_under) and believes(engineer, float_snagged)
            text: Sum's fine. It's you I'm not sure of. Get Pim to believe it and quote him. Or catch me earlier, before we've fallen out.
          - when: believes(engineer, mark_under) or believes(engineer, float_snagged)
            text: Not on one measurement. Bring another.
          - That's a conclusion. Measurements first. Two.
      flood:
        believes: Can't have seen it. But the figures say you will.
        doubts:
          - when: believes(engineer, no_room)
            text: Not with the gate shut, it won't.
          - when: believes(engineer, mark_under) and believes(engineer, float_snagged)
            text: That's a dream. I've your measurements. Tell me what they add up to.
          - That's a dream. Give me measurements, then tell me there's no room.
        convince: {engineer: [no_room]}
      log_true:
        believes: Within a hand. All three nights. And I sent him a letter. He can come in, if he's passing.
        doubts: His figures against the gauge. Show me the gauge is out, first.
      gate_jams:
        believes:
          - when: ran(shut_gate) or ran(fit_spare)
            text: Bit late for that.
          - when: ran(send_spare) and ran(put_off_test) and time <= "15:00"
            text: Halfway. Yes. I've been calling it one closing because I needed it to be. Abel's goes in at three.
          - when: refused(put_off_test)
            text: Halfway. Yes. It would. And I can't change it on a test day. There was a hand gear once.
          - when: day % 3 == 0
            text: Halfway. You winced before you said it. Spare by two, then, and leave the shaft alone.
          - when: day % 3 == 1
            text: Knew it, really. Wanted someone else to. Get me a spare by two, and no test.
          - Halfway. Yes. I've been calling it one closing because I needed it to be. Find me a spare by two, and leave the shaft alone.
        doubts: It'll do one. I've listened to it. I don't know you well enough to hear otherwise.
      old_crack:
        believes: Six years. He was at school. Give me that pen. It's going in the report, top line, and I'm underlining it.
        doubts: Convenient. I'd like it too much. Who says?
        set: {pim_clear: true}
      spare:
        believes:
          - when: ran(send_spare)
            text: So I see. Van nearly lost an axle.
          - when: believes(engineer, gate_jams)
            text: Course he has. Ask him for it, by two. From you, not from me.
          - Course he has. Ask him for it. From you, not from me. But I'll not strip the gate down unless I'm sure the old one jams.
      rail_fits:
        believes: So that's where it went. No use with the motor on. And he's not coming in here.
      pumps_dry:
        believes:
          - when: fuelled
            text: Would have. Tank's full now.
          - I can't burn belief. Odile has money. Joss smells of diesel. Go.
      boat_outside:
        believes: If I shut, I shut at four, whoever's out. Don't make me. Talk to Joss.
      pigeon:
        believes: A pigeon. Noted.
        doubts: A pigeon. In my gatehouse.

    requests:
      shut_gate:
        when: believes(engineer, no_room) and time == "16:00"
        declines:
          - when: contrary(engineer)
            text: Not on your word.
          - when: believes(engineer, no_room)
            text: At four. Already decided. Save your throat.
          - Not on that gauge. Convince me there's no room, and you won't need to ask.
      fit_spare:
        when: ran(send_spare) and ran(put_off_test) and believes(engineer, gate_jams) and time <= "15:00"
        maybe: ran(send_spare) and ran(put_off_test) and time <= "15:00"
        agrees: Now, then. Pim, chain hoist.
        declines:
          - when: refused(put_off_test)
            text: Can't. Your test takes the shaft out of true.
          - when: not ran(send_spare)
            text: Fit what? Get it here first.
          - when: time > "15:00"
            text: Takes an hour. Haven't got one.
          - when: not believes(engineer, gate_jams)
            text: Not while I think the old one will do.
          - Sign off my test first.

    lines:
      believes: ["All right. Noted.", "That fits.", "Hm. Yes."]
      doubts: ["No.", "Not on that evidence.", "Doesn't add up."]
      shrugs: ["Not my department.", "No idea. Mind the grease."]
      chats: ["Busy.", "Pass me that rag.", "Was there a question?"]
      agrees: Will do.
      declines: Not doing that.
      checks: Maud holds up one finger and gets a second opinion.
      confirms: ["Correct.", "That's right. Go by it."]
      denies: ["Not to my knowledge.", "No. Who's saying so?"]
      foretold: Once round the motor. You said. I don't like it, but you said.
      loop: Had a man like that before. We retired him.
      trusts: You'll do.
      contrary: That's enough. Stay behind the yellow line.
