comma: "{first}, {rest}"
