# The app's scene. {day}, {night}, {voice}, {trust} and {suspicion} are the scenario's own words for those.
too_small: "The window is too small: {width}×{height}. The game needs {least_width}×{least_height}, or `countersign play --plain`."
day: "{day} {number}"
seed: "seed {seed}"
goal: Goal
quoted: "“{words}”"
begins:
  one: "Your notebook (ctrl+n) begins with {count} fact."
  other: "Your notebook (ctrl+n) begins with {count} facts."
earlier: ↑ earlier
lines_above: {one: "↑ {count} line", other: "↑ {count} lines"}
lines_below: {one: "↓ {count} more line", other: "↓ {count} more lines"}
day_over: "The {day} is over."
waits: "{who} needs your countersignature."
waits.own: Your own call needs your countersignature.
kept: "Kept for later: {line}"
hurried: "Not played yet: read the move above, then press enter."
not_reloaded: not reloaded

alone: Nobody else is here.
away: Away
checks: {one: "{count} check", other: "{count} checks"}
no_check: no check left
contrary: contrary
