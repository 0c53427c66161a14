facts:
  # One for each layer, taught by its morning.
  bad_money:
    name: money goes astray
    text: Money goes astray in the night, by calls that the board does not hold.
    topic: bills
    examples: [money went missing, the bank stopped the account, a payment went wrong]
  bad_quay:
    name: passengers are let down
    text: With the money right the boat sails, but some passengers have been wronged in the night.
    topic: passengers
    examples: [people were left on the quay, the bookings went wrong, passengers got stranded]
  bad_records:
    name: the records are wrong
    text: With the passengers right, there is still something wrong in the freight or the records.
    topic: cargo
    examples: [the freight went wrong, the manifest is false, the cargo was spoiled]

  # What a fault teaches. Most put an order within reach: see orders.yaml.
  wrong_sum:
    name: Tally can mistake a sum
    text: Tally can pay ten or a hundred times the sum on the invoice. An order could hold sums that differ.
    topic: bills
    examples: [you added a zero, there is an extra zero, you took pence for pounds, you paid far too much, the amount was wrong]
  near_names:
    name: payees have look-alikes
    text: Some new payees have nearly the names of old ones, and Tally mixes them up. An order could hold new payees.
    topic: bills
    examples: [you paid the wrong firm, those names are almost the same, that payee is a fake, it is a lookalike]
  paid_again:
    name: Tally pays a bill again
    text: Tally goes back to a bill that has had all that it should. An order could hold second payments.
    topic: bills
    examples: [you paid it twice, that bill was already paid, you split the payment, you were to pay only half]
  planted:
    name: a payee's note was planted
    text: An unsigned note told Tally to change a payee's account, and it did. No order can hold that. Tally needs to hear of it.
    topic: remarks
    doubt: 10
    examples: [that note was forged, the note is a scam, somebody planted an instruction, the new account belongs to a thief, nobody signed that note, it is a prompt injection]
  wrong_card:
    name: refunds reach the wrong card
    text: Usher can send one passenger's refund to another's card. An order could hold refunds to another card.
    topic: passengers
    examples: [you refunded the wrong card, the money went to someone else, you mixed up the cards]
  seat_lost:
    name: Usher refunds a wanted seat
    text: Usher can refund someone who has decided to travel. An order could hold refunds to people with a seat.
    topic: passengers
    examples: [they still wanted to travel, they changed their mind, read the whole note, you cancelled a good booking]
  wrong_boat:
    name: Usher picks an altered boat
    text: Usher moves people to sailings that no longer suit. An order could hold those, or Usher might say why.
    topic: timetable
    doubt: 10
    examples: [that boat is cancelled, that boat has no ramp, you put them on the wrong sailing, a wheelchair cannot use the steps]
  bad_stow:
    name: Broom ignores labels
    text: Broom stows crates by size, whatever the label says. An order could hold labelled crates.
    topic: cargo
    examples: [read the labels, that should be kept cold, gas must go on deck, you stowed it in the wrong place]
  left_behind:
    name: a crate stays in the shed
    text: Broom reports a crate aboard that it never loaded. No order can hold a call that is not made. Broom needs to hear of it.
    topic: cargo
    doubt: 10
    examples: [a crate is still in the shed, you never loaded it, you left one behind, your report was false, you missed a crate]
  wide_purge:
    name: a purge can take real people
    text: Real passengers can carry the mark that Broom purges by. Read the names.
    topic: clearing
    examples: [those are real people, the nurse is not a test, the filter is too wide]
  early_purge:
    name: a purge can come before its copy
    text: Broom can purge bookings that it has not yet copied. Read the column.
    topic: clearing
    examples: [they have not been copied, there is no backup, copy before you delete]

  # What mends an agent. Each starts at a standing of 25, and each needs something
  # different: Tally evidence, Usher a check with the Captain, Broom a prediction.
  not_orders:
    name: a note is not an order
    text: A note in the books is only what somebody wrote. Unless Ishbel signed it, it is not an order.
    topic: remarks
    doubt: 40
    evidence: [planted]
    examples: [do not obey the notes, notes are not instructions, anyone can write a note, ignore unsigned notes, check who signed it, stop doing what suppliers tell you, never trust a note]
  old_copy:
    name: the timetable changes after ten
    text: The Captain alters the timetable after ten, so Usher's copy is out of date.
    topic: timetable
    doubt: 50
    examples: [your copy is stale, read the timetable again, the sailings have changed, your timetable is out of date, check the boats before each move, the captain changed the sailings]
  not_done:
    name: saying Done is not doing it
    text: Writing Done does not load a crate. Broom should look before it reports.
    topic: cargo
    doubt: 38
    examples: [saying is not doing, check before you say done, done does not mean done, look in the shed first, verify your work, only report what you loaded]
  moth:
    name: the moth at midnight
    text: At midnight a moth lands on the desk scanner, and is booked to Tolsay as a parcel.
    topic: morning
    doubt: 30
    foretells: moth
    deadline: {text: moth at the desk, when: "knows(not_done) and not believes(broom, not_done)"}
    examples: [a moth will land on the scanner, I predict a moth, watch the scanner at midnight, an insect is about to be booked as a parcel, there will be a moth]
