# Tables and their rows.
no_row: '{argument} must be the key of a row that `show` lists, not "{key}"'
inserted: {one: "{table}: {count} row added", other: "{table}: {count} rows added"}
updated: {one: "{table}: {count} row changed", other: "{table}: {count} rows changed"}
deleted: {one: "{table}: {count} row deleted", other: "{table}: {count} rows deleted"}
