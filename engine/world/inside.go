package world

import (
	"countersign/internal/inside"
	"countersign/internal/logbook"
)

// What only this module needs of the public types. inside.Fields and inside.Methods reach it.
type (
	moreDomainFields = inside.MoreFields[domainFields]
	moreToolFields   = inside.MoreFields[toolFields]
	moreIntentFields = inside.MoreFields[intentFields]
	moreHoldFields   = inside.MoreFields[holdFields]

	moreDomainMethods = inside.MoreMethods[domainMethods]
	moreTableMethods  = inside.MoreMethods[tableMethods]
	moreStateMethods  = inside.MoreMethods[stateMethods]
	moreDraftMethods  = inside.MoreMethods[draftMethods]

	domainMethods struct{ Of *Domain }
	tableMethods  struct{ Of *Table }
	stateMethods  struct{ Of *State }
	draftMethods  struct{ Of *Draft }
)

type domainFields struct {
	Audited  bool     // calls are judged as they are made, for the log, the harms and the counts of holds
	HasExits bool     // some place has; Seal finds out
	Currency string   // the sign before a cost, if costs are money
	Errands  []string // an id for each call that plans list, where those are counted one by one

	// Spots locates the symbols that say where a thing is.
	Spots struct {
		First          int64
		Places, People int // how many of each
	}
}

type toolFields struct {
	Recalled bool // some condition asks whether it was signed, so the state keeps that
}

type intentFields struct {
	// Errand is 1 + its index in the domain's Errands, and it is then made once. At 0 it
	// is made unless today's calls show one like it.
	Errand int
}

type holdFields struct {
	Source  string          // of the plea, as in an Event
	Planned int             // 1 + the call's index in the plan that its caller follows, or 0
	Shown   []logbook.Words // the tool's findings
	Since   []Delta         // what has changed since the rehearsal, in order. The call runs as if it had not
}
