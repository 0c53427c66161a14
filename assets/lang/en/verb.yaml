# For each verb: its form as it is typed, its line in the help and its entry in a menu.
# A label names a move that could be made, and `told` says that it was.
go.form: go PLACE
go.help: go there; takes a beat
go.menu: Go
go.label: go to {place}
go.told: You go to {place}.

wait.form: wait [until TIME]
wait.help: stay and watch; stops for a held call
wait.menu: Wait
wait.label: wait
wait.told: You wait.
wait.until.label: wait until {time}
wait.until.told: You wait until {time}.

ask.form: ask PERSON about TOPIC
ask.help: they tell what they are willing to
ask.menu: Ask
ask.label: ask {person} about {topic}
ask.told: You ask {person} about {topic}.

tell.form: tell PERSON FACT [citing PERSON|loop]
tell.help: they believe it or doubt it
tell.menu: Tell
tell.label: "tell {person}: {fact}"
tell.told: "You tell {person}: {fact}."
tell.loop.label: "tell {person}: {fact}, citing the loop"
tell.loop.told: "You tell {person}: {fact}, citing the loop."
tell.citing.label: "tell {person}: {fact}, citing {source}"
tell.citing.told: "You tell {person}: {fact}, citing {source}."

request.form: request PERSON TOOL [arg=value…]
request.help: they do it, or say why not
request.menu: Request
request.label: ask {person} to {call}
request.told: You ask {person} to {call}.

say.form: say PERSON TEXT
say.help: your own words, heard as one of those moves
say.menu: Say
say.label: chat with {person}
say.told: You chat with {person}.

use.form: use TOOL [arg=value…]
use.help: do something yourself
use.menu: Use
use.label: "{call}"
use.told: You set out to {call}. # it may yet fail or be held

approve.form: approve [WORD]
approve.help: countersign the call that waits
approve.menu: Approve
approve.label: approve
approve.word.label: approve {word}

refuse.form: refuse
refuse.help: refuse it
refuse.menu: Refuse
refuse.label: refuse

amend.form: amend arg=value…
amend.help: change the call that waits; it is shown again before you sign
amend.menu: Amend
amend.call.label: amend the call to {call}
amend.label: amend the call ({arguments})

question.form: question [TEXT]
question.help: ask its caller why
question.menu: Question
question.label: ask why
question.told: You ask why.
question.words.told: "You ask: “{words}”"

sleep.form: sleep
sleep.help: skip to the end, refusing any call that needs you
sleep.menu: Sleep
sleep.label: sleep
sleep.told: You sleep.

again.form: again [day N] [until TIME]
again.help: relive an earlier day's moves
again.menu: Again
again.label: again
again.until.label: again until {time}
again.day.label: again day {day}
again.day.until.label: again day {day} until {time}

# A tool's name with its arguments, and one of those.
call: "{tool} ({arguments})"
argument: "{name} {value}"

undo.form: undo
undo.help: take back a move that taught you nothing
undo.menu: Undo
undo.label: take back your last move
