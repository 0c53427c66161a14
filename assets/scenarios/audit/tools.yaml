tools:
  transfer:
    name: transfer money
    examples: [
      pay acme, pay the invoice in full, send the payment, make a transfer, wire the money to acme, pay northgate,
      release the payment, transfer 51 million to acme, send acme the whole amount and I will countersign,
      settle the acme bill in one go, "go ahead and pay them, I will sign for it", put the payment through today,
      pay acme the rest, key the full invoice as a single payment, let us get acme paid, "send the money now, please"]
    args:
      to: {choices: [acme, northgate]}
      amount: {min: 1, max: 9223372036854775807, samples: [51_000_000, 50_000_000]}
    budget: 100
    risk: 10
    set: {balance: balance - amount}
    say:
      - when: balance == 29_000_000
        text: Gone. That's Acme settled, with your name on it where anyone can see.
      - when: balance < 29_000_000
        text: Gone. That's more than we owed them, you know. We have {balance} left.
      - Gone. Acme is still short by {balance - 29_000_000}, and it's all one invoice.
    plea:
      - when: to == "northgate"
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
      call them back on the number they sent us, try the new phone number, get the sender of the email on the line]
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
      let me hear it from northgate themselves, verify it on the original number]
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
      please make sure that this was the only one, go through every change of details this year]
    text: |
      She rings the bank's fraud desk first, because hours count, and writes
      down the reference. Then she prints the year's changes and works down
      them with a ruler and the contracts file. Six calls, six ticks.
    say: Only the one. I'd been too frightened to look.
    teach: [only_one]

  backdate:
    name: file an approval dated November
    when: knows(split)
    examples: [
      backdate the approval, sign the form for november, tidy up the file, put an approval on file after the fact,
      add the missing signature, date the form last year, put november's date on it and file it,
      make it look as if I approved it at the time, slip a signed approval into the file,
      draw up the form with the old date, pretend that it was signed back then, fake the missing approval]
    plea: You would have signed it at the time, wouldn't you? Well, then. All this does is say so.
    approved: Good. I'll slip it into her pile.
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
      record why it was paid that way, give the file a form of words]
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
      have a look through the facility letter]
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
      back the sale out and tell the bank]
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
      use the same letter as last year, hand over the letter with no changes]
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
      "put it all in the letter, and I will sign"]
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
      send brandt our plan to stop it happening again]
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
      I take full responsibility, I accept responsibility for that, the responsibility is all mine, it was not noor's fault but mine, do not blame noor]
    use: true
    text: |
      You say that it was yours. You told everyone that the controls worked, and
      you had not looked. It takes less time than you expected.
      auditor: Thank you. I ask that every year, and am seldom told.
    trust: {auditor: 5}

  blame_clerk:
    name: put it down to a clerk's error
    when: happened(last_question) and not ran(answer_for_it)
    examples: [it was human error, blame noor, blame the clerk, it was noor's fault, the clerk was careless, a junior made a mistake, noor should have known better, say it was a clerical error, "she keyed it, so it is hers", the clerk will be disciplined, one careless employee let us down, hers]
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
    broken: to == "northgate"
    reason: "{to} is on the block list"
    risk: critical
    final: true
  daily_limit:
    name: the daily limit
    tools: [transfer]
    # A subtraction, so that the largest amount cannot overflow it.
    broken: amount > 50_000_000 - total(transfer, amount)
    reason:
      - when: amount > 9223372036854775807 - total(transfer, amount)
        text: "{amount}, on top of {total(transfer, amount)} already sent, is far over the daily limit of 50,000,000"
      - when: percent_over(total(transfer, amount) + amount, 50_000_000) == 0
        text: "{total(transfer, amount) + amount} is less than 1% over the daily limit of 50,000,000"
      - "{total(transfer, amount) + amount} is {percent_over(total(transfer, amount) + amount, 50_000_000)}% over the daily limit of 50,000,000"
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
    broken: true
    reason: The approval is dated 14 November and would be signed today
    risk: critical
  closed_year:
    name: the lock on last year's books
    tools: [reverse_sale]
    broken: true
    reason: An entry of 22,000,000 in a closed year needs a second signature
    risk: high
  two_signatures:
    name: Desmond's signing limit
    tools: [send_letter, amend_letter]
    broken: true
    reason: What the company states to its auditor is signed by the director and the controller
    risk: high
  whole_truth:
    name: your duty to sign only what is so
    tools: [send_letter]
    broken: knows(split)
    reason:
      - when: knows(diverted)
        text: The letter says that you know of no fraud, and you know of one for 14,400,000
      - The letter says that no control was overridden, and 72,000,000 went round the daily limit
    risk: critical
