# What a visitor to `countersign serve` is told. None may name anything of the host's.
full: This server is full just now. Please try again in a few minutes.
many_visitors: As many people are playing from your address as this server allows. Please try again in a few minutes.
many_connections: Too many connections are open from your address. Please close some, and try again.
too_fast: That is faster than this server allows. Please wait a few seconds, and try again.
many_hints: Other players are waiting for hints too. Please ask again in a moment.
long_line:
  one: That line is over the limit of {count} byte. Please type one move at a time.
  other: That line is over the limit of {count} bytes. Please type one move at a time.
own_disk: Your games have filled the room that this server gives each visitor. Download your save, and it will play on in a terminal.
disk: This server has run out of room for games. Yours is safe as it stands; download the save, or try again later.
stopping: The server is stopping. Every move so far is saved; please come back in a moment.
elsewhere: You have opened your game somewhere else, so it is closed here. Every move is saved.
failed: Something went wrong on the server, and that was not done. Your earlier moves are saved; please try again.
no_story: This server does not offer that story.
no_game: You have no such game on this server.

# For whoever runs it.
no_folder: "cannot keep visitors' games in {folder}: {cause}; give --dir a folder that you can write to"
