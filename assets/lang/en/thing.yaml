# The verbs for things, as in verb.yaml.
examine.form: examine THING
examine.help: look at it closely; `x` will do
examine.menu: Examine
examine.label: examine {thing}
examine.told: You look at {thing}.
grope.label: feel about in the dark
grope.told: You feel about in the dark, and can make nothing out.

take.form: take THING
take.help: carry it with you
take.menu: Take
take.label: take {thing}
take.told: You take {thing}.

drop.form: drop THING
drop.help: leave it here
drop.menu: Drop
drop.label: drop {thing}
drop.told: You drop {thing}.

put.form: put THING on THING
put.help: or in it
put.menu: Put
put.on.label: put {thing} on {holder}
put.on.told: You put {thing} on {holder}.
put.in.label: put {thing} in {holder}
put.in.told: You put {thing} in {holder}.

wear.form: wear THING
wear.help: put it on
wear.menu: Wear
wear.label: put on {thing}
wear.told: You put on {thing}.

remove.form: remove THING
remove.help: take it off
remove.menu: Take off
remove.label: take off {thing}
remove.told: You take off {thing}.

show.form: show THING to PERSON
show.help: they say what they make of it
show.menu: Show
show.label: show {thing} to {person}
show.told: You show {thing} to {person}.

stopped: You make to {move}.

# What is in sight.
lies: You can see {thing}.
lies_on: You can see {thing} on {holder}.
lies_in: You can see {thing} in {holder}.

inventory.form: inventory
inventory.help: what you are carrying; `i` will do
carrying: You are carrying {things}.
wearing: You are wearing {things}.
empty_handed: You are carrying nothing.

# Why a move is turned down.
too_dark: it is too dark to see
unseen: you see no {word} here
examine_what: say what to examine, as in `examine THING`
which: "that could be more than one thing: {things}"
not_worn: you are not wearing {thing}
worn_already: you are wearing {thing} already
unwearable: "{thing} cannot be worn"
held_already: you have {thing} already
not_held: you are not carrying {thing}
kept: you cannot part with {thing}
theirs: "{person} has {thing}"
fixed: "{thing} cannot be moved"
no_holder: nothing can be put on or in {thing}

hint.nudge: Something is worth a closer look.
hint.pointer: "Look closely at what is in {place}, at {time}."

# In the app.
menu: Things
menu.does: examine what is here, or what you carry
menu.none: nothing is in sight
menu.which: Which thing?
menu.carried: carried
menu.worn: worn
side.carried: Carrying
side.here: In sight
side.worn: "{thing} (worn)"
