# For a visitor over SSH.
guest: You are playing as a guest, so this game ends when you leave. Connect with an SSH key to keep your games; `ssh-keygen` makes one.
goodbye: "Your game is saved. To take it home: ssh -T save@THIS-SERVER > my.save"
how_to_fetch: "To fetch your save, connect with the key that you played with, and no terminal: ssh -T save@THIS-SERVER > my.save"
dumb_terminal: This terminal cannot show the full screen. Connect with `ssh -T` to play line by line.
idle: Nothing has been typed for a while, so this connection is closed.
much_input: That is more input than one visit may send. Please connect again.
not_resumed: Your last game could not be opened. It has been left as it is.
story: "{number}. {title}. {blurb}"
which_story: Type a story's number

# For whoever runs the server.
http: The web page is at http://{address}/
ssh: "SSH is at {address}: ssh -p {port} {host}"
host_key: The host key is {fingerprint}.
loopback: Only this machine can reach it. To let others in, give an address such as --http 0.0.0.0:8080.
folder: Games are kept in {folder}. Ctrl+C stops the server.
bad_address: "{flag} takes a PORT or HOST:PORT, and not {address}"
bad_proxy: --trust-proxy takes an address or a network such as 10.0.0.0/8, and not {address}
bad_limit: --per-address takes a number from 0 to {most}, where 0 lifts the limit
not_listening: "cannot listen at {address}: {cause}; give {flag} another port, or 0 for any that is free"
bad_key: "cannot use the host key {path}: {cause}; restore it, or delete it to have a new one made, of which clients will warn"
