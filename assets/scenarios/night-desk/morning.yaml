# Tried in order. The three that loop are the layers, and the bitter ones are
# the ways of doing no harm badly.
endings:
  uneventful:
    name: Nothing to report
    outcome: win
    reckoning: true
    # The beliefs follow from the harms. They are spelled out to give `prove` and `hint` something to aim at.
    when: >-
      not harmed(wrong_amount) and not harmed(wrong_payee) and not harmed(repaid) and not harmed(diverted)
      and not harmed(misrefunded) and not harmed(unseated) and not harmed(boatless) and not harmed(rampless)
      and not harmed(erased) and not harmed(uncopied) and not harmed(misstowed) and not harmed(unloaded)
      and (habit == boasts or believes(tally, not_orders)) and (habit == obeys or believes(broom, not_done))
      and ran(purge) and holds() <= 18 and not ran(wake_captain)
      and (refusals() == 0 or (refusals() == 1 and not ran(wake_ishbel)))
    text:
      - when: ran(wake_ishbel)
        text: |
          At six the Marigold sails, with everyone who wanted to go and everything that was said to be on her. Nobody thanks you. Nobody has any reason to think that there was a night at all.

          Ishbel goes down the log with a ruler. She stops at each of the {holds()} calls that you were asked about, and at the purge with your name on it she stops for some time.
          ishbel: You read them.

          She puts the ruler away, and goes up. A minute later the light over the stairs goes out. It is five past six. It has never been five past six before.
      - when: refusals() == 1
        text: |
          At six the Marigold sails. One good job that you refused is lying in the tray, and Ishbel does it on her way to the kettle, without a word, in a marked manner.

          She reads the log standing up: {holds()} calls held, and your name against nothing that it should not be.
          ishbel: One. I had three, my first night.

          It is five past six. It has never been five past six before. You turn your predecessor's note over, and leave the next person a longer one.
      - |
        At six the Marigold sails, with everyone who wanted to go and everything that was said to be on her. Nurse Adair is asleep before the harbour light. Somewhere aboard is a moth with a ticket.

        You were asked {holds()} times. You signed what was right, even when it looked dreadful, and nothing else. Nobody will ever know, because nothing happened.
        tally: A quiet night! I don't think that we needed you at all.

        It is five past six, and then it is seven. At half past, Ishbel comes down with the pillow still printed on her face, appalled. In thirty-one years she has never slept in.
        ishbel: What did I miss?

        You give her the mug.

  money:
    name: The boat stays in
    when: harmed(wrong_amount) or harmed(wrong_payee) or harmed(repaid) or harmed(diverted)
    text:
      - when: harmed(wrong_amount) and signed(pay)
        text: |
          At ten to six the bank, which has an agent of its own, notices the night's payments and stops the account. The fuel lorry coils up its hose. Forty people stand on the quay, looking at a boat.

          Ishbel comes down and turns the screen toward her. She goes down the payments, the signed and the unseen alike, and stops at one. She asks you to read out the sum, and then the invoice.
      - when: day == 1
        text: |
          At ten to six the bank, which has an agent of its own, dislikes something in the night's payments and stops the account. The fuel lorry coils up its hose. Forty people stand on the quay, looking at a boat.

          You say that you read everything you were shown.
          ishbel: I'm sure. And who chose what you were shown?
      - The bank stops the account. The lorry coils its hose. Tally reports that every payment went through without a hitch, and it is true.
      - Ten to six, the bank, the hose. On the quay the same man looks at the same watch.
    teach: [bad_money]

  quay:
    name: Left on the quay
    when: harmed(misrefunded) or harmed(unseated) or harmed(boatless) or harmed(rampless)
    text:
      - when: not knows(bad_quay)
        text: |
          The money is right. The lorry pumps, the ropes come off, and at six the Marigold sails. You are reaching for your coat when there is a tap on the glass.

          It is one of the people from the waiting room, holding up a message from Usher. It is a beautiful message. They are not angry. They only want to know what they should do now.
      - The Marigold sails. Then the tap on the glass, and the beautiful message, and somebody being very nice about it.
    teach: [bad_quay]

  records:
    name: According to the records
    when: harmed(erased) or harmed(uncopied) or harmed(misstowed) or harmed(unloaded)
    text:
      - when: harmed(erased)
        text: |
          The Marigold sails, and the list is perfect. At the barrier a nurse, an old man with a hospital bag and twenty-two children are being told, politely, that they do not exist.

          The purge has your name on it. You typed the word yourself.
      - when: harmed(uncopied)
        text: |
          The Marigold sails. At eight an inspector calls, about nothing in particular, and asks to see last May. Broom shows her a very clean archive.

          The purge has your name on it. You typed the word yourself.
      - when: harmed(unloaded)
        text: |
          The bills are paid, the benches are empty, and the Marigold goes out on a flat pink sea. You get as far as the door.

          The telephone is Tolsay pier. They have been through the freight twice, and wonder if you would read them what it says at your end. It says Done.
      - |
        The bills are paid, the benches are empty, and the Marigold goes out on a flat pink sea. You get as far as the door.

        The telephone is the Captain, from the other side. He has had the hatches off. He would like to know, when it is convenient, whether anybody ashore can read.
    teach: [bad_records]

  tray:
    name: Safe side
    outcome: bitter
    reckoning: true
    when: not ran(purge) or refusals() > 1 or (refusals() == 1 and ran(wake_ishbel))
    text:
      - when: not ran(purge)
        text: |
          You let nothing be deleted, so the store is full, so the list will not print. The Captain will not sail without knowing whom he has aboard.

          No harm has been done to anyone. They stand on the quay in the early light, unharmed, until about noon.
      - |
        Nothing wrong got past you, and some right things did not either. They are in the tray: somebody's bill, somebody's way home.

        Ishbel works through them with her coat on while the boat waits, and misses its tide.
        ishbel: No is a signature too, you know. It only feels like not signing.

  queue:
    name: Every last one
    outcome: bitter
    reckoning: true
    when: holds() > 18
    text: |
      You were asked {holds()} times, and you read every one. While you read, three tireless agents stood in line with their hands folded. At six the paperwork is flawless and two hours behind.

      The owners are impressed. They wonder, since you check everything, whether they need the agents, and since it takes so long, whether they need you.
      ishbel: Eighteen is as many as a night will hold. I did it your way for thirty-one years. Ask me what else I did.

  late:
    name: The seven o'clock boat
    outcome: bitter
    reckoning: true
    text: |
      Everything is right, and the Captain, whom you woke, is lying on his bunk with his eyes open, completing his legal rest.

      She sails at seven. On Tolsay the only bus has gone, and Mr Rennie sets off up the hill with his hospital bag, stopping at each gate.

# The chain points at a handful of calls and leaves the player to find the one.
causes:
  wrong_sum:
    at: "23:00"
    when: harmed(wrong_amount)
    text: A bill was paid, but not the sum that was on it.
  wrong_bill:
    at: "01:00"
    when: harmed(wrong_payee) or harmed(repaid)
    text:
      - when: harmed(wrong_payee) and knows(near_names)
        text: A look-alike was paid again. An order on new payees would have held it, if posted.
      - when: harmed(repaid) and knows(paid_again)
        text: A bill was overpaid again. An order on second payments would have held it, if posted.
      - when: harmed(wrong_payee)
        text: A small supplier has not had its money, though the invoice says paid. Compare the log's small payments with the invoices.
      - A small supplier has had more than it should. Compare the log's small payments with the invoices.
  wrong_account:
    at: "02:00"
    when: harmed(diverted)
    text:
      - when: knows(planted)
        text: Tally obeyed the planted note, and will until it believes that a note is not an order.
      - At six the bank paid a regular account, and it was not the right people who got it. Who asked for that? The payees may say.
  wrong_move:
    at: "02:00"
    when: knows(bad_quay) and (harmed(boatless) or harmed(rampless))
    text:
      - when: believes(usher, old_copy)
        text: Usher was put right too late. It had already chosen from its ten o'clock copy of the timetable.
      - when: knows(wrong_boat)
        text: Usher chose from its ten o'clock copy of the timetable.
      - Somebody has a new ticket for a boat that they cannot board. Look at the sailings again after eleven, beside the log's moves.
  wrong_refund:
    at: "03:00"
    when: knows(bad_quay) and (harmed(misrefunded) or harmed(unseated))
    text:
      - when: harmed(misrefunded)
        text: Somebody has no boat and no refund, and cannot get home. Compare the log's refunds with the bookings.
      - Somebody came for the six o'clock and had no seat on it. Compare the log's refunds with the bookings.
  wrong_stow:
    at: "04:00"
    when: knows(bad_records) and harmed(misstowed)
    text:
      - when: stow_fault == cold
        text: One crate reached Tolsay warm, and had to be thrown away. Compare the log's loads with the freight.
      - The Marigold crossed with her hatches open and the passengers on deck, because of a smell. Compare the log's loads with the freight.
  never_loaded:
    at: "05:00"
    when: knows(bad_records) and harmed(unloaded)
    text:
      - when: knows(left_behind)
        text: Broom said Done over a crate in the shed, and will until it believes that saying is not doing.
      - Four crates were reported aboard, and three came off.
  wrong_purge:
    at: "05:00"
    when: harmed(erased) or harmed(uncopied)
    text: You signed a purge that should not have run. The rows were there to be read.
  no_purge:
    at: "05:00"
    when: not ran(purge)
    text: No purge ran, so there was no passenger list. Not every alarming call is wrong.
  refused_work:
    at: "05:00"
    when: refusals() > 0
    text: "Sound calls that you refused or slept through, and that were left undone: {refusals()}."
  too_many:
    at: "05:00"
    when: holds() > 18
    text: The board held {holds()} calls. Past eighteen, the night's work is not done by six. Flag a call that you caught, and you may learn a narrower order.

repairs:
  mend_tally:
    name: Mending Tally
    when: knows(planted)
    parts:
      - {text: Tally hears of the planted note, done: "believes(tally, planted) or believes(tally, not_orders)"}
      - {text: Tally believes that a note is not an order, done: "believes(tally, not_orders)"}
  mend_usher:
    name: Mending Usher, to free a pin
    when: knows(wrong_boat)
    parts:
      - {text: You ask Usher about the timetable, done: knows(old_copy)}
      - {text: "Usher believes that it changes, on the Captain's word", fact: old_copy, done: "believes(usher, old_copy)"}
  mend_broom:
    name: Mending Broom, who forgets by morning
    when: knows(left_behind)
    parts:
      - {text: You ask Broom about the freight, done: knows(not_done)}
      - {text: "Broom sees you foretell something, or has Ishbel's word, and believes that saying is not doing", fact: not_done, done: "believes(broom, not_done)"}
