# What a journal notes beside a step. It keeps the ids of these, so do not rename one.
followed: "advice followed: did not {move}"
ignored: advice ignored
verdict: "verdict on {tool}: {risk}, {score}"
default: "the default stood: {reason}"
silent: the model gave no answer
searched: called search_history
