# How several things are named in a row.
comma: "{first}, {rest}"
