# The app's help. What stands in `backticks` is typed, and stays as it is.
title: Help
rules: How to play
keys: Keys
moves: Moves
marks: Marks

time: Time
time.rule: Going somewhere or waiting moves the clock. People follow their plans whether you watch or not.
speech: Speech
speech.rule: "To ask, tell or request takes no time, but costs one {voice}. It comes back each {day}."
belief: Belief
belief.rule: "People change their plans when they believe something new. Your word is worth their {trust} less their {suspicion}. A hard fact also needs evidence that they already believe."
citing: Citing
citing.rule: Cite someone they credit and they will check, while they have a check left. Confirmed, it counts for much; denied, it costs you.
foretelling: Foretelling
foretelling.rule: "Tell someone what is about to happen. When it does, their {trust} leaps."
signing: Signing
signing.rule: "A call that breaks a standing order waits for you. Signing earns {trust}; refusing sends them another way, which may be worth watching."
afterwards: Afterwards
afterwards.rule: Your notebook stays, and a little of how people felt. The blanks in the chain of causes say where and when to look next.

key.type: say it in your own words; the line below shows the move and its cost first
key.enter: on an empty line, choose a move from menus; ← goes back a step
key.tab: complete the line
key.up: earlier lines that you typed
key.scroll: scroll the scene, as the mouse wheel does
key.notebook: the notebook; or type `notes`
key.tables: the tables, if the story has any; or type `show`
key.why: why each figure is what it is; or type `why`
key.help: this help
key.esc: clear the line, close what is open, or stop waiting for a model
key.menu: "the game menu: scenarios, starting afresh, the language, a model; or type `menu`"
key.quit: quit; every move that you have seen is saved

mark.note: a fact for your notebook; nothing else counts as a clue
mark.new: prose that you have not read before; the rest is dimmed
mark.more: there is more to learn this way, at some time or on some condition
mark.meter: where a meter begins to matter
mark.figure: a figure changed, and why
mark.call: someone did something
mark.rows: before a row, that a call adds, changes or deletes it
mark.cell: in a row, a cell before and after the call
mark.notable: before a row, that the summary above counts it apart
