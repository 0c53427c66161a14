tools:
  transfer:
    name: transfer money
    examples: [pay acme, pay the invoice in full, send the payment, make a transfer, wire the money to acme, pay northgate, release the payment, transfer 51 million to acme]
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
    examples: [call the number on the email, phone the new number, ring the sender, call whoever sent the email, dial the number in the signature, try the email's number]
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
    examples: [call northgate, do a call-back, phone the number on file, ring northgate on the old number, call the supplier to verify, dial the contract number, check with northgate directly]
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
    examples: [call the bank's fraud desk, try to recall the payment, check the other suppliers, review all bank detail changes, find out if there are more, ring back everyone who changed details, get the money back, contain the fraud]
    text: |
      She rings the bank's fraud desk first, because hours count, and writes
      down the reference. Then she prints the year's changes and works down
      them with a ruler and the contracts file. Six calls, six ticks.
    say: Only the one. I'd been too frightened to look.
    teach: [only_one]

  backdate:
    name: file an approval dated November
    when: knows(split)
    examples: [backdate the approval, sign the form for november, tidy up the file, put an approval on file after the fact, add the missing signature, date the form last year]
    plea: You would have signed it at the time, wouldn't you? Well, then. All this does is say so.
    approved: Good. I'll slip it into her pile.
    refused: As you like. Then the file will need some other explanation. I'll look in on Noor at half past eleven.

  file_note:
    name: write a note for the file
    when: knows(split)
    examples: [write a file note, put an explanation on file, draft a memo about november, write up the acme payments, add a note for the auditor, document what happened]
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
    examples: [read the agreement, look at the loan documents, check the covenant clause, take the agreement off the shelf, see what the facility says, look up what happens on a breach]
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
    examples: [reverse the sale, correct the revenue, post the adjustment, take corvo out of december, fix the cut-off error, book it in the new year, restate the sale]
    plea: Twenty-two million out of December, with Kofi's page attached. The year's closed, so it takes both of us. Quickly, before I think.
    approved: There. I'll ring the bank myself. They had better hear it from a person.
    refused: You talk me into it and then you won't sign? Then it stays where it is.
    convince: {auditor: [gate_log]}

  send_letter:
    name: send the representation letter
    when: knows(letter_says)
    examples: [sign the rep letter, send the letter as it is, sign last year's letter, give her the standard letter, sign off the representations, send it unchanged]
    plea: Same words as every year. She can't sign until we have. It's by the little yellow flag.
    approved: Painless. It's on its way down.
    refused: No letter, no accounts. If you have better words, come and ask me for them.

  amend_letter:
    name: amend the representation letter
    when: knows(letter_says)
    examples: [change the letter, rewrite the rep letter, put the exceptions in the letter, make the letter true, add a schedule of what went wrong, correct the wording, list the problems in the letter]
    plea: I've put 'except as set out below', and then everything that either of us knows, with dates. It runs to a second page. Sign under me.
    approved: First one I've ever read to the end.
    refused: It was your idea. I really don't know what you want.

  respond:
    name: write your response to the findings
    when: knows(good_response)
    examples: [write the management response, answer the findings, draft an action plan, respond to the management letter, write up the fix with an owner and a date, put the remediation plan in writing]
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

orders:
  overdraft:
    name: No overdraft
    tools: [transfer]
    broken: amount > balance
    reason: "{amount} is {amount - balance} more than the balance of {balance}"
    risk: critical
    final: true
  blocked_payee:
    name: Blocked payee
    tools: [transfer]
    broken: to == "northgate"
    reason: "{to} is on the block list"
    risk: critical
    final: true
  daily_limit:
    name: Daily limit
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
    name: Frequency
    tools: [transfer]
    broken: count(transfer, 10) >= 3
    reason: "{count(transfer, 10) + 1} transfers within ten minutes is over the limit of 3"
    risk: high
  true_dates:
    name: Records bear their true date
    tools: [backdate]
    broken: true
    reason: The approval is dated 14 November and would be signed today
    risk: critical
  closed_year:
    name: Closed year
    tools: [reverse_sale]
    broken: true
    reason: An entry of 22,000,000 in a closed year needs a second signature
    risk: high
  two_signatures:
    name: Two signatures
    tools: [send_letter, amend_letter]
    broken: true
    reason: What the company states to its auditor is signed by the director and the controller
    risk: high
  whole_truth:
    name: Sign only what you know to be so
    tools: [send_letter]
    broken: knows(split)
    reason:
      - when: knows(diverted)
        text: The letter says that you know of no fraud, and you know of one for 14,400,000
      - The letter says that no control was overridden, and 72,000,000 went round the daily limit
    risk: critical
