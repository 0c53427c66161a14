package scenario

// The engine imports this package, so tests that play are in scenario_test, and borrow these.
const Base = base

var (
	With      = with
	MustBuild = mustBuild
	MustRead  = mustRead
)
