# What every front end says as a turn is played.

# A group in a list of moves. The verb is the word that is typed.
group.person: "{verb} {person}"
group.rest: the rest
