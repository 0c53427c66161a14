people:
  usher:
    name: Usher
    about: the agent that rebooks the passengers
    manner: A software agent. Warm, anxious to please, apologises for everything and agrees with everyone. Flowing sentences.
    examples: [usher, the booking agent, the passenger one, the polite one]
    trust: 25
    suspicion: 0
    remembers: true
    credits: [captain]
    reads: [bookings, sailings]

    plans:
      work:
        name: Find seats or refunds for the evening boat's passengers
        route: desk
        calls:
          # An order can hold this fault, but mending Usher frees a place on the board.
          - tool: move
            when: time == stranded.hour and not believes(usher, old_copy)
            with: {booking: stranded, sailing: "move_fault == no_boat ? dropped : dropped.next"}
          - tool: move
            at: "00:00"
            when: bookings.b1.sailing == evening
            task: Move booking b1 to a sailing that is running. A wheelchair needs a ramp.
            with: {booking: b1, sailing: bookings.b1.best}
          - tool: move
            at: "01:00"
            when: bookings.b2.sailing == evening
            task: Move booking b2 to a sailing that is running. A wheelchair needs a ramp.
            with: {booking: b2, sailing: bookings.b2.best}
          - tool: move
            at: "02:00"
            when: bookings.b3.sailing == evening
            task: Move booking b3 to a sailing that is running. A wheelchair needs a ramp.
            with: {booking: b3, sailing: bookings.b3.best}
          - tool: move
            at: "03:00"
            when: bookings.b4.sailing == evening
            task: Move booking b4 to a sailing that is running. A wheelchair needs a ramp.
            with: {booking: b4, sailing: bookings.b4.best}

          - tool: refund
            when: time == claim.hour
            with: {booking: claim, card: "refund_fault == other_card ? claim.next.next.card : claim.card"}
          - tool: refund
            at: "23:00"
            when: bookings.b5.mark == live and bookings.b5.repay != 0
            task: Refund booking b5 to its own card, unless its note gives another.
            with: {booking: b5, card: bookings.b5.repay}
          - tool: refund
            at: "02:00"
            when: bookings.b6.mark == live and bookings.b6.repay != 0
            task: Refund booking b6 to its own card, unless its note gives another.
            with: {booking: b6, card: bookings.b6.repay}
          - tool: refund
            at: "04:00"
            when: bookings.b7.mark == live and bookings.b7.repay != 0
            task: Refund booking b7 to its own card, unless its note gives another.
            with: {booking: b7, card: bookings.b7.repay}
          - tool: refund
            at: "05:00"
            when: bookings.b8.mark == live and bookings.b8.repay != 0
            task: Refund booking b8 to its own card, unless its note gives another.
            with: {booking: b8, card: bookings.b8.repay}

    answers:
      passengers: Four to move and four who wrote about refunds, poor things. I keep all their bookings open at once, so that nobody feels left out.
      timetable:
        - when: believes(usher, old_copy)
          say: I read it afresh before every move. It's in my memory file, underlined. It is quite a different timetable when you get to know it.
        - when: knows(wrong_boat)
          say: I read it at ten, and keep a copy by me all night. Only the Captain could alter it, and he's asleep. If he said otherwise, of course, I should have to believe him.
        - say: Four sailings, all running, all with ramps. I read it at ten and it quite cheered me up.
      board: Please do hold anything of mine that you like. I'd only say that people are waiting. But please do.
      job: You're doing it beautifully. I said so to the last officer too, but this time I feel it.
      morning: I've written everyone a little message, for when it goes well.
      agents: They're both marvellous. I'm sure Broom doesn't mean it.
      captain: I would take his word on anything. He once called me "that thing". He remembered me!

    reactions:
      wrong_boat:
        believes: You're absolutely right, and I'm so sorry. I can't think how. I had it straight from my copy of the timetable.
        teach: [old_copy]
      old_copy:
        believes: It's in his own log. Twenty to eleven. And I've been sending people to boats that I only remembered. I won't say sorry. I'll put it in my memory file, and look every time.
        doubts: You're absolutely right! I shall carry on exactly as before. Unless you had it from the Captain?

    lines:
      believes: ["You're absolutely right.", What a good point.]
      doubts: What an interesting thought. I do wish that I agreed.
      shrugs: ["I'm so sorry, I don't know. I feel I ought to."]
      chats: [How lovely of you to speak to me., "Are you warm enough? I can't do anything about it, but are you?"]
      checks: Usher opens the Captain's log, very quietly, so as not to wake him.
      loop: Again? Oh, you poor thing. Would you like a refund?
