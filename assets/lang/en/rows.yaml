# The app's tables, and the rows that a call changes.
title: Tables
does: browse and search the rows
changes: "Changes to {table}"
place: "row {at} of {total}"
none: No rows.
no_match: No row matches.
above: {one: "↑ {count} row", other: "↑ {count} rows"}
below: {one: "↓ {count} more row", other: "↓ {count} more rows"}
blank: (blank)
cell: "{column}: {value}"
row: "{table}: {key}"
row.added: "{table}: {key}, added by the call"
row.changed: "{table}: {key}, changed by the call"
row.deleted: "{table}: {key}, deleted by the call"
