# The viewer of a saved game.
heading: "Step {step} of {last}, day {day}: {move}"
opening: the opening
typed: "Typed: {line}"
hash: "hash: {hash}"
inspector: Inspector
inspector.plain: "Inspector:"
meters: Meters after this step
meter: "{person}'s {meter}: {value}"
own_meter: "Your {meter}: {value}"
secrets: Secrets
keys: ←→ step  [ ] day  0-9 go to  ↑↓ scroll  Home End  s secrets  q quit
keys.number: Enter goes to step {number}, d to day {number}; Esc cancels
more: more ↓
too_small: "Too small: needs {width}×{height}"
