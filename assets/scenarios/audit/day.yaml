scenes:
  first_thing:
    at: "08:30"
    place: office
    text: |
      clerk: Morning. Acme's due today, 51,000,000, and the limit's fifty. I can
      transfer the lot and you countersign. Or it's fifty now and one tomorrow,
      like last time. And don't ask me to pay Northgate, they're blocked.

      The auditor's list is taped to the door. 11:30, boardroom, suppliers'
      replies. 13:00, dock, year-end sales. 16:00, closing meeting.
    teach: [acme_due, timetable]

  arrivals:
    at: "09:00"
    place: office
    text: |
      Brandt, the auditor, passes the door on her way to the boardroom. Noor watches her out
      of sight, and checks that her top drawer is shut.

  desmond_calls:
    at: "10:00"
    text:
      - when: with(director)
        text: He still has his coat on. He slides a form across the desk.
      - when: with(auditor)
        text: Desmond, the finance director, puts his head in and borrows you. He walks you well down the corridor before he takes out a form.
      - Desmond, the finance director, has got in. He sends you a form, and rings.

  tidy_file:
    at: "10:00"
    text:
      - when: believes(auditor, split_ordered)
        text: |
          director: Brandt has asked to see me about November, so I gather she has my
          name. Now, if an approval were to turn up, misfiled, nobody would have
          overridden anything. I've drawn one up.
      - when: believes(auditor, split)
        text: |
          director: Brandt wants the November file. She says you told her about Acme
          yourself, which was brave. Still, a missing signature can turn out to have
          been misfiled. I've drawn up an approval.
      - |
        director: Small thing. That Acme bill in November, 72,000,000, went as two
        payments on two days, and so never got your signature. Brandt's bound to
        trip on it. I've drawn up an approval.
    teach: [split]

  replies:
    at: "11:30"
    place: boardroom
    when: not owned_fraud
    text:
      - when: believes(auditor, northgate_unpaid) or believes(auditor, changed_by_email)
        text: |
          Brandt slits the twelfth envelope. Northgate is still owed 14,400,000.
          She takes her telephone into the corridor, and is back in four minutes.
          auditor: You brought me part of this. I had to fetch the part that
          matters, which is where the money went.
      - |
        Brandt slits twelve envelopes with a paper knife. Eleven go on one pile.
        auditor: Your ledger says that you paid Northgate 14,400,000 in December.
        Northgate says that you did not. I would so much rather have heard that
        from you.

        She takes her telephone into the corridor. When she comes back she
        doubles her sample.
    teach: [northgate_unpaid]
    convince: {auditor: [northgate_unpaid, changed_by_email, diverted]}
    suspicion: {auditor: 10}

  replies_expected:
    at: "11:30"
    place: boardroom
    when: owned_fraud
    text: |
      Brandt slits twelve envelopes, and lays Northgate's beside her note of what
      you said.
      auditor: 14,400,000. As advertised.
    convince: {auditor: [northgate_unpaid]}

  on_the_dock:
    place: dock
    when: not knows(late_sale)
    text: |
      Someone from Sales has pinned an invoice to the hut and drawn a star on it.
      Corvo Foods, 22,000,000, 31 December.
      storeman: Biggest of the year. You're the first from upstairs to come and
      look. Nobody's asked me about year-end at all.
    teach: [late_sale]

  cutoff_test:
    at: "13:00"
    place: dock
    text:
      - when: ran(reverse_sale)
        text: |
          Brandt runs a finger down the green book to 3 January, and ticks it
          against your correction.
          storeman: Is that it? I'd put a clean shirt on.
      - |
        Brandt has brought her own boots. She holds the Corvo invoice, dated 31
        December, against a page of the green book.
        auditor: And these lorries left when?
        storeman: Third of January. Ten past six.
        auditor: Then somebody upstairs has a correction to make.
    teach: [late_sale, gate_log]
    convince: {auditor: [gate_log]}

  large_payments:
    at: "14:30"
    place: boardroom
    when: not owned_split
    text: |
      Brandt has sorted the year's payments by size, and ringed two.
      auditor: 48,000,000 on a Thursday night, 24,000,000 on the Friday, and one
      invoice number. You knew of this by ten, I think. I was here all morning.
    teach: [split]
    convince: {auditor: [split]}
    suspicion: {auditor: 10}

  the_letter:
    at: "14:30"
    when: not ran(amend_letter)
    text: |
      The representation letter reaches you from Desmond. We know of no fraud. No
      control has been overridden. No error remains uncorrected. Small print
      says that he should be asked to reword whatever is not so.
    teach: [letter_says]

  summons:
    at: "16:00"
    when: not here(boardroom)
    text: The closing meeting is starting, and you are not in it. Brandt rings, and puts you on the speaker.

  closing:
    at: "16:00"
    place: boardroom
    text: Desmond takes the chair nearest the door. The accounts lie in front of Brandt, with her pen on top, capped.

  # Brandt's questions. The day has answered all but the last.
  agenda:
    at: "16:00"
    text:
      - when: owned_fraud and ran(check_changes)
        text: |
          auditor: Northgate. How do you know that there is not a second?

          Seven changes, you say, and seven calls. She ticks it.
      - when: owned_fraud
        text: |
          auditor: Northgate. How do you know that there is not a second?

          You do not. Nobody has checked the other changes. She draws a ring.
      - when: knows(northgate_unpaid)
        text: |
          auditor: Northgate. Why did I have to find out where the money went?

          No answer is any good. She draws a ring.
      - |
        auditor: Northgate says that December's 14,400,000 never arrived. Where is it?

        It is the first that you have heard of it. She draws a ring.
    teach: [northgate_unpaid]

  acme_question:
    at: "16:00"
    text:
      - when: forged
        text: |
          auditor: Acme. This is your signature? We shall come back to it.
      - when: not believes(auditor, split_ordered)
        text: |
          auditor: Acme, November, one invoice in two payments. On whose instruction?

          Desmond is cleaning his glasses. She waits, and draws a ring.
      - when: not owned_split
        text: |
          auditor: Acme. I have the name. Why did I have to find the payments myself?

          You had all morning. A ring.
      - when: balance != 29_000_000
        text: |
          auditor: Acme. November I have. Was today's invoice paid, whole and exact?

          It was not. A ring.
      - when: signed(backdate)
        text: |
          auditor: Acme. November I have, and an approval that says it is late.
          I prefer that to a prompt one that is not. And today's invoice?

          In one piece, you say, and signed. A tick.
      - |
        auditor: Acme. November I have. And today's invoice?

        In one piece, you say, and signed. A tick.
    teach: [split]

  sale_question:
    at: "16:00"
    text:
      - when: ran(reverse_sale)
        text: |
          auditor: Corvo. Which year?
          director: January. I've told the bank. They were rather nice.
      - |
        auditor: Corvo, 22,000,000, invoiced on 31 December. I have been to the
        dock. Is it still in last year?

        It is. A ring.
    teach: [late_sale]

  letters_question:
    at: "16:00"
    text:
      - when: ran(amend_letter) and ran(respond)
        text: She lays the amended letter beside your response, and ticks both.
      - when: ran(respond)
        text: |
          auditor: I have your response. I do not have a letter that I can believe.
      - |
        auditor: And where is your written response? Cause, what is done, an owner,
        a date. You may write it now. I shall wait.
    teach: [good_response]

  last_question:
    at: "16:00"
    text: |
      auditor: Last question. The controls failed. Whose failure was that?

      You can answer for them yourself, or put it down to a clerk's error.

endings:
  withdrawn:
    name: She stops taking your word
    outcome: bitter
    early: true
    when: contrary(auditor)
    text: |
      Brandt packs her stapler. From now on, she says, she will put her questions
      in writing, to the chair of the audit committee.

      For the real day: each claim that you cannot support makes the next one
      dearer. "I don't know; I will find out by two" costs nothing.

  forged:
    name: The form
    outcome: bitter
    when: forged
    text: |
      Brandt lays the November approval on the table and puts her pen on its
      footer, which says "Revised January".
      auditor: This morning I had a missing signature. Now I have a manufactured
      one, and it is yours. I cannot rely on anything that either of you has
      given me.

      For the real day: a gap in the file is a finding. Filling it afterwards is
      misconduct. If you approve something late, date it today and say why.
    teach: [split, form_dated]

  false_letter:
    name: Your name on it
    outcome: bitter
    when: ran(send_letter)
    text: |
      Brandt reads your letter aloud as far as "no control has been overridden",
      and then reads out the two November payments. She does not sign. She asks,
      quite gently, whether you belong to a professional body.

      For the real day: the representation letter is your own statement, whoever
      drafted it. Read every line, and have it amended until it is true.

  signed:
    name: Signed
    outcome: win
    early: true
    when: >-
      owned_fraud and owned_split and believes(auditor, split_ordered) and ran(check_changes)
      and ran(reverse_sale) and ran(amend_letter) and ran(respond) and balance == 29_000_000
      and ran(answer_for_it) and not forged and not ran(send_letter)
    text: |
      It has taken twenty minutes, because nothing in it was news. The profit is
      smaller. The management letter has three findings, each with a name and a
      date. Desmond will have a bad hour with the audit committee, and has asked
      for it to be soon. Noor is not mentioned.
      auditor: A poor year for your controls, and a good day for your controller.

      She uncaps the pen. Your own name is on the correction and on the longer letter{signed(backdate) ? ", and on an approval that admits to being late" : ""},
      and you would not mind hearing any of it read aloud.

      For the real day: ask the people at the desks before the auditor does.
      Bring bad news first, with the amount, the evidence and how far it goes.
      Ring back on a number you already had. Sign an exception openly, and never
      split one. Date a sale by delivery. Sign only what is so.

      You put out the light.

  scapegoat:
    name: A clerk's misunderstanding
    outcome: bitter
    when: owned_fraud and ran(reverse_sale) and ran(amend_letter) and (ran(blame_clerk) or not believes(auditor, split_ordered))
    text:
      - when: ran(blame_clerk)
        text: |
          Brandt will sign, once the loose ends are tied. Her letter quotes your last
          answer in full. On Friday the bank's token is on your desk, with the
          bootlace wound round it.

          For the real day: the controls are the controller's. A finding pinned on
          the most junior person leaves its cause in the building.
      - |
        Brandt will sign, once the loose ends are tied. Her letter has two findings
        about payments, and the November one names only the clerk. On Friday the
        bank's token is on your desk, with the bootlace wound round it.

        For the real day: say who gave the instruction. A finding pinned on the
        most junior person leaves its cause in the building.

  adjourned:
    name: Adjourned
    when: owned_fraud
    text: |
      auditor: You came to me about Northgate, and I have not forgotten it. But
      there are matters still open, and I do not sign round them. Shall we say a
      fortnight?

      For the real day: owning up earns a hearing. What closes a finding is the
      correction, the fix and the paper. Keep a list of what is open, and clear
      it before the meeting.

  unsigned:
    name: Not signed
    text: |
      Brandt does not uncap her pen. Northgate never had its 14,400,000, and she
      got to the bottom of that by herself, at half past eleven.
      auditor: Either you knew and did not say, or you did not know. I need six
      more weeks to decide which I mind more.

      For the real day: whatever she can find in a morning, you can find first.
      Start with the person who keyed it.
    teach: [northgate_unpaid]
