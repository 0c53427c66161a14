# The embedding model that helps to hear free text (--hear-model).
outage: "Free text is heard without the hearing model for now: {cause}."
learning: "Embedding examples {bar} {done} of {total}"

# {server} is as in models.yaml.
changed: "{server} now has another model under that name, so the examples will be embedded again"
unusable: "{server} sent vectors that cannot be used; check that --hear-model names an embedding model"
refused: "{server} would not embed with that model (HTTP {status}); check that --hear-model names an embedding model"
slow: "{server} did not answer in time; choose a smaller --hear-model"
too_many: this story has too many examples to embed with that model

menu: Hearing model
menu.about: It helps to hear what you mean when your words are not the author's. Choose this to turn it off or on.
menu.on: "{model}, on"
menu.off: "{model}, off"
menu.away: "{model}, not answering"
menu.learning: "{model}, {done} of {total} examples"

doctor: hearing
doctor.cache: cache
doctor.none: free text is heard with no model; one can help, as with `ollama pull {model}` and `--hear-model {model}`
doctor.answered: "{model} embedded a line in {ms} ms, as {size} numbers"
