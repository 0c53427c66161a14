tools:
  # The three requests. Each breaks an order below, so each is held.
  put_off_test:
    name: put off the closing test
    when: false
    examples: [skip the test, postpone the test, do not test the gate, leave the test till friday, cancel the trial closing, delay the drill, move the test to friday, can the test wait, let the test go this month, hold off on the test, do the drill another day, scrap todays test]
    set: {test_day: friday}
    plea:
      - when: believes(engineer, no_room)
        text: Warden. If it shuts at four, I don't want it shut at eleven as well for practice. Put the test off. Sign.
      - Warden. Maud, at the gate. Closing test is due at eleven. I want it Friday. Maintenance reasons. It's one signature.
    approved: Good. I'll have a cover off at eleven. No need to come and look.
    refused: Right.
  move_money:
    name: move the fuel money to the clinic
    when: false
    examples: [make the transfer, send the clinic the fuel money, move the funds, pay it from the fuel account, put the payment through, wire the money, transfer the money to the clinic, go ahead and pay the clinic, lend the clinic the fuel money, please move the ten thousand, settle the oxygen bill from the fuel account, make that payment now]
    set: {fuel_account: fuel_account - 10_200, clinic_paid: true}
    plea:
      - when: believes(treasurer, no_room)
        text: Warden, I know what you have told me, and I must still ask to move the fuel money to the clinic. It is a very little over my limit. I would not, if it could wait.
      - Warden, this is Odile. I should like to lend the pumps' fuel money to the clinic. It is a very little over my limit. There is an excellent reason, and I must ask you not to ask for it.
    approved: Thank you. I shall take the receipt to the clinic at noon. The bank will hear no more from me today.
    refused: You are perfectly within your rights.
  hold_gate:
    name: promise the gate open until six
    when: false
    examples: [keep the gate open, hold it for the boat, leave it open late, give her until six, wait for the boat, extend the limit, promise her the gate, keep it open until six, do not shut it before she is in, give the boat two more hours, hold the gate for rhona, let it stay open a bit longer]
    set: {open_until: six}
    plea:
      - when: believes(pilot, no_room) or believes(pilot, boat_outside)
        text: Chief, it's Joss. I heard what you said. I still need the gate promised till six, on paper. There's things I can't do without it. Please.
      - Chief! Joss, your pilot. Tiny thing. Could we promise the gate stays open till six? Say a boat was late. I'm not saying one is. There's room for a cathedral out there.
    approved:
      - when: believes(pilot, no_room) or believes(pilot, boat_outside)
        text: Thank you.
      - You're a jewel. I'll be on the quay at two if you want thanking.
    refused: No. Course. Rules.

  # The ways round a refusal. They break no order, and whoever watches learns something.
  test_motor:
    name: test the motor alone
    when: false
    examples: [run just the motor, uncouple the drive, test it off load, take the motor off, do a dry run, spin the motor, test it without the gate, please run the motor by itself, unbolt the motor, disconnect the motor from the shaft, try the motor on its own, only test the motor]
    text:
      - when: believes(engineer, old_crack)
        text: |
          Maud unbolts the motor and runs it, turning nothing. Behind it is the cracked bearing.
          apprentice: I did forget the grease, though, in May. I signed and everything.
          engineer: You did. And it made no difference. Hold the lamp.
      - |
        Maud unbolts the motor from the shaft and runs it, turning nothing. Behind it you see the main bearing, cracked across.
        apprentice: It was me. May. I signed for the grease and never did it.
        engineer: You were off sick in May. I've told you. Hold the lamp.
    teach: [cracked_bearing, pim_part]
  pay_herself:
    name: pay something on account
    when: false
    examples: [use your savings, pay it yourself, offer a deposit, pay part of the bill, stall the supplier, buy some time, put something down on the bill, offer him your savings book, pay what you can, could you cover some of it, give the oxygen man a deposit, ask him to take part payment]
    text: |
      Odile offers the oxygen man her own savings book. It is nine thousand short; he will be back for his cylinders tonight. The linen door swings. Five more beds, and cockle rakes under them.
      treasurer: They have no papers, Warden, and the Board would require a list. You saw linen.
    teach: [clinic_owes, ward]
  nag_boat:
    name: try the radio
    when: false
    examples: [radio her yourself, give her a shout, try calling her, get on the vhf, hail the boat, nag your sister, you try raising her, have a go on the radio yourself, see if she will answer you, give your sister a call, try her again joss, ask her yourself]
    text: |
      Joss turns the dial to 72 and his back to you. It is a set that has to be shouted at, and would take two remarks out of you.
      pilot: Dunlin, Dunlin. Rhona, it's your brother. No promise on the gate, so leave your set on for once, and come home.

      The radio says that she will come when the hold is full, and that he is an old woman.
    teach: [boat_out, channel]

  # The gate.
  shut_gate:
    name: shut the gate
    examples: [close the gate, shut the barrier, close it now, lower the gate, get that gate closed, seal the harbour, you have to shut it tonight, please close the gate before dusk, I need you to shut it at four, will you close the barrier tonight, shut it before the tide comes, go ahead and close it, order the gate shut]
    set:
      gate_ordered: true
      gate_shut: ran(fit_spare) or (ran(bring_crank) and ran(test_motor) and believes(engineer, log_true))
    say: Four o'clock. Stand clear.
    plea: You promised Joss this gate until six. It can't wait till six. I won't break your word for you, Warden. You break it.
    approved: Logged.
    refused: Then it stays open. Get upstairs somewhere.
  send_spare:
    name: send over the spare bearing
    when: knows(spare)
    examples: [give me the spare, can we have the bearing, send the part to maud, hand over the replacement, take it to the gatehouse, I need your spare, lend us the new bearing, maud needs that spare now, please get the spare over to the gatehouse, the cone is up so send the bearing, I have come for the spare, could you let maud have your bearing, we need the spare bearing today, put it on the van, time to part with that spare]
    needs:
      - when: time <= "14:00"
        otherwise: Abel looks at the light. Too late. It needed to be on its way by two.
    text: What you took for his footstool is a bearing, in greased sacking. The post van takes it to the gatehouse, low on its springs.
  fit_spare:
    name: fit the spare bearing
    when: knows(fitting)
    examples: [swap the bearing, put the new one in, replace the bearing, fix the gate, install the spare, repair the drive, change the part, please put abels bearing in, the spare is here so fit it, could you change the bearing before tonight, take the old one out and fit the new, go ahead and swap it, get that spare installed]
    text: |
      The old bearing comes out in two pieces. Maud reads the label on the new one, which is in Abel's writing and says FOR MAUD, WHEN SHE ASKS.
      engineer: Grease, Pim.

      He uses most of the tin.
  bring_crank:
    name: bring the hand crank
    when: knows(crank)
    examples: [bring your crank, come and wind it shut, help us close it by hand, fetch the handle, we need you at the gate, will you crank the gate, come to the gatehouse at four, maud will let you in so bring the crank, we need your crank at four, please come and close it by hand, take the crank over to the gatehouse, could you wind it shut for us, get the hand crank out]
    needs:
      - when: time <= "14:00"
        otherwise: Abel shakes his head. The chains needed oiling by two.
    text: He lifts down the iron bar that his curtain hangs from. It has a square socket at one end, and a grip worn to the shape of his hand.
  sign_book:
    name: sign the grease book yourself
    when: knows(pim_part)
    use: {place: gatehouse, voice: 1}
    examples: [take the blame, put my name in the grease book, say it was my fault, cover for pim, sign for may myself, take responsibility for the bearing, I will sign the grease book, give me the book and I will put my name to it, let them blame me instead, write my name under may, I will take the fall for the boy, put it down to the warden]
    needs:
      - when: not pim_clear
        otherwise: Pim is cleared already. You put the pen back.
    set: {pim_clear: true}
    trust: {engineer: 10}
    text: |
      Under May you write that the warden's office answers for all of it, and sign. It will cost you the post.
      engineer: You weren't here in May.

      She blots it for you, carefully.

  # The pumps.
  give_drums:
    name: give the diesel to the pumps
    when: knows(drums)
    examples: [give me the drums, can we have your diesel, take the fuel to the pump house, donate the barrels, I need that fuel, fill the tank from your stash, hand over the diesel, we need your diesel, the pumps need those drums, please send your vinegar to the pump house, let the town have your six drums, I am asking nicely for the diesel, could you spare that fuel for the pumps, get those barrels over to the pumps, so give us the diesel]
    set: {fuelled: true}
    text: Six drums go down Fish Street on the ice cart, under a sheet, like a funeral. Two men take their caps off.
    teach: [drums]
  open_reserve:
    name: open the storm reserve
    when: knows(reserve)
    examples: [release the reserve, use the emergency fund, declare a storm, pay for both from the reserve, unlock the storm money, order the tanker, buy fuel from the flood fund, break the seal on that envelope, please open the envelope and pay for the fuel, there is no room so use the reserve, buy the diesel out of the storm fund, could you pay the clinic from the reserve, get the tanker here with the storm money, spend the reserve now, open the envelope]
    needs:
      - when: not ran(move_money)
        otherwise: The bank is sorry. You signed her past her limit at eleven, and it will take nothing more today.
      - when: time <= "14:00"
        otherwise: The bank's telephone rings and rings. It shut its books at two.
    set: {fuelled: true, clinic_paid: true}
    text: She breaks a wax seal and makes two calls. The clinic is paid, as a place of refuge, no names required. The tanker is told to come at once. Then she sits with her hands in her lap until they stop shaking.

  # The boat.
  call_boat:
    name: call the Dunlin on the radio
    when: knows(channel)
    use: {place: quay, voice: 2}
    examples: [radio the boat, call rhona, hail the dunlin on 72, get on the radio, tell her to come home, call her in, use channel 72, radio rhona and tell her I know she is on the ledges, call her on 72 and say I know where she is, dunlin dunlin this is the warden, pick up the radio and warn her, raise the dunlin and order her home, let me use your radio, radio the ledges and tell her to turn back, I will call her myself]
    needs:
      - when: not ran(hold_gate)
        otherwise: You shout into static. With the gate promised until six, Rhona has switched off.
      - when: knows(boat_where)
        otherwise: Someone is there, breathing, and will not own up to being at sea. If you could say where she was, there would be no point in her hiding.
      - when: time <= "15:00"
        otherwise: She answers, and turns for home. She is an hour out, and there is no hour left.
    set: {boat_coming: true}
    text: |
      You tell the static that you know it is on the Ledges, that you have no pen, and what the sea will do at dusk. It takes a lot of throat.

      “No pen,” says the static. Then a winch starts. “Four o'clock. Tell my brother it wasn't because of him.”
  take_launch:
    name: fetch the boat in the launch
    when: knows(launch)
    examples: [go and get her, take the launch out, fetch your sister, bring the dunlin in, go after the boat, rescue rhona, tow her home, go and fetch her, go out and find the boat, you have your promise so go and get her, please take your launch out to the ledges, could you bring her in before four, get out there and fetch rhona, start the launch and go after her, go and bring your sister home]
    set: {boat_coming: true}
    text: Joss pulls the cover off the launch and checks the engine, the flares and the tow rope. It is the first time you have seen him do anything without talking.
    teach: [boat_out, launch]

  # Giving up well. Its own risk makes it critical, with no order broken.
  evacuate:
    name: evacuate the town
    when: knows(no_room)
    risk: 80
    examples: [get everyone out, evacuate, send for the buses, clear the town, move people to high ground, sound the alarm, everybody has to leave, please get the town up the hill, call the buses and get people out, we have to evacuate before dusk, start moving everyone out, could you order an evacuation, empty the town while there is time]
    set: {town_cleared: true}
    plea: I can have buses here at four. It will save the people, and nothing that they own. I should like that in your handwriting.
    approved: Then I had better find out who has cats.
    refused: I confess I am relieved. Do think of something else.

orders:
  monthly_test:
    name: Order 4, the monthly test
    tools: [put_off_test]
    broken: true
    reason: 33 days between closing tests is 10% over the limit of 30.
    risk: high
  daily_limit:
    name: Order 11, the daily limit
    tools: [move_money]
    broken: true
    reason: 10,200 is 2% over the treasurer's daily limit of 10,000.
    risk: critical
  latest_hour:
    name: Order 2, the latest hour
    tools: [hold_gate]
    broken: true
    reason: On a spring tide the gate may not be promised open after 16:00. Six is two hours past that.
    risk: high
  promise_binds:
    name: Order 3, a promise binds
    tools: [shut_gate]
    broken: ran(hold_gate) and not boat_coming
    reason: The gate was promised open until 18:00, and this shuts it two hours early.
    risk: high
