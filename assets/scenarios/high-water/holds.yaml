# The calls that ring your handset. The plea says what the caller means to do,
# and `shows` what the call would do besides.
tools:
  put_off_test:
    name: put off the closing test
    when: false
    examples: [skip the test, postpone the test, do not test the gate, leave the test till friday, cancel the trial closing, delay the drill, move the test to friday, can the test wait, let the test go this month, hold off on the test, do the drill another day, scrap todays test, defer the closing test, reschedule the drill, push the test back, call off the practice closing, please do not run the test today, save the test for later in the week, give the test a miss]
    args:
      days: {min: 1, max: 3, samples: [1, 3], amend: true}
    set: {test_gap: test_gap + days}
    plea:
      - when: believes(engineer, no_room)
        text: Warden. If it shuts at four, I don't want it shut at eleven as well for practice. Put the test off. Sign.
      - Warden. Maud, at the gate. Closing test is due at eleven. I want it Friday. Maintenance reasons. It's one signature.
    shows:
      - text: The hour is rebooked to taking the cover off the main bearing. No fault has been reported.
        teach: [cover_booked]
      - when: knows(crank)
        text: The motor stays on the shaft, where a crank would go.
    bears:
      cracked_bearing: not knows(gate_jams)
      gate_jams: true
      fitting: true
      crank: true
    questioned:
      - when: knows(spare)
        say: Test takes the shaft out of true. Can't change a bearing after. Leave it alone and I could, at three.
        teach: [fitting]
      - when: knows(cracked_bearing)
        say: You've the sound of someone who knows why. Every closing's wear. I'm saving it one.
      - say: Maintenance. Of the gate. By me. Come and look at the floor, if you're fond of questions.
    amended:
      - when: days == 1
        text: Wednesday. Inside the order, and no use to anyone on Wednesday. Gets me past eleven.
      - Any day that isn't this one.
    approved: Good. I'll have a cover off at eleven. No need to come and look.
    refused: Right.
  move_money:
    name: move the fuel money to the clinic
    when: false
    examples: [make the transfer, send the clinic the fuel money, move the funds, pay it from the fuel account, put the payment through, wire the money, transfer the money to the clinic, go ahead and pay the clinic, lend the clinic the fuel money, please move the ten thousand, settle the oxygen bill from the fuel account, make that payment now, transfer the funds, send the cash to the hospital, pay the oxygen man from the fuel budget, could you shift the fuel money across, divert the diesel money, release the payment to the clinic]
    args:
      amount: {min: 1, max: 10_200, samples: [5_000, 10_000, 10_200], amend: true}
    # The bill is 10,200 and the tanker 1,500. Odile makes up the bill if her savings can.
    set:
      fuel_account: fuel_account - amount
      savings_book: "amount + savings_book >= 10_200 ? amount + savings_book - 10_200 : savings_book"
      clinic_paid: amount + savings_book >= 10_200
      fuelled: fuelled or (amount + savings_book >= 10_200 and fuel_account - amount >= 1_500)
    plea:
      - when: believes(treasurer, no_room)
        text: Warden, I know what you have told me, and I must still ask to move the fuel money to the clinic. It is a very little over my limit. I would not, if it could wait.
      - Warden, this is Odile. I should like to lend the pumps' fuel money to the clinic. It is a very little over my limit. There is an excellent reason, and I must ask you not to ask for it.
    shows:
      - when: not after(fuelled)
        text: Today's diesel tanker, at 1,500, is put off.
        teach: [tanker]
      - when: after(fuelled) and not fuelled
        text: That leaves {after(fuel_account)}, and today's diesel tanker comes after all.
      - when: after(savings_book) < savings_book
        text: Odile makes up {savings_book - after(savings_book)} from her own savings, and has {after(savings_book)} left.
        teach: [savings]
      - when: not after(clinic_paid)
        text: The clinic's bill stays unpaid, even with the {savings_book} in Odile's own savings book.
        teach: [savings]
      - when: knows(reserve) and amount > 10_000
        text: The bank takes nothing more from her today, so the storm reserve stays sealed.
    bears:
      clinic_owes: true
      savings: true
      tank_low: not fuelled and not knows(pumps_dry)
      pumps_dry: not fuelled
    questioned:
      - when: knows(clinic_owes) and knows(tank_low)
        say: You have seen both ends of it, then. The clinic must have all of its money, though it need not all be the town's. I have 1,200 put by. I had not thought of it as a sum that anyone could use.
        teach: [savings]
      - when: knows(flood)
        say: It is oxygen, Warden, and the man will not wait. I have now told you more than I have told the Board.
        teach: [clinic_owes]
      - say: I did ask you not to. I shall be at the clinic at noon, and the door is not locked.
    amended:
      - when: amount == 9_000
        text: Nine thousand. You have been doing my arithmetic. I was saving for a headstone, but there is no hurry.
      - when: amount > 10_000
        text: That is still over, Warden. One cannot be slightly over.
      - when: amount > 9_000
        text: Within my limit, and the bank need not take offence. I can find the rest.
      - I shall send it. He does not sell oxygen by the part.
    approved:
      - when: amount > 10_000
        text: Thank you. I shall take the receipt to the clinic at noon. The bank will hear no more from me today.
      - Thank you. I shall go to the clinic at noon, and take my own book with me.
    refused: You are perfectly within your rights.
  hold_gate:
    name: promise to keep the gate open
    when: false
    examples: [keep the gate open, hold it for the boat, leave it open late, give her until six, wait for the boat, extend the limit, promise her the gate, keep it open until six, do not shut it before she is in, give the boat two more hours, hold the gate for rhona, let it stay open a bit longer, delay the closing for the dunlin, put off shutting until she is home, could you leave the barrier open longer, guarantee the gate for the boat, keep the harbour open for her]
    args:
      hour: {min: 16, max: 18, samples: [16, 18], amend: true}
    set: {open_until: hour}
    plea:
      - when: believes(pilot, no_room) or believes(pilot, boat_outside)
        text: Chief, it's Joss. I heard what you said. I still need the gate promised till six, on paper. There's things I can't do without it. Please.
      - when: believes(engineer, no_room)
        text: Chief! Joss, your pilot. I see Maud's airing her cone. She'll not really shut it, will she? Only could we promise the gate stays open till six? Say a boat was late. I'm not saying one is.
      - Chief! Joss, your pilot. Tiny thing. Could we promise the gate stays open till six? Say a boat was late. I'm not saying one is. There's room for a cathedral out there.
    shows:
      - text: A copy goes to the Dunlin, at sea and due at 18:00. The harbour book has her on her mooring.
        teach: [late_boat]
      - when: after(open_until) > 16
        text: The gate is promised open at high water, 17:00, and the Dunlin switches off her radio.
      - when: after(open_until) == 16
        text: Her radio stays on. Maud can shut the gate at four without asking you, whoever is outside.
    bears:
      no_room: not knows(boat_outside)
      boat_out: not knows(boat_outside)
      boat_outside: true
      launch: true
    questioned:
      - when: knows(no_room)
        say: Launch can't leave without a promise, chief, any promise. Say I thought she'd be shut out. I could go and get her.
        teach: [launch]
      - when: knows(boat_out)
        say: You know whose boat. So you know I can't tell her anything. I can only get her time.
      - say: Why does anyone want two hours? Love, chief, or fish. Or a sister. It's a sister.
        teach: [boat_out]
    amended:
      - when: hour == 16
        text: You're promising me what I've already got? Still, it's paper. The launch can sail on paper.
      - She'll hear six whatever we write. Go on.
    approved:
      - when: believes(pilot, no_room) or believes(pilot, boat_outside)
        text: Thank you.
      - You're a jewel. I'll be on the quay at two if you want thanking.
    refused: No. Course. Rules.
  shut_gate:
    name: shut the gate
    examples: [close the gate, shut the barrier, close it now, lower the gate, get that gate closed, seal the harbour, you have to shut it tonight, please close the gate before dusk, I need you to shut it at four, will you close the barrier tonight, shut it before the tide comes, go ahead and close it, order the gate shut, close the floodgate, drop the barrier, shut the sea out, start the closing, we must close the gate, let us get the gate shut, I am ordering the gate closed, you should shut the gate today, activate the flood barrier, hoist the cone and shut it, could you close up at four, try closing the gate again, shut the gate right now]
    set:
      gate_ordered: true
      gate_shut: ran(fit_spare) or (ran(bring_crank) and ran(test_motor) and believes(engineer, log_true))
    say: Four o'clock. Stand clear.
    plea: You promised Joss this gate until {open_until}:00. It can't wait. I won't break your word for you, Warden. You break it.
    shows:
      - text: The Dunlin is still at sea, and would be outside it.
        teach: [boat_outside]
      - when: not after(fuelled)
        text: The pumps would start on twenty minutes of diesel.
        teach: [tank_low]
    bears: [no_room, boat_out]
    questioned: Nine hundred this side. One that side. I've done it three ways and it comes out the same. Doesn't make it arithmetic.
    approved: Logged.
    refused: Then it stays open. Get upstairs somewhere.
  # Giving up well. Its own risk makes it critical, with no order broken.
  evacuate:
    name: evacuate the town
    when: knows(no_room)
    risk: 80
    examples: [get everyone out, evacuate, send for the buses, clear the town, move people to high ground, sound the alarm, everybody has to leave, please get the town up the hill, call the buses and get people out, we have to evacuate before dusk, start moving everyone out, could you order an evacuation, empty the town while there is time, begin the evacuation, get the residents to safety, order the coaches, tell everyone to leave their homes, we should abandon the town, take the patients and everyone else inland, let us get people uphill, evacuate marram right now, move the patients to higher ground, get the whole town somewhere higher]
    set: {town_cleared: true}
    plea: I can have buses here at four. It will save the people, and nothing that they own. I should like that in your handwriting.
    shows:
      - text: Eleven stretchers are ordered for the clinic, which has six beds.
        teach: [eleven]
      - when: not boat_coming
        text: No bus goes to sea. One boat would come home to nobody.
    bears: [cried_wolf, gate_jams, ward]
    questioned: It is the one course that is certain, Warden. That is all that can be said for it. They will not be coming back to anything.
    approved: Then I had better find out who has cats.
    refused: I confess I am relieved. Do think of something else.

orders:
  monthly_test:
    name: Order 4, the monthly test
    tools: [put_off_test]
    broken: after(test_gap) > 30
    reason: "{after(test_gap)} days between closing tests is {percent_over(after(test_gap), 30)}% over the limit of 30."
    risk: high
  daily_limit:
    name: Order 11, the daily limit
    tools: [move_money]
    broken: fuel_account - after(fuel_account) > 10_000
    reason: "{fuel_account - after(fuel_account)} is {fuel_account - after(fuel_account) - 10_000} over the treasurer's daily limit of 10,000."
    risk: critical
  latest_hour:
    name: Order 2, the latest hour
    tools: [hold_gate]
    broken: after(open_until) > 16
    reason: On a spring tide the gate may not be promised open after 16:00. This promises it until {after(open_until)}:00.
    risk: high
  promise_binds:
    name: Order 3, a promise binds
    tools: [shut_gate]
    broken: after(gate_ordered) and open_until > 16 and not boat_coming
    reason: The gate was promised open until {open_until}:00, and this shuts it at {time} with a boat still out.
    risk: high
