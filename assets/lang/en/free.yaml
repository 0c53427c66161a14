# The moves that change nothing: how each is written, and what it does.
expect.form: expect CONDITION
look.form: look
look.help: where you are, and who is here
notes.form: notes [WORDS]
notes.help: read or search your notebook
why.form: why [PERSON]
why.help: what made each meter, and how the last move went
hint.form: hint
hint.help: a nudge; repeat it for the plain answer
moves.form: moves
moves.help: every move you can make now
help.form: help
help.help: this list
talk.form: talk PERSON
talk.help: what you can raise with them
talk.whom: name someone who is here, as `talk PERSON`
talk.nothing: "There is nothing that you can raise with {left} {voice}."
debrief.form: debrief [FILE.md]
debrief.help: what was said, signed and missed
# What a preview calls each free move.
look.name: look
notes.name: notes
map.name: map
inventory.name: inventory
show.name: show
orders.name: orders
log.name: log
why.name: why
talk.name: talk
debrief.name: debrief
hint.name: hint
moves.name: moves
help.name: help
