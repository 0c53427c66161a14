// Package inside is how this module reaches what the public API keeps from
// other programs. A public type embeds a Door under an unexported name, which
// adds nothing to its API.
package inside

import (
	"sync/atomic"

	"countersign/internal/fault"
)

// Rights are what the holder of a state or a Planner has. The zero value is the public's.
type Rights struct {
	Lent   bool          // it hands out a game's own memory and not copies, which nobody may change
	Faults *fault.Log    // where the scenario's faults are reported, if anywhere
	Rows   *atomic.Int64 // counts the rows of tables that are gone through, for a search that must bound its work
}

// A Door holds the rights of whatever embeds it.
type Door struct{ rights Rights }

func (d *Door) door() *Door { return d }

// Behind returns a door's rights, for the type that embeds it.
func Behind(d *Door) *Rights { return &d.rights }

type holder interface{ door() *Door }

// Of returns the rights of a *world.State, a *world.Domain or an *engine.Planner. A state may
// be shared, so give one other rights only through With.
func Of(h holder) *Rights { return &h.door().rights }

// With returns a state that has these rights: itself if it has them already, or else a shallow copy.
func With[T any, P interface {
	*T
	holder
}](p P, rights Rights) P {
	if *Of(p) == rights {
		return p
	}
	other := P(new(*p))
	*Of(other) = rights
	return other
}
