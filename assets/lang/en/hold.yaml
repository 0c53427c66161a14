# A call that waits for the player, as lines. What stands in `backticks` is typed, and stays as it is.
call: "The call: {who} would {call}."
call.own: "The call: you would {call}."
needs_code: "this call is critical: approve it with the six digits from your authenticator, as `approve CODE`"
needs_word: "this call is critical: to sign it, type `approve {tool}`"
