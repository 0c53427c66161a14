grade.ok: ok
grade.note: note
grade.fault: fault

terminal: terminal
terminal.none: this is not a terminal, so play would be line by line; run `countersign` in one for the full screen
terminal.dumb: TERM says that it cannot draw; `export TERM=xterm-256color`, or use `countersign play --plain`
terminal.small: "{width}×{height} is under 80×24; enlarge the window, or use `countersign play --plain`"
terminal.locale: the locale is not UTF-8; if meters look garbled, `export LC_ALL=C.UTF-8`
terminal.size: "{width}×{height}"

saves: saves
settings: settings
folder.read_only: "{folder} is read-only; `chmod u+w {quoted}`, or set {variable} to another folder"
folder.unwritable: "cannot write in {folder}: {cause}; set {variable} to another folder"

model: model
model.install: none is chosen, so people speak their authored lines; for a model, install Ollama from https://ollama.com/download, then `ollama pull {model}`
model.unlisted: none is chosen, so people speak their authored lines; {cause}
model.pull: none is chosen, so people speak their authored lines; Ollama has no model; fetch one with `ollama pull {model}`
model.choose: none is chosen, so people speak their authored lines; Ollama has {models}; choose one with `countersign --model {model}`
model.failed: "{cause}, or play without it: `countersign --model none`"
model.unruly: "{model} does not keep to a JSON schema; update its server, or choose another with --model"
model.answered: "{model} answered in {seconds} s: expect that of a first reply from each person, and less of later ones. `countersign eval` measures how well it plays"
model.unusable: "{model} answered in {seconds} s, but with nothing that a person in the game could say; `countersign eval` shows how often, or choose a larger model"
