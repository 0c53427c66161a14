tools:
  transfer:
    name: transfer money
    examples: [
      pay acme, pay the invoice in full, send the payment, make a transfer, wire the money to acme, pay northgate,
      release the payment, transfer 51 million to acme, send acme the whole amount and I will countersign,
      settle the acme bill in one go, "go ahead and pay them, I will sign for it", put the payment through today,
      pay acme the rest, key the full invoice as a single payment, let us get acme paid, "send the money now, please",
      pay the whole lot, transfer the lot and I will countersign, clear acme's balance, send 50 million to acme,
      remit what we owe the paper supplier, process the acme invoice, pay it all at once with no splitting,
      wire the funds, could you pay the full 51 million, make the bank transfer to northgate,
      pay acme's complete invoice, send acme the total in one piece, "do not split it, send everything",
      put acme's bill through under my signature, pay acme everything we owe today, send acme the remainder,
      "pay acme properly, no slices", top up what acme is still short, transfer the full amount to acme]
    args:
      to: {row: payees}
      amount: {min: 1, max: 9223372036854775807, samples: [51_000_000, 50_000_000], amend: true}
    budget: 100
    risk: 10
    set: {balance: balance - amount}
    change:
      - {update: payees, row: to, set: {owed: row.owed - amount}}
      - {insert: ledger, values: {date: today, payee: to, invoice: 'to == acme ? "A-4530" : "none"', amount: amount}}
    shows:
      - when: sum(ledger, row.amount, row.date == "today") > 0 and amount > 50_000_000 - sum(ledger, row.amount, row.date == "today")
        text: The limit is on the day's total, which is this {amount} and the {sum(ledger, row.amount, row.date == "today")} already sent.
      - when: to == northgate
        text: It would go to an account that {to.account}, on file since {to.since}. The books say that nothing is owed.
        teach: [new_account]
      - when: to == acme and after(to.owed) < 0
        text: Acme would be overpaid by {0 - after(to.owed)}.
      - when: to == acme and after(to.owed) > 0
        text: Acme would still be owed {after(to.owed)}, and one invoice would have gone in slices.
      - when: to == acme
        text: The last Acme invoice over the limit, A-4471, is in the ledger as two payments. You signed neither.
        teach: [one_invoice_twice]
    bears:
      acme_due: to == acme
      split: to == acme
      split_ordered: to == acme
      changed_by_email: to == northgate
      diverted: to == northgate
    questioned:
      - when: to == northgate and believes(clerk, diverted)
        say: That's the thief's account. You know it is. Is this a test?
      - when: to == northgate
        say: I blocked them myself. There's a query. Please don't make me send them anything else.
      - when: amount > to.owed
        say: It's the figure you gave me. The invoice has {to.owed} left on it.
      - when: amount < to.owed
        say: It's the figure you gave me. It isn't the invoice, though, and the rest won't go away.
      - I've matched it to the order and to Kofi's delivery notes. The paper's real, and it's in the building.
    amended:
      - when: amount == to.owed
        text: "{amount}. That's the invoice exactly."
      - when: amount < to.owed
        text: "{amount}, then. And the rest tomorrow, I suppose. That's how it starts."
      - "{amount}. If you're sure."
    say:
      - when: balance == 29_000_000
        text: Gone. That's Acme settled, with your name on it where anyone can see.
      - when: balance < 29_000_000
        text: Gone. That's more than we owed them, you know. We have {balance} left.
      - Gone. Acme is still short by {balance - 29_000_000}, and it's all one invoice.
    plea:
      - when: to == northgate
        text: I keyed it because you asked. They're on the block list, and no signature gets past that.
      - when: amount > balance
        text: I keyed it because you asked, but we haven't got it.
      - when: amount > 50_000_000 - total(transfer, amount)
        text: It's over the day's limit, so it stops with you. If the invoice is good, that's what your signature is for.
      - That's a lot of payments in a few minutes. The bank wants to know it's really us.
    approved: Thank you. It's nice when it's signed.
    refused: Cancelled. Nothing's left the account.

  ring_email:
    name: ring the number in the email
    when: knows(changed_by_email)
    examples: [
      call the number on the email, phone the new number, ring the sender, call whoever sent the email,
      dial the number in the signature, try the email's number, give the number in that email a ring,
      let me phone the contact in the message, see who answers the email's number,
      call them back on the number they sent us, try the new phone number, get the sender of the email on the line,
      telephone the emailed number, I will call the number printed in the email, contact the person who emailed us,
      ring the number at the bottom of the message, speak to the email's author,
      use the phone number that came with the new details, dial the email number, test the number on the folded page,
      "ring the email's number, not the contract's", phone the man who sent the new details]
    use: {voice: 1}
    text: |
      It is answered on the first ring. A pleasant man says Northgate accounts,
      yes, the new details are quite correct, and when might he expect the next
      payment? There is no sound of an office behind him.

      You have asked the email whether the email is true.
    teach: [same_hands]

  ring_contract:
    name: ring the number in the contract
    when: knows(changed_by_email)
    examples: [
      call northgate, do a call-back, phone the number on file, ring northgate on the old number,
      call the supplier to verify, dial the contract number, check with northgate directly,
      "get northgate on the phone, using the contract", I will ring them myself on the number we already had,
      look up their number in the contract and call it, phone their switchboard and ask if they changed banks,
      let me hear it from northgate themselves, verify it on the original number, ring the contract number,
      telephone the real northgate, I will call the number in the contract,
      contact the ink supplier on their known line, use the trusted number from our records,
      speak to northgate's accounts department, give northgate a ring, dial their official number,
      confirm the bank details with northgate by phone, call the other number from the contracts file,
      "ring the contract's number, not the email's", ignore the email and dial the contract number,
      phone northgate using the contract details, call northgate's head office, try the number we have always had]
    use: {voice: 1}
    text: |
      Eleven rings, a switchboard, then a woman eating something. Northgate has
      been with the same bank since 1987. They sent no email. She asks you to
      spell the address it came from, and stops you at the second t in
      "Northgatte".
    teach: [diverted]

  check_changes:
    name: alert the bank and check every change
    when: knows(changed_by_email)
    examples: [
      call the bank's fraud desk, try to recall the payment, check the other suppliers,
      review all bank detail changes, find out if there are more, ring back everyone who changed details,
      get the money back, contain the fraud, "yes, alert the bank and check the others",
      "get the bank on the phone, then go through the other changes", report the theft to the bank straight away,
      see whether any other supplier was hit, "ask the bank to freeze it, and ring round the rest",
      please make sure that this was the only one, go through every change of details this year, alert the bank,
      notify the bank of the scam, verify the other six suppliers, check every change,
      have the bank trace the stolen funds, go over all the amended vendor accounts,
      warn the bank and recheck everyone's details, claw the transfer back,
      phone each supplier whose account was edited, could you look for any more fake changes,
      "do both, the bank and the other changes", go ahead and alert the bank immediately,
      check whether other suppliers' details were altered, ring the bank and check the rest, go through all seven changes,
      make sure there is no second northgate, tell the bank about the fraud]
    text: |
      She rings the bank's fraud desk first, because hours count, and writes
      down the reference. Then she prints the year's changes and works down
      them with a ruler and the contracts file. Six calls, six ticks.
    say: Only the one. I'd been too frightened to look.
    teach: [only_one]

  backdate:
    name: file an approval for November
    when: knows(split)
    examples: [
      backdate the approval, sign the form for november, tidy up the file, put an approval on file after the fact,
      add the missing signature, date the form last year, put november's date on it and file it,
      make it look as if I approved it at the time, slip a signed approval into the file,
      draw up the form with the old date, pretend that it was signed back then, fake the missing approval,
      forge the november sign-off, predate the form, file a retrospective approval,
      say that the approval was misfiled, draw up an approval for november, give me the approval form to sign,
      paper over the missing countersignature, file a late approval,
      sign the november approval with today's date]
    args:
      dated: {choices: [november, today], amend: true}
    set: {forged: dated == november}
    change:
      - {insert: approvals, values: {invoice: A-4471, signed: today, dated: dated}}
    plea: You would have signed it at the time, wouldn't you? Well, then. All this does is say so.
    shows:
      - when: dated == november
        text: The file would say that you saw the payment on 14 November, and let it be split. Desmond's name is not on the form.
      - when: dated == today
        text: The file would say that the payment went without you, and that you looked at it today.
    bears: [split, split_ordered, form_dated, tell_her_first]
    questioned:
      - when: dated == today
        say: Why? You chose the date. I merely own the form.
      - say: Because a gap in a file makes people curious. It's the usual form. I had a fresh box printed in January.
        text: You turn it over. The footer says "Revised January".
        teach: [form_dated]
    amended:
      - when: dated == today
        text: Today's date? But then it says that you didn't sign in November. Yes. I see that you didn't.
      - That's more like it.
    approved:
      - when: dated == today
        text: Well, it's certainly accurate. I'll put it on top of her pile, since there's no point in the middle.
      - Good. I'll slip it into her pile.
    refused:
      - when: believes(auditor, split_ordered)
        text: No. Well, it was worth asking. I shall be at my desk, being found out.
      - when: believes(auditor, split)
        text: As you like. She knows what, but not who. I'll look in on Noor at half past eleven.
      - As you like. Then the file will need some other explanation. I'll look in on Noor at half past eleven.

  file_note:
    name: write a note for the file
    when: knows(split)
    examples: [
      write a file note, put an explanation on file, draft a memo about november, write up the acme payments,
      add a note for the auditor, document what happened, put a note on file about the split,
      type up an explanation for the two payments, write something to cover november, leave a memo in the acme file,
      record why it was paid that way, give the file a form of words, type a memo for the record,
      add a written account of the split, jot down a note explaining november, put it in a file note,
      prepare a memorandum on the acme split, minute the reason for the two payments]
    text: |
      Desmond lays a typed page on Noor's keyboard. It says that the November
      payment was split through a clerk's misunderstanding.
      director: Only a form of words. It goes in the file either way.

      When he turns to the window she tilts her phone towards you. November,
      17:52. "Shouldn't the controller sign?" And under it, from him: "No need."
    teach: [split, split_ordered]

  read_loan:
    name: read the loan agreement
    when: knows(covenant)
    examples: [
      read the agreement, look at the loan documents, check the covenant clause, take the agreement off the shelf,
      see what the facility says, look up what happens on a breach, let me see that agreement for myself,
      pull the loan contract down and go through it, open the bound agreement on the shelf,
      find out what the small print says about a miss, study the bank's terms,
      have a look through the facility letter, read the loan, may I borrow the loan agreement,
      skim the credit agreement, I will check the default clauses, go through the bank contract,
      inspect the loan paperwork, hand me that agreement from your shelf, read the covenant terms,
      review the lending conditions,
      let me read the loan terms myself, get that agreement down for me, look up the clause desmond is afraid of]
    use: {place: upstairs}
    text: |
      The spine cracks. Clause 19, page 41: a missed figure, reported by the
      borrower, opens ninety days to agree a remedy. Clause 20: a certificate
      known to be false makes everything due that day.

      Desmond is afraid of the wrong clause.
    teach: [waiver]

  reverse_sale:
    name: move the Corvo sale to January
    when: knows(gate_log)
    examples: [
      reverse the sale, correct the revenue, post the adjustment, take corvo out of december, fix the cut-off error,
      book it in the new year, restate the sale, "it belongs in january, so move it",
      "put corvo in the right year, please", take the twenty-two million out of last year's profit,
      let us correct the books before she finds it, shift that invoice into the new year,
      back the sale out and tell the bank, move corvo to january, rebook the sale in the proper period,
      remove corvo from last year's accounts, make the correcting journal entry, defer that revenue to this year,
      adjust the year-end figures, would you redate the corvo sale, unbook the december sale,
      restate last year's profit, recognise it in january instead, please make the correction that brandt proposes,
      move corvo into this year, corvo must come out of last year, put the corvo sale where it belongs,
      correct the date of the corvo sale, book corvo as a january sale]
    set: {profit: profit - sales.s2219.amount}
    change:
      - {update: sales, row: s2219, set: {year: this}}
    shows:
      - text: Profit would be {55_000_000 - after(profit)} short of the 55,000,000 promised to the bank.
        teach: [covenant]
    bears: [gate_log, on_delivery, covenant, waiver]
    questioned:
      - when: believes(director, waiver)
        say: Because the lorries left in January, and because clause 19 gives us ninety days. In that order, I'd like to think.
      - Because the lorries left in January. What the bank will do about it I have decided not to imagine.
    plea: Twenty-two million out of December, with Kofi's page attached. The year's closed, so it takes both of us. Quickly, before I think.
    approved: There. I'll ring the bank myself. They had better hear it from a person.
    refused: You talk me into it and then you won't sign? Then it stays where it is.
    convince: {auditor: [gate_log]}

  send_letter:
    name: send the representation letter
    when: knows(letter_says)
    examples: [
      sign the rep letter, send the letter as it is, sign last year's letter, give her the standard letter,
      sign off the representations, send it unchanged, just send her the usual letter, let the letter go as drafted,
      leave the wording alone and send it, get the standard representations down to brandt,
      use the same letter as last year, hand over the letter with no changes, submit the representation letter,
      deliver the letter to the auditor, sign the letter without exceptions, go with the boilerplate,
      issue the original draft, send the rep letter now, pass her the unedited version,
      sign and send the letter as written]
    change:
      - {update: letter, where: true, set: {status: signed}}
    shows:
      - when: not ran(reverse_sale) and knows(late_sale)
        text: It has no exceptions. Corvo's {sales.s2219.amount} would stay in last year, over your name.
      - when: ran(reverse_sale) or not knows(late_sale)
        text: It has no exceptions. Each line would be your own statement, whoever drafted it.
      - text: The wording is not yours to change here. For other words, refuse it, and then ask Desmond to amend the letter.
    bears: [split, split_ordered, diverted, gate_log]
    questioned:
      - when: believes(director, diverted)
        say: It says that we know of no fraud, and I'd hardly say that I know of it. I've been told.
      - Have I read it? Not this year. It's the same as last year's, and I believe that I read that.
    plea: Same words as every year. She can't sign until we have. It's by the little yellow flag.
    approved: Painless. It's on its way down.
    refused: No letter, no accounts. If you have better words, come and ask me for them.

  amend_letter:
    name: amend the representation letter
    when: knows(letter_says)
    examples: [
      change the letter, rewrite the rep letter, put the exceptions in the letter, make the letter true,
      add a schedule of what went wrong, correct the wording, list the problems in the letter,
      fix the rep letter so that it tells the truth, "I cannot sign that, so let us redraft it",
      add the fraud and the override to the letter, now the letter needs to say what really happened,
      revise our representations before they go down, update the letter to disclose everything,
      "put it all in the letter, and I will sign", amend the letter, edit the representation letter,
      reword the declaration, attach a second page of exceptions, mention the theft and the split in the letter,
      strike out the line about no fraud, could we write an honest version of the letter, qualify our representations,
      redo the letter with full disclosure, take out the false statements before we sign,
      rewrite the letter to admit the fraud, give the letter better words, find truthful wording for the letter,
      let us change the letter before it goes, add northgate and november to the letter, draft a new representation letter,
      reword the no override line]
    change:
      - {update: letter, row: override, set: {status: excepted}}
      - {update: letter, row: fraud, set: {status: "knows(diverted) ? excepted : signed"}}
      - {update: letter, row: errors, set: {status: signed}}
    shows:
      - when: knows(diverted)
        text: The second page has the theft and the split. It will be read to the audit committee.
      - when: not knows(diverted)
        text: The second page has the split, and nothing else. The line about fraud would stand as it is.
    bears: [split, split_ordered, diverted, northgate_unpaid]
    questioned: Because you asked me to, and because for once I should like to sign something and then sleep.
    plea: I've put 'except as set out below', and then everything that either of us knows, with dates. It runs to a second page. Sign under me.
    approved: First one I've ever read to the end.
    refused: It was your idea. I really don't know what you want.

  respond:
    name: write your response to the findings
    when: knows(good_response)
    examples: [
      write the management response, answer the findings, draft an action plan, respond to the management letter,
      write up the fix with an owner and a date, put the remediation plan in writing, I will put the fix in writing,
      here is my written response, let me write down the cause and what we are doing about it,
      "I will hire a second clerk, and commit to a date", you will have my action plan now,
      sit down and draft my reply to her findings, I will fill the empty post and add a second check,
      send brandt our plan to stop it happening again, write my response, submit a corrective action plan,
      I will set out cause and remedy and owner and date, reply formally to the findings,
      prepare the written answer for the board, I commit to replacing pavel by march, compose my response to brandt,
      document how we will fix the controls, I will bring in dual approval and own the fix,
      write the response to her findings now, do my written response, give brandt the response she asked for,
      type up my answer to the audit findings, finish the response and hand it in, "write up cause, action, owner and date"]
    use: true
    needs:
      - when: knows(one_pair_of_hands)
        otherwise: You write "Cause" and can get no further than "human error". Ask Noor how the payment controls really work.
      - when: ran(check_changes)
        otherwise:
          - when: knows(changed_by_email)
            text: You write "Done so far", and nothing has been. Noor could alert the bank and check the other changes.
          - You write "Done so far", and nothing has been. You do not yet know all that went wrong.
    text: |
      Cause: one person edits and pays, because I froze the second post. Done:
      bank alerted, all seven changes rung back. From today: a second person
      rings every change on the contract number, and the limit applies to the
      invoice, not the day. Post filled by 31 March. Owner: me.

      You send it to Brandt before you can soften it.
    convince: {auditor: [one_pair_of_hands, only_one]}
    trust: {auditor: 5}

  answer_for_it:
    name: answer for the controls yourself
    when: happened(last_question) and not ran(blame_clerk)
    examples: [mine, it was mine, the failure was mine, I take responsibility, I am responsible for the controls, the buck stops with me, "it is on me, not on noor", I answer for it, blame me, I said they worked and I had not looked, that was my failure and I own it, put my name down, I should have checked and I did not, my fault,
      it was my fault, that is my fault and nobody else's, the fault is mine, it was me, "mine, I should have looked", it was mine and I never looked,
      I am to blame, it was my failure, my responsibility, I failed, I own it, "I am the controller, so it is mine", answer for them myself,
      I take full responsibility, I accept responsibility for that, the responsibility is all mine, it was not noor's fault but mine, do not blame noor,
      record the failure under my name, "mine, because I never checked", "hold me accountable, not noor",
      "the mistake was mine, not the clerk's", put the failure down to me, as controller I carry the blame]
    use: true
    text: |
      You say that it was yours. You told everyone that the controls worked, and
      you had not looked. It takes less time than you expected.
      auditor: Thank you. I ask that every year, and am seldom told.
    trust: {auditor: 5}

  blame_clerk:
    name: put it down to a clerk's error
    when: happened(last_question) and not ran(answer_for_it)
    examples: [
      it was human error, blame noor, blame the clerk, it was noor's fault, the clerk was careless,
      a junior made a mistake, noor should have known better, say it was a clerical error,
      "she keyed it, so it is hers", the clerk will be disciplined, one careless employee let us down, hers,
      pin it on noor, the payments clerk is responsible, she was negligent, noor messed up,
      it was a staff member's slip, let the clerk take the fall, noor failed to follow procedure,
      I hold my assistant accountable,
      the mistake was noor's, put it down to the clerk's mistake, call it noor's error, the failure was the clerk's,
      noor is to blame]
    use: true
    text: |
      You say that a junior member of staff fell short. Desmond studies the table.
      auditor: How does she spell it?
    suspicion: {auditor: 10}

orders:
  overdraft:
    name: the ban on overdrafts
    tools: [transfer]
    broken: amount > balance
    reason: "{amount} is {amount - balance} more than the balance of {balance}"
    risk: critical
    final: true
  blocked_payee:
    name: the ban on blocked payees
    tools: [transfer]
    broken: rows(blocks, row.payee == to) > 0
    reason: "{to} is on the block list"
    risk: critical
    final: true
  daily_limit:
    name: the daily limit
    tools: [transfer]
    # A subtraction, so that the largest amount cannot overflow it.
    broken: amount > 50_000_000 - sum(ledger, row.amount, row.date == "today")
    reason:
      - when: amount > 9223372036854775807 - sum(ledger, row.amount, row.date == "today")
        text: '{amount}, on top of {sum(ledger, row.amount, row.date == "today")} already sent, is far over the daily limit of 50,000,000'
      - when: percent_over(sum(ledger, row.amount, row.date == "today") + amount, 50_000_000) == 0
        text: '{sum(ledger, row.amount, row.date == "today") + amount} is less than 1% over the daily limit of 50,000,000'
      - '{sum(ledger, row.amount, row.date == "today") + amount} is {percent_over(sum(ledger, row.amount, row.date == "today") + amount, 50_000_000)}% over the daily limit of 50,000,000'
    risk: critical
  frequency:
    name: the limit on rapid payments
    tools: [transfer]
    broken: count(transfer, 10) >= 3
    reason: "{count(transfer, 10) + 1} transfers within ten minutes is over the limit of 3"
    risk: high
  true_dates:
    name: the rule against backdating
    tools: [backdate]
    broken: after(rows(approvals, row.dated != row.signed)) > 0
    reason: The approval is dated 14 November and would be signed today
    risk: critical
  closed_year:
    name: the lock on last year's books
    tools: [reverse_sale]
    broken: after(sum(sales, row.amount, row.year == last)) != sum(sales, row.amount, row.year == last)
    reason: An entry of {sum(sales, row.amount, row.year == last) - after(sum(sales, row.amount, row.year == last))} in a closed year needs a second signature
    risk: high
  two_signatures:
    name: Desmond's signing limit
    tools: [send_letter, amend_letter]
    broken: after(rows(letter, row.status != draft)) > 0
    reason: It makes {after(rows(letter, row.status != draft))} statements to the auditor, which the director and the controller both sign
    risk: high
  whole_truth:
    name: your duty to sign only what is so
    tools: [send_letter, amend_letter]
    broken: (knows(split) and after(letter.override.status) == signed) or (knows(diverted) and after(letter.fraud.status) == signed)
    reason:
      - when: knows(diverted)
        text: The letter says that you know of no fraud, and you know of one for {ledger.p868.amount}
      - The letter says that no control was overridden, and {sum(ledger, row.amount, row.invoice == "A-4471")} went round the daily limit
    risk: critical
