package prove

import (
	"fmt"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/tools/progress"
)

// Totals are the object of `prove --json`. Its keys are promised for good.
type Totals struct {
	Endings []endingTotals `json:"endings"`
	Facts   struct {
		Total int `json:"total"`
		Found int `json:"found"`
	} `json:"facts"`
}

type endingTotals struct {
	ID      string        `json:"id"`
	Outcome world.Outcome `json:"outcome"`
	Found   bool          `json:"found"`
	Days    int           `json:"days"`
	Moves   int           `json:"moves"`
}

// Line says how far a proof of a scenario has come.
func (p *Progress) Line(d *world.Domain, o Options) string {
	moves := d.Format(world.Number, p.Tried.Load())
	if o.Goal != nil {
		return fmt.Sprintf("searching for the goal: %s moves", moves)
	}
	endings, facts := p.Endings.Load(), p.Facts.Load()
	return fmt.Sprintf("%s endings %d/%d, facts %d/%d, %s moves", progress.Bar(endings+facts, int64(len(d.Endings)+len(d.Facts))),
		endings, len(d.Endings), facts, len(d.Facts), moves)
}

// Totals sums up the report.
func (r *Report) Totals() Totals {
	var out Totals
	for _, e := range r.Endings {
		out.Endings = append(out.Endings, endingTotals{e.ID, e.Outcome, e.Miss == nil, len(e.Days), len(slices.Concat(e.Days...))})
	}
	out.Facts.Total, out.Facts.Found = len(r.Facts), r.FactsFound()
	return out
}

// GoalTotals are the object of `prove --goal --json`. Its keys are promised for good.
type GoalTotals struct {
	Goal struct {
		Found bool `json:"found"`
		Days  int  `json:"days"`
		Moves int  `json:"moves"`
	} `json:"goal"`
}

// GoalTotals sums up the report of a search for a goal.
func (r *Report) GoalTotals() (out GoalTotals) {
	out.Goal.Found, out.Goal.Days, out.Goal.Moves = r.Goal.Miss == nil, len(r.Goal.Days), len(slices.Concat(r.Goal.Days...))
	return out
}
