format: 1

story:
  id: audit
  title: The Audit
  blurb: The last day of an audit, and a payment that should not be made.
  length: about 20 minutes
  opening: |
    You are the finance controller of Tarn Packaging. Tomorrow is the last day
    of the audit, and you cannot sleep, so you walk through it: the payments
    office, the boardroom, the questions. When it goes badly you will note why
    and start again from half past eight. You keep only your notes.

    You have told everyone that the controls worked all year. You have not
    looked.
  goal: Get the accounts signed at 16:00, with nothing hidden and nobody wrongly blamed. Find what is wrong before the auditor does.
  morning:
    - when: knows(diverted)
      text: From the top. Brandt has not opened her post yet. Until 11:30, Northgate is your news to break.
    - when: knows(changed_by_email)
      text: From the top. You know how Northgate's details were changed. You have still not heard it from Northgate.
    - when: knows(northgate_unpaid)
      text: From the top. Northgate's reply is still in its envelope, and the person who paid them sits six feet away.
    - From the top. The same desk, the same cold radiator.
  start: office
  beats: ["08:30", "09:00", "10:00", "11:30", "13:00", "14:30", "16:00"]

words: {trust: rapport, suspicion: resistance, voice: voice, day: rehearsal, night: debrief}

rules: {voice: 14, wear: 1, voice_floor: 12}

variables:
  balance: {start: 80_000_000, name: the balance, visible: true}
  profit: {start: 61_000_000, name: last year's profit, visible: held and knows(gate_log)}
  forged: false
  # Whether the auditor had it from the player before she found it herself.
  owned_fraud: false
  owned_split: false

places:
  office:
    name: the payments office
    text: Two desks, one of them bare. Noor keeps the bank's token on a bootlace round her neck.
    examples: [my desk, my office, accounts payable, finance office]
  boardroom:
    name: the boardroom
    text:
      - when: at(auditor, boardroom)
        text: Brandt has the end of the table and has brought her own stapler. Her files are squared to the edge.
      - Brandt's files are squared to the edge of the table. Her chair is empty.
    examples: [audit room, meeting room, board room, closing meeting, conference room]
  dock:
    name: the loading dock
    text: Diesel and wet cardboard. In Kofi's hut a green book hangs from a nail.
    examples: [loading bay, warehouse, yard, dispatch, hut]
  upstairs:
    name: the director's office
    text:
      - when: at(director, upstairs)
        text: Carpet. Desmond stands at the window, counting lorries. Behind him is a shelf of bound agreements.
      - when: time < "10:00"
        text: Carpet, and a shelf of bound agreements. Desmond's diary says he is out until ten.
      - Carpet, and a shelf of bound agreements. Desmond has left his glasses on the desk.
    examples: [desmond's office, corner office, top floor, cfo's office, finance director's office]

topics:
  audit:
    name: the audit
    examples: [
      how is the audit going, what is the plan for today, what are you testing, what does the auditor want,
      what do you need from me, is there anything I should know, when is the closing meeting, what happens next,
      what will it take for you to sign this afternoon, "where are we with the audit, and what is left",
      how do you like to work with a client, is there anything you are worried she will find,
      "what is on her list, and when", how can I help you finish today, what should I say if she questions me,
      are you ready for the auditors]
  acme:
    name: Acme
    examples: [
      what about the acme invoice, how much do we owe acme, what happened last time, who told you to split it,
      why was it paid in two parts, the november payments, the paper supplier, the approval form,
      whose idea was the split, what do you mean by last time, has an acme bill been cut in two before,
      "you can tell me, who gave the instruction in november", why did that invoice never come to me for signing,
      "what is due to acme, and when", have you looked at the large payments yet,
      "was november your own decision, or were you told", what is the story with the paper bill]
  northgate:
    name: Northgate
    examples: [
      why is northgate blocked, what happened with northgate, did we pay northgate, where did the money go,
      who changed the bank details, the block list, what did the ink supplier say, show me the email,
      the missing fourteen million, did anyone do a call-back,
      "you are not in trouble, so what went on with northgate", what is in your top drawer,
      why can we not pay the ink people, have northgate been chasing us for money,
      what is this query on their account, can you take me through northgate from the start,
      will you back me up about northgate if she rings, how did their account number come to change]
  controls:
    name: the payment controls
    examples: [
      how do payments get approved, what is the daily limit, who checks your work, why is that desk empty,
      do the controls work, segregation of duties, how could this happen, what was the root cause, the second clerk,
      who used to sit at the other desk, are you doing all this on your own,
      "what happened to pavel, and who does his job now", does anyone look over a payment before it goes,
      how is a change of bank details supposed to be checked, where are the weak spots in our process,
      what stops one person from paying whoever they like, how do things really work down here]
  cutoff:
    name: year-end sales
    examples: [
      what about cut-off, when did the lorries leave, the december sale, what shipped at year end, the corvo order,
      can I see the gate book, when does a sale count, was revenue booked early, the delivery terms,
      was there anything strange about the december shipments, did anything unusual go out around new year,
      what does your book say about corvo, "those trucks were loaded in december, but when did they go",
      is there a problem with the year-end deliveries, how do you decide which year a sale belongs to,
      what is that invoice with the star on it, can you show me the dispatch log for the last week of the year]
  loan:
    name: the bank loan
    examples: [
      what about the bank, are we inside the covenant, why does the profit figure matter, what are you afraid of,
      how much headroom do we have, where is the loan agreement, will the lender call it in, what do we owe the bank,
      what happens to us if profit comes in short, why does that one sale matter so much,
      "you look worried, is it the lender", what did we promise the bank, have you actually read the facility terms,
      could they really pull the loan, what is keeping you up at night, how close are we to a breach]
  letters:
    name: the audit letters
    examples: [
      what goes in the management letter, how should I respond to the findings, what makes a good response,
      what is the representation letter, what do I have to sign, what will you report to the board,
      how do you grade a finding, what will be in your report, what do you want in my written response,
      what am I putting my name to this afternoon, is there paperwork that you still need from me,
      what does the rep letter actually say, "how do I answer your findings, and by when",
      will anyone be named in the report, can the wording of our letter be changed, which letters have to go today]
