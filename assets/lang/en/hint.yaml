# A hint names only people, places and times, and never what is to be found. {day} is the story's word for a day.
won: The game is won, and there is nothing left to do.
lost: The game is lost, and there is nothing left to do.
cut_short: The search for a hint was cut short; ask again.
with_prospect: "{prospect} {advice}"
more: Ask for another hint to hear more.
more.move: Ask for another hint to be told the move.
move: "Try: {move}"
code: "Sign this call. It needs the six digits from your authenticator: type `approve` and then the code."

# What is left of the day.
prospect.win: This {day} can still be won.
prospect.learn: This {day} has more to teach you.
prospect.nearer: This {day} can still bring you nearer to a win.
prospect.tomorrow: Your best chance is the next {day}.

# The first hint.
nudge.ask: Someone has an answer, if you have the question.
nudge.tell: Someone should hear what is in your notebook.
nudge.request: Someone is waiting to be asked to act.
nudge.speak: Someone should hear from you.
nudge.act: There is something that you can do yourself.
nudge.hold: Think what each answer to this call would set going.
nudge.flag: Something went by that should not have.
nudge.board: Think which calls you need to see.
nudge.end: You have done what there was to do.
nudge.watch: There is something to be seen, if you are there to see it.
nudge.go: Think where you should be next.

# The second.
pointer.ask: Put a question to {person}, at {place} at {time}.
pointer.tell: Tell {person} something that you know, at {place} at {time}.
pointer.request: Ask {person} to do something, at {place} at {time}.
pointer.speak: Speak to {person}, at {place} at {time}.
pointer.act: Act for yourself, at {place} at {time}.
pointer.approve: This time, the way on is to sign.
pointer.refuse: This time, the way on is not to sign.
pointer.amend: This call can be put right before you sign it.
pointer.question: Ask the caller why, before you answer.
pointer.flag: Read the log, and flag a call that did harm, or would have.
pointer.post: Post an order that is not on the board, at {time}.
pointer.unpost: Take an order off the board, at {time}.
pointer.end: Let the {day} run to its end.
pointer.go: Be at {place} at {time}.
