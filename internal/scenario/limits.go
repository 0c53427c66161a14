package scenario

// What a scenario may hold. The counts fit the widths in which a State packs
// them, and keep the time and memory of a load in bounds.
const (
	maxBytes  = 16 << 20 // as written, and again with aliases spelled out
	maxFiles  = 1_000
	maxMarks  = 400_000 // YAML punctuation, which bounds the nodes that a parse makes
	maxValues = 800_000 // with aliases spelled out
	maxDepth  = 32

	maxPOBytes = 64 << 20 // in all the translations, beside maxBytes

	maxCSVBytes = 32 << 20 // in all of them, beside maxBytes
	maxTables   = 100
	maxColumns  = 32
	maxRows     = 200_000   // that one table starts with
	maxCells    = 4_000_000 // that all of them start with
	maxCellText = 500       // characters

	maxID         = 64    // characters
	maxExpression = 2_000 // characters
	maxTerms      = 100_000
	maxPairs      = 4_000_000 // people × (topics + facts), and plans × beats

	maxProblems = 200
	longestFix  = 2_000   // characters in a line that is shown corrected
	maxFaults   = 20      // of syntax, in one file
	maxReparsed = 2 << 20 // bytes parsed again to find them
	maxSuspects = 8       // lookalike signs that are tried as the cause of one fault

	maxOverlapWork = 5_000_000 // terms handled in looking for endings that a win overtakes
)
