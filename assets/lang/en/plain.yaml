# The game line by line. The words that are typed (moves, help, quit, yes, no) stay as they are.
welcome: Say what you do in your own words. Type moves for a list, help for help, or quit.
help: "quit: leave the game\nAnything else is heard as one of these moves, and read back to you before it costs anything."
not_done: "Not done: {reason}."
choice: "{number}. {choice}"
choose: Type a number to choose, or anything else.
ending: "Ending: {ending}"
chain: "How it came to this:"
lost: "The end. You lost on {day_word} {day}, knowing {known} of {count} facts. Thank you for playing."
won: "The end. You won on {day_word} {day}, knowing {known} of {count} facts. Thank you for playing."

prompt.move: "{time}, {voice} {voice_word}"
prompt.answer: Approve or refuse
prompt.consent: Enter to do it, or no
prompt.signature: Sign it, yes or no
prompt.advice: Go ahead, yes or no
prompt.won: The end

# What a screen reader says in place of a sign: the arrow between two values, with any spaces around it, and a blank.
arrow: " to "
arrow_sum: " to " # from a change to the value that it leaves, as in +5 → 55
blank: (not found out yet)

not_made: "the move was not made: {cause}"
too_long: a line is over the limit of 64 KiB; type one move to a line
