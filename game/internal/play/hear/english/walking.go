package english

import (
	"cmp"
	"slices"
	"strings"

	"countersign/game/internal/play/hear/grammar"
)

const (
	motion = `(go|head|walk|run|hurry|return|travel|wander|climb|pop|drive|going|heading|stroll|nip|dash|rush|march|sprint|step|make my way|set off|set out|take me|get|move|off|back) ` +
		`((back|down|up|over|out|off|on|along|across|round|straight|upstairs|downstairs|now|quickly|again|right|directly|also) )*`
	travel  = `head|walk|hurry|return|wander|stroll|dash|rush|march|make my way|set off`
	meet    = `(help|face|see( what| how| if)?|find|visit|meet|fetch|join|look for|check( in)? (on|with)|catch( up with)?|say (hi|hello) to) `
	setOut  = `^((ok|so|right|then|well|time to|i will|i|i think) (, )?)*` + intent
	whoever = `<@\d+ |him |her >`
)

var (
	seeking = grammar.Pattern(setOut, `(`, motion, `((to|and) )?`, meet, `|(go|head|walk|return|off|back) ((back|down|up|over|off) )*(to|for|after) |`,
		`(follow|find|visit|look for|go with|track down|chase|take me to) )`, whoever)
	seekingWord = grammar.Pattern(setOut, motion, `((to|and) )?((talk|speak|chat) (to|with)|tell( (this|it|that) to)?|ask|warn|confront|show|thank|apologi[sz]e to) `, someone,
		`|^(i (want|need|would like)( to)?|let us|time to) (talk|speak) (to|with) `, someone,
		`|(^|[,.] )(i (need|have|am going) to|i must|time to) (see|tell|warn|ask|face) `, someone, `((about \w+|this|right away|now|at once|[,.]) )*$`)
	whereTo     = grammar.Pattern(`^((is|are) (up to|doing) )?(, )?((back|down|up|over|out) )*(to|in|into|at|on) <.+ >`)
	nothingMore = grammar.Pattern(`^((now|then|again|next|first|please|instead|upstairs|downstairs|quickly|immediately|right|away|straight|at once|too|myself|[,.]) )*((about|and|before|is|has|wants|knows|says|to \w+ (him|her)|for|because|while) .*)?$`)
	// The walk at the end of "I take my coat and head for the quay".
	thenWalks = grammar.Pattern(`^(i \w+ .*?\b(and|then) (then )?|(\w.* [,.] )?i am |\w.* [,.] i |\w.* \w+ [,.] |\w.* [,.] (so )?(i will|i should|i had better|let us|time to) )`,
		`<(`, travel, `|go|run|off|heading|going back) ((back|down|up|over|out|off|along|across|straight) )*(to|into|towards?|for|see|find|check on|visit) .+ >$`)

	whereIs  = grammar.Pattern(`^where (is|can i find|do i find) @\d+ (now |right now )?(\? )?$`)
	awaiting = grammar.Pattern(lead, `(wait|stay|hang (around|about|on)|stick around|sit) ((here|around|there|down|tight|with (@\d+|you)) )*(for|until) <.+ >$|`, lead, `(skip|fast forward|jump) (ahead )?to <.+ >$`)
	arrival  = grammar.Pattern(`^`, whoever, `((to|comes?|arrives?|gets?|shows?|turns?|is|returns?|back|here|up|in|'s|call|rings?|calls|phones?|\.) )*$`)
)

// withoutScene drops what a player narrates before setting off.
func withoutScene(p grammar.Phrase) grammar.Phrase {
	if _, walk, ok := p.Cut(thenWalks); ok && !p.Is(denying) {
		return grammar.Join(walk)
	}
	return p
}

var heads = grammar.Pattern(`^(.* )?(go|going|head|heading|walk|run|hurry|return|wander|stroll|dash|rush|march|sprint|trudge|flee|cross|follow|make for|off|back|straight|way|visit|meet|next stop) <[^,.?]+ >`)

// heading finds the words after a line's last verb of motion.
func heading(p grammar.Phrase) grammar.Phrase {
	_, where, _ := p.Cut(heads)
	return grammar.Join(strings.Fields(where)...)
}

// walk reads "go and find Maud" and "follow Maud to the quay". It returns nil for any other line.
func (r *parser) walk(p grammar.Phrase, in grammar.Context) *grammar.Walk {
	var w grammar.Walk
	rest, who, ok := p.Cut(seeking)
	if !ok {
		if rest, who, w.OnlyIfAway = p.Cut(seekingWord); !w.OnlyIfAway {
			return nil
		}
	}
	if _, where, placed := rest.Cut(whereTo); placed {
		w.Place = grammar.Join(where)
	} else if !w.OnlyIfAway && !rest.Is(nothingMore) {
		return nil
	}
	if w.Person = r.whom(who, in); w.Person == "" {
		return nil
	}
	return &w
}

// wait reads "wait for Maud" and "wait until the meeting". It returns nil for any other line, and for a time.
func (r *parser) wait(p grammar.Phrase, in grammar.Context) *grammar.Wait {
	_, what, ok := p.Cut(awaiting)
	if !ok {
		return nil
	}
	event := grammar.Join(what)
	if _, who, ok := event.Cut(arrival); ok {
		return &grammar.Wait{Person: r.whom(who, in)}
	}
	if slices.ContainsFunc(event.Words(), grammar.IsFigure) || slices.ContainsFunc(r.Figures(event), func(f grammar.Figure) bool { return f.Value != "" }) {
		return nil
	}
	return &grammar.Wait{Event: event}
}

// whom is the person meant by a name, or by "him" or "her".
func (r *parser) whom(word string, in grammar.Context) string {
	return cmp.Or(r.names.ID(grammar.PersonOf(word)), in.Named)
}
