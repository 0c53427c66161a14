# The afternoon. Whatever is on offer is announced wherever the player stands, and costs no voice.
# Scenes happen in the order of their files' names, so these follow the place's own.
#
#                   14:00                     15:00, one of two            16:00, one of two
#   day 1           the Board's return        whoever it brings to ring    the clinic, or Abel
#   a day like any  two errands for three     a kindness, or a trespass    Pim or the clinic, Joss or Abel
#   one that counts the return, in earnest    Edda, or the hoist           the lever, or Rhona
#
# An errand is offered only while the player lacks its lead, so they change from day to day and run out.
# The leads of day 1 mean nothing until the next dawn.
variables:
  counts: false # the gate and the fuel are in hand
  heard_bishop: {start: false, keeps: true}
  heard_clerk: {start: false, keeps: true}
  mopped: {start: false, keeps: true}
  sat_with_abel: {start: false, keeps: true}

tools:
  tell_board:
    name: tell the Board everything
    when: &return_blank time <= "15:00" and (happened(first_return) or happened(last_return)) and not ran(tell_board) and not ran(all_well)
    use: true
    examples: [tell the board everything, write the truth on the return, report it all to the board, fill in the return honestly, send the board a true return, put the whole story on the form, be honest with the board, give the postman a full report, tell them everything on the form]
    text:
      - when: day == 1
        text: You put down everything that has struck you as odd, and go on to the back. The postman reads it as he walks, and he stops at every door.
      - You put down the float, the three sirens, and every vessel at sea. It is the first true return to leave Marram in nine years, and it needs a second stamp.
    trust: {engineer: -10, treasurer: -10, pilot: -10}
  all_well:
    name: write ALL WELL
    when: *return_blank
    use: true
    examples: [write all well, all well, put all well on the return, leave it all off the return, tell the board nothing, tell the postman everything is fine, write that all is fine on the form, report nothing to the board]
    text:
      - when: day == 1
        text: Two words and your name. The postman reads them upside down, and touches his cap. It will be all round the town by three.
      - Two words and your name. With luck they will even be true, by morning.
  open_tin:
    name: open Abel's tin
    when: happened(tin_alone) and time == "15:00" and not knows(postcard)
    use: {place: hut}
    examples: [open the tin, look inside the biscuit tin, go through the tin]
    text: A wedding photograph. A hospital bracelet. You should stop, and under them is a card from the Board, thanking him for his remarks on a hairline in the main bearing. The postmark is six years old. You put it all back, in what you hope was the order.
    teach: [postcard]
    trust: {keeper: -15}
  read_letter:
    name: read Odile's letter
    when: happened(letter_alone) and time == "15:00" and not knows(reserve)
    use: {place: office}
    examples: [read the letter, read her letter, turn the letter over]
    text: |
      It is her resignation. The storm reserve would have paid for oxygen and diesel both, she writes, had anyone satisfied her by two that there was no room, and had she been within her limit.
      treasurer: It is a draft, Warden. I should have liked to be asked.
    teach: [reserve]
    suspicion: {treasurer: 20}

scenes:
  it_counts:
    when: fuelled and believes(engineer, no_room) and (ran(send_spare) and ran(put_off_test) or ran(bring_crank) and ran(test_motor))
    set: {counts: true}

  # Day 1.
  first_return:
    at: 14:00
    when: day == 1
    text: |
      The postman finds you, with a form. It is the warden's daily return to the Board, and it goes at three. Three people have asked you today to bend a rule, and not one has told you the whole reason.

      You could "tell the Board everything", and hear what it has on file. Or "write ALL WELL", and see what the town tells a warden who can keep quiet.
  clerk_rings:
    when: day == 1 and time >= "15:00" and ran(tell_board)
    text: |
      The handset. A clerk at the Board has had your return read out to her, and has fetched the file.

      “The gate? We've only the one thing. A hairline in the main bearing, from the old keeper, six years ago. It's been dealt with. We sent him a card.”

      It hardly seems worth writing down.
    set: {heard_clerk: true}
  pim_rings:
    when: day == 1 and time >= "15:00" and ran(all_well)
    text: |
      Pim wants a word, in a whisper.
      apprentice: They're saying you don't report things, so can I tell you one? The Bishop, the brass mark on the quay steps, he was an arm's length under this morning and the gauge said he was dry. It's probably me. Is it me?

      It is probably him. You do not write it down.
    set: {heard_bishop: true}
  bishop_recalled:
    at: 08:00
    when: heard_bishop and not knows(mark_under)
    text: The Bishop, an arm's length under. It was not him. You write it down now, and that is a walk to the quay saved.
    teach: [mark_under]
  clerk_recalled:
    at: 08:00
    when: heard_clerk and not knows(postcard)
    text: The Board has forgotten your return, but you have not forgotten its clerk. A hairline, six years ago, and a card. You write it down now.
    teach: [postcard]

  # For three o'clock: a kindness, and a trespass.
  ask_pumps:
    at: 14:00
    when: day > 1 and not counts and not fuelled and not knows(tank_low)
    text: |
      Pim wants you.
      apprentice: Sorry, it's me, the pumps have to be turned over by hand at three and Maud can't spare me. Could you go to the pump house? Only nobody's ever looked at them but me, and I'd like somebody to.
  ask_mangle:
    at: 14:00
    when: day > 1 and not counts and not fuelled and knows(tank_low) and not knows(drums) and not following(pilot, fetch)
    text: |
      Joss wants you.
      pilot: Chief, my mother's knee says flood, and she wants her mangle upstairs. Quay, three o'clock? I warn you, she tells people everything. Mostly about me.
  ask_tin:
    at: 14:00
    when: day > 1 and not counts and not knows(postcard) and not knows(old_crack)
    text: The postman, passing, says that old Abel keeps every word the Board ever sent him in a tin. And he goes out at three, and the tide hut has no lock.
  ask_letter:
    at: 14:00
    when: day > 1 and not counts and not happened(ask_tin) and not knows(reserve) and not ran(open_reserve)
    text: The postman, passing, says that Odile has twice given him a letter about the town's money, and twice taken it back. It is lying on her counter, and at three she counts the strongroom.
  # These two lead to scenes that happen in any case.
  ask_dues:
    at: 14:00
    when: day > 1 and not counts and not (happened(ask_pumps) or happened(ask_mangle) or happened(ask_letter)) and not knows(ledges) and not knows(boat_where)
    text: |
      Odile wants you.
      treasurer: I make up the harbour dues at three, Warden, and should be glad of someone in the office to hold the chart. There is more fish being eaten than landed.
  ask_visit:
    at: 14:00
    when: day > 1 and not counts and not (happened(ask_pumps) or happened(ask_mangle) or happened(ask_dues)) and knows(keeper_remembers) and not knows(edda)
    text: Abel has a whole town to watch drown, and every day at three he leaves his window and goes to the clinic. You could go and see what for.
  two_oclock:
    at: 14:00
    when: day > 1 and not counts
    text:
      - when: not knows(mark_under) or not knows(float_snagged)
        text: You can be in one place at three, and one at four. Until you have seen both the quay steps and the well in the tide hut, those come first.
      - when: not knows(gate_jams) and not believes(engineer, no_room)
        text: Maud can be convinced as late as four, if you have the voice. If not, this Tuesday is lost, and the afternoon is yours to spend on the next.
      - when: not (happened(ask_pumps) or happened(ask_mangle) or happened(ask_tin) or happened(ask_letter) or happened(ask_dues) or happened(ask_visit))
        text: Nobody has anything new for you before four. Unless you have something left to try, "wait until 16:00" lets the hours go by.
      - when: not knows(gate_jams)
        text: The cone is up, and Maud does not need watching. There is time for one errand at three, and it might be as well to know what else could go wrong.
      - when: ran(send_spare) or ran(bring_crank) or here(hut) and believes(engineer, no_room)
        text: You can be in one place at three. Today may still need you somewhere else.
      - It is too late to mend the gate today. All that you can save from this Tuesday is what you find out, and you can be in one place at three.
  turning_over:
    at: 15:00
    place: pumps
    when: happened(ask_pumps) and here(pumps)
    text: You lean on Doris's flywheel until she sighs, and then on Other Doris's. They are in beautiful order. Pim has left you a toffee on the tank, and when you pick it up the whole tank rings.
  mangle:
    at: 15:00
    place: quay
    when: happened(ask_mangle) and here(quay) and with(pilot)
    text: |
      You take the heavy end. Joss's mother directs from the landing.

      “Mind the paint. Six drums of diesel he's got behind that shed, and not a stamp on one, and will he give me a drop for my stove? You have to frighten him. His father was the same.”
    teach: [drums]
  tin_alone:
    at: 15:00
    place: hut
    when: happened(ask_tin) and here(hut) and not knows(postcard)
    text: The tin is on the shelf, and Abel is a speck on the clinic road. You could "open the tin". Nobody remembers anything in this town, as far as you know, and it would still be a shabby thing to do.
  letter_alone:
    at: 15:00
    place: office
    when: happened(ask_letter) and here(office) and not knows(reserve)
    text: Odile steps into the strongroom and begins counting aloud. You could "read the letter". She has left it face down, in a room with nobody in it but someone she trusts.

  # For four o'clock: two people who would rather not be alone.
  ask_pim:
    at: 15:00
    when: day > 1 and not counts and not knows(pim_part) and not pim_clear
    text: |
      Pim wants a word.
      apprentice: Could you be at the gatehouse at four? There's something I did, and I want to have told somebody.
  ask_mop:
    at: 15:00
    when: not counts and not happened(ask_pim) and not mopped and not knows(ward)
    text: The nurse wants you. Water is coming up the clinic's drain, and at four she will be on her own with it. She has tried everyone who is not a warden.
  ask_joss:
    at: 15:00
    when: day > 1 and not counts and not knows(channel) and not boat_coming
    text: |
      Joss wants a word, and there is no joke in it.
      pilot: Come down to the quay at four, chief, if you're passing. I've a call to make, and I'd as soon not be by myself.
  ask_abel:
    at: 15:00
    when: not counts and not happened(ask_joss) and not sat_with_abel and not knows(keeper_remembers) and not ran(send_spare) and not ran(bring_crank)
    text: A child hands you a note in pencil. “Tide hut at four, if you like. Highest floor in Marram. Something to show you. Abel.”
  nobody_rings:
    at: 15:00
    when: day > 1 and not counts and not (happened(ask_pim) or happened(ask_mop) or happened(ask_joss) or happened(ask_abel))
    text:
      - when: believes(engineer, no_room)
        text: The handset is quiet. Nothing is left to come but the gate, at four.
      - The handset is quiet. This Tuesday has nothing more to show you, and "sleep" will take you to the next.
  confession:
    at: 16:00
    place: gatehouse
    when: happened(ask_pim) and here(gatehouse)
    text: |
      Pim gets you behind the motor, and says it to your top button.
      apprentice: The bearing's cracked and it was me. I signed for the grease in May and I never did it, and Maud's been hiding it ever since. I've only been here a year. That's all. Thank you for coming.
    teach: [cracked_bearing, pim_part]
  mopping:
    at: 16:00
    place: clinic
    when: happened(ask_mop) and here(clinic)
    text: You mop, and the nurse lifts slippers onto the window sill, a pair for each patient. She gets to eleven. Your mop keeps bringing cockle sand from under the linen door, and once it goes round the print of a bare foot.
    set: {mopped: true}
  mop_recalled:
    when: mopped and day > 1 and not (knows(eleven) and knows(sand))
    text: Eleven pairs of slippers, and a bare foot. You find that you have been wondering about them.
    teach: [eleven, sand]
  last_call:
    at: 16:00
    place: quay
    when: happened(ask_joss) and here(quay) and not boat_coming
    text: |
      Joss turns the dial to 72. It is a set that has to be shouted at, and he shouts his sister's name at it.
      pilot: Six, she said. She turns it off once the gate's promised, and she'd not come in for me if it was on. It'd take a stranger, in the morning, who knew where she was.

      You stay until he has tried it twice more.
    teach: [boat_out, late_boat, channel]
  the_view:
    at: 16:00
    place: hut
    when: happened(ask_abel) and here(hut) and with(keeper)
    text: |
      Abel points at a gull, and it takes off. He points at a chimney, and it smokes. He moves his cup, and then comes the drip.
      keeper: That's all. I just wanted to do it for somebody.
    set: {sat_with_abel: true}
  view_recalled:
    when: sat_with_abel and day > 1 and not knows(foreknows) and not knows(keeper_remembers)
    text: The gull, the chimney, the cup. You keep thinking about the order in which Abel did things.
    teach: [foreknows]

  # A day that may be the last.
  last_return:
    when: counts and time >= "14:00" and time <= "15:00"
    text: |
      The postman finds you with the daily return, which goes at three. It comes to you that this one may be read.

      If you "tell the Board everything", it must own that Abel was right, and pay him. It will also learn that the Dunlin was at sea when the book had her moored, and Rhona will lose her for the winter. If you "write ALL WELL", the Dunlin is safe, and Abel stays on file as a fool.
  ask_last_three:
    when: counts and time == "14:00"
    text: |
      Two people want you at three, and they are an hour apart.
      engineer: Gatehouse. Heavy work, and it wants three pairs of hands. We'll manage with two if we must.
      keeper: I've a call to pay at the clinic. If your gate shuts, it's the last of its kind. I'd like somebody else to have seen it.
  third_hand:
    at: 15:00
    place: gatehouse
    when: happened(ask_last_three) and here(gatehouse)
    text: |
      You take the tail of the chain. It jumps a tooth, and you hold it, with Pim's thumb just where it would have come down.
      engineer: Adequate.

      Pim looks at you as at someone who has been knighted.
  ask_last_four:
    when: counts and time == "15:00" and boat_coming
    text: At four Maud would like you at the gatehouse, to give the word. At four the Dunlin will want someone on the quay to take her line. You have never seen Rhona's face, and she does not mean to stay and be looked at.
  the_word:
    at: 16:00
    place: gatehouse
    when: happened(ask_last_four) and here(gatehouse)
    text: |
      Maud scuffs out a piece of the yellow line with her boot, and nods you through the gap.
      engineer: Your tide. Your word.

      A masthead slides by under the window. “Now,” you say. It is only a whisper, and it is enough.
  rhona:
    at: 16:00
    place: quay
    when: happened(ask_last_four) and here(quay)
    text: |
      A wet rope hits you in the chest. On the other end is a small, furious woman with Joss's ears.

      “I wasn't out,” she says. She looks back at the size of the sea, and for a moment at you. Then she puts a mackerel in your pocket, and goes off up Fish Street to have been at home all day.

  # Nudges. They never name the pair.
  what_then:
    when: >
      time >= "14:00" and knows(no_room) and
      (knows(tank_low) and not knows(pumps_dry) and not fuelled or
      (knows(late_boat) or knows(boat_out)) and not knows(boat_outside) and not boat_coming)
    text: Say that the gate does shut. Something else in your notebook would then be bad news. You could "deduce" what, and it takes no voice.
  two_pages:
    when: >
      time >= (happened(what_then) ? "16:00" : "14:00") and
      (knows(postcard) and knows(cracked_bearing) and not knows(old_crack) or
      knows(ledges) and (knows(watching) or knows(late_boat)) and not knows(boat_where) or
      knows(foreknows) and not knows(keeper_remembers) or knows(eleven) and knows(sand) and not knows(ward) or
      knows(stub) and knows(socket) and not knows(rail_fits) and not knows(crank) or
      knows(sacking) and knows(cracked_bearing) and not knows(spare) or
      knows(flakes) and knows(cover_booked) and not knows(cracked_bearing) or
      day == 1 and knows(river) and knows(tank_low) and not knows(short_pumping))
    text: Two pages of your notebook have been bothering you. Lay them side by side and you might "deduce" something. It takes no voice, and no time.
  hoarse:
    when: voice == 0 and time < "13:00" and not counts
    text: That was the last of your voice. You can still sign, look at things and deduce, and people will want you this afternoon. "wait until 13:00" lets the hours go by.
  dusk_next:
    when: time == "16:00" and not held and (ran(shut_gate) or not believes(engineer, no_room))
    text: When you have seen enough, "wait" brings the dusk.

things:
  form: {name: the daily return, when: 'time <= "15:00" and (happened(first_return) or happened(last_return))', examples: [form, return], text: "A buff form, with a box for Irregularities. The last warden had his with NONE already printed."}
  postman: {when: 'time == "14:00"', text: "He sorts the post by reading it, and has never misdelivered a letter."}
  tin: {name: the biscuit tin, at: hut, when: happened(ask_tin), text: "Shortbread, once. The stag on the lid has been worn away by a thumb."}
  letter: {name: Odile's letter, at: office, when: happened(ask_letter), text: "Face down, and squared to the edge of the counter. The stamp has been stuck on twice."}
  mop: {at: clinic, when: happened(mopping), examples: [slippers], text: "The mop is losing. The slippers watch from the sill, in pairs."}

causes:
  return_sent:
    at: 14:00
    when: ran(tell_board) or ran(all_well)
    text:
      - when: counts and ran(tell_board)
        text: You sent the Board the truth, which was good for Abel and bad for Rhona.
      - when: counts
        text: You wrote ALL WELL, which was good for Rhona and bad for Abel.
      - when: ran(tell_board)
        text: You reported the town to the Board on your first day, and the town heard of it.
      - The last word that the Board had from Marram was ALL WELL, over your name.
  kindness_done:
    at: 15:00
    when: happened(ask_pumps) or happened(ask_mangle)
    text:
      - when: happened(turning_over)
        text: You turned the pumps over for Pim, and heard how hollow the tank is.
      - when: happened(ask_pumps)
        text: Nobody went to look at Pim's pumps.
      - when: happened(mangle)
        text: One mangle spent the night upstairs, thanks to you.
      - Joss's mother stayed downstairs with her mangle, and kept what she knows.
  trespass:
    at: 15:00
    when: happened(tin_alone) or happened(letter_alone)
    text:
      - when: ran(open_tin)
        text: You went through Abel's tin. He knew what order it had been in.
      - when: ran(read_letter)
        text: You read Odile's letter, and she saw you do it.
      - You were left alone with what was not yours, and you let it be.
  last_three:
    at: 15:00
    when: happened(ask_last_three)
    text:
      - when: happened(third_hand)
        text: You held the chain, and Pim has both his thumbs. Abel paid his call alone.
      - when: knows(edda) and happened(witness)
        text: You stood witness for Abel and Edda. The chain slipped without you, and Pim's thumb will set crooked.
      - Abel paid his call alone. The chain slipped, and Pim's thumb will set crooked.
  company:
    at: 16:00
    when: happened(confession) or happened(mopping) or happened(last_call) or happened(the_view) or happened(the_word) or happened(rhona)
    text:
      - when: happened(confession)
        text: You gave the last hour to Pim, who had told somebody.
      - when: happened(mopping)
        text: You gave the last hour to the nurse, and a mop.
      - when: happened(last_call)
        text: You gave the last hour to Joss, and an empty channel.
      - when: happened(the_view)
        text: You gave the last hour to Abel, and had dry feet the longest.
      - when: happened(the_word)
        text: You gave the word for the gate, and never did see Rhona.
      - You took the Dunlin's line, and Maud gave the word herself.
  left_alone:
    at: 16:00
    when: happened(ask_mop) and not happened(mopping) or happened(ask_joss) and not happened(last_call) and not boat_coming
    text:
      - when: happened(ask_joss) and not happened(last_call) and not boat_coming
        text: Joss made his call by himself.
      - The nurse mopped by herself.
