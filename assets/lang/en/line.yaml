# What the player reads as the day goes on. {day}, {trust} and the like are a scenario's own words for those things.
day: "{day} {number}"
spoken: "You, to {person}: “{words}”"
here: "{person} is here."
here_about: "{person}, {about}, is here."
arrives: "{person} arrives."
leaves: "{person} leaves."
leaves_for: "{person} leaves for {place}."
meter: "{meter} {change} → {value} · {why}"
change: "{name}: {before} → {after}"
changed: "{name}: {change}" # from a journal that kept the words
fault: The scenario's arithmetic overflows or divides by zero at {place}, so nothing was set.

confirmed: "{person} checked with {source}: confirmed."
denied: "{person} checked with {source}: denied."
replans: "{person} changes plans."
trusts: "{person} trusts you now."
contrary: "{person} has turned against you for the {day}."
believes: "{person} now believes: {fact}."
doubts_denied: "{person} doubts it, since it was denied."
doubts: "{person} doubts it: your word is worth {worth}, and you are {short} short."
evidence.counted: "Evidence: {fact} (counted)"
evidence.private: "Evidence: something that {person} knows (counted)"
evidence.unfound: "Evidence: {blank} (not found yet)"
evidence.wanted: "Evidence: {fact} (would help, if {person} believed it)"

ran: "{person}: {call} · done"
ran_own: "You: {call} · done"
failed: "{person}: {call} · failed"
failed_own: "You: {call} · failed"
held: "Held for your countersignature: {person} would {tool}. Risk: {risk} ({score})."
held_own: "Held for your countersignature: you would {tool}. Risk: {risk} ({score})."
approved: You countersign for {person} to {tool}.
approved_own: You countersign your own call to {tool}.
amended: You amend the call to {call}, and tell {person}.
amended_own: You amend your own call to {call}.
refused: You refuse to sign for {person} to {tool}.
refused_own: You refuse to sign your own call to {tool}.
unanswered: Nobody signs for {person} to {tool}.
unanswered_unseen: Your signature is wanted after you have gone. Nobody signs for {person} to {tool}.
unanswered_own: Nobody signs your own call to {tool}.
wrong_code: That code is wrong, or has been used. You have not signed for {person} to {tool}.
wrong_code_own: That code is wrong, or has been used. You have not signed your own call to {tool}.
locked_out: "Five wrong codes: that is a refusal to sign for {person} to {tool}."
locked_out_own: "Five wrong codes: that is a refusal to sign your own call to {tool}."

when_where: "{time}, {place}"
unfound: "{blank} (something you have not found out)"
repair: "{name}: {done} of {parts}"
done: done
to_do: to do

# A line as plain text.
plain.speech: "{person}: “{words}”"
plain.note: "Noted: {fact}"
plain.place: "{time} · {place}"
plain.labelled: "{label}: {text}"
