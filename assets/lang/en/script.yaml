# What is wrong with a typed line.
too_long: the line is over the limit of 64 KiB
too_spoken: that is {count} characters, and a spoken line has a limit of {limit}
unknown: "{verb} is not a move; `help` lists the moves, and free text needs `say PERSON`"
misused: write it as `{form}`
