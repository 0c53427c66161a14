form: deduce FACT FACT…
help: draw a conclusion from notes that belong together
menu: Deduce
label: put together {facts}
told: "You put together: {facts}."

wrong:
  one: Nothing follows from just those. You have {count} try left for the {day}.
  other: Nothing follows from just those. You have {count} tries left for the {day}.
wrong_last: Nothing follows from just those, and you can think no more until the next {day}.

how_many: a conclusion is drawn from {fewest} to {most} different notes
no_note: "none of your notes is called {word}; name them as `notes` does, with + between"
known: "you have that conclusion already: {fact}"
spent: you can think no more until the next {day}
how: Name {fewest} to {most} of these by the word before the colon, as in `deduce FACT + FACT`.
invite: Some notes belong together, and nobody will tell you which. `deduce FACT FACT…` draws a conclusion from 2 to 4 of them.

hint.nudge: Some of your notes belong together.
hint.pointer: "Think about what goes with this note: {fact}."

# In the app.
menu.does: pick notes that belong together
menu.few: you need at least two notes
menu.first: "Notebook: pick a note"
menu.next:
  one: "Notebook: what goes with that?"
  other: "Notebook: {count} picked"
menu.picked: "Picked: {facts}"
menu.draw: Draw a conclusion from these
menu.tries:
  one: "{count} wrong try left"
  other: "{count} wrong tries left"
keys.mark: mark
keys.draw: deduce
