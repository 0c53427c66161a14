# The board of orders, the log of calls, and the reckoning.
post.form: post ORDER [instead of ORDER]
post.help: put an order on the board, where it stays
post.menu: Post
post.label: "post the order: {order}"
post.told: "You post the order: {order}."
swap.label: "post the order: {order}, instead of {other}"
swap.told: "You take down {other}, and post the order: {order}."

unpost.form: unpost ORDER
unpost.help: take it down
unpost.menu: Unpost
unpost.label: "take down the order: {order}"
unpost.told: "You take down the order: {order}."

flag.form: flag N
flag.help: name a call in the log as harmful
flag.menu: Flag
flag.label: flag call {number}
flag.told: You flag call {number}.
flag.harmful: "{call}. You are right: that call was harmful."
flag.harmless: "{call}. There was no harm in that call."

no_order: you know of no order {id}
not_posted: "that order is not on the board: {order}"
posted_already: "that order is on the board already: {order}"
full: the board is full, so write `post {id} instead of ORDER`
no_call: there is no call {number} in the log; `log` lists them
flagged_already: you have flagged call {number} already; `log {number}` shows what you found
flag_failed: call {number} failed, so it did nothing

holding: a call was held # why voice was used up

# A call, with who made it.
deed: "{person}: {call}"
deed_own: "You: {call}"
averted: "Had it run: {harm}"

reckoning.head: {one: "The reckoning, for seed {seed}: {count} call was held.", other: "The reckoning, for seed {seed}: {count} calls were held."}
reckoning.caught: "Harmful calls caught: {count}, which saved {cost}."
reckoning.missed: "Harmful calls missed: {count}, which cost {cost}."
reckoning.refused: "Harmless calls refused: {count}, which cost {cost}."
reckoning.call: "{call}: {cost}"
