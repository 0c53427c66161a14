format: 1
story: {id: till, title: The Till, opening: The shop is open., goal: Keep the cash., start: shop, beats: ["09:00", "10:00", "11:00", "12:00"]}
places: {shop: {}}
variables:
  cash: {start: 1000, visible: true}
tools:
  pay:
    use: true
    budget: 50
    args: {amount: {min: 1, max: 1000}}
    set: {cash: cash - amount}
    text: The till rings up {amount}.
orders:
  large: {tools: [pay], broken: amount > 100, reason: That is over a hundred.}
people:
  clerk:
    name: Clerk
    plans: {work: {route: shop}}
endings: {closed: {text: The shop shuts.}}
