outage: "Playing on with the authored lines for now: {cause}."
not_remembered: "Your choice of model will not be remembered: {cause}."
crowded: the model is busy with other players
lent_away: the model is not answering

bad_endpoint: the endpoint must be a URL such as http://127.0.0.1:8080/v1
secret_in_endpoint: the endpoint may not hold a password or a query; put a key in COUNTERSIGN_API_KEY
endpoint_alone: --endpoint needs --model, with the name of a model on that server
bad_host: OLLAMA_HOST is not an address; set it like 127.0.0.1:11434, or unset it
bad_timeout: COUNTERSIGN_MODEL_TIMEOUT is not a length of time; set it like 90s, or unset it

# Each {server} is one of these two.
ollama: Ollama at {address}
endpoint: the server at {address}

# Either of these is {what} in the two that follow.
unreachable: "{server} cannot be reached"
unreachable_because: "{server} cannot be reached ({cause})"
start_ollama: "{what}; start it with `ollama serve`"
start_endpoint: "{what}; start it, or give another --endpoint"

slow: "{server} did not answer in time; choose a smaller model, or allow longer with COUNTERSIGN_MODEL_TIMEOUT=120s"
nonsense: "{server} keeps giving answers that cannot be used; choose a larger model"
not_pulled: "{server} does not have that model; fetch it with `ollama pull {model}`"
not_served: "{server} does not have that model; check the model's name, and that the endpoint ends in /v1"
ollama_key: "{server} wants a valid key; look at the server's log"
endpoint_key: "{server} wants a valid key; set COUNTERSIGN_API_KEY and give --endpoint, as the key goes only to an endpoint named on the command line"
garbled: "{server} sent an answer that was cut short, unreadable or over the limit of 64 KiB; look at the server's log"
not_ollama: "{server} is not an Ollama server; look at the server's log"
status: "{server} answered with HTTP {status}; look at the server's log"
other: "{server} {cause}; look at the server's log"
unpaid: "{server} wants payment (HTTP 402); add credit to the account, or choose another model"
too_many: "{server} is being asked too often (HTTP 429); wait a little, or raise the account's rate limit"
retry_after:
  one: "{server} is busy or being asked too often, and says to try again in a second"
  other: "{server} is busy or being asked too often, and says to try again in {count} seconds"
busy: "{server} is overloaded or still loading the model (HTTP 503); give it a minute"
failed: "{server} failed on this request (HTTP 500), which often means too little memory; choose a smaller model, or look at the server's log"
