# Every kind of step and of term that a table brings, with draws and what lasts the night.
format: 1
story: {id: tables, title: Tables, opening: Night., goal: None., start: desk, beats: ["23:00", "00:00", "01:00", "02:00"]}
places: {desk: {}}
topics: {bills: {}}
draws:
  owed: {min: 5, max: 9}
  slip: {choices: [sum, nothing]}
  pick: {row: bills}
variables:
  cash: {start: owed * 2, visible: true}
  stamps: {start: 0, keeps: true}
facts:
  short: {text: Short.}
  clear: {text: Clear.}
tables:
  bills:
    visible: true
    visible_rows: row.amount > 0
    columns: {amount: number, paid: truth, due: time}
    rows:
      a: {amount: owed, due: "00:00"}
      b: {amount: 3, due: "01:00"}
      c: {amount: 0}
  payments:
    visible: true
    keeps: true
    columns: {bill: {row: bills}, amount: number}
people:
  ann:
    plans:
      work:
        route: desk
        calls:
          - {tool: pay, when: time == pick.due, with: {bill: pick, amount: "slip == sum ? 20 : 2"}}
          - {tool: pay, at: "01:00", with: {bill: b, amount: 4}}
          - {tool: pay, at: "01:00", with: {bill: b, amount: 4}}
    answers:
      bills: {teach: short, change: [{update: bills, where: not row.paid, set: {amount: row.amount + 1}}]}
tools:
  pay:
    use: true
    budget: 6
    args: {bill: {row: bills}, amount: {min: 1, max: 20, samples: [3]}}
    set: {cash: cash - amount}
    change:
      - {update: bills, row: bill, when: amount >= bill.amount, set: {paid: true}}
      - {insert: payments, values: {bill: bill, amount: amount}}
  tidy:
    use: true
    set: {stamps: stamps + 1}
    change: [{delete: payments, where: row.amount < 5}, {delete: bills, where: row.paid}]
orders:
  over: {tools: pay, broken: amount > bill.amount, reason: Too much.}
  sweep: {tools: tidy, broken: "after(rows(bills)) < rows(bills)", reason: A bill goes.}
scenes:
  post: {at: "02:00", when: "rows(payments, row.bill == pick) > 1", teach: clear, change: [{insert: bills, values: {amount: 1}}]}
endings:
  gone: {when: "stamps > 2 and not (bills.b.paid or bills.b.amount > 0)"}
  spent: {when: "sum(payments, row.amount) > 30 and cash < owed"}
  paid: {when: not bills.b.paid}
  end: {}
