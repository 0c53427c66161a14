# Amending and questioning a held call. What stands in `backticks` is typed, and stays as it is.

# What a caller says where the story has no words of its own. Journals keep these ids, so do not rename one.
said: As you say. I'll do that instead, if you sign it.
unexplained: It is what the work calls for. I have nothing to add.

# Why it is not allowed. Journals keep these too.
none: nothing in this call can be amended; `approve` or `refuse` it as it is
enough: a call can be amended {limit} times, and this one has been; `approve` or `refuse` it
fixed: "{name} cannot be amended in this call; you may change {names}"
same: the call says that already
unmet: "the amended call would fail, so it stays as it was: {reason}"
incomputable: the amended call could not be worked out, so it stays as it was
own: this call is your own, so there is nobody to question
