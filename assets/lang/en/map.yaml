# A {way} is an exit's word, such as north.
go.label: go {way}
go.told: You go {way}.
no_way: "you cannot go that way; the ways out are: {ways}"
ways: "Ways out: {ways}."
way: "{way} to {place}"

form: map
help: the places that you know, and who you have seen there at this hour
title: Map
opens: open the map
side: Ways out
menu.does: where you have been, and who was there
here: "{place} (you are here)"
unexplored: unexplored
present: "Here now: {people}"
seen: "Seen here at {time}: {people}"
somewhere_new: a place where you have not yet been
