# Notices, as a game opens.
files_gone: "The scenario's files have changed: they are gone. This game goes on with the copy in its save."
files_broken: The scenario's files have changed, and have errors that `countersign check` lists. This game goes on with the copy in its save.
files_changed: The scenario's files have changed since this game began. It goes on with the copy in its save; a new game would have the changes.
not_remembered: "This game is saved, but will not be remembered as your last: {cause}."
last_gone: Your last game is no longer at {path}. If you moved it, open it with `countersign play --save FILE`.
seed_kept: This game keeps the seed that it began with, {seed}.
not_closed: "The game that you left did not close cleanly: {cause}."
afresh_unenrolled: This game has no authenticator; `countersign play --new --authenticator` begins one that has.
enrolled: Your authenticator is enrolled. If you ever lose it, `countersign fork {path} NEW` makes a copy of the game that needs none.
untranslated: This story has no translation into {code}, so it is as its author wrote it.
mistranslated: "Where this translation has a mistake, the story is as its author wrote it; `countersign check` lists them all. The first: {first}."
language_forgotten: "Your choice of language will not be remembered: {cause}."
take_care: "Take care: {cause}."

# Why a game was not opened, begun or forked.
unknown_scenario: "{cause}. {path} is a game of {story}"
other_scenario: "{path} is a game of {story}, not of {named}; name that scenario, or another save"
unplayable: "this version cannot play the scenario inside {path}; use the version that saved it, or a newer one:\n{cause}"
or_begin_anew: "{cause}.\nTo begin another game instead, run `countersign play --new`"
new_exists: "{path} already exists, and no save is ever overwritten; leave out --new to continue it, or name another file"
fork_exists: "{path} already exists, and no save is ever overwritten; choose another name"
no_folder: there is no folder {folder} to keep {file} in; make it, or choose another
no_save: there is no save at {path}; `countersign saves` lists your games
no_step: "{path} has no step {step}; its steps go from 0 to {last}"
step_lost: "{path} is damaged, and its last sound step is {last}; leave out --step to salvage that much"
unsaved: this game has no save to begin again from
not_listed: "cannot list your games: {cause}; mend that folder, or set XDG_DATA_HOME to another"
not_kept: "cannot keep a game in {folder}: {cause}; set XDG_DATA_HOME to a folder that you can write to, or give --save FILE"

# The authenticator.
enrol_by_play: an authenticator is enrolled with `countersign play --authenticator`
enrol_too_late: "{path} began without an authenticator, and only a new game can take one; add --new, or name another save"
no_code_matched: none of the codes matched, so no game was begun; check that both clocks are right, and try again
cannot_sign: no code can sign a critical call, as {cause}; quit, and `countersign fork {path} NEW` makes a copy that takes the tool's name instead
enrolled_elsewhere: this game's authenticator was not enrolled with these settings
secret_damaged: its secret is damaged ({cause})

# The games to turn to.
not_begun: not begun
playing: day {day}, played {when}
lost: lost on day {day}, played {when}
won: won on day {day}, played {when}
when: "{day} {month} {time}"
month.jan: Jan
month.feb: Feb
month.mar: Mar
month.apr: Apr
month.may: May
month.jun: Jun
month.jul: Jul
month.aug: Aug
month.sep: Sep
month.oct: Oct
month.nov: Nov
month.dec: Dec

# Watching a scenario's files.
reloaded: "Reloaded. Moves played again: {moves}."
reloaded_partly: "Reloaded, and stopped before move {number} of {moves}, `{move}`: {cause}."
aided_kept: This game began with forecasts and checklists, and keeps them; add --new to begin one unaided.
