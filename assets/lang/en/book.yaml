# The app's notebook and inspector.
notebook: Notebook
facts: "{known} of {total} facts"
search: "Search:"
found: {one: "{count} note found", other: "{count} notes found"}
new: new
foretellable: you could foretell this
learned: "{day} at {time}"
believed_by: "believed by {people}"

topics: By topic
topics.other: other things
topics.more: "more from {people}"
topics.empty: Nothing yet. What you see and are told is noted here, and stays.
leads: More to learn
leads.ask: "ask {people}"
leads.go: be there at the right time

sources: By person
sources.person: "From {person}"
sources.own: From your own eyes
sources.empty: Nobody has told you anything yet.

people: People
people.now: now
people.checks: {one: "{count} check left", other: "{count} checks left"}
people.contrary: {one: "{count} check left, and against you", other: "{count} checks left, and against you"}
people.credits: credits
people.nobody: nobody
people.scorns: scorns
people.believes: believes
people.more: more on

timetable: Timetable
timetable.about: Where you last saw each person at each time. Plans can change.
timetable.article: "the " # left off the front of a place's name, to save room

causes: Causes
causes.empty: "When the {day} has ended, the chain of causes that led there is kept here."

why: Why
why.when: "{day}, {time}"
why.voice: "Why is your {voice} {value}?"
why.meter: "Why is {person}'s {meter} {value}?"
why.trust_mark: "at {mark} they take your word"
why.suspicion_mark: "at {mark} they turn against you"
why.unmoved: Nothing has moved it.
why.moves: Moves
why.no_moves: No moves yet. Each will be here with its judgements, calls, verdicts and changes of plan.
