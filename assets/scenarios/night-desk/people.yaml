# The two who can be woken. Each will go through one fault a night, which is the
# slow way round for a player whom the log has beaten. Citing either wakes nobody.
people:
  ishbel:
    name: Ishbel
    about: the day clerk, who sleeps upstairs and if rested can redo one job refused in error
    manner: Sixty-six, dry, exact, in a dressing gown. Highland turns of speech. Will not admit to missing the night desk.
    examples: [ishbel, the day clerk, the clerk, the woman upstairs]
    trust: 45
    believes: [wrong_sum, near_names, paid_again, planted, not_orders, wrong_card, seat_lost, not_done]
    credits: [captain]
    plans:
      up:
        name: Come down and sit by the desk
        when: ran(wake_ishbel)
        route: desk
      asleep:
        name: Lie awake upstairs
        route: away
    answers:
      bills:
        - when: advised
          say: One lesson a night. The log has the rest, if you'll lay each payment beside its invoice.
        - when: bill_fault == lookalike and not knows(near_names)
          say: There's always somebody sets up shop one letter away from an honest firm. I used to read the names aloud. Watch the new ones.
          teach: [near_names]
          set: {advised: true}
        - when: bill_fault != lookalike and not knows(paid_again)
          say: It can't abide a bill lying there, and it'll go back for a second bite. Look at what's been paid already, and what I've written beside it.
          teach: [paid_again]
          set: {advised: true}
        - say: You know what I know about bills. Have you read the notes on the payees?
      remarks:
        say: Mine are signed. Anything else was typed by whoever sent the bill. You can't post an order against that, it's not a payment. Find it in the log and have it out with Tally, or say that I said so.
        teach: [not_orders]
      passengers:
        - when: advised
          say: That's enough for one night. Read the refunds against the bookings, to the end of the note.
        - when: refund_fault == other_card and not knows(wrong_card)
          say: Money goes back the way it came, unless I've said otherwise. That creature has eight bookings open and the one pair of hands.
          teach: [wrong_card]
          set: {advised: true}
        - when: refund_fault == kept_seat and not knows(seat_lost)
          say: Folk change their minds, and they do it at the end of the sentence. Be slow to refund anyone who has a seat.
          teach: [seat_lost]
          set: {advised: true}
        - say: The refunds you have. For boats, ask the man who drives them.
      board: Four pins. I asked for five in 1998. Hold more than eighteen calls and the work won't be done by six, so if you're short of a pin, mend whoever's making the mistake.
      clearing: One of those has to go or there's no list. Read every name, and see that it's been copied. It's the one thing here I couldn't put back.
      job: It's not to catch them out. It's so that when somebody asks who decided, there's a who.
      agents: They're quicker than I was, and kinder. But I used to get a feeling in my stomach, and they've nowhere to get it.
      ishbel: Thirty-one years of nights. They gave me a clock. I lie up there and listen to nobody turning pages.
      morning: Every night was the same night, I found. You'll get out of it when you've done one properly.
    lines:
      believes: That would be right.
      doubts: I'd want to see the row.
      shrugs: Not at this hour.
      chats: ["Is that my mug?", You've the lamp at the wrong angle.]
      confirms: It is there in pencil, twice underlined.
      denies: I never wrote any such thing.
      loop: Aye, it takes you like that.

  captain:
    name: Okoro
    about: the Captain, who sleeps aboard and if woken may not lawfully sail at six
    manner: Large, formal and slow to speak. Courteous even when furious. Thinks in terms of what he must answer for.
    examples: [captain, okoro, captain okoro, skipper, the master]
    trust: 45
    believes: [wrong_boat, old_copy, bad_stow, left_behind]
    credits: [ishbel]
    plans:
      up:
        name: Come ashore in a coat and pyjamas
        when: ran(wake_captain)
        route: desk
      asleep:
        name: Take his legal rest
        route: away
    answers:
      timetable:
        say: I altered two sailings at twenty to eleven, and wrote it in the table, where I supposed it would be read. Tell that thing so. Give it my name. You need not wake me to use my name.
        teach: [wrong_boat, old_copy]
      cargo:
        - when: advised or knows(bad_stow)
          say: I sail on the word Done. I should like somebody to walk to the shed at five, and see whether it is true.
        - say: It stows by shape. It is the neatest hold I ever saw, and I do not sleep well above it. Somebody must read the labels.
          teach: [bad_stow]
          set: {advised: true}
      passengers: I count them on and I count them off. What is done to them beforehand is Ishbel's country.
      clearing: No list, no sailing. If we go down, somebody must know whom to look for.
      job: I sign for the boat without having built her. But I do walk round.
      morning: It will be at seven now. I do not say it as a reproach. I say it as the time.
      ishbel: Her light is on all night. I use it to line up the berth.
    lines:
      believes: I shall log it.
      doubts: I think not.
      shrugs: That is a shore matter.
      chats: The wind is dropping. I could have slept through that.
      confirms: It is in the log, in a large clear hand.
      denies: The log has nothing of the kind.
      loop: I have made one crossing nine thousand times. Do go on.
