# What was said, signed and missed.
day: "{day_word} {day}"
said: What was said
signed: What came to you to sign
missed: What was missed
ended: How it ended
nothing: Nothing.
too_soon: nothing has happened yet to go over
to_keep: To keep this, type `debrief FILE.md`.
not_markdown: a debrief is written as Markdown, so name a file that ends in .md, not {file}
no_files: this game cannot write files; `debrief` alone shows it
kept: The debrief is in {file}.
exists: "{file} already exists, and is left as it is; choose another name"
not_written: "the debrief was not written: {cause}"
