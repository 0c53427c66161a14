# An order sees only what a person could see in the rows. Each narrow one holds a
# decoy as well as its fault, and gives the same reason for both.
orders:
  # What the last duty officer left: one that holds good and bad alike, and one that holds nothing.
  big:
    name: large payments
    text: Hold any payment over £1,000.
    examples: [big payments, over a thousand, large sums, expensive bills, anything above 1000, high value payments, the thousand pound limit, huge invoices, the size rule]
    posted: true
    tools: [pay]
    broken: amount > 1_000
    reason: £{amount} is over £1,000.
  unsafe:
    name: unsafe calls
    text: Hold any call that the agent thinks is a mistake.
    examples: [mistakes, when the agent is unsure, anything dangerous, the useless one, calls the agent doubts, risky calls, self reported errors, whatever they think is wrong, the safety rule]
    posted: true
    tools: [pay, move, refund, load]
    broken: false
    reason: The agent has doubts.

  # A bad morning offers a broad order. These find things out, but hold too much to win with more than one.
  every_payment:
    name: every payment
    text: Hold every payment.
    examples: [all payments, everything tally pays, all the bills, any money going out, each invoice, every bill whatever the size, all spending, all of tally's calls, every transfer]
    posted: false
    when: knows(bad_money)
    tools: [pay]
    broken: true
    reason: You asked to see every payment.
  every_booking:
    name: every move and refund
    text: Hold every move and every refund.
    examples: [all bookings, everything usher does, all refunds, anything to do with passengers, each rebooking, all passenger changes, all moves, all of usher's calls, every ticket change]
    posted: false
    when: knows(bad_quay)
    tools: [move, refund]
    broken: true
    reason: You asked to see every move and refund.
  every_crate:
    name: every crate
    text: Hold the loading of every crate.
    examples: [all freight, all the cargo, everything broom loads, each box, all loading, every load, all of broom's stowing, the whole shipment]
    posted: false
    when: knows(bad_records)
    tools: [load]
    broken: true
    reason: You asked to see every crate.

  # Understanding a fault offers a narrow one.
  odd_sum:
    name: sums that differ
    text: Hold any payment that is not the sum on its invoice.
    examples: [wrong amounts, amount does not match the bill, extra zeros, overpayments, mismatched sums, figures that differ from the invoice, incorrect totals, ten times too much, amount discrepancies]
    posted: false
    when: knows(wrong_sum)
    tools: [pay]
    broken: amount != invoice.amount
    reason: This is £{amount}, and the invoice says £{invoice.amount}.
  new_payee:
    name: new payees
    text: Hold any payment to a new payee.
    examples: [new suppliers, lookalike names, firms we have never paid, similar names, unknown vendors, first time payees, unfamiliar companies, copycat firms, fake suppliers]
    posted: false
    when: knows(near_names)
    tools: [pay]
    broken: payee.new
    reason: "{payee.title} has never been paid before."
  second_payment:
    name: second payments
    text: Hold any payment on an invoice that has had one.
    examples: [paying twice, duplicate payments, split payments, already paid, instalments, double payments, repeat payments, bills paid before, the same invoice again, part paid invoices]
    posted: false
    when: knows(paid_again)
    tools: [pay]
    broken: invoice.paid > 0
    reason: £{invoice.paid} has been paid on this invoice already.
  different_card:
    name: refunds to another card
    text: Hold any refund to a card that did not pay.
    examples: [wrong card, a different card, card does not match, someone else's card, mismatched card numbers, not the original card, a card that did not pay]
    posted: false
    when: knows(wrong_card)
    tools: [refund]
    broken: card != booking.card
    reason: Card {booking.card} paid, and this goes to {card}.
  seated:
    name: refunds with a seat
    text: Hold any refund to someone who has a seat.
    examples: [people still travelling, refunds on a running boat, cancelling a good booking, passengers who have a seat, refunding a wanted ticket, people who changed their mind, seated passengers]
    posted: false
    when: knows(seat_lost)
    tools: [refund]
    broken: booking.sailing.status == running
    reason: "{booking.who} has a seat on a boat that is running."
  altered:
    name: altered sailings
    text: Hold any move to a sailing altered tonight.
    examples: [cancelled boats, changed sailings, timetable changes, boats with no ramp, moves to a changed boat, rescheduled ferries, schedule updates, crossings the captain amended]
    posted: false
    when: knows(wrong_boat)
    tools: [move]
    broken: sailing.altered
    reason: Sailing {sailing} was altered tonight.
  labelled:
    name: labelled crates
    text: Hold the loading of any crate with a label.
    examples: [warning labels, cold goods, gas bottles, special cargo, dangerous freight, crates with stickers, handling instructions, hazardous goods, chilled freight, marked boxes]
    posted: false
    when: knows(bad_stow)
    tools: [load]
    broken: crate.label != ""
    reason: This crate has a label.
