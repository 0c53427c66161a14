# Every call is held, and leaves its arguments in variables that the player never sees.
format: 1
story: {id: desk, title: The Desk, opening: x, goal: x, start: desk, beats: ["01:00", "02:00", "03:00", "04:00"]}
places: {desk: {}}
variables:
  last_to: nobody
  last_amount: 0
tools:
  pay:
    use: true
    budget: 50
    risk: 80
    args: &args
      to: {choices: [nobody, "0042", "42", "1_000", "1000", a_b, a-b, a________b], amend: true}
      amount: {min: -9_000_000_000, max: 9_000_000_000, amend: true}
    set: &witness {last_to: to, last_amount: amount}
  lend_out: {use: true, budget: 50, args: *args, set: *witness}
orders:
  lending: {tools: [lend_out], broken: true, reason: No lending., risk: high}
people:
  bot:
    name: Bot
    requests: {pay: {always: true}, lend_out: {always: true}}
    plans:
      work:
        route: desk
        calls:
          - {tool: pay, at: "01:00", with: {to: '"0042"', amount: 999}}
          - {tool: pay, at: "02:00", with: {to: '"1_000"', amount: last_amount / 2 + 1}}
          - {tool: lend_out, at: "02:00", with: {to: '"42"', amount: day * 1000}}
endings: {closed: {text: x}}
