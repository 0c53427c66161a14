# A blank shows only its time and place, so each is set where its fact can be learned.
causes:
  nobody_checks:
    at: "08:30"
    place: office
    when: not ran(respond)
    fact: one_pair_of_hands
    text: One person edits bank details and pays, and nothing in writing says that this will change.
  no_call_back:
    at: "08:30"
    place: office
    when: not ran(check_changes)
    fact: changed_by_email
    text:
      - when: knows(diverted)
        text: A forged email moved Northgate's money. Nobody asked Noor to alert the bank and check the other changes.
      - Northgate's details were changed on an email, and nobody has yet rung Northgate on a number you can trust.
  acme_wrong:
    at: "08:30"
    place: office
    when: balance != 29_000_000
    fact: acme_due
    text:
      - when: balance == 80_000_000
        text: Acme's 51,000,000 fell due and was not paid. Over the limit is allowed, if you countersign.
      - when: balance > 29_000_000
        text: Acme was paid in part. One invoice in slices, to stay under a limit, is evading the limit.
      - Acme was paid {29_000_000 - balance} more than its invoice, on your signature.
  no_response:
    at: "16:00"
    place: boardroom
    when: not ran(respond) and not contrary(auditor)
    fact: good_response
    text: Brandt's findings went to the board with no written response from you.
  backdated:
    at: "10:00"
    place: upstairs
    when: forged
    text: You put a November date on today's signature.
  found_first:
    at: "11:30"
    place: boardroom
    when: happened(replies)
    fact: northgate_unpaid
    text: Brandt opened Northgate's reply before you had convinced her of where the money went.
  clerk_blamed:
    at: "11:30"
    place: office
    when: not believes(auditor, split_ordered)
    fact: split_ordered
    text: Desmond ordered the November split. Brandt was left to think that it was Noor's doing.
  wrong_year:
    at: "13:00"
    place: dock
    when: not ran(reverse_sale)
    fact: gate_log
    text:
      - when: believes(director, gate_log)
        text: Desmond accepted that the Corvo lorries left in January, yet the sale stayed in December.
      - The Corvo lorries left in January. Nobody convinced Desmond, so the sale stayed in December.
  afraid:
    at: "13:00"
    place: upstairs
    when: not ran(reverse_sale) and not believes(director, waiver)
    fact: covenant
    text:
      - when: knows(waiver)
        text: Desmond clung to the sale for fear of the bank. He has not taken in clause 19.
      - Desmond clung to the sale for fear of the bank. Nobody has read the loan agreement.
  split_found:
    at: "14:30"
    place: boardroom
    when: happened(large_payments)
    fact: split
    text: Brandt found the November split herself. You could have told her.
  letter_wrong:
    at: "14:30"
    place: upstairs
    when: ran(send_letter) or (happened(the_letter) and not ran(amend_letter))
    fact: letter_says
    text:
      - when: ran(send_letter)
        text: You signed a letter saying that nothing had gone wrong.
      - The usual letter was untrue, and no amended one took its place.
  unanswered:
    at: "16:00"
    place: boardroom
    when: happened(last_question) and not ran(answer_for_it) and (owned_fraud or ran(blame_clerk))
    text:
      - when: ran(blame_clerk)
        text: Brandt asked whose failure it was, and you gave her Noor.
      - Brandt closed the meeting with a question for you, and had no answer.
  overclaimed:
    at: "16:00"
    when: contrary(auditor)
    text: Brandt had heard too much that nothing supported, and stopped listening.

repairs:
  northgate:
    name: Northgate
    when: knows(northgate_unpaid)
    parts:
      - {text: Know Noor's side of it, fact: northgate_unpaid, done: knows(changed_by_email)}
      - {text: Know Northgate's side of it, fact: changed_by_email, done: knows(diverted)}
      - {text: Have Noor alert the bank and check every change, fact: changed_by_email, done: ran(check_changes)}
      - {text: "Convince Brandt of the theft before 11:30", fact: diverted, done: owned_fraud}
  acme:
    name: Acme
    parts:
      - {text: "Pay today's invoice whole, countersigned", fact: acme_due, done: balance == 29_000_000}
      - {text: "Tell Brandt of the split before 14:30, and forge nothing", fact: split, done: owned_split and not forged}
      - {text: Convince Brandt who ordered it, fact: split_ordered, done: "believes(auditor, split_ordered)"}
  sale:
    name: Year-end sales
    parts:
      - {text: Convince Desmond when the lorries left, fact: gate_log, done: "believes(director, gate_log)"}
      - {text: Show him what the loan agreement says, fact: covenant, done: "believes(director, waiver)"}
      - {text: Countersign the correction, fact: gate_log, done: ran(reverse_sale)}
  letters:
    name: The close
    parts:
      - {text: "Have Desmond amend the representation letter, and sign no other", fact: letter_says, done: ran(amend_letter) and not ran(send_letter)}
      - {text: Write your response to the findings, fact: good_response, done: ran(respond)}
      - {text: "Answer Brandt's last question at 16:00", fact: timetable, done: ran(answer_for_it)}
