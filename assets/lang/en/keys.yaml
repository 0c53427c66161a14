# The app's footers. Each follows the name of a key, so keep it short.
back: back
begin: begin
choose: choose
clear: clear
close: close
complete: complete
confirm: confirm
earlier: earlier
end_search: end the search
game: game
go_on: go on
help: help
history: history
more: more to learn, now or later
moves: moves
notebook: notebook
open_row: open the row
follow: go to that row
table: table
page: page
pick: pick
play: play it
read_on: read on
scroll: scroll
skip: skip to the end
tables: tables
wait: "a moment: keys count once the keyboard is still"
wake: wake
what_next: what next
why: why

# This stands where a key's name would, before either of the next two.
type: type
search: to search
screens: notes, why or menu # the three words are typed, and stay as they are
