package hear

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

// A Conversation is what a line may point at. The player has seen all of it, and any of it may be missing.
type Conversation struct {
	Read  []Remark // lately, oldest first
	Now   *world.Clock
	Topic string // of the last move, if it had one
	Terms string // the held call in words, and what it would bring about
	// Believed lists, for each fact in the notebook, the people who are known to believe it.
	Believed map[string][]string
	// Due is the time at which each person is next expected where the player is.
	Due      map[string]world.Clock
	Upcoming []Deadline
}

// A Remark is a line of speech or narration.
type Remark struct {
	By    string // "" for narration
	Text  string
	Fresh bool // it came with the last move
}

// A Deadline is something that the player knows will happen later today.
type Deadline struct {
	Time world.Clock
	Text string
}

const (
	stayingOn  = 0.25 // is added to the last topic, for a question that leans on what was said
	carryOver  = 0.5  // of an echoed sentence's fit to a topic goes to the question
	byName     = 0.1  // is added to a topic whose whole name is in the line
	echoEnough = 0.5  // of a question's senses must be in a remark for it to be an echo
)

// A sentence is part of a remark, as the grammar reduces it.
type sentence struct {
	Remark
	phrase grammar.Phrase
	senses []string
}

// A recollection is some remarks, taken apart once for all the keys of a line.
type recollection struct {
	of        []Remark
	sentences []sentence // newest first
}

func (e *Ear) recall(read []Remark) []sentence {
	if known := e.recalled.Load(); known != nil && slices.Equal(known.of, read) {
		return known.sentences
	}
	c, fresh := e.corpus(), &recollection{of: slices.Clone(read)}
	for _, remark := range read {
		for text := range strings.SplitAfterSeq(remark.Text, grammar.Stop+" ") {
			s := e.recent.sentence(c, text)
			s.Remark = remark
			fresh.sentences = append(fresh.sentences, s)
		}
	}
	slices.Reverse(fresh.sentences)
	e.recalled.Store(fresh)
	return fresh.sentences
}

// context is what a grammar may know of the conversation.
func (h *hearing) context() grammar.Context {
	in := grammar.Context{Listener: h.To, Beats: h.domain.Beats, Now: h.Now, Named: h.lastNamed()}
	for _, p := range h.domain.People {
		if h.present(p.ID) {
			in.Present = append(in.Present, p.ID)
		}
	}
	if tool := h.domain.Find(world.Tools, h.Held); tool != world.None {
		in.Held = grammar.Call{ID: h.Held, Name: h.domain.Tools[tool].Name, Terms: h.Terms}
	}
	return in
}

func (h *hearing) lastNamed() string {
	for _, s := range h.heard {
		for _, word := range slices.Backward(s.phrase.Words()) {
			if person := grammar.PersonOf(word); s.Fresh && person != world.None && h.domain.People[person].ID != h.To {
				return h.domain.People[person].ID
			}
		}
	}
	return ""
}

// ranking is the subjects nearest the line, in the light of its act.
func (h *hearing) ranking(wanted func(*subject) bool) []match {
	ranked := h.pool(h.rank(h.said.Phrase, wanted))
	if h.said.Act != grammar.Asking {
		return ranked
	}
	said := h.senses(h.said.Phrase)
	for i, m := range ranked {
		if m.kind != world.Topics || m.score < h.least/2 {
			continue
		}
		if name := h.senses(m.examples[0].phrase); len(name) > 0 && shared(name, said) == len(name) && m.namedFor() == world.None {
			ranked[i].score += byName * m.cover
		}
	}
	sortMatches(ranked)
	return ranked
}

// tryContext hears "what swell?" and "why is that?" by what was just said.
func (h *hearing) tryContext() {
	if h.said.Act != grammar.Asking || h.said.Feeling || h.said.Chat {
		return
	}
	said := h.senses(h.said.Phrase)
	echo := h.echoed(said)
	if echo != nil && echo.By != "" && h.present(echo.By) && echo.Fresh {
		h.To = echo.By
	}
	if m := h.settle(); m != nil && (m.kind != world.Topics || m.score >= surely && (len(said) > 0 || !h.said.FollowsUp)) {
		return
	}
	leans := h.said.FollowsUp && len(said) <= 1
	if echo == nil && leans && h.Topic == "" && len(said) == 0 {
		echo = h.lastSpoken()
	}
	if topic := h.subjectOf(h.domain, world.Command{Verb: world.VerbAsk, Subject: h.Topic}); topic != nil && (leans || echo != nil && echo.Fresh) {
		if len(said) == 0 {
			h.ranked = nil // what is left is the form of a question, which every topic has
		}
		h.favour(topic, stayingOn)
	}
	if echo != nil {
		then := *h
		then.said.Phrase = echo.phrase
		for _, m := range then.ranking(func(s *subject) bool { return s.kind == world.Topics || s.kind == world.Facts }) {
			if m.kind == world.Topics && m.score > 0 {
				h.favour(m.subject, carryOver*min(m.score, surely))
			}
		}
	}
}

func (h *hearing) favour(topic *subject, by float64) {
	if !slices.Contains(h.scope, topic) {
		return
	}
	at := slices.IndexFunc(h.ranked, func(m match) bool { return m.subject == topic })
	if at < 0 {
		at, h.ranked = len(h.ranked), append(h.ranked, match{subject: topic, nearest: &topic.examples[0]})
	}
	h.ranked[at].score = max(h.ranked[at].score, 0) + by
	h.ranked[at].cover = max(h.ranked[at].cover, echoEnough) // the conversation accounts for the line's words
	sortMatches(h.ranked)
	if h.ranked[0].subject == topic {
		h.favoured = topic
	}
}

// echoed returns the sentence from which a question takes its words, or nil.
func (h *hearing) echoed(said []string) (best *sentence) {
	most := 0
	for i, s := range h.heard {
		n := shared(said, s.senses)
		enough := float64(n) >= echoEnough*float64(len(said)) && (s.Fresh || n >= min(2, len(said)))
		if enough && n > most {
			best, most = &h.heard[i], n
		}
	}
	return best
}

func (h *hearing) lastSpoken() *sentence {
	if i := slices.IndexFunc(h.heard, func(s sentence) bool { return s.Fresh && s.By == h.listener() && len(s.senses) > 1 }); i >= 0 {
		return &h.heard[i]
	}
	return nil
}

// isNews is false of a fact that the player knows a person to believe.
func (h *hearing) isNews(c world.Command) bool {
	return c.Verb != world.VerbTell || !slices.Contains(h.Believed[c.Subject], c.Person)
}
