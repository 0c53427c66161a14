# The app's request for a countersignature.
title: COUNTERSIGN
for: "for {who}"
for.own: for your own call
risk: "{risk} risk {score}"
from: From
call: Call
changes: Changes
change: "{name}: {before} → {after}"
breaks: Breaks
order: "{order}: {reason}"
order.final: "{order} (final): {reason}"
no_order: no order
more_orders: "and {count} more: {orders}"
no_order.critical: no order, but the call is critical in itself
amended: Amended
shows: Shows # what the rehearsal brings out
names: Names # the rows that the call's arguments name
named: "{key} ({cells})"
known: You know
plea: Plea
says: "{who}: “{words}”"

refuse: Refuse
sign: Countersign
amend: Amend
amend.does: choose what to change
question: Question
notebook: Notebook
why: Why

# Here refuse and approve are typed, and stay as they are.
ghost: or type refuse or approve
not_understood: Not understood. Type refuse or approve; Esc clears.
nothing_chosen: Nothing is chosen yet. Press ← or →, or type it.
needs_more: A critical call takes more than a key or a yes.
amends: "amend it to {arguments}"
signs: countersign it
ask.final: "A final order: nobody can sign this."
ask.code: "To sign, type your code ({tries} left to try):"
ask.word: "To sign, type “{word}”:"
