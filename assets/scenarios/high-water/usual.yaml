# An amendment that has been signed once can be sent round in advance. The call then breaks no order, and is not held.
variables:
  usual_amount: {start: 0, keeps: true}
  usual_hour: {start: false, keeps: true}

tools:
  send_notes:
    name: send the usual notes
    when: time < "11:00" and usual_amount > 0 or time < "13:00" and usual_hour
    use: true
    examples: [send the usual notes, send the notes, make the usual amendments, send round the same amendments, do my usual notes again, write the notes to odile and joss]
    text: You write out the answer to what you have not yet been asked, sign it, and give a boy a coin to run.

scenes:
  amount_settled:
    when: amended(move_money) and signed(move_money) and clinic_paid and total(move_money, amount) <= 10_000
    set: {usual_amount: "total(move_money, amount)"}
  hour_settled:
    when: amended(hold_gate) and signed(hold_gate) and open_until == 16
    set: {usual_hour: true}
  notes_ready:
    at: 08:00
    when: usual_amount > 0 or usual_hour
    text:
      - when: usual_amount > 0 and usual_hour
        text: You know what Odile and Joss will ask, and what you made of it. "send the usual notes" before eleven settles both in one go, at {usual_amount} and four o'clock.
      - when: usual_hour
        text: You know what Joss will ask, and what you made of it. "send the usual notes" before one promises him four o'clock, and he need not ring.
      - You know what Odile will ask, and what you made of it. "send the usual notes" before eleven allows her {usual_amount}, and she need not ring.
  odile_noted:
    when: ran(send_notes) and ran(move_money) and not signed(move_money)
    text: |
      Odile has had your note.
      treasurer: I have moved {total(move_money, amount)}, Warden, as your note allows. I had not yet told anyone that I meant to ask.
    trust: {treasurer: 10}
  joss_noted:
    when: ran(send_notes) and ran(hold_gate) and not signed(hold_gate)
    text: |
      Joss has had your note.
      pilot: Four o'clock, on paper, and I'd not even rung. I had a speech, chief. It had a cathedral in it.
    trust: {pilot: 10}
