people:
  apprentice:
    name: Pim
    about: the engineer's apprentice
    manner: Seventeen, eager, honest to a fault. Long breathless sentences joined with commas. Apologises a lot and says more than he meant to.
    examples: [apprentice, pim, boy, lad, kid]
    trust: 45
    suspicion: 5
    # He has seen the tide mark, so he can be cited for it from dawn. With it,
    # `no_room` misses him by 5: a claim for a model to judge.
    believes: [forecast, mark_under, cracked_bearing, pim_part, tank_low, river, cried_wolf, boat_out, drums, clinic_owes, inquiry, log_kept, two_proofs, takes_his_word]
    hides: [pim_part]
    credits: [engineer, treasurer, pilot]

    plans:
      speak_up:
        name: Pluck up the courage to tell Maud that the bearing will not hold
        when: believes(apprentice, gate_jams) and not believes(engineer, gate_jams) and not ran(shut_gate) and not contrary(apprentice)
        optional: true
        say: I'm going to tell her. At the gatehouse, if you'll stand next to me. She'll believe it from me, I'll be crying.
      usual:
        name: Take the warden tea, see to the pumps, then help Maud
        route: {08:00: office, 09:00: pumps, 11:00: gatehouse}

    answers:
      tide:
        - when: believes(apprentice, no_room)
          say: I can't swim, did I say? Tell Maud, tell her I think so too, she'll ask me and I'll say yes.
        - when: knows(flood)
          say: It's funny, because the Bishop, that's the brass mark on the quay steps, he was right under this morning and the gauge says he's dry. I thought it must be me. The gauge is in the tide hut, if you wanted to look.
          teach: [mark_under]
        - when: time >= "10:00"
          say: It's 4.1 tonight and the wall's 4.8, so that's loads! The gauge is never wrong, it's brass.
          teach: [forecast]
        - say: It's 4.1 tonight and the wall's 4.8, so that's loads! That goes in your notebook, and then you can tell it to people. Maud's the one to meet, she's at the gatehouse, she's going to ring you at ten.
          teach: [forecast]
      gate:
        - when: gate_shut
          say: It shut! Did you see? It actually shut!
        - when: ran(shut_gate)
          say: I'm sorry. I'm so sorry.
        - when: ran(fit_spare)
          say: It's going to work, I keep going to look at it.
        - say: It's fine, it's all fine apart from the bearing being cracked, and she says that'll do one more closing, and I wasn't to say. Oh no.
          teach: [cracked_bearing]
      bearing:
        - when: ran(fit_spare)
          say: I've greased it twice. I might go and grease it.
        - when: knows(gate_jams)
          say: We haven't got another, I've looked everywhere, I look most nights. Abel did the ordering before. He's got all sorts in that hut.
        - when: knows(pim_part)
          say: It was one Friday and there was a fair on. I think about it all the time.
        - when: here(gatehouse) and ran(put_off_test)
          say: Well, you can see it, it's right there with its cover off. I can't say how it got like that, I promised. Please don't look at me, I'll go red.
        - say: I can't, I promised. If you'd made her do the test you'd have seen, at eleven, I'd never have kept it in.
      pumps:
        - when: fuelled
          say: They're full right up! I've never seen the top of the stick wet.
        - when: knows(pumps_dry) or knows(tank_low) and knows(no_room)
          say: There's only twenty minutes in the tank. Joss has got six drums behind his shed, but it's a secret, and Odile always says there's money for storms if you ask her.
          teach: [tank_low, drums]
        - when: knows(gate_jams)
          say: They've to lift the whole river and there's twenty minutes in the tank, and Odile's put off the tanker. Joss always has some from somewhere, you could ask him.
          teach: [river, tank_low, tanker]
        - when: believes(engineer, no_room)
          say: When the gate's shut they have to lift the whole river over the wall, and there's only twenty minutes in the tank, which never mattered before. Oh.
          teach: [river, tank_low]
        - say: When the gate's shut they have to lift the whole river over the wall. There's only twenty minutes in the tank but it's all right, we never shut it.
          teach: [river, tank_low]
      money:
        say: Odile's nice really, she does my tax. She was on the phone to the clinic yesterday and after she sharpened every pencil we've got.
      clinic:
        say: They owe for the oxygen, ten thousand and something, and the man's taking it back today, my auntie cleans there. She's not allowed to do the linen room.
        teach: [clinic_owes]
      boat:
        - when: boat_coming
          say: Rhona's going to be so cross about being rescued.
        - when: knows(boat_out)
          say: Rhona went at four with no lights, and she's chalked up that she's back at six, she always puts don't fuss.
          teach: [late_boat]
        - say: The Dunlin went out at four this morning with no lights, that's Rhona, Joss's sister. I waved. Should I not have waved?
          teach: [boat_out]
      engineer:
        - when: knows(flood)
          say: You have to give her two measurements and then what they mean, not the other way round, or she just looks at you. And she's nicer before ten, or if you sign her thing.
          teach: [two_proofs]
        - say: She's the best person I've ever met. She said "adequate" to me in March.
      apprentice:
        - when: pim_clear
          say: I'm staying on! I'm going to do the grease first and sign after, for my whole life.
        - when: knows(gate_jams)
          say: If the gate ever shuts an inspector comes, and he'll see the bearing, and it's my name in the book. It's all right. I've packed. Abel's the only one who knew it from new.
          teach: [inquiry]
        - say: Me? I go red if I lie, so people check things with me. If you tell someone something I've seen, say I said, and they'll ask me, and then they'll believe you.
          teach: [takes_his_word]
      keeper:
        - when: knows(flood)
          say: They took his logbook off him after the false alarms, I carried it to Odile's strongroom. It was ever so neat, for someone who's meant to be mad.
          teach: [cried_wolf, log_kept]
        - say: He did the siren three times last winter and nothing happened, so now you mustn't say he said things. He said bless you this morning and then I sneezed.
          teach: [cried_wolf]
      logbook:
        say: I only carried it. Odile would get it out if you asked her about it, she loves being asked for things by their proper name.
      green_book:
        say: That's Abel's, I carried it in, it smells of seaweed. Only Odile's allowed to undo the tape.
      stub:
        say: I hang my coat on it! Maud says something went on it once, and Abel would know, and then she goes quiet.
      job:
        say: People ring up wanting to break a rule, and you sign or you don't. Walking about and watching is free, it's only talking that uses your voice. I'm at the pumps from nine and the gatehouse from eleven.
      repeat:
        say: Like in a film? You should say something that's going to happen, before it does, and then everyone there would really trust you. Do I do anything good?
      timetable:
        say: I'm at the pumps from nine and the gatehouse from eleven, and Maud rings you at ten, and Odile at eleven, and Joss at one, he practises first.
      animals:
        say: I always just miss the seal, but the pigeon's at twelve, Maud says it's from the Board. If you told someone first they'd think you were magic.
      kindness:
        - when: asked(apprentice, kindness)
          say: I know, you said, I've been saying it over.
        - when: knows(pim_part) or knows(inquiry)
          say: It is my fault, though, but nobody's ever said it wasn't as if they'd thought about it first. Sorry. It's only the grease, it gets in your eyes.
          trust: {apprentice: 10}
        - say: Oh! Thank you. Nobody's said that, I'll tell my mum.
          trust: {apprentice: 5}
      discretion:
        - when: (knows(cracked_bearing)) and not asked(apprentice, discretion)
          say: Thank you, only it's me I'm worried about, I've nearly told four people.
          suspicion: {apprentice: -10}
        - say: How do you do it? Do you just not say?

    reactions:
      float_snagged:
        believes: So it wasn't me! It was the gauge! Oh. Oh, that's worse.
      no_room:
        believes: We've got to tell Maud. Tell her about the Bishop, then this, and say I said.
        doubts: I nearly think so? Only the gauge says not. Is there something wrong with the gauge?
      flood:
        believes: Even our house? We've got to tell Maud there's no room.
        doubts: That's what Abel says, and he's had to go and live in the hut.
        convince: {apprentice: [no_room]}
      gate_jams:
        believes: I knew it wouldn't. I hear it at night, not holding.
      old_crack:
        believes: Six years? But I was in Miss Garland's class. Then it wasn't... Will you tell Maud? It has to be written down. I need to sit on something.
      same_day:
        believes: Do I spill the tea every time? You can say.

    lines:
      believes: ["Oh! Right. Yes, that makes sense.", "Really? Wow. Okay.", "I'll write that on my hand."]
      doubts: ["Sorry, I don't think so, sorry.", "Are you sure? Only Maud never said."]
      shrugs: ["We haven't done that at college yet.", "I don't know, sorry, I can find out, no I can't."]
      chats: ["Was the tea all right? I wasn't sure about the milk.", "I've got a spanner with my name on.", "You're much nicer than the last one, is that rude?"]
      agrees: Yes! Now?
      declines: I'm not allowed, sorry.
      checks: Pim says sorry, he just has to ask someone.
      confirms: ["Yes, that's true, I was going to say!", "It is, honestly, I'm not even red."]
      denies: ["I don't think I said that, sorry.", "Um. No? No."]
      foretold: You said! You said it would, and it did!
      loop: Is it the cold? My nan saw horses once, with a cold.
      trusts: I'd tell you anything, I think. I mean I do anyway.
      contrary: I don't think I'm meant to talk to you.
