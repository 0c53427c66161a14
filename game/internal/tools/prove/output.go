package prove

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"countersign/engine/world"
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

// Show redraws one line until ctx ends, and then blanks it.
func (p *Progress) Show(ctx context.Context, w io.Writer, d *world.Domain) {
	const cells = 16
	tick := time.NewTicker(100 * time.Millisecond)
	defer tick.Stop()
	for line := ""; ; {
		select {
		case <-ctx.Done():
			fmt.Fprintf(w, "\r%*s\r", len(line), "")
			return
		case <-tick.C:
			endings, facts := int(p.Endings.Load()), int(p.Facts.Load())
			full := cells * (endings + facts) / (len(d.Endings) + len(d.Facts))
			line = fmt.Sprintf("[%-*s] endings %d/%d, facts %d/%d, %s moves", cells, strings.Repeat("#", full),
				endings, len(d.Endings), facts, len(d.Facts), d.Format(world.Number, p.Tried.Load()))
			fmt.Fprint(w, "\r", line)
		}
	}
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
