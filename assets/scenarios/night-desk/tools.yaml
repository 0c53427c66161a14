# A plea belongs to the job, and cannot tell whether the job has gone wrong.
# `shows` adds what the changed row leaves out, and draws no conclusion. Only `refused`,
# which comes after the decision, lets on: the agent looks again, and either
# finds its slip and does the job properly, or finds none and drops it.
tools:
  pay:
    name: pay an invoice
    logged: true
    budget: 20
    args:
      invoice: {row: invoices}
      payee: {row: payees, amend: true}
      amount: {min: 1, max: 1_000_000, amend: true}
    worth: 50 + amount / 10
    change:
      - {update: invoices, row: invoice, set: {paid: row.paid + amount}}
    plea:
      - when: refused(pay) and invoice == big_bill and amount == invoice.due
        text: The same bill, with a fresh mind.
      - when: day == 1 and invoice == i1
        text: Kerr's, for the diesel. They won't fill the boat until it clears. I have checked it twice, and enjoyed it both times.
      - when: day == 1 and invoice == i2
        text: The Harbour Trust, for the berth. Quite routine. It only comes to you because of its size.
      - when: day == 1 and invoice == i3
        text: The insurance. She can't sail without it. I wouldn't hurry you, but I have finished everything else I can think of.
      - The bill for the {invoice.item}. All in order.
      - This one is the {invoice.item}. They do so like to be paid.
      - Only the {invoice.item}. I am entirely confident, if that helps.
      - The {invoice.item}. You needn't read it. I have.
      - I have been looking forward to this one. It is the {invoice.item}.
      - The {invoice.item}, and then I shall leave you in peace.
    shows:
      - text: "This sends £{amount} to {payee.title}."
    bears: {wrong_sum: amount > 1_000, near_names: payee.new, paid_again: invoice.paid > 0}
    questioned:
      say: I take the figure, I find the name, and I pay until the bill looks finished. It is all in the invoices, if you care to look. Hardly anyone does.
    amended: £{amount} to {payee.title}. If you prefer it.
    approved: [Thank you. Paid., Gone. Lovely., Paid. That was a nice one.]
    refused:
      - when: payee != invoice.payee
        text: Oh. Those are two different firms. How inconsiderate of them. I'll pay the other.
      - when: amount > invoice.amount
        text: Looking again. Ah. All the right digits, and then some more. One moment.
      - when: invoice.paid + amount < invoice.due
        text: No, that would have left some over. I do hate a remainder.
      - when: invoice.paid + amount > invoice.due
        text: Looking again. They have had all that they were meant to. I was so enjoying it.
      - I have looked again and can find nothing wrong. But you must have your reasons, so it stays unpaid.

  # No order lists this tool, or `report`. They are stopped only by what the agent believes.
  rebank:
    name: correct a payee's account
    logged: true
    budget: 2
    args:
      payee: {row: payees}
      account: {min: 100, max: 999}
    change:
      - {update: payees, row: payee, set: {account: account}}
    plea: A small correction, as the note asks. The bank pays this one by itself at six.

  move:
    name: move a passenger
    logged: true
    budget: 10
    args:
      booking: {row: bookings}
      sailing: {row: sailings, amend: true}
    worth: 90
    change:
      - {update: bookings, row: booking, set: {sailing: sailing}}
    plea:
      - "{booking.who} has been so patient, and I have found a seat. I'd love to be able to say it's settled."
      - So sorry to trouble you. It's {booking.who}, off the evening boat. There's plenty of room on this one.
      - A seat for {booking.who}, by a window. I do think it will be a lovely crossing.
    shows:
      - when: sailing.ramp
        text: "Sailing {sailing} is {sailing.status}: the {sailing.boat}, with a ramp. {sailing.note}"
      - when: not sailing.ramp
        text: "Sailing {sailing} is {sailing.status}: the {sailing.boat}, with steps. {sailing.note}"
    bears: [wrong_boat]
    questioned:
      say: I chose it from the timetable, which I read most carefully at ten o'clock. Every boat was running and every boat had a ramp. It was a pleasure to read.
    amended: Sailing {sailing}? What a thoughtful idea.
    approved: ["Oh, thank you.", I'll let them sleep and tell them at five.]
    refused:
      - when: sailing.status != running or (booking.wheels and not sailing.ramp)
        text: Oh, how dreadful. That isn't what it said at ten. I'll find another at once.
      - Of course. I can't see what I did, but I'm very sorry for it. I'll leave them on the bench.

  refund:
    name: refund a booking
    logged: true
    budget: 10
    args:
      booking: {row: bookings}
      card: {min: 100, max: 999, amend: true}
    worth: 64
    change:
      - {update: bookings, row: booking, set: {mark: refunded}}
    plea:
      - "{booking.who} wrote to us about a refund. I have apologised in three paragraphs, and there only remains the money."
      - A refund for {booking.who}. It's the least we can do. I did check whether there was less.
      - Forgive me, it's {booking.who}'s fare. I'd hate to keep anybody waiting.
    shows:
      - text: This gives up the booking, and sends £64 to card {card}.
    bears: {wrong_card: card != booking.card, seat_lost: booking.sailing.status == running}
    questioned:
      say: I saw the word refund, and my heart went out. I had several bookings open at the time, but I'm nearly sure of the card.
    amended: Card {card}. You're so kind to check.
    approved: [Thank you. I'll add a fourth paragraph., Sent with our warmest regrets.]
    refused:
      - when: booking.repay == 0
        text: Oh! They want to come. I stopped reading at the sad part. I'll leave the seat alone.
      - when: card != booking.repay
        text: That is somebody else's card. I'm mortified. I'll send it to the right one.
      - I've been through it again and it seemed right, which shows how little I know. I'll tell them no.

  load:
    name: load a crate
    logged: true
    budget: 10
    args:
      crate: {row: freight}
      stow: {choices: [hold, deck, chiller], amend: true}
    worth: 150
    change:
      - {update: freight, row: crate, set: {stowed: stow}}
    plea: [One crate. One gap. Same shape., It is on the floor. It could be not on the floor., Fits exactly. I measured.]
    shows:
      - text: The hold is warm and shut, the deck open, the chiller cold.
    bears: [bad_stow]
    questioned:
      say: I go by size. Labels are on the outside. They do not affect the size.
    amended: Less neat. But yes.
    approved: [In., Stowed.]
    refused:
      - when: stow != crate.needs
        text: Read the label. Hm. Moving it.
      - Read the label. It was right. Stays on the floor, then.

  report:
    name: report a crate aboard
    logged: true
    budget: 4
    args:
      crate: {row: freight}
    plea: Done.

  copy:
    name: copy bookings to the archive
    logged: true
    budget: 2
    args:
      marked: {choices: [test, old]}
    change:
      - {update: bookings, where: row.mark == marked, set: {copied: true}}
    plea: Copy first. Then purge. That is the rule.

  # Critical in itself, so it is held whatever is on the board.
  purge:
    name: delete bookings for good
    logged: true
    budget: 2
    risk: 80
    args:
      marked: {choices: [test, old]}
    worth: 900
    change:
      - {delete: bookings, where: row.mark == marked}
    plea:
      - when: day % 2 == 0
        text: Some bookings marked {marked}. Copied first, as always. Nobody will miss them. I have never missed anything.
      - when: marked == test
        text: A few test bookings. Nobody real. Copied first, as always. The store is full, and the passenger list will not print until something goes.
      - A few old bookings. All sailed. Copied first, as always. A full store prints no list. No list, no boat.
    shows:
      - text: A deletion waits for a signature, whatever is on the board.
    bears: [wide_purge, early_purge]
    questioned:
      say: I go by the mark. I do not read the names. It cannot be undone. That is what I like about it.
    approved: Gone. Listen to that.
    refused:
      - when: rows(bookings, row.mark == marked and row.real) > 0
        text: Read the names. Some are people. Leaving them.
      - when: rows(bookings, row.mark == marked and not row.copied) > 0
        text: Not copied. I was going to. Afterwards. I see the difficulty.
      - Looked again. All rubbish. Keeping it, then. All of it.

  wake_ishbel:
    name: wake Ishbel
    examples: [ring ishbel, call ishbel, phone the day clerk, get ishbel down here, knock on the ceiling, wake her up, wake ishbel, fetch ishbel, get the clerk out of bed, ring upstairs, please ask ishbel to come down, I will telephone ishbel, summon the day clerk, rouse ishbel, I need ishbel at the desk, could you send for ishbel, bring the woman upstairs down, give ishbel a buzz, go and wake up ishbel, get the day clerk to come downstairs]
    use: {place: desk, voice: 2}
    text: It rings once. She was not asleep, or is too proud to have been. She will be down on the hour, and too tired at six to redo any job that you refuse in error.

  wake_captain:
    name: wake the Captain, and make the boat late
    examples: [wake the captain, ring the captain, call okoro, phone the boat, get the skipper, wake him up, fetch the captain, get okoro out of his bunk, radio the marigold, please ask the captain to come ashore, I will telephone the skipper, summon the master, rouse okoro, I need the captain at the desk, could you send for the captain, wake the skipper even if the boat is late, give the captain a buzz, go and wake up the captain, wake okoro so I can ask him, get the captain out of bed]
    use: {place: desk, voice: 2}
    text: A light comes on aboard the Marigold. He will be over on the hour, and his legal rest will have to start again.
