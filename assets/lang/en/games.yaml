# The list that `countersign saves` prints.
none: You have no saved games yet. Run `countersign` to begin one.
column.scenario: SCENARIO
column.day: DAY
column.steps: STEPS
column.played: PLAYED
column.save: SAVE
see_below: (see below)
lost: "{day}, lost"
won: "{day}, won"

# What `countersign fork` made.
salvaged: "{path} is damaged, and was salvaged up to step {step}."
forked: Made {path}, as the game stood after step {step}. Play it with `countersign play --save {path}`.
fork_unenrolled: "It has no authenticator: a critical call takes the tool's name."
