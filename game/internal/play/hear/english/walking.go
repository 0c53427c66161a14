package english

import "countersign/game/internal/play/hear/grammar"

const (
	motion = `(go|head|walk|run|hurry|return|travel|wander|climb|pop|drive|going|heading|stroll|nip|dash|rush|march|make my way|set off|take me|get|move|off|back) ` +
		`((back|down|up|over|out|off|on|along|across|round|straight) )*`
	meet = `(see|find|visit|meet|join|look for|check on|catch( up with)?) `
)

var (
	seeking = grammar.Pattern(`^((ok|so|right|then|time to|i will) (, )?)*`, intent,
		`(`, motion, `((to|and) )?`, meet, `|(go|head|walk|return|off|back) ((back|down|up|over|off) )*(to|for|after) |`,
		`(follow|find|visit|look for|go with|track down) )`, someone)
	seekingWord = grammar.Pattern(`^`, intent, motion, `((to|and) )?(talk|speak) (to|with) `, someone)
	whereTo     = grammar.Pattern(`^(, )?((back|down|up|over|out) )*(to|in|into|at|on) <.+ >`)
	nothingMore = grammar.Pattern(`^((now|then|again|next|first|please|instead|[,.]) )*(about .*)?$`)
)

// walk reads "go and find Maud" and "follow Maud to the quay". It returns nil for any other line.
func (r *parser) walk(p grammar.Phrase) *grammar.Walk {
	var w grammar.Walk
	rest, who, ok := p.Cut(seeking)
	if !ok {
		if rest, who, w.OnlyIfAway = p.Cut(seekingWord); !w.OnlyIfAway {
			return nil
		}
	}
	if _, where, placed := rest.Cut(whereTo); placed {
		w.Place = grammar.Join(where)
	} else if !rest.Is(nothingMore) {
		return nil
	}
	w.Person = r.names.id(grammar.PersonOf(who))
	return &w
}
