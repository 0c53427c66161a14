package scenario

import (
	"math"

	"countersign/internal/rules"
)

var aDraw = record("a draw", []key{
	may("choices", list(anID, 1_000), "The words among which it is drawn or, with `row`, the keys."),
	may("min", anyNumber, "The least that it can be."),
	may("max", anyNumber, "The most that it can be.").or(math.MaxInt64),
	may("row", aReference, "The table from which one row is drawn."),
})

var aTable = record("a table", heard, []key{
	must("columns", table(anID, aColumn, maxColumns), "Each column's type, by name."),
	may("rows", &shape{form: formTable, index: anID, item: cells, max: maxRows, bare: true, lone: aReference},
		"Its rows at dawn, each under its key; or the name of a CSV file beside this one."),
	may("visible", aCondition, "Whether the player sees it: true, false or a condition."),
	may("visible_rows", aCondition, "The player sees only the rows of which this holds. `row` is the row at hand."),
	may("notable", table(aReference, aCondition, rules.MostNotable), "Kinds of row that a hold counts and puts first, each under its label. `row` is the row at hand."),
	may("keeps", aTruth, "Whether it lasts the night."),
})

var columnKinds = []key{
	may("choices", list(anID, 100), "The words that it can be."),
	may("row", aReference, "The table of which it is a row."),
}

var aColumnType = record("a type", []key{
	may("type", oneOf("number", "truth", "text", "time"), "What it holds."),
}, columnKinds).shortFor("type")

var aColumn = record("a column", named, []key{
	may("type", aColumnType, "What it holds: number, truth, text or time."),
}, columnKinds, []key{
	may("visible", aCondition, "Whether the player sees it with the rest of its table. By default they do."),
}).shortFor("type")

var aStep = record("a step", []key{
	may("insert", aReference, "The table that gains a row."),
	may("update", aReference, "The table whose rows change."),
	may("delete", aReference, "The table that loses rows."),
	may("row", aValue, "The one row to update or delete."),
	may("where", aCondition, "Every row of which this holds is updated or deleted. `row` is the row at hand."),
	may("set", cells, "For an update, new values by column. `row` is the row at hand."),
	may("values", cells, "For an insert, the new row's values by column."),
	may("when", aCondition, "The step is taken only if this holds."),
})
