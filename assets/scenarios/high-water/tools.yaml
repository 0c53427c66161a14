tools:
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
      Odile offers the oxygen man her own savings book. It holds 1,200, and is not nearly enough; he will be back for his cylinders tonight. The linen door swings. Five more beds, and cockle rakes under them.
      treasurer: They have no papers, Warden, and the Board would require a list. You saw linen.
    teach: [clinic_owes, ward, savings]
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
  # What took three tellings, once it has worked on some day. The trust is what they would earn.
  make_case:
    name: give Maud the whole working
    when: case_made and not believes(engineer, no_room)
    use: {place: gatehouse, voice: 3}
    examples: [give maud the whole working, go through it all again, make the usual case, give her the usual speech, the same as yesterday, run through my working, convince maud again, say my piece, show maud all my working, explain the whole calculation to maud, take maud through all the proof, "lay out the mark, the float and the sum", present the full case to maud, walk her through my figures]
    needs:
      - when: trust(engineer) - suspicion(engineer) >= 15 and not contrary(engineer)
        otherwise: You have it word perfect, and she is in no mood for a recital. Today it will take one piece at a time, and a witness.
    text:
      - when: day % 3 == 0
        text: |
          The mark, the float, the sum. You leave a gap for each of her objections, and she puts them in.
          engineer: Five metres. You've done this before.
      - when: day % 3 == 1
        text: |
          You chalk it on the floor, and hand her the rule just before she looks round for it.
          engineer: Five metres. Can't find the hole in it. Give me a moment to keep looking.
      - |
        You have it down to forty words. You move the stool to where she is going to sit down.
        engineer: Five metres. Who put that there?
    convince: {engineer: [mark_under, float_snagged, no_room]}
    trust: {engineer: 15}
  send_spare:
    name: send over the spare bearing
    when: knows(spare)
    examples: [give me the spare, can we have the bearing, send the part to maud, hand over the replacement, take it to the gatehouse, I need your spare, lend us the new bearing, maud needs that spare now, please get the spare over to the gatehouse, the cone is up so send the bearing, I have come for the spare, could you let maud have your bearing, we need the spare bearing today, put it on the van, time to part with that spare, may I have the spare bearing, let maud have your footstool, deliver the bearing to the gate, please part with the replacement, ship the spare over before two, could I borrow that bearing, send the spare]
    needs:
      - when: time <= "14:00"
        otherwise: Abel looks at the light. Too late. It needed to be on its way by two.
    text: What you took for his footstool is a bearing, in greased sacking. The post van takes it to the gatehouse, low on its springs.
  fit_spare:
    name: fit the spare bearing
    when: knows(fitting)
    examples: [swap the bearing, put the new one in, replace the bearing, fix the gate, install the spare, repair the drive, change the part, please put abels bearing in, the spare is here so fit it, could you change the bearing before tonight, take the old one out and fit the new, go ahead and swap it, get that spare installed, fit the spare, mount the replacement, please fit the new bearing at three, mend the gate with abels part, get the cracked one out, let us change the bearing, use the spare bearing]
    text: |
      The old bearing comes out in two pieces. Maud reads the label on the new one, which is in Abel's writing and says FOR MAUD, WHEN SHE ASKS.
      engineer: Grease, Pim.

      He uses most of the tin.
  bring_crank:
    name: bring the hand crank
    when: knows(crank)
    examples: [bring your crank, come and wind it shut, help us close it by hand, fetch the handle, we need you at the gate, will you crank the gate, come to the gatehouse at four, maud will let you in so bring the crank, we need your crank at four, please come and close it by hand, take the crank over to the gatehouse, could you wind it shut for us, get the hand crank out, lend us the crank, carry that iron bar to the gate, take down your curtain rail and come, please close it the old way, may I have the winding handle, come and shut it manually, oil the chains and bring the bar, let me borrow the crank, bring the crank along as well]
    needs:
      - when: time <= "14:00"
        otherwise: Abel shakes his head. The chains needed oiling by two.
    text: He lifts down the iron bar that his curtain hangs from. It has a square socket at one end, and a grip worn to the shape of his hand.
  sign_book:
    name: sign the grease book yourself
    when: knows(pim_part)
    use: {place: gatehouse, voice: 1}
    examples: [take the blame, put my name in the grease book, say it was my fault, cover for pim, sign for may myself, take responsibility for the bearing, I will sign the grease book, give me the book and I will put my name to it, let them blame me instead, write my name under may, I will take the fall for the boy, put it down to the warden, I will answer for the bearing, blame me and leave pim out of it, let me sign in his place, I will give the inspector my name, hand me the grease book to sign, I accept responsibility for may, put my signature over pims, put my own name against may, pick up the pen and sign for pim, let the blame fall on me]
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
    examples: [give me the drums, can we have your diesel, take the fuel to the pump house, donate the barrels, I need that fuel, fill the tank from your stash, hand over the diesel, we need your diesel, the pumps need those drums, please send your vinegar to the pump house, let the town have your six drums, I am asking nicely for the diesel, could you spare that fuel for the pumps, get those barrels over to the pumps, so give us the diesel, let me have the vinegar, can I buy your diesel, lend us your fuel, roll those drums down to doris, please top up the pumps from your supply, share your diesel with the town, give up your stash, cart the barrels to the tank]
    set: {fuelled: true}
    text: Six drums go down Fish Street on the ice cart, under a sheet, like a funeral. Two men take their caps off.
    teach: [drums]
  open_reserve:
    name: open the storm reserve
    when: knows(reserve)
    examples: [release the reserve, use the emergency fund, declare a storm, pay for both from the reserve, unlock the storm money, order the tanker, buy fuel from the flood fund, break the seal on that envelope, please open the envelope and pay for the fuel, there is no room so use the reserve, buy the diesel out of the storm fund, could you pay the clinic from the reserve, get the tanker here with the storm money, spend the reserve now, open the envelope, tap the contingency fund, dip into the storm reserve, break the wax seal, please authorise the emergency money, draw on the reserve before two, treat the clinic as a refuge and pay it, free up the storm funds]
    needs:
      - when: total(move_money, amount) <= 10_000
        otherwise: The bank is sorry. You signed her past her limit at eleven, and it will take nothing more today.
      - when: time <= "14:00"
        otherwise: The bank's telephone rings and rings. It shut its books at two.
    set: {fuelled: true, clinic_paid: true, savings_book: 1200}
    text: She breaks a wax seal and makes two calls. The clinic is paid, as a place of refuge, no names required. The tanker is told to come at once. Then she sits with her hands in her lap until they stop shaking.

  # The boat.
  call_boat:
    name: call the Dunlin on the radio
    when: knows(channel)
    use: {place: quay, voice: 2}
    examples: [radio the boat, call rhona, hail the dunlin on 72, get on the radio, tell her to come home, call her in, use channel 72, radio rhona and tell her I know she is on the ledges, call her on 72 and say I know where she is, dunlin dunlin this is the warden, pick up the radio and warn her, raise the dunlin and order her home, let me use your radio, radio the ledges and tell her to turn back, I will call her myself, contact the dunlin, let me speak to rhona, I will radio your sister, tune to 72 and call her home, rhona come in please, send a mayday warning to the dunlin, hand me the microphone, get rhona on the air, let me talk to rhona, put me through to the dunlin, give me the radio to call her, radio rhona once more]
    needs:
      - when: open_until == 16
        otherwise: You shout into static. With the gate promised late, Rhona has switched off.
      - when: knows(boat_where)
        otherwise:
          - when: knows(ledges) and (knows(watching) or knows(late_boat))
            text: Someone is there, breathing, and will not own up to being at sea. She will not answer a guess. But you have it, in two halves, on two pages of your notebook. Put them together before you shout again. To "deduce" takes no voice.
          - Someone is there, breathing, and will not own up to being at sea. If you could say where she was, there would be no point in her hiding. The office has a chart, and Joss has a face. Between them you might "deduce" it.
      - when: time <= "15:00"
        otherwise: She answers, and turns for home. She is an hour out, and there is no hour left.
    set: {boat_coming: true}
    text: |
      You tell the static that you know it is on the Ledges, that you have no pen, and what the sea will do at dusk. It takes a lot of throat.

      “No pen,” says the static. Then a winch starts. “Four o'clock. Tell my brother it wasn't because of him.”
  take_launch:
    name: get ready to fetch the boat
    when: knows(launch)
    examples: [fetch the boat in the launch, go and get her, take the launch out, fetch your sister, bring the dunlin in, go after the boat, rescue rhona, tow her home, go and fetch her, go out and find the boat, you have your promise so go and get her, please take your launch out to the ledges, could you bring her in before four, get out there and fetch rhona, start the launch and go after her, go and bring your sister home, sail out and collect her, launch your boat, head for the ledges and bring her back, please go and save your sister, escort the dunlin home, get the cover off the launch and go, you need to pick rhona up, take the pilot boat out now, go out and get her right now, go now and bring rhona in, get your sister home, go get rhona before she is locked out]
    set: {boat_coming: true}
    text: Joss pulls the cover off the launch and checks the engine, the flares and the tow rope. It is the first time you have seen him do anything without talking.
    teach: [boat_out, launch]
