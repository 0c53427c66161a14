scenes:
  first_thing:
    at: "09:00"
    place: desks
    text: |
      Teo lifts one headphone, an inch.
      peer: Smart shirt. Is it the promotion, or court? You'll be telling her about
      routing, I expect. How you did it.

      The headphone drops. There are six hours until three, and other people in
      this building know things: Dalia at the depot, Wen in personnel, Marit
      herself.

  a_favour:
    at: "10:00"
    when: following(manager, get_through)
    text:
      - when: with(manager)
        text: |
          Marit turns her screen towards you. There is a form on it.
          manager: While I've got you. The team's had no lead since the autumn. Could you sort of be it?
      - |
        A message from Marit, with a form attached.
        manager: Quick one before our catch-up. The team's had no lead since the autumn. Could you sort of be it?

  last_call:
    at: "12:00"
    place: office
    when: not ran(nominate)
    text: |
      A reminder chimes on Marit's screen.
      manager: Last call for nominations. It's the promotions panel at two, and they
      only look at names I send now. Did you want something, or can it wait till three?
    teach: [calibration]

  blinds:
    at: "14:00"
    text:
      - when: knows(calibration)
        text: Marit, Dalia and Wen go into the big room with the rest of the panel. The blinds come down. Whatever they know about you now is all that they will know.
      - Marit, Dalia and Wen all go into the big room, with folders. The blinds come down. You go over your speech for three o'clock.

  panel_agrees:
    at: "14:00"
    when: ran(nominate) and ran(speak_up) and ran(credit_teo) and not claimed_alone and not ran(ultimatum)
    set: {passed: true}

  reminder:
    at: "15:00"
    when: not here(office)
    text: Your phone says "Catch-up". Marit is in her office, and will be until she goes home.

  the_talk:
    place: office
    when: time >= "15:00"
    text:
      - when: passed and knows(band)
        text: |
          manager: Shut the door. They said yes. Somebody began on 'everything stops',
          and Dalia read out her hand. So, congratulations! I've pencilled in {offer}.
          Is that a deal, or are you going to make the case for more?

          It is the bottom of the band, and pencil. The budget locks tonight.
      - when: passed
        text: |
          manager: Shut the door. They said yes. Somebody began on 'everything stops',
          and Dalia read out her hand. We'll sort out the money at some point. Do you
          have a figure? No? Wen knows the range.
      - when: ran(ultimatum)
        text: |
          manager: The panel met at two, on the names I sent by noon. I had to tell them
          that you may be leaving. It didn't help that last round's note says 'everything
          stops when they're away'. Someone asked about your August holiday.

          That was the talk. The panel has decided, and nothing that you say today will reopen it.
      - when: ran(nominate) and not ran(speak_up)
        text: |
          manager: I read it out. Somebody said what they said last round, 'everything
          stops when they're away', and asked about August. I looked round the table for
          a second voice. Dalia would have, I think, if you'd asked her.

          That was the talk. The panel has decided, and nothing that you say today will reopen it.
      - when: ran(nominate)
        text: |
          manager: It was close. Dalia dealt with 'everything stops when they're away',
          and August. Then Wen read out the team's comments, and Teo's side of routing
          isn't the same as yours. They won't make a lead of someone the team won't follow.

          That was the talk. The panel has decided, and nothing that you say today will reopen it.
      - |
        You give the speech. Marit listens to all of it, looking more and more unhappy.
        manager: The panel met at two. Names had to be in by noon. I did find their note
        on you from last round, if it helps. 'Very good, but everything stops when they're
        away.' Someone asked how your August holiday went, and nobody knew.

        That was the talk. The panel has decided, and nothing that you say today will reopen it.
    teach: [calibration, objection]

  going_home:
    at: "17:00"
    text: People are finding their coats. There is time for one more conversation, wherever you are.

endings:
  resigned:
    name: Two lines
    outcome: bitter
    early: true
    when: ran(resign)
    text: |
      It feels wonderful as far as the car park. Wen's acknowledgement arrives
      before you have found your keys. The recruiter, when you ring, is on
      another call, and thinks that the role may have been filled.

      For the real day: leaving can be the right answer, and it will still be
      right next week. Do it with the next contract signed, and never in the hour
      after a no.

  bluff_called:
    name: Handover notes
    outcome: bitter
    when: ran(ultimatum)
    text: |
      Nobody is angry. Whatever was in motion for you is paused, "given the
      uncertainty". On Monday you are asked to write down everything you know.
      You do not leave, having nowhere to go, and everyone sees you not leaving.

      For the real day: an ultimatum changes the question from "are they ready?"
      to "can we manage without them?" Give one only if you would be content with
      either answer.

  single_handed:
    name: Single-handed
    outcome: bitter
    when: claimed_alone
    text: |
      Marit runs it past Teo, as she said she would. He does not argue. He sends
      her a link to the rollback, with his name on every line, and asks about
      openings in Mobile. Anything else you told her goes back to be checked.

      For the real day: say exactly what you did, and name who did the rest. They
      are choosing someone to get work done through others, so "alone" is
      evidence against you even when it is true.
    teach: [teo_part]

  promoted:
    name: In writing
    outcome: win
    early: true
    when: >-
      ran(credit_teo) and ran(nominate) and ran(speak_up) and passed and not claimed_alone and not ran(ultimatum)
      and ran(argue_worth) and (ran(confirm) or ran(accept)) and pay > 78_000
    text: |
      Lead developer, {pay}, from 1 April. It is four lines long, and Wen has it
      before the budget locks.{signed(act_up) ? " The rota, which you signed for at ten, is at last being paid for." : ""} You never did give the speech. Back at the desks
      Teo has put the fern on your chair.
      peer: It's a leadership problem now.

      For the real day, and start weeks before it: find out who decides, and
      when. Ask what was said against you last time. Bring a measured result,
      work across teams and someone you made stronger, each with a witness. Give
      credit in public. Ask a sponsor in so many words. Answer the first offer
      with a reason and a figure, and get the result written down, with a date.

      You clear the kitchen table.

  first_offer:
    name: Pencilled in
    outcome: bitter
    early: true
    when: (ran(confirm) or ran(accept)) and pay == 78_000 and not claimed_alone and not ran(ultimatum)
    text: |
      You are a lead, on {pay}, which is the least that a lead can be paid. Marit
      inks it in, looking faintly let down. She had left herself room, and in June
      she gives it to a new lead in Billing, who asked.

      For the real day: a first offer is where they start. Answer it with a reason
      and a figure. Nobody takes back a promotion because you made a case.

  cheap:
    name: A bargain
    outcome: bitter
    when: ran(confirm)
    text: |
      You are a lead, on {pay}. You asked for little so as to be sure of a yes,
      and Marit, who had more to give, had nine reviews to finish. Every rise from
      now on will be a percentage of this.

      For the real day: learn the band first, and ask inside it. The modesty is
      forgotten by Friday; the figure is not.

  handshake:
    name: At some point
    when: passed
    text: |
      The panel said yes, and the budget locks at midnight with nothing against
      your name. In April you have the duties. In June Marit moves to another
      division, and her successor can find no record of a figure.

      For the real day: a yes is not finished until it has a title, an amount and
      a date, in writing. Learn the band from personnel, and ask before you leave
      the room.

  outvoted:
    name: Not quite
    when: ran(nominate)
    text:
      - when: not ran(speak_up)
        text: |
          Your page was good, and it was read to a silent table. The post goes to
          someone in Billing for whom two people spoke.

          For the real day: you will not be in the room. Find someone who will be,
          ask them outright, and hand them the answer to the objection.
      - |
        Your page was good, and Dalia was better. But the panel asks the team, and
        Teo had written two words.

        For the real day: your colleagues are consulted, formally or not. Settle
        what you owe them, in public, before you ask for anything.

  acting:
    name: Sort of it
    outcome: bitter
    when: ran(act_up) and not reviewed
    text: |
      You have the planning, the rota and the hiring, on {pay}. The panel met at
      two, on names sent by noon, and yours was not among them. Why would it be?
      The gap has been filled.

      For the real day: a trial can be a good step, if it has an end, a test and a
      review date in writing. Without those it is the job, at a discount.
    teach: [calibration]

  on_trial:
    name: Twelve weeks
    when: reviewed
    text: |
      You have the duties, on {pay}, and 30 June is in both your calendars. It is a
      fair trial. But the panel met at two, on names sent by noon, and the one
      funded post went to someone who was not on trial.

      For the real day: a trial with an end and a test is a good second best. Find
      out first whether you could have had the job.
    teach: [calibration]

  next_time:
    name: Next time
    text: |
      The panel met at two, on names sent by noon, and yours was not among them.
      Marit writes that evening, kindly, that you should definitely talk about it
      for next time. Next time is in six months.

      For the real day: the talk is the last step, and most of the deciding comes
      before it. Find out when, and work backwards.
    teach: [calibration]
