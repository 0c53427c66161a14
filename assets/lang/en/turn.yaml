# The app, as a line is typed and played.
ghost: say it in your own words, or press enter to choose
ghost.read_on: press enter to read on
unsure: Not sure what you mean yet.
unsure.next: "Enter offers the nearest moves:"
free: "{move} · free"
small_talk: small talk changes nothing
backfire: "{outlook}; this may backfire"

# What Enter would do with a line that asks for a screen.
opens.quit: leave the game
opens.menu: open the game menu
opens.notes: open your notebook
opens.why: see what made each figure
opens.help: see the keys, moves and rules
opens.moves: choose from every move

# The footer, while the player waits.
doing.ready: Getting ready
doing.hear: Listening
doing.move: Working it out
doing.reload: Reloading
thinking: "{name} is thinking… {seconds} s"
thinking.model: "The model is thinking… {seconds} s"
key.stop: stop
key.skip: take the written line

line_problem: "“{line}”: {problem}."
not_played: "Not played: {reason}."
not_done: "Not done: {move}.\n{cause}"
not_reloaded.title: Not reloaded
not_reloaded: "The last good version is still being played.\n\n{cause}"

nearest.title: Did you mean
nearest.about: ↓ picks one. Or type it another way, or press ← to edit it.
nearest.chat: only small talk with {name}
nearest.none: none of these
nearest.barred: not now
nearest.details: You give the details next.

advisor.title: ADVISOR
advisor.before: Before you {move}
advisor.no: Hold back
advisor.yes: Go ahead
