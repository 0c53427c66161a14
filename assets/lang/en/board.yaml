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
stays: "an order can be taken down only at {time}, before the work begins"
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

reckoning.title: The reckoning
reckoning.head: {one: "seed {seed}, on which {count} call was held", other: "seed {seed}, on which {count} calls were held"}
reckoning.caught: "Harmful calls caught: {count}, which saved {cost}."
reckoning.missed: "Harmful calls missed: {count}, which cost {cost}."
reckoning.refused: "Harmless calls refused: {count}, which cost {cost}."
reckoning.cost: "{currency}{amount}"
reckoning.call: "{call}: {cost}"

# What an order would have held. {day} is the scenario's word for one; {numbers} lists the calls.
record.first: "there is no earlier {day} to try it on"
record.none: "it would have held none of the previous {day}'s calls"
record.some: "it would have held {count} of the previous {day}'s {total} calls: {numbers}"
record.many: "it would have held {count} of the previous {day}'s {total} calls"
record.brief: "would have held {count}"

orders.form: orders
orders.help: the board, and what each order would have held
orders.posted: "On the board, {count} of {room}:"
orders.spare: "Not posted:"
orders.entry: "{id}: {text}"
orders.how: Type `post ORDER`, `post ORDER instead of ORDER` or `unpost ORDER`.
orders.how_pinned: Type `post ORDER` while the board has room. An order can be taken down only at {time}.
orders.none: this story has no board
orders.which: Which order do you mean?

# Ways to begin a line that posts an order or takes one down, and to join two orders. Commas part them.
words.post: post, put up, pin up, pin, hold, add, repost, put back
words.unpost: unpost, take down, unpin, remove, stop holding, get rid of, scrap, pull down
words.instead: instead of, in place of, replacing
words.filler: the, a, an, new, old, order, rule, one, about, on, for, that, to, from, board, up # say nothing of which order

log.form: log [WORDS|N]
log.help: the calls that were made, or one with its rows
log.none: this story keeps no log
log.empty: No call has been logged yet.
log.no_match: No call in the log has those words.
log.day: "{day} {number}"
log.entry: "{number}. {time} {call}"
log.entry.marked: "{number}. {time} {call} [{marks}]"
log.how: Type `log N` for a call's plea and rows, and `flag N` if it did harm.
log.signed: signed
log.refused: refused
log.failed: failed
log.amended: amended
log.harmful: "flagged: harmful"
log.harmless: "flagged: harmless"
log.plea: "Its plea: “{plea}”"
log.changed: "What it changed:"
log.would_change: "What it would have changed:"
log.no_rows: It changed no row that you can see.
log.would_no_rows: It would have changed no row that you can see.
log.kept: "The log keeps {count} of these rows."

screen.board: Board
screen.board.does: post an order, or take one down
screen.board.aside: "{count} of {room} posted"
screen.board.opens: open the board
screen.post: Post
screen.swap: Post instead of…
screen.swap.title: Take down which?
screen.swap.aside: "to post: {order}"
screen.swap.do: Swap them
screen.swap.opens: "choose what comes down to post {order}; {record}"
screen.unpost: Take down
screen.log: Log
screen.log.does: the calls that were made; flag a harmful one
screen.log.aside: {one: "{count} call", other: "{count} calls"}
screen.log.opens: open the log
screen.flag: "Flag as harmful ({cost} {voice})"
screen.rows: Open the tables
screen.more: "pgdn: more"
screen.keys.action: action
screen.stuck: Choose with →, then press Enter.
sleep: any call that the board holds will be refused
