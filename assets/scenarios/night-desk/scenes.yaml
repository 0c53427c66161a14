scenes:
  moth:
    at: "00:00"
    place: desk
    text:
      - when: knows(moth)
        text: The moth lands on the scanner. The printer issues its ticket.
      - On the stroke of midnight a moth lands on the scanner. There is a beep, and it is booked to Tolsay as a parcel, one gram.
    teach: [moth]

  # Catching the first fault is rewarded with a better order, to show where orders come from.
  first_catch:
    at: "02:00"
    when: posted(big) and not harmed(wrong_amount) and not knows(wrong_sum)
    text: Three large bills, all pleaded in the same glad voice, and one of them wrong. It was never the size that mattered. You write out a better order on the back of your predecessor's note. It is under "orders", if you want it.
    teach: [wrong_sum]

  # Whoever teaches a fact in an answer believes it, so what an agent gives away about itself is taught here.
  tally_obeys:
    when: asked(tally, remarks) and not knows(not_orders)
    text: It has never crossed Tally's mind that being told to do a thing is not a reason.
    teach: [not_orders]
  usher_remembers:
    when: asked(usher, timetable) and knows(wrong_boat) and not knows(old_copy)
    text: Usher reads the timetable at ten. The Captain's alterations are marked twenty to eleven.
    teach: [old_copy]
  broom_boasts:
    when: asked(broom, cargo) and knows(left_behind) and not knows(not_done)
    text: Broom is not lying. It has only ever met the word Done, and never the crate.
    teach: [not_done]

  footsteps:
    at: "02:00"
    place: desk
    when: day <= 2 and not ran(wake_ishbel)
    text: Overhead a board creaks, as far as the top of the stairs. It waits there a while, and creaks back.

  flicker:
    at: "04:00"
    place: desk
    text:
      - when: day == 1
        text: The three green lights flicker without pause. Each flicker is a call, going by under the board like a fish under a bridge. They are all in the "log".
      - The rain stops. You hear how loud it was.
      - Across the water, the baker's light comes on. You raise the mug to it.
      - The moth is asleep on its ticket.

  worn_out:
    when: voice == 0
    text: Your attention is spent. You can still sign, but not flag or talk. There is tea in the waiting room.

  tea:
    place: hall
    voice: 3
    text: The machine gives you something hot and brown. A child who should be asleep asks whether you are in charge. You say that you are, and it wakes you up wonderfully.

  crate_left:
    at: "05:00"
    place: shed
    when: habit != obeys and not believes(broom, not_done)
    text: The forklift parks. "Done," says the speaker on the wall, four times. In the middle of the swept floor stands {awkward.next.next.title}.
    teach: [left_behind]
