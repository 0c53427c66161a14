# What every front end says as a turn is played.
advisor: Advisor
held_back: You think better of it.
voice_spent: You have no {voice} left, so you cannot ask, tell or request. You can still go, wait, sleep and answer a held call.
heard_as: "Heard as: {move}"
dropped: Not done. It cost nothing.
not_understood: that was not understood, and cost nothing
unsure: That was not understood, and cost nothing. Type a number for one of these, or put it another way.
did_you_mean: "Did you mean: {move}"
move_problem: "{move}: {problem}"
not_reloaded: "Not reloaded. The last good version is still being played.\n{cause}"

# A move before it is made.
forecast: "{move} ({cost})."
forecast.outlook: "{move} ({cost}; {outlook})."
forecast.barred: "{move} ({problem})."

# A group in a list of moves. The verb is the word that is typed.
group: "{moves} ({count} to choose from)."
group.person: "{verb} {person}"
group.rest: the rest

# How `run` reports a line.
rejected: "Rejected: {reason}"
