# A call that waits for the player, as lines. What stands in `backticks` is typed, and stays as it is.
call: "The call: {who} would {call}."
call.own: "The call: you would {call}."
needs_code: "this call is critical: approve it with the six digits from your authenticator, as `approve CODE`"
needs_word: "this call is critical: to sign it, type `approve {tool}`"
waiting: "Waiting for your countersignature: {who} would {call}. Risk: {risk} ({score})."
waiting.own: "Waiting for your countersignature: you would {call}. Risk: {risk} ({score})."
risk.low: low
risk.high: high
risk.critical: critical
breaks: "Breaks {order}: {reason}"
change: "If you sign, {name}: {before} → {after}"
changed: the call has changed since it was shown, so read it again
spell_out: "To sign, type: {move}"
type: "Type `refuse` or `approve`."
type.word: "Type `refuse`, or `approve {tool}`."
type.code: "Type `refuse`, or `approve CODE` with the code from your authenticator."
type.final: "That order is final, so you can only `refuse`."
