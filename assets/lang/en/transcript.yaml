no_script: there is no script at {path}; give a file of moves, or - for standard input
folder: "{path} is a folder; give a file of moves, or - for standard input"
not_made: "{path}:{line}: the move was not made: {cause}"
stopped: "{path}:{line}: {reason}"
too_long: "{path}:{line}: the line is over the limit of 64 KiB; a script has one move to a line"
bad_answer: an answer must be one JSON object on one line, and a move may have at most 10,000
opening_answers: these answers are for the opening, which is played before standard input is read; give the script as a file
