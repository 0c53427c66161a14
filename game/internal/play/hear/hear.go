// Package hear works out which move a line of free text means, with no model.
//
// A language's grammar takes off whom the line addresses and whom it cites, and
// says what kind of act it is. This package knows no language: it sets the rest
// beside the author's examples. The move is heard only if the fit is good, the
// line does not deny it, and every argument was given.
// docs/hearing.md has the method and its figures.
package hear

import (
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/game/internal/play/script"
	"countersign/internal/text"
)

// LongestLine is the limit on a spoken line, in characters.
const LongestLine = script.MostSpoken

const offered = 3

// TooLong reports whether a line is over the limit, and so will not be heard.
func TooLong(line string) bool { return script.CheckSpoken(text.Line(line)) != nil }

// An Ear hears lines for one domain. It is safe for concurrent use.
type Ear struct {
	domain *world.Domain
	corpus func() *corpus
	recent *recent

	recalled atomic.Pointer[recollection]
}

// A Scope is what the player could mean now.
type Scope struct {
	// Moves are the only ones that can be heard or offered, and nothing else
	// sways the choice. Tells have no Citing, and tools have sample Args.
	Moves []world.Command
	// To is the person addressed if the line names nobody; "" if alone.
	To string
	// Expected is the place where the player would look for each person, by id.
	Expected map[string]string
	// Embedded has a model's vectors, if there are any.
	Embedded Embedded
	// Sight finds the rows that a line names. If it is nil, none is found.
	Sight Sight
	// Closed reports whether a call among the Moves would be rejected. It may be nil.
	Closed func(world.Command) bool
	// Held is the id of the tool whose call waits, if one does.
	Held string

	Conversation
}

// Heard is what a line was taken to mean.
type Heard struct {
	Move       world.Command   // no Verb if not understood; VerbSay for small talk
	Candidates []world.Command // the best three, if the scope has three
	Absent     string          // the person addressed, if they are not present
	// Doubt says why the nearest move's amount could not be read, and how to
	// write it. A candidate has script.Unsaid for each amount that the line did not give.
	Doubt error
	// Viewed is the words for what the line asks to be shown, if it does. They may name nothing.
	Viewed []string
	// Restated are script lines that the line may be a way of saying. They may name nothing.
	Restated []string
	// Astray is whom the line was said to, if it is speech and no subject comes near it.
	Astray string
}

// isIdle is true of small talk, and of no move with nothing to say against one.
func (h Heard) isIdle() bool {
	return (h.Move.Verb == "" || h.Move.Verb == world.VerbSay) && h.Doubt == nil && h.Absent == ""
}

// New returns an Ear for a language, which does no work until it first hears a line.
func New(d *world.Domain, tongue language.Tag) *Ear { return newEar(d, grammarOf(tongue)) }

func newEar(d *world.Domain, newGrammar grammarMaker) *Ear {
	return &Ear{domain: d, recent: new(recent), corpus: sync.OnceValue(func() *corpus { return newCorpus(d, newGrammar(d.People)) })}
}

// Hear says which move in scope a line means.
func (e *Ear) Hear(line string, in Scope) Heard {
	line = text.Line(line)
	tooLong := TooLong(line)
	if tooLong {
		line = string([]rune(line)[:LongestLine])
	}
	h := e.listen(in)
	h.line = line
	heard := h.hear(h.context())
	if heard.Move.Verb == world.VerbSay {
		heard.Move.Words = line
	}
	if tooLong {
		heard.Move, heard.Doubt = world.Command{}, nil
	}
	return heard
}

func (h *hearing) hear(in grammar.Context) Heard {
	parsed := h.parser.Parse(h.line, in)
	if h.Held != "" {
		parsed.Plain.Stock = weighAnswer(parsed)
	}
	h.near = h.locate()
	h.choose(parsed)
	heard, bare := h.decide(), h.bareIntent()
	if walk, ok := h.seek(parsed.Walk); ok {
		heard = walk
	} else if wait, ok := h.await(parsed.Wait, heard); ok {
		heard = wait
	}
	if heard.Move.Verb == "" && heard.Absent == "" {
		heard = h.orNamingRows(heard, in)
	}
	if h.Held != "" {
		heard = h.orAmendment(heard, parsed, in)
	}
	if heard.isIdle() && h.said.To == "" {
		heard = h.orClosing(heard, parsed.Closing)
	}
	if heard.isIdle() && bare != "" && parsed.Restated == nil {
		heard.Restated = append(heard.Restated, string(bare))
	}
	if heard.Viewed = tokens(parsed.Viewed); parsed.Plain.To == "" || heard.Move.Verb == "" {
		heard.Restated = slices.Concat(parsed.Restated, heard.Restated)
	}
	return heard
}

// orClosing hears a line that means nothing as a whole by how it ends.
func (h *hearing) orClosing(whole Heard, end grammar.Closing) Heard {
	h.said.Stock, whole.Restated = end.Stock, end.Restated
	if stock := h.stock(); stock.Sure {
		return Heard{Move: stock.Move, Candidates: h.offer(Heard{Move: stock.Move})}
	}
	if wait, ok := h.await(end.Wait, whole); ok {
		return wait
	}
	return whole
}

// orNamingRows hears the line again without the words that name rows, and takes that if it is nearest to a call with a row.
func (h *hearing) orNamingRows(first Heard, in grammar.Context) Heard {
	tools := h.rowTools()
	rest := h.withoutRows(tools)
	if rest == h.line {
		return first
	}
	h.choose(h.parser.Parse(rest, in))
	if heard := h.decide(); len(h.ranked) > 0 && slices.Contains(tools, h.ranked[0].subject) && heard.Move.Verb != world.VerbSay {
		return heard
	}
	return first
}

func (e *Ear) listen(in Scope) *hearing {
	c := e.corpus()
	h := &hearing{Scope: in, domain: e.domain, about: make([]*subject, len(in.Moves)), heard: e.recall(in.Read)}
	inScope := make([]bool, len(c.subjects))
	for i, move := range in.Moves {
		if h.about[i] = c.subjectOf(e.domain, move); h.about[i] != nil {
			inScope[h.about[i].at] = true
		}
	}
	scope := slices.DeleteFunc(slices.Clone(c.subjects), func(s *subject) bool { return !inScope[s.at] })
	h.matcher = e.recent.matcher(c, scope)
	return h
}

// Everything is the scope of a player who knows everything and has everyone
// before them, with no call held.
func Everything(d *world.Domain) Scope {
	var in Scope
	if d.Tables != nil {
		in.Sight = startingRows{world.Blank(d)}
	}
	add := func(verb world.Verb, person, subject string, args []world.Arg) {
		in.Moves = append(in.Moves, world.Command{Verb: verb, Person: person, Subject: subject, Args: args})
	}
	for i, p := range d.People {
		if i == 0 {
			in.To = p.ID
		}
		for _, t := range d.Topics {
			add(world.VerbAsk, p.ID, t.ID, nil)
		}
		for _, f := range d.Facts {
			add(world.VerbTell, p.ID, f.ID, nil)
		}
		for tool, t := range d.Tools {
			if p.Requests[tool] != nil {
				add(world.VerbRequest, p.ID, t.ID, sampleArgs(d, tool))
			}
		}
	}
	for tool, t := range d.Tools {
		if t.Use != nil {
			add(world.VerbUse, "", t.ID, sampleArgs(d, tool))
		}
	}
	for _, p := range d.Places {
		add(world.VerbGo, "", p.ID, nil)
	}
	for _, verb := range [...]world.Verb{world.VerbWait, world.VerbSleep, world.VerbAgain} {
		add(verb, "", "", nil)
	}
	return in
}
