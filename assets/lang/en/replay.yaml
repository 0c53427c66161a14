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
keys: ←→ step  [ ] day  0-9 go to  / find  ↑↓ scroll  Home End  s secrets  q quit
keys.number: Enter goes to step {number}, d to day {number}; Esc cancels
more: more ↓
too_small: "Too small: needs {width}×{height}"
heading.watched: "Author's game. {heading}"
secrets.plain: "Secrets:"
find.empty: give some words, a person, a tool, `hold` or a condition to find
find.unreadable: '{cause}; to find it as words, put it in "quotes"'
find.holds: Steps at which a call is held
find.person: Steps that involve {id}
find.tool: Steps with a call to {id}
find.words: Steps with the words "{words}"
find.condition: Steps at which {condition} comes to hold
find.at_dusk: It held at dusk, and no longer in the morning.
find.found: "{sought}: {count}"
find.more: "Not listed: {count}. With --json there are all."
find.hint: words, a person, a tool, hold, or a condition
find.busy: Searching step {step} of {last}; Esc stops
find.match: "{number} of {count}  n next  N previous  ·  {sought}"
find.line: "Found: {detail}"
