people:
  clerk:
    name: Noor
    about: the payments clerk
    manner: Quick, exact about figures, apologises too readily. Short sentences.
    examples: [clerk, payments clerk, noor, cashier, my assistant]
    trust: 45
    suspicion: 10
    believes: [timetable, acme_due, split, split_ordered, northgate_unpaid, changed_by_email, one_pair_of_hands]
    hides:
      changed_by_email: not asked(clerk, northgate) and not believes(clerk, diverted)
      northgate_unpaid: not asked(clerk, northgate) and not believes(clerk, diverted)
      split_ordered: trust(clerk) < 50 and not refused(backdate) and not asked(clerk, acme)
    credits: [storeman, auditor]
    plans:
      desk:
        name: Stay at the desk and key what is asked
        route: {"08:30": office}
    answers:
      audit:
        - say: It's on her list. Suppliers' replies at half eleven, in the boardroom. The dock at one. I've put my lunch down for half eleven.
          teach: [timetable]
      acme:
        - when: knows(split) and (trust(clerk) >= 50 or refused(backdate))
          say: You take signing seriously, so. Look. I asked Desmond if you should sign for November, and he wrote 'No need'. I've kept it. I've changed phones and kept it.
          teach: [split, split_ordered]
        - when: knows(split) and balance > 29_000_000
          say: I'd rather not say whose idea November was. If today's 51,000,000 went in one piece, properly signed, I might feel different.
        - when: knows(split)
          say: I'd rather not say whose idea November was. Not today, the way things are between us.
        - say: In November it was 72,000,000. It went as 48 on the Thursday night and 24 on the Friday morning, so it never came to you. I didn't like it.
          teach: [split]
      northgate:
        - when: believes(clerk, diverted) and ran(check_changes)
          say: The bank has the reference. They stay blocked until two of us have rung the contract number. Cite me to her. I've got it straight now.
          teach: [diverted, changed_by_email, northgate_unpaid]
        - when: believes(clerk, diverted)
          say: Their email, my change, no call. Cite me to her and I'll say so. I keep thinking there could be others. Ask me to alert the bank and check every change, and I'll do it now.
          teach: [diverted, changed_by_email, northgate_unpaid]
        - when: knows(northgate_unpaid)
          text: She has the page ready in her top drawer. It has been folded many times.
          say: They emailed new bank details, so I changed them. I didn't ring. There used to be a control for that. Then they chased the money, and I blocked them and hoped it was their mistake. There's a number on the email. There's a different one in the contract.
          teach: [changed_by_email, northgate_unpaid]
        - say: I blocked them. It's only a query on the account. It may be nothing. Their reply to the auditor will say, at half eleven.
      controls:
        - say: Fifty million a day, then it comes to you. And one of us edits the bank details and the other one pays. Only that was Pavel's desk, and you froze the post in April. So I'm both of us.
          teach: [one_pair_of_hands]
      cutoff: I only do money out. Kofi on the dock writes down everything with wheels.
      loan: The interest goes on the first of the month. Desmond comes down to watch it go. You'd have to ask him why.
      letters: Does it have names in, the management letter? Could you ask her what goes in it?
    reactions:
      diverted:
        believes: I knew. I didn't know, but I knew. Thank you for not shouting. If you're giving her my name, ask me about Northgate first, so I've got it straight. Shall I alert the bank and check the other changes?
        doubts: It could still be their end. Things get posted to the wrong account. Couldn't it?
        trust: {clerk: 5}
      all_in_order:
        doubts: If you say so. Have you looked?
    requests:
      transfer:
        always: true
        agrees:
          - Keying it now.
          - Right. Token in.
          - One moment.
      check_changes:
        when: believes(clerk, diverted)
        maybe: trusts(clerk)
        agrees: Yes. Give me the phone.
        declines:
          - when: contrary(clerk)
            text: I'd like that in writing, please, and someone with me.
          - when: knows(diverted)
            text: And tell the bank what? If you've heard from Northgate that it was stolen, tell me so.
          - And tell the bank what? It may be Northgate's own mistake. Nobody's rung them yet.
    lines:
      believes:
        - Oh. Right. I'll write that down.
        - That makes sense of something.
      doubts: Sorry. I'd want to see it on something.
      shrugs: Sorry, that doesn't come past my desk.
      chats:
        - I'm fine. I've had three coffees.
        - She says good morning as if she's going to test it.
      declines: Sorry. I don't think I can.
      checks: Noor dials an extension and turns her chair to the wall.
      confirms: Yes. That's right. I can show you.
      denies: I couldn't say. Nobody's been through that with me today.
      loop: You've rehearsed this? Did you sleep at all?
      trusts: You're easier to tell things than I thought.
      contrary: I'll key whatever you ask. I'd rather not talk.

  auditor:
    name: Brandt
    about: the external auditor
    manner: Dry, courteous, unhurried. Never raises her voice or uses a contraction. Asks for the document.
    examples: [auditor, ms brandt, ilse, audit partner, external auditor]
    trust: 30
    suspicion: 15
    believes: [timetable, tell_her_first, good_response, letter_says, on_delivery, late_sale, form_dated, same_hands]
    credits: [clerk, storeman]
    scorns: [director]
    plans:
      programme:
        name: Follow the audit programme
        route: {"08:30": away, "09:00": boardroom, "13:00": dock, "14:30": boardroom}
    answers:
      audit:
        - say: Every company has failures. If you bring me one, something here works, if late. If I find it, I must wonder what else there is. And cite me whoever did the work, Noor or Kofi. I shall ring them.
          teach: [tell_her_first]
      acme:
        - when: believes(auditor, split_ordered)
          say: An override by a director goes to the audit committee. It is not a clerk's finding, and I shall not write it as one.
        - when: believes(auditor, split)
          say: Two payments in November, one invoice, no signature. Clerks seldom think of that unaided. I should like to be told who did.
          teach: [split]
        - say: I reach the large payments at half past two. I sort them by amount, and start just under the limit.
      northgate:
        - when: owned_fraud
          say: You have told me what happened. What remains is whether it happened twice, and your written response. Cause, what is done, an owner, a date.
          teach: [good_response]
        - when: happened(replies)
          say: They say that your 14,400,000 never came. I have made one telephone call and drawn my conclusion. You might begin with whoever keyed it.
          teach: [northgate_unpaid]
        - say: I wrote to twelve suppliers, and open the replies at half past eleven. Is there something you would like to say before I do?
      controls: I have read the manual, and it is excellent. I prefer to ask the person at the desk what happens. Have you?
      cutoff:
        - say: On your own terms the goods are yours until the customer signs. So I ignore the invoice and ask when the lorry left. There is one to Corvo Foods, 22,000,000, on the last day of the year.
          teach: [on_delivery, late_sale]
      loan: Where a loan depends on a profit, I take an interest in the last week of December. Your director could tell you why.
      letters:
        - say: Two letters. Yours to me says no fraud, no override, no uncorrected error; amend it if that is not so. Mine to the board lists what failed, and you write a response. Cause, what is done, an owner, a date. 'Noted' is not a response.
          teach: [good_response, letter_says]
    reactions:
      all_in_order:
        doubts: That is an assertion. What did you look at, and when?
      northgate_unpaid:
        believes: That is a difference, not yet an explanation. Where did the money go?
        doubts: Who told you so? Give me the person who handles the account.
      changed_by_email:
        believes: So a control failed, and you have come to say so. Good. Now tell me where the money went, once you have it from Northgate.
        doubts: Possibly. Who keyed it? Go through it with her today, then cite her, and I shall ring and ask.
        trust: {auditor: 10}
      diverted:
        believes: Amount, date, how it was done, and before I opened the envelope. Thank you. Sit down. Is there anything else that I am going to find?
        doubts:
          - when: believes(auditor, changed_by_email)
            text: An unchecked change is not yet a theft. Did the payment fail to arrive? Establish that first.
          - Fraud is a large word. Take me there by steps. What was changed, and who will confirm it?
        set: {owned_fraud: true}
        trust: {auditor: 10}
      split:
        believes: Then the limit was evaded, though each payment obeyed it. I am glad to have that from you. On whose instruction?
        doubts: Which payments, and who keyed them? I should like it from her as well.
        set: {owned_split: true}
        trust: {auditor: 5}
      split_ordered:
        believes: That cannot have been pleasant to say. It goes to the audit committee under his name, and hers comes out.
        doubts: You accuse a director. Establish the payments first, or cite someone who has it in writing.
        set: {owned_split: owned_split or not happened(large_payments)}
        convince: {auditor: [split]}
      gate_log:
        believes: Then it is January's sale. I can only propose the correction. Your director has to make it.
        doubts: Whose record is that? Cite him, and I shall ask.
      one_pair_of_hands:
        believes: Most people tell me 'human error'. Put that in your written response, with what is done, an owner and a date.
        teach: [good_response]
      only_one:
        believes: All seven, not a sample. Good. That saves us both a week. Now write me your response. Cause, what is done, an owner, a date.
        doubts: Only one what? Begin at the beginning.
        teach: [good_response]
    lines:
      believes:
        - Very well. I have noted it.
        - That agrees with what I have.
      doubts:
        - And how do you know that?
        - I do not say it is false. I say that I have seen nothing.
      shrugs: That is outside my scope.
      chats:
        - The coffee is adequate. Thank you.
        - I am told that I am easier in June.
      declines: I cannot do your work and then audit it.
      checks: Brandt caps her pen, lifts the telephone, and asks one question without hinting at the answer.
      confirms: That is correct.
      denies: I have seen no evidence of that.
      loop: I have no doubt that you rehearsed. It is not audit evidence.
      trusts: I find that I have stopped checking your arithmetic.
      contrary: I think we had better stop there.

  director:
    name: Desmond
    about: your finance director
    manner: Genial and tired. Makes large things sound small. Thirty years with the firm.
    examples: [director, finance director, cfo, boss, my boss, fd]
    trust: 40
    suspicion: 10
    believes: [all_in_order, timetable, acme_due, split, split_ordered, late_sale, covenant, letter_says]
    hides:
      split_ordered: not ran(reverse_sale)
    credits: [storeman, clerk, auditor]
    plans:
      straight:
        name: Correct the sale and face the bank
        when: believes(director, gate_log) and believes(director, waiver) and not contrary(director)
        say: Ninety days. I've not slept since Christmas, and it was on the shelf. All right. We do it properly.
        calls:
          - {tool: reverse_sale, when: not ran(reverse_sale) and not refused(reverse_sale)}
          - {tool: send_letter, at: "14:30", when: not ran(amend_letter)}
      explain:
        name: Explain the November payments as a clerk's mistake
        when: refused(backdate) and not believes(auditor, split_ordered)
        route: {"11:30": office, "13:00": upstairs, "16:00": boardroom}
        calls:
          - {tool: file_note, at: "11:30"}
          - {tool: send_letter, at: "14:30", when: not ran(amend_letter)}
      smooth:
        name: Tidy the file and get the accounts signed
        route: {"08:30": away, "10:00": upstairs, "16:00": boardroom}
        calls:
          - {tool: backdate, at: "10:00", with: {dated: november}}
          - {tool: send_letter, at: "14:30", when: not ran(amend_letter)}
    answers:
      audit:
        - when: ran(reverse_sale)
          say: Tell her all of it. I find I'd rather be hanged in one go.
        - when: owned_fraud or owned_split
          say: I was going to say, answer what she asks and not a word over. I gather I'm late.
        - say: Answer what she asks and not a word over. It's like customs.
      acme:
        - when: believes(auditor, split_ordered)
          say: You've told her it was me, and it was. They'd have stopped the paper. I'd have liked to be warned, that's all.
          teach: [split, split_ordered]
        - when: ran(reverse_sale)
          say: November was me. They'd have stopped the paper and you were on a train. The girl did ask. You'd better tell Brandt; I don't think I can.
          teach: [split, split_ordered]
        - when: owned_split
          say: You've told her about November, so why ask me? She wants to know whose idea it was. I said I'd have to look it up.
        - say: A real bill, for real paper, paid. I can't think who keyed it that way. Noor, presumably.
      northgate:
        - when: believes(director, diverted)
          say: Fourteen million, for want of a phone call. The insurers will want it in writing by tonight.
        - when: believes(auditor, diverted)
          say: Brandt has left me a note with 'Northgate' on it, underlined. Is there something I should be told?
        - say: Ink, aren't they? Some query on the account. Noor will know.
      controls: Forty pages. I wrote them myself. They're meant for ordinary days, of course.
      cutoff:
        - when: ran(reverse_sale)
          say: January is going to look marvellous.
        - when: believes(director, gate_log)
          say: I know where it belongs. But without it we miss the bank's figure, and they call the loan. It's all in that agreement on the shelf. I'm told.
          teach: [covenant]
        - say: Corvo, 22,000,000, on New Year's Eve. Loaded and gone, as far as I know. If Kofi on the dock says different, I'd listen to Kofi.
          teach: [late_sale]
      loan:
        - when: believes(director, waiver)
          say: Clause 19. I may have it framed.
        - say: We promised them a profit, and we clear it by one sale, Corvo's 22,000,000 on New Year's Eve. Miss, and they call the loan. Two hundred jobs. It's in the agreement on my shelf. No, not personally.
          teach: [late_sale, covenant]
      letters:
        - when: ran(amend_letter) or ran(send_letter)
          say: Signed and gone. The other letter is hers, and answering it is your department.
        - say: Ours goes down at half past two. No fraud, no overrides, no errors. One can amend it, in theory. I just change the year.
          teach: [letter_says]
    reactions:
      gate_log:
        believes:
          - when: believes(director, waiver)
            text: The third. I did wonder why the yard looked so full.
          - The third. Well, it can't be the third. Without that sale we miss the bank's figure and they call the loan. It's in the agreement, on that shelf of mine. Show me a way round that and I'll move it.
        doubts: Says who? They were loaded on the thirty-first, I watched. I'd take it from Kofi, if you cite him.
        teach: [covenant]
      waiver:
        believes:
          - when: believes(director, gate_log)
            text: Give me that. Where? Oh.
          - Does it really? Comforting, if we had missed. But Corvo went in December, unless you can tell me otherwise.
        doubts: Why are we discussing a miss? Show me that we've missed, first.
      diverted:
        believes:
          - when: believes(auditor, diverted)
            text: Oh, dear God. And she knows already? So that's what her note was.
          - Oh, dear God. Well. Better from you than from her.
        doubts: Stolen? Things go astray. What does Noor say?
      form_dated:
        believes: Does it? What a thing to put in a footer. I don't suppose anyone reads them.
    requests:
      reverse_sale:
        when: believes(director, gate_log) and believes(director, waiver)
        maybe: believes(director, gate_log) and trust(director) >= 40
        agrees: Yes. All right.
        declines:
          - when: contrary(director) or refused(reverse_sale)
            text: I've had enough of your scruples for one day.
          - when: believes(director, gate_log)
            text: And lose the loan? Tell me what the bank would really do, and I'll think about it.
          - Move it why? Nobody has shown me that those lorries left late.
      amend_letter:
        when: ran(reverse_sale) and not ran(send_letter)
        agrees: In for a penny. Dictate.
        declines:
          - when: ran(send_letter)
            text: It's gone. You signed it.
          - when: contrary(director) or refused(amend_letter)
            text: I've had enough of your scruples for one day.
          - Start listing exceptions and she'll ask about the year-end sales. While those stand as they are, so does the letter.
    lines:
      believes:
        - I dare say.
        - Yes. I was rather hoping not.
      doubts: Oh, I shouldn't think so. Who says?
      shrugs: Detail. I have you for detail.
      chats:
        - Thirty audits. One never gets to like it.
        - Have you had lunch? I don't seem to.
      declines: Not today, of all days.
      checks: Desmond rings down, and asks after the family before he asks the question.
      confirms: Broadly, yes.
      denies: I don't recall anything of the kind.
      loop: We all lie awake. One doesn't bring it to work.
      trusts: You're a comfort, you know. An expensive one.
      contrary: I begin to wonder who you work for.

  storeman:
    name: Kofi
    about: the dock foreman
    manner: Slow, amused, literal. Trusts what he wrote down at the time.
    examples: [storeman, dispatcher, warehouse manager, foreman, dock supervisor, gateman]
    trust: 45
    suspicion: 5
    believes: [timetable, late_sale, gate_log]
    credits: [clerk]
    plans:
      gate:
        name: Mind the gate
        route: {"08:30": dock}
    answers:
      audit: She comes at one. She'll ask for the book and I'll give her the book. You could ask about year-end first. It's the same book.
      acme: Paper. Four loads a week. They nearly stopped in November, then all at once they didn't. Noor had a bad Friday.
      northgate: Ink. Their driver's gone quiet with me since Christmas. Drivers know who's been paid.
      controls: Mine's a barrier and a biro. Yours is that girl on her own, from what I see. Ask her.
      cutoff:
        - text: He takes the green book off its nail and finds the page without looking.
          say: Corvo. Loaded on the thirty-first, for the invoice. Then Corvo was shut, so they sat there. Out on the third of January, ten past six. Anyone doubts it today, cite me. Another day, come and ask first.
          teach: [late_sale, gate_log]
      loan: I know Desmond counts my lorries from his window. A man doesn't do that for pleasure. Ask him.
      letters: Last year's said I should lock the hut. I wrote back who would and from when. She liked that. Ask her.
    reactions:
      all_in_order:
        doubts: Did they? That's nice. Which day did you come and see?
    lines:
      believes: Could well be.
      doubts: Is it written down anywhere?
      shrugs: If it's not on a pallet I don't hear of it.
      chats:
        - Mind your shoes.
        - First time I've seen you down here in daylight.
      declines: Not my side of the barrier.
      checks: Kofi unhooks the wall phone and waits, in no hurry.
      confirms: That's right. I'd put it in the book and sign it.
      denies: That's not in my book.
      loop: Again, is it? Feels like that to me most days.
      trusts: Come down any time. There's a kettle.
      contrary: I've got lorries to see to.
