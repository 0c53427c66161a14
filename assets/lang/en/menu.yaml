# The app's menus. {day}, {night} and {voice} are the scenario's own words for those.
filter: type to filter
place: "{at} of {total}"
no_match: Nothing matches.
pick: Press ↓ to pick one.

moves: Move
nobody_here: nobody is here
no_voice: "no {voice} left"
barred: nothing just now; see why
none: nothing just now
whom: "{verb} whom"
ask.does: find out what someone knows
ask.none: nothing to ask about
ask.topics: "Ask {person} about"
ask.nothing_new: nothing new
ask.nothing_yet: nothing new until something changes
tell.does: make someone believe a fact
tell.none: nothing new to tell
tell.facts: "Tell {person}"
tell.ways: "Tell {person}: {fact}"
tell.doubted: doubted already
tell.foretell: "foretell it: {outlook}"
tell.own_word: on your own word
tell.citing: "citing {person}"
tell.citing_loop: citing the loop
request.does: have someone do something
request.none: nothing to request here
request.tools: "Ask {person} to"
use.does: do something yourself
use.none: nothing to use here
argument: "{call}: {name}"
argument.number: or type a number
rows: "type to search {table}"
amend: "Amend {name} from {value}"
amend.range: "Any whole number from {least} to {most}."
amend.number: type a number
go.does: somewhere else
go.none: nowhere else to go
go.places: Go to
go.seen: "you have seen {people} there at {time}"
wait.does: stay here and watch
until: Wait until
until.does: a later time
until.none: "the {day} is nearly over"
until.time: "until {time}"
again.does: "relive an earlier {day}"
again.none: "no earlier {day} to relive"
again.days: Relive
again.day: "Relive {when}"
again.differs: until something differs
sleep.does: "skip to the {night}"
notebook.does: all that you have learned
why.does: what made each figure
hint: Hint
hint.does: a nudge; repeat it for the plain answer
look: Look
look.does: where you are, and who is here
help.does: keys, moves and rules

game: Game
game.does: another scenario, a model, or quit
back: Back
quit: Quit
quit.saved: your game is saved
quit.unsaved: nothing is saved while watching files
games: Change scenario
games.does: or take up another game
games.title: Play
games.busy: Looking
games.failed: No games listed
open.busy: Opening
open.failed: Not opened
afresh: Start afresh
afresh.does: with an empty notebook
afresh.title: "Start {title} afresh"
afresh.no: No, keep playing
afresh.yes: Yes, from the beginning
afresh.kept: this game is kept, under Change scenario
model: Choose a model
model.now: "now {model}"
model.about: A language model can play the people. This asks Ollama which it has; the game is complete without one.
model.busy: Asking Ollama
model.title: Model
model.none: none
model.in_use: in use
model.empty: "Ollama has no models yet. Get one with `ollama pull {model}`."
model.choosing: Choosing
model.forgotten: Chosen, but not remembered
model.chosen: "The people are now played by {model}."
model.chosen.none: The people are now played by their written lines.
undo.does: your last move
talk.title: What will you raise with {person}?
debrief: Debrief
debrief.does: what was said, signed and missed
afresh.unaided: Yes, unaided
afresh.unaided.does: no forecasts, checklists or conclusions drawn for you
afresh.aided: Yes, with forecasts and checklists
language: Language
language.locale: Follow the locale
