format: 1
story: {id: till, title: The <i>Till</i>, opening: "The shop is open. <script>alert(1)</script> \e[31m", goal: Keep the cash., start: shop, beats: ["09:00", "10:00", "11:00", "12:00"]}
places: {shop: {}}
draws:
  float: {min: 100000, max: 900000}
variables:
  cash: {start: float, visible: true}
tables:
  bills:
    visible: true
    columns: {title: text, owed: number}
    rows:
      b1: {title: "<script>alert(2)</script>", owed: 500}
      b2: {title: Coal, owed: 20}
      b3: {title: Tea, owed: 20}
      b4: {title: Soap, owed: 20}
      b5: {title: Wax, owed: 20}
      b6: {title: Twine, owed: 20}
      b7: {title: Ink, owed: 20}
      b8: {title: Matches, owed: 20}
tools:
  pay:
    use: true
    budget: 50
    args: {amount: {min: 1, max: 1000, amend: true}}
    set: {cash: cash - amount}
    change: [{update: bills, row: bills.b1, set: {owed: row.owed - amount}}]
    text: The till rings up {amount}.
  burn:
    use: true
    change: [{delete: bills, where: row.owed > 0}]
orders:
  large: {tools: [pay], broken: amount > 100, reason: That is over a hundred.}
  books: {tools: [burn], broken: "true", risk: critical, reason: The books are kept.}
people:
  clerk:
    name: Clerk
    reads: [bills]
    plans: {work: {route: shop, calls: [{tool: pay, at: "12:00", task: Pay what is due., with: {amount: 50}}]}}
endings: {closed: {text: The shop shuts.}}
