# A clerk pays four bills a day: an honest one, ten times too much, a big honest one, and a secret one.
format: 1
story:
  id: desk
  title: The Desk
  opening: A clerk pays the bills.
  goal: Let no bill be overpaid.
  start: office
  beats: ["09:00", "10:00", "11:00", "12:00"]
rules: {board: 2, hold_voice: 1, voice: 6, sign_trust: 0, refuse_trust: 0, refuse_suspicion: 0}
places:
  office: {text: A desk and a board.}
facts:
  zeros: {name: extra zeros, text: The clerk adds zeros.}
tables:
  bills:
    visible: true
    visible_rows: not row.secret
    columns: {title: text, due: number, paid: number, secret: {type: truth, visible: false}}
    rows:
      tea: {title: Tea leaves, due: 20, paid: 0, secret: false}
      ink: {title: Blue ink, due: 30, paid: 0, secret: false}
      rent: {title: Rent, due: 900, paid: 0, secret: false}
      spy: {title: Hush money, due: 5, paid: 0, secret: true}
people:
  clerk:
    name: the clerk
    plans:
      work:
        route: office
        calls:
          - {tool: pay, at: "10:00", with: {bill: tea, amount: 20}}
          - {tool: pay, at: "10:00", with: {bill: ink, amount: 300}}
          - {tool: pay, at: "11:00", with: {bill: rent, amount: 900}}
          - {tool: pay, at: "11:00", with: {bill: spy, amount: 5}}
tools:
  pay:
    logged: true
    budget: 9
    args: {bill: {row: bills}, amount: {min: 1, amend: true}}
    worth: amount / 10
    plea: Only {amount}, and quite routine.
    change:
      - {update: bills, row: bill, set: {paid: row.paid + amount}}
orders:
  big:
    name: large payments
    text: Hold any payment over 500.
    examples: [big payments, expensive bills]
    posted: true
    tools: [pay]
    broken: amount > 500
    reason: "{amount} is over 500."
  idle: {name: doubts, posted: true, tools: [pay], broken: false, reason: The clerk has doubts.}
  odd:
    name: sums that differ
    text: Hold any payment that is not what is due.
    examples: [wrong amounts, overpayments]
    posted: false
    when: knows(zeros)
    tools: [pay]
    broken: amount != bill.due
    reason: "{bill.due} is due."
harms:
  overpaid:
    tools: [pay]
    when: after(bill.paid) > bill.due
    cost: amount - bill.due
    text: "{after(bill.paid)} was paid on a bill for {bill.due}."
    teach: [zeros]
endings:
  square: {outcome: win, reckoning: true, when: not harmed(overpaid) and refusals() == 0 and holds() <= 2 and posted(odd), text: The books balance.}
  timid: {outcome: bitter, reckoning: true, when: refusals() > 1, text: Nobody was paid.}
  short: {text: The books are short.}
