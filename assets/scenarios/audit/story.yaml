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
    examples: [
      my desk, my office, accounts payable, finance office, payments, noor's desk, the accounts department,
      the clerk's room, my own desk,
      the payments desk, pavel's old desk]
  boardroom:
    name: the boardroom
    text:
      - when: at(auditor, boardroom)
        text: Brandt has the end of the table and has brought her own stapler. Her files are squared to the edge.
      - Brandt's files are squared to the edge of the table. Her chair is empty.
    examples: [
      audit room, meeting room, board room, closing meeting, conference room, brandt's room, the auditor's table,
      the audit files, the big table, the auditor's office,
      the room where the envelopes are opened, the supplier replies session, "the 11:30 meeting", the auditors' base,
      the four o'clock meeting]
  dock:
    name: the loading dock
    text: Diesel and wet cardboard. In Kofi's hut a green book hangs from a nail.
    examples: [
      loading bay, warehouse, yard, dispatch, hut, kofi's hut, the gatehouse, the lorry bay, the shipping area,
      goods out,
      the gate and barrier, the foreman's hut, the one o'clock dock inspection]
  upstairs:
    name: the director's office
    text:
      - when: at(director, upstairs)
        text: Carpet. Desmond stands at the window, counting lorries. Behind him is a shelf of bound agreements.
      - when: time < "10:00"
        text: Carpet, and a shelf of bound agreements. Desmond's diary says he is out until ten.
      - Carpet, and a shelf of bound agreements. Desmond has left his glasses on the desk.
    examples: [
      desmond's office, corner office, top floor, cfo's office, finance director's office, desmond's room,
      the boss's office, the executive floor, the shelf of agreements, management floor,
      the fd's office, desmond in his office, the carpeted office, the directors' floor]

topics:
  audit:
    name: the audit
    examples: [
      how is the audit going, what is the plan for today, what are you testing, what does the auditor want,
      what do you need from me, is there anything I should know, when is the closing meeting, what happens next,
      what will it take for you to sign this afternoon, "where are we with the audit, and what is left",
      how do you like to work with a client, is there anything you are worried she will find,
      "what is on her list, and when", how can I help you finish today, what should I say if she questions me,
      are you ready for the auditors, the audit schedule, what is that list taped to the door,
      when do you open the envelopes, what time does she inspect the dock, what is brandt like to deal with,
      any advice on handling the auditor, would you rather hear bad news from me,
      does it count in our favour if we own up, what kind of evidence do you accept,
      whose word would you take as a witness, how much should we volunteer to her, what does like customs mean,
      have you found anything so far, are we going to pass, what is on the agenda, how big is your sample,
      are you ready to sign off the accounts, what is still holding up your signature, will we get a clean opinion,
      which points remain open before the close, are you satisfied with what you have seen, why did you write to twelve suppliers,
      what are supplier confirmations for, do you require any further documents, could the sign-off be postponed,
      how do I get on the auditor's good side]
  acme:
    name: Acme
    examples: [
      what about the acme invoice, how much do we owe acme, what happened last time, who told you to split it,
      why was it paid in two parts, the november payments, the paper supplier, the approval form,
      whose idea was the split, what do you mean by last time, has an acme bill been cut in two before,
      "you can tell me, who gave the instruction in november", why did that invoice never come to me for signing,
      "what is due to acme, and when", have you looked at the large payments yet,
      "was november your own decision, or were you told", what is the story with the paper bill, the acme bill,
      is the 51 million invoice genuine, what is invoice a-4471, why are there two ledger lines for 48 and 24 million,
      what was the 72 million for, who authorised that thursday night payment,
      did somebody pressure you to dodge my signature, what did desmond write back to you,
      have you still got the message on your phone, why did the paper deliveries nearly stop,
      why did noor have a bad friday, should it be fifty now and one tomorrow,
      why do you want an approval for november, who keyed it as two instalments,
      when do you test payments just under the limit, what does the audit committee do about an override,
      may I read desmond's text, what exactly did his message say, would you let the auditor see your phone,
      were you the one behind november, did noor ask you whether I should sign, who decided to split the bill,
      is desmond in trouble over november, are acme a reliable supplier, does the paper arrive on time,
      was acme threatening to stop supplying us, does today's invoice match the delivery notes, is it better paid whole or in slices,
      why pin november on the clerk]
  northgate:
    name: Northgate
    examples: [
      why is northgate blocked, what happened with northgate, did we pay northgate, where did the money go,
      who changed the bank details, the block list, what did the ink supplier say, show me the email,
      the missing fourteen million, did anyone do a call-back,
      "you are not in trouble, so what went on with northgate", what is in your top drawer,
      why can we not pay the ink people, have northgate been chasing us for money,
      what is this query on their account, can you take me through northgate from the start,
      will you back me up about northgate if she rings, how did their account number come to change, northgate inks,
      what are you hiding in that drawer, why are you so nervous about the suppliers' replies,
      what will their confirmation say, what became of the 14.4 million in december, who sent that email,
      which phone number is in the contract, did you ring them to verify the new account,
      why has the ink driver gone quiet, when can they be unblocked, what was edited on 3 december,
      could other vendors have been hit too, can the stolen cash be recovered, will the insurers cover the loss,
      is this a scam, what is on that folded page,
      what sort of query is it, is something the matter with northgate's account, what is frightening you,
      what did northgate write in their reply, why does northgate say we still owe them, "how can 14,400,000 just vanish",
      "where is the 14,400,000 now", can I cite you on northgate, are you happy to be named over northgate,
      can we go over your northgate story, when did the new bank details come in, why put a block on them,
      why did you keep quiet about northgate, what was in the twelfth envelope, have you heard the news about northgate,
      what does the bank's fraud desk say]
  controls:
    name: the payment controls
    examples: [
      how do payments get approved, what is the daily limit, who checks your work, why is that desk empty,
      do the controls work, segregation of duties, how could this happen, what was the root cause, the second clerk,
      who used to sit at the other desk, are you doing all this on your own,
      "what happened to pavel, and who does his job now", does anyone look over a payment before it goes,
      how is a change of bank details supposed to be checked, where are the weak spots in our process,
      what stops one person from paying whoever they like, how do things really work down here, internal controls,
      who was pavel, why is the other desk bare, when did your colleague leave, why was the post frozen in april,
      are you overworked without a replacement, are we short of staff in payments,
      what do you mean you are both of us, who can edit a payee and release money, who holds the bank token,
      what does the procedures manual say, who wrote the forty pages, when is a countersignature needed,
      is there a four eyes check, what safeguards do we have, how long have you been doing two jobs,
      what would stop it happening again,
      what is the procedure when a supplier switches banks, why does no one make call-backs any more,
      was there once a rule about ringing suppliers, could one clerk move money unnoticed, who reviews edits to payee records,
      how long has nobody been checking, did the hiring freeze cause this, would a second person in payments help,
      is the limit per day or per invoice, how does countersigning work, what do you think of our manual]
  cutoff:
    name: year-end sales
    examples: [
      what about cut-off, when did the lorries leave, the december sale, what shipped at year end, the corvo order,
      can I see the gate book, when does a sale count, was revenue booked early, the delivery terms,
      was there anything strange about the december shipments, did anything unusual go out around new year,
      what does your book say about corvo, "those trucks were loaded in december, but when did they go",
      is there a problem with the year-end deliveries, how do you decide which year a sale belongs to,
      what is that invoice with the star on it, can you show me the dispatch log for the last week of the year,
      corvo foods, what is in the green book, what is the 22 million sale,
      why is the biggest invoice dated new year's eve, what happened on 31 december,
      why were the trucks left standing in the yard, was the customer shut over the holidays,
      what time did they go through the gate, when did the customer sign for the goods,
      what is the revenue recognition rule, does loading count as delivery, what do you write down about each lorry,
      who pinned that invoice to the hut, what will she test on the dock, are the sales figures right,
      did you watch them being loaded,
      what did the dock inspection turn up, what are you checking in the loading bay, can I quote you on the lorry dates,
      will you vouch for your gate book, which year does corvo belong in, when was corvo actually delivered,
      who wanted the lorries loaded on the thirty-first, how reliable is your dispatch record,
      why ignore the date on a sales invoice]
  loan:
    name: the bank loan
    examples: [
      what about the bank, are we inside the covenant, why does the profit figure matter, what are you afraid of,
      how much headroom do we have, where is the loan agreement, will the lender call it in, what do we owe the bank,
      what happens to us if profit comes in short, why does that one sale matter so much,
      "you look worried, is it the lender", what did we promise the bank, have you actually read the facility terms,
      could they really pull the loan, what is keeping you up at night, how close are we to a breach, the covenant,
      why does desmond count lorries from his window, why do you come down to watch the interest go,
      how much debt are we carrying, what is the profit target, what are those bound agreements on the shelf,
      are two hundred jobs really at risk, could the company go bust, would there be layoffs if we missed,
      what counts as a default, is there a grace period, what does clause 19 say, would the bank give us a waiver,
      why is desmond so stressed, why have you lost sleep since christmas, what are the conditions of our borrowing,
      what figure does the bank expect, by how much do we clear the target, have you spoken to the lender yet,
      what if we miss the bank's number, why does the loan interest an auditor, when does the interest get paid]
  letters:
    name: the audit letters
    examples: [
      what goes in the management letter, how should I respond to the findings, what makes a good response,
      what is the representation letter, what do I have to sign, what will you report to the board,
      how do you grade a finding, what will be in your report, what do you want in my written response,
      what am I putting my name to this afternoon, is there paperwork that you still need from me,
      what does the rep letter actually say, "how do I answer your findings, and by when",
      will anyone be named in the report, can the wording of our letter be changed, which letters have to go today,
      the rep letter, the management letter, what are the two letters, what goes down at half past two,
      what are we declaring about fraud and errors, do you just change the year on it, can we list exceptions,
      who else signs the representations, why is noted a bad response, what should my action plan cover,
      do you need an owner and a date, will noor's name appear in the write-up,
      what did last year's letter say about locking the hut, how did you reply to her recommendation,
      what if the declaration is untrue, who reads your findings,
      how does the letter get amended, what is the deadline for my response, what would make our letter believable,
      what wording could you accept in the letter, what does the word override mean, what counts as an uncorrected error,
      what statement does the auditor make us sign, is there audit paperwork for me to sign, who drafts the representation letter,
      has our letter gone down yet, how detailed must the response be]
