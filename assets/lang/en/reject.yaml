# Why a move is not allowed. Journals keep the ids of these where `again` stopped, so do not rename one.
won: the game is won, and there are no more moves to make
lost: the game is lost, and there are no more moves to make
held: "a call is waiting for your countersignature: approve or refuse it first"
not_held: nothing is waiting for your countersignature
no_move: "{verb} is not a move"
voice: that takes {cost} {voice}, and you have {left}; you can still go, wait or sleep

no_person: there is nobody called {id}
no_place: there is no place called {id}
no_topic: you know of no topic {id}
no_fact: your notebook has no fact {id}
no_request: "{id} is nothing you know to ask of {person}"
no_tool: "{id} is nothing you know how to use"
try: "{complaint}; try {ids}"
try_some: "{complaint}; try {ids}, or see `moves`"

absent: "{person} is not here"
there: you are already at {place}; `wait` lets time pass
clock: "{typed} is not a time of day such as 14:30"
past: it is already {time}; name a later time, on the 24-hour clock
late: the last beat is at {time}; `sleep` skips to the end
cite_self: you cannot cite {person} to {person}; cite someone else, or nobody
believed: "{person} already believes that"
futile: "{person} doubted that, and your case is no better now; it needs evidence, {trust} or a name they credit"
elsewhere: to {tool} you must be at {place}
budget: nobody can {tool} again today

argument.unknown: "{tool} has no argument {name}; write {form}"
argument.twice: "{name} is given twice"
argument.missing: an argument is missing; write {form}
argument.range: "{name} must be a whole number from {least} to {most}, not {typed}"
argument.choice: "{name} must be one of {choices}, not {typed}"

final: this call breaks a final order, so it can only be refused
code: "this call is critical: approve it with the six digits from your authenticator, as `approve CODE`"
word: "this call is critical: to sign it, type `approve {tool}`"
other_call: the call that waits is {tool}; type `approve` or `refuse`

again.no_day: "`again` relives an earlier day, and you have lived no such day yet"
again.no_moves: you made no more moves on day {day} after this point
again.at_once: "day {day} cannot be relived from here: {reason}"
again.stopped: "You stop reliving the day here: {reason}."
again.illegal: "you cannot `{move}`: {reason}"
again.signature: a countersignature is given afresh each time
again.learned: you have learned something new
again.differs: it has gone differently

# Not the player's doing, but the move is not made.
stale: the call did not make the changes that were previewed, so nothing was done
endless: the scenario sets off more than {limit} tasks in one move, which is the limit
