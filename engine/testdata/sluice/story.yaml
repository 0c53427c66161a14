format: 1
story: {id: sluice, title: The Sluice, opening: The pond is full., goal: Let the water out., start: weir, beats: ["06:00"]}
places: {weir: {}}
variables:
  level: {start: 90, name: the pond, visible: true}
tools:
  drain:
    use: true
    args: {inches: {min: 1, max: 90}}
    set: {level: level - inches}
orders:
  fish:
    tools: [drain]
    broken: after(level) < 20
    reason: "{after(level)} inches is too shallow for the carp"
endings:
  drained: {outcome: win, early: true, when: level < 90}
  full: {}
