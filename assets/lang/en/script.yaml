# What is wrong with a typed line.
too_long: the line is over the limit of 64 KiB
too_spoken: that is {count} characters, and a spoken line has a limit of {limit}
carriage_return: the line holds a bare carriage return; save the script with LF or CRLF line ends
unknown: "{verb} is not a move; `help` lists the moves, and free text needs `say PERSON`"
misused: write it as `{form}`

# The moves that change nothing.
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
