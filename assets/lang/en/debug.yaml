# The debugger of --watch, and the games that come of it.
offer: Type / for the debugger.
title: Debugger
doing: Looking
opens: "Enter asks the debugger: /state, /if CONDITION, /why ID, /save FILE"
from_what: --from goes with --watch, as in `countersign play ./my-story --watch --from day3.play`
from_unfit: "{path} must be an ordinary file of at most 4 MiB, since --from reads it again at each change"
from_seed: the seed in the first comment of {path} is too big
from_played: The game goes on from the end of {path}.
from_stopped: "The game goes on from where the script stopped: {cause}"
save_exists: "{path} already exists, and is left as it is"
marked: This is an author's game from --watch, where the debugger shows every secret.
listed: "{story} (author's)"
