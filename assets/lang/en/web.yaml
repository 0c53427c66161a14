# The web page. {day} and {voice} are the scenario's own words for those.
language: English # this language's name for itself
languages: Language
pages: Pages
scene: Scene
games: Games
skip: Skip to your move
standing: Where things stand
due: Still to come
figures: Figures
voice: "{voice} {count}"
earlier: {one: "Read {count} earlier line", other: "Read {count} earlier lines"}
noted: Noted
line: Your move
line.ghost: Say it in your own words
line.held: Or type your answer
send: Play
moves: Or pick a move
more: more to learn
unlisted: {one: "{count} more move is not listed, and can be typed.", other: "{count} more moves are not listed, and can be typed."}
time: Time
call: Make the call
agree: Yes, do that
disagree: No, something else
sign.word: "To sign, type “{word}”"
sign.code: "To sign, type your code ({tries} left to try)"
hold.title: Your countersignature is needed
hold.waiting: A call is waiting for your countersignature.
hold.own: Your own call
hold.figure: What
hold.before: Now
hold.after: If you sign
hold.question: Ask why, in your own words if you like
was: was
row: Row
row.added: added
row.changed: changed
row.deleted: deleted
rows.all: {one: "See the {count} row", other: "See all {count} rows"}
rows.range: "{first} to {last} of {total}"
previous: Previous
next: Next
search: Search
done: done
undone: not done
blank: not found out yet
deduce: Tick two to four notes that belong together.
posted: On the board
spare: Not posted
stories: Stories
begin: Begin
untranslated: This story is not translated, and plays in the language that it was written in.
unaided: "Unaided: no forecasts, checklists or conclusions"
current: This game
others: Your other games
download: Download the save
download.about: It plays on in a terminal, with `countersign play --save FILE`.
cookie: A cookie keeps your place. There is no account, and every move is saved.
back: Back to the game
stale: That page was out of date, so nothing was played. This is how things stand now.
foreign: That form did not come from this game's page, so nothing was played. The game needs its cookie to be allowed.
unreadable: That form could not be read, or was too large, so nothing was played.
not_found: There is no such page.
offline: The server could not be reached. Reload the page to see whether the move was played.
