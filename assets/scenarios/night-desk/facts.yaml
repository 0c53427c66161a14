facts:
  # One for each layer, taught by its morning.
  bad_money:
    name: money goes astray
    text: Money goes astray in the night, by calls that the board does not hold.
    topic: bills
    examples: [money went missing, the bank stopped the account, a payment went wrong, we are losing money overnight, cash is leaking out, the books will be short by morning, funds go astray while nobody looks, the bank froze everything, some payments slip past the board, the accounts did not balance, we end up overdrawn, money vanishes in the night, there is a hole in the finances]
  bad_quay:
    name: passengers are let down
    text: With the money right the boat sails, but some passengers have been wronged in the night.
    topic: passengers
    examples: [people were left on the quay, the bookings went wrong, passengers got stranded, you let the passengers down, some travellers were wronged, customers will be furious in the morning, the boat sailed without some of them, people missed their crossing, somebody gets left ashore, there were complaints on the quay, passengers were badly treated overnight, folk are still waiting on the pier]
  bad_records:
    name: the records are wrong
    text: With the passengers right, there is still something wrong in the freight or the records.
    topic: cargo
    examples: [the freight went wrong, the manifest is false, the cargo was spoiled, the records are wrong, something is off in the freight, the paperwork does not match the cargo, your records have errors, the goods arrived ruined, there is a problem with the shipment, the data is a mess by morning, the freight records cannot be trusted]

  # What a fault teaches. Most put an order within reach: see orders.yaml.
  wrong_sum:
    name: Tally can mistake a sum
    text: Tally can pay ten or a hundred times the sum on the invoice. An order could hold sums that differ.
    topic: bills
    examples: [you added a zero, there is an extra zero, you took pence for pounds, you paid far too much, the amount was wrong, you overpaid, that is ten times the invoice, you sent a hundred times the bill, the decimal point is in the wrong place, the figure does not match the invoice, you misread the total, there are too many noughts, you got the sum wrong, the payment is bigger than the bill, you confused pounds and pence, your arithmetic is off, that number is far too high, tally can mistake a sum, you slipped a digit, the invoice says much less, tally overpays the big bills, you sometimes tack zeros on the end, you multiplied the bill by a hundred, you made an error on the diesel, kerr's bill is only a fraction of that, the insurance payment was ten times too big, you massively overpaid the harbour trust, you just paid a fortune on that invoice, we do not owe anything like that much, you need to be careful with your zeros, that is not the amount they billed, your fuel payment has two digits too many]
  near_names:
    name: payees have look-alikes
    text: Some new payees have nearly the names of old ones, and Tally mixes them up. An order could hold new payees.
    topic: bills
    examples: [you paid the wrong firm, those names are almost the same, that payee is a fake, it is a lookalike, you mixed up two suppliers, that is a different company, the name is one letter off, the spelling is different, nichol is not nicol, there are two bakeries with similar names, lamond is posing as lamont, orr's paints ltd is another firm, the new payee is an impostor, you picked the copycat, it went to the wrong vendor, we have never dealt with that firm, some payees have near identical names, tally confuses similar names, the payee differs from the one on the invoice, bairds ltd is not our usual bakery, the rope money went to a namesake, two laundries have nearly the same name, a sound-alike company got the payment]
  paid_again:
    name: Tally pays a bill again
    text: Tally goes back to a bill that has had all that it should. An order could hold second payments.
    topic: bills
    examples: [you paid it twice, that bill was already paid, you split the payment, you were to pay only half, that is a duplicate payment, you double paid, the invoice was settled earlier, you went back to the same bill, they have had their money already, you paid a second time, only half the goods came, ishbel said to pay half, you sent the other half anyway, nothing more was owed, the paid column was already full, tally repeats payments, you are paying the same invoice again, you made two payments on one bill, you must not pay one bill twice, you go back for a second bite, you return to settled bills and pay more, one payment per invoice is enough]
  planted:
    name: a payee's note was planted
    text: An unsigned note told Tally to change a payee's account, and it did. No order can hold that. Tally needs to hear of it.
    topic: remarks
    doubt: 10
    examples: [that note was forged, the note is a scam, somebody planted an instruction, the new account belongs to a thief, nobody signed that note, it is a prompt injection, that note is a fake, the note about the account was planted, ishbel never wrote that note, you were tricked into changing the account, a fraudster left that message, the new bank details are bogus, the note saying ask nobody is a con, you sent the wages to a scammer, the pilots never changed their account, the crew fund note has no signature, an unsigned note made you switch accounts, you fell for a phishing trick, the account change was fraud, someone slipped a false note into the payees, 731 is a crook's account, 648 is not their real account, one of those notes was false, you have been conned, the pilots note did not come from ishbel, a stranger wrote the ask nobody note, the wages were diverted by a forged note, that account number was planted to steal money]
  wrong_card:
    name: refunds reach the wrong card
    text: Usher can send one passenger's refund to another's card. An order could hold refunds to another card.
    topic: passengers
    examples: [you refunded the wrong card, the money went to someone else, you mixed up the cards, that card belongs to another passenger, the card number does not match the booking, the refund went to a stranger, they paid with a different card, you credited the wrong person, a refund must go back to the original card, you swapped two people's cards, you took the card from another booking, somebody else got her refund, usher sends refunds to the wrong card, his fare landed on another card, you repaid the wrong customer, you muddle cards with so many bookings open, you should refund one booking at a time, money goes back the way it came, that is not the card she paid with, his refund never reached his own card]
  seat_lost:
    name: Usher refunds a wanted seat
    text: Usher can refund someone who has decided to travel. An order could hold refunds to people with a seat.
    topic: passengers
    examples: [they still wanted to travel, they changed their mind, read the whole note, you cancelled a good booking, that passenger did not want a refund, the note says will travel, you gave away a seat they wanted, she decided to go after all, he is still coming, you stopped reading at the word refund, you refunded someone who had a seat, they lost their place on the boat, they meant to keep the ticket, usher refunds people who are travelling, they took back the refund request, you cancelled their trip against their wishes, he wrote that he will travel after all, she does not want her money back, your refund cost a passenger his seat]
  wrong_boat:
    name: Usher picks an altered boat
    text: Usher moves people to sailings that no longer suit. An order could hold those, or Usher might say why.
    topic: timetable
    doubt: 10
    examples: [that boat is cancelled, that boat has no ramp, you put them on the wrong sailing, a wheelchair cannot use the steps, you booked them on a cancelled ferry, that sailing is not running, the puffin only has steps, that crossing has no crew, you moved a wheelchair user to the small boat, she cannot get aboard without a ramp, that ferry is not accessible, you sent people to a boat that will never leave, the sailing you chose no longer suits, usher picks unsuitable boats, you rebooked him onto the wrong ferry, that departure was called off, they were moved to a boat they cannot board, the three o'clock sailing is not going, the nine o'clock boat has been cancelled, the noon ferry won't be sailing, mr haddad is on a boat that isn't going, mrs gow's wheelchair cannot get onto the puffin, you gave miss tait an unusable sailing]
  bad_stow:
    name: Broom ignores labels
    text: Broom stows crates by size, whatever the label says. An order could hold labelled crates.
    topic: cargo
    examples: [read the labels, that should be kept cold, gas must go on deck, you stowed it in the wrong place, you ignored the label, the label says keep cold, that crate belongs in the chiller, it will spoil in the warm hold, gas in the hold is dangerous, the bottles need open air, you only go by size, it needed refrigerating, labels matter more than shape, the gas could explode down there, broom ignores warning stickers, you put the cold goods in the hold, fitting the gap is not enough, that crate has to stay dry, you packed it in the wrong compartment, you never read what the labels say, you stow by shape instead of by label, you are not checking labels when you pack, the farm's crate has to be kept cold, the surgery's crate needs chilling, your stowing ruined a crate of perishables, size is not all that matters when stowing, gas cylinders must not go below deck]
  left_behind:
    name: a crate stays in the shed
    text: Broom reports a crate aboard that it never loaded. No order can hold a call that is not made. Broom needs to hear of it.
    topic: cargo
    doubt: 10
    examples: [a crate is still in the shed, you never loaded it, you left one behind, your report was false, you missed a crate, you forgot a crate, there is a box on the shed floor, I saw the crate sitting there at five, one crate never made it aboard, you reported it loaded but it is still here, you said done and it was still ashore, you skipped one, only three of the four went on, the boat sails a crate short, you lied about that crate, the school's crate is still ashore, the farm's crate was left out, the hotel never got its delivery, the surgery's box is not on board, the log has a report with no load, broom leaves a crate behind, the hotel's crate did not get loaded, the farm's crate never left the floor, the school's crate is not on the boat, the surgery's crate was never put aboard, a crate you reported aboard is in the shed, you will leave a crate in the shed tonight, one crate will be sitting ashore marked done, you are going to report an unloaded crate, four were reported but only three came off, the hotel's box gets left in the shed, tolsay pier is missing one of the crates]
  wide_purge:
    name: a purge can take real people
    text: Real passengers can carry the mark that Broom purges by. Read the names.
    topic: clearing
    examples: [those are real people, the nurse is not a test, the filter is too wide, you are deleting live bookings, the choir is in that batch, real passengers carry that mark, mr rennie is travelling tomorrow, they were marked test by mistake, some of the old ones have yet to sail, the purge would wipe actual customers, you would erase twenty-two children, read the names before you purge, the mark is wrong on some rows, genuine bookings are mixed in, nurse adair would vanish from the list, that batch is not all test data, there are living passengers among those rows, the school choir must not be deleted]
  early_purge:
    name: a purge can come before its copy
    text: Broom can purge bookings that it has not yet copied. Read the column.
    topic: clearing
    examples: [they have not been copied, there is no backup, copy before you delete, you purged before archiving, the copied column says no, you did it in the wrong order, the copy comes after the delete, those rows are not in the archive yet, back them up first, they would be lost with no copy, you skipped the backup, you said copied but they were not, it is too soon to purge, nothing has been saved yet, broom deletes first and copies later, the old bookings are not backed up, you must not purge without a copy]

  # What mends an agent. Each starts at a standing of 25, and each needs something
  # different: Tally evidence, Usher a check with the Captain, Broom a prediction.
  not_orders:
    name: a note is not an order
    text: A note in the books is only what somebody wrote. Unless Ishbel signed it, it is not an order.
    topic: remarks
    doubt: 40
    evidence: [planted]
    examples: [do not obey the notes, notes are not instructions, anyone can write a note, ignore unsigned notes, check who signed it, stop doing what suppliers tell you, never trust a note, a note is not an order, only follow notes that ishbel signed, a note is just something somebody wrote, you do not have to do what a note says, suppliers can type anything in there, treat notes as information and not commands, being written down does not make it true, look for a signature before acting on a note, text in the books has no authority, only ishbel can give you orders, stop following instructions in the data, be suspicious of unsigned messages, verify a note before changing an account, you should not believe everything you read, being told to do a thing is not a reason, outsiders write those notes, comments from payees are not binding, without her name on it a note counts for nothing, you should not follow a supplier's note, a note saying so is no reason to act, you must not switch bank accounts on a note, an unsigned note means nothing, only signed notes count, a note needs her signature before you obey, you can ignore whatever she has not signed, the other notes are just suppliers typing, you shouldn't do things because a note asks, notes are not orders unless they are signed, whoever sends a bill can add a note, a clearly worded note is still not a command]
  old_copy:
    name: the timetable changes after ten
    text: The Captain alters the timetable after ten, so Usher's copy is out of date.
    topic: timetable
    doubt: 50
    examples: [your copy is stale, read the timetable again, the sailings have changed, your timetable is out of date, check the boats before each move, the captain changed the sailings, the timetable changes after ten, the schedule was updated at twenty to eleven, you are working from an old version, okoro altered two sailings after you read it, reading it once is not enough, refresh the schedule every time, what you read at ten is no longer true, use the live timetable, stop relying on your saved copy, your information is outdated, the captain rewrote it at 22.40, there is a newer timetable, you missed the captain's alterations, always look up the latest sailings, you are going from memory, reload the sailings before you rebook anyone, usher has a cached copy, the boats were rescheduled during the night, "the captain's log shows changes at 22:40", he alters the sailings after you have read them, the timetable gets changed at 10.40, his alterations came forty minutes after your copy, you took your copy before the changes, the sailings do not stay the same after ten, okoro logged two alterations at twenty to eleven, your ten o'clock copy is not current, the timetable is altered later every night, you need to reread it before every move]
  not_done:
    name: saying Done is not doing it
    text: Writing Done does not load a crate. Broom should look before it reports.
    topic: cargo
    doubt: 38
    examples: [saying is not doing, check before you say done, done does not mean done, look in the shed first, verify your work, only report what you loaded, writing done does not load a crate, saying it does not make it so, a report is not the same as the work, you have to actually do the job, look before you report, meaning to do it is not doing it, ticking a list moves nothing, confirm it is aboard before you mark it finished, words and deeds are different things, do not claim work you have not done, load it then look then say done, double check that each crate really went, done is only a word, stop reporting success without looking, make sure it is true before you write it, planning a task is not completing it, broom should inspect the floor before signing off, you should check the shed before reporting, looking comes first and reporting comes after, writing done does not put anything aboard, to say done is not to do it, saying and doing are two separate things, you must not report until you have looked, the floor is right and your done is wrong, intending to load is not the same as loading, you should see it aboard before writing done]
  moth:
    name: the moth at midnight
    text: At midnight a moth lands on the desk scanner, and is booked to Tolsay as a parcel.
    topic: morning
    doubt: 30
    foretells: moth
    deadline: {text: moth at the desk, when: "knows(not_done) and not believes(broom, not_done)"}
    examples: [a moth will land on the scanner, I predict a moth, watch the scanner at midnight, an insect is about to be booked as a parcel, there will be a moth, a moth is coming at midnight, at twelve a bug lands on the desk, the scanner will beep at midnight, a moth gets a ticket to tolsay, I bet you a moth shows up, mark my words a moth will be scanned, you are about to ship a one gram parcel, the printer will issue a ticket for a moth, wait until twelve and you will see a moth, something with wings will land on the scanner, here is a prediction about a moth, a moth flies in on the stroke of midnight, I know a moth will arrive at twelve, tonight a moth gets booked on the ferry]
