package prove

import (
	"context"
	"math"
	"sync/atomic"

	"countersign/engine/world"
	"countersign/internal/logbook"
	"countersign/internal/rules"
)

// Work is counted and not timed, so that one state always gives one answer. A
// unit is about a nanosecond on the machine in docs/performance.md.
type work int64

const (
	millisecond work = 1_000_000
	unlimited   work = math.MaxInt64

	perRead   work = 32     // of a term of the goal graph
	perVertex work = 400    // to build it
	perTerm   work = 6      // of an expression
	perPerson work = 150    // in each beat that passes
	perEvent  work = 200    // that a move emits
	perRow    work = 50     // of a table, that is read
	perEntry  work = 12_000 // of the log
	perMove   work = 2_000  // besides all that grows with the scenario

	bytesPerUnit = 4 // of a state that is copied
)

// readingWork is greater in a graph that outgrows the processor's cache.
func readingWork(vertices int) work {
	const cached = 16_000
	if vertices > cached {
		return perRead * 7 / 4
	}
	return perRead
}

// A budget says when to stop. Within a parallel batch nothing is spent, so the
// number of cores makes no difference to where that is.
type budget struct {
	ctx   context.Context
	limit work
	spent atomic.Int64
}

func (b *budget) spend(w work) { b.spent.Add(int64(w)) }

func (b *budget) over() bool { return b.overWith(0) }

// overWith also counts work that is done and not yet spent.
func (b *budget) overWith(pending work) bool {
	return work(b.spent.Load())+pending >= b.limit || b.ctx.Err() != nil
}

// A scale is how big a scenario is to play.
type scale struct {
	stateBytes  int
	rowBytes    int  // of the rows that one game may have to itself
	rows        work // in all tables
	people      work
	expressions work // their terms, in all
	orders      work
}

func measure(state *world.State, sites []rules.Site) scale {
	d := state.Domain()
	const bitsPerFact, bytesPerVariable = 12, 8 // for each person; see world/field.go
	s := scale{people: work(len(d.People)), orders: work(len(d.Orders))}
	s.stateBytes = len(d.People)*(len(d.Facts)*bitsPerFact+len(d.Topics)+16*len(d.Beats))/8 +
		len(d.Variables)*bytesPerVariable + len(d.Facts)*10 + len(d.Passages)/4
	for i := range sites {
		for _, e := range sites[i].Expressions() {
			rules.EachTerm(e, func(_, _ *world.Expr) { s.expressions++ })
		}
	}
	s.measureTables(state, sites)
	return s
}

// measureTables takes a step with a `where` to write every row, and any other a few.
func (s *scale) measureTables(state *world.State, sites []rules.Site) {
	const fewRows, bytesPerRow, bytesPerCell = 16, 64, 8
	d := state.Domain()
	own := make([]int, len(d.Tables))
	for i := range sites {
		for _, w := range sites[i].Writes {
			if w.Step != nil && w.Step.Where != nil {
				own[w.Row] = max(rowsIn(state, w.Row), fewRows)
			}
		}
	}
	for table := range d.Tables {
		s.rows += work(rowsIn(state, table))
		s.rowBytes += max(own[table], fewRows) * (bytesPerRow + bytesPerCell*len(d.Tables[table].Columns))
	}
}

func rowsIn(s *world.State, table int) int {
	rows, _ := (&world.Expr{Op: world.OpRows, Row: table}).Eval(world.Env{State: s})
	return int(rows)
}

// gamesIn is how many games fit in some memory, each with its last step.
func (s scale) gamesIn(bytes int) int {
	const stepBytes = 2 << 10
	return max(bytes/(s.stateBytes+s.rowBytes+stepBytes), 2)
}

func (s scale) copying() work { return work(s.stateBytes / bytesPerUnit) }

// moveWork estimates the work that a move took, from what came of it.
func (s scale) moveWork(before *world.State, after position) work {
	end := after.end()
	beats := work(end.Get(world.Beat) - before.Get(world.Beat))
	copies, calls := work(1), work(len(end.Calls())-len(before.Calls()))
	if after.dusk != nil || end.Hold() != nil {
		copies += 2
	}
	const copiesPerCall = 3 // to rehearse it, and to compare the result
	logged := work(max(len(logbook.Of(end))-len(logbook.Of(before)), 0))
	return perMove + work(after.rows)*perRow + logged*perEntry +
		(copies+copiesPerCall*calls)*s.copying() + calls*(s.orders+work(len(end.Calls())))*perTerm +
		(beats+1)*(s.people*perPerson+s.expressions*perTerm/4) + work(len(after.game.Last().Step.Events))*perEvent
}
