# Tables, and what a held call would do to them, as lines. What stands in `backticks` is typed, and stays as it is.
form: show [TABLE] [WORDS]
help: the tables you can see, or the rows that match
none: There are no tables that you can see.
nothing_to: "you can see no table called “{words}”"
no_table: "you can see no table called “{words}”; try {tables}"
table: {one: "{table}, {count} row, with {columns}.", other: "{table}, {count} rows, with {columns}."}
how: "Type `show {table}` for a table's rows, and add words to search them."
rows: {one: "{table}: {count} row.", other: "{table}: {count} rows."}
matches: {one: "{table}: {count} row has “{words}”.", other: "{table}: {count} rows have “{words}”."}
more:
  one: "{count} more row is not shown. Add words to find it: `show {table} WORDS`."
  other: "{count} more rows are not shown. Add words to narrow them: `show {table} WORDS`."
cell: "{column} {value}"
cell.changed: "{column} from {before} to {after}"
empty: blank

summary: "{table}: {counts}"
summary.inserted: "{count} added"
summary.updated: "{count} changed"
summary.deleted: "{count} deleted"
summary.notable: "{count} of them {label}"
if_signed: If you sign, {summary}.
notable: "{key} ({labels})"
insert: "Adds {key} to {table}: {cells}."
delete: "Deletes {key} from {table}: {cells}."
update: "Changes {key} in {table}: {changes}. Unchanged: {cells}."
update.whole: "Changes {key} in {table}: {changes}."
more_changes:
  one: "{count} more row of {table} is not shown. Type `show changes`, with any words to look for."
  other: "{count} more rows of {table} are not shown. Type `show changes`, with any words to look for."
no_changes: The call would change no row that you can see.

choice.table: show {table}
choice.changes: show the rows that it would change
# What a player may type for the rows that a held call would change.
words.changes: changes
