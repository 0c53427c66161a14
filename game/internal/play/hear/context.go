package hear

import (
	"maps"
	"math"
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
	Plea  string // and what its caller said
	Args  []world.Arg
	// Believed lists, for each fact in the notebook, the people who are known to believe it.
	Believed map[string][]string
	Learned  []Learning // the notebook, oldest first
	// More lists, for each topic, the people who are shown to have more to say on it.
	More map[string][]string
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

// A Learning is a fact in the notebook.
type Learning struct {
	Fact, From string // From is "" if the player saw it for themselves
	Today      bool
}

// A Deadline is something that the player knows will happen later today.
type Deadline struct {
	Time world.Clock
	Text string
}

const echoEnough = 0.5 // of a question's senses must be in a remark for it to be an echo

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
		in.Held = grammar.Call{ID: h.Held, Name: h.domain.Tools[tool].Name, Terms: h.Terms, Plea: h.Plea}
		in.Held.Wordings = h.describe(h.subjects[h.first[world.Tools]+tool]).Wordings
	}
	return in
}

func (h *hearing) lastNamed() string {
	for _, s := range h.heard {
		if !s.Fresh {
			continue
		}
		for _, word := range slices.Backward(s.phrase.Words()) {
			if person := grammar.PersonOf(word); person != world.None && h.domain.People[person].ID != h.To {
				return h.domain.People[person].ID
			}
		}
	}
	return ""
}

// A leaning is what a question may take from the conversation, as "what swell?" and "why is that?" do.
type leaning struct {
	topic   *subject // the last one, if it is still open
	asks    bool
	leans   bool // the take says little but that it follows up
	repeats bool // it is about nothing but words that were just said, and that no subject has
	echo    *sentence
	echoed  map[*subject]float64 // how well the echo fits each topic
}

func (h *hearing) leaning(t take, said []string) (l leaning) {
	if topic := h.subjectOf(h.domain, world.Command{Verb: world.VerbAsk, Subject: h.Topic}); topic != nil && h.inScope[topic.at] {
		l.topic = topic
	}
	if t.Act != grammar.Asking || t.Chat {
		return l
	}
	l.asks = true
	l.leans = t.FollowsUp && len(said) <= 1
	if l.echo = h.echoed(said); l.echo == nil && l.leans && h.Topic == "" && len(said) == 0 {
		l.echo = h.lastSpoken()
	}
	if l.echo == nil {
		return l
	}
	l.repeats = l.echo.Fresh && len(said) > 0 && shared(said, l.echo.senses) == len(said) && h.strangeShare(said) == 1
	l.echoed = h.topicsOf(l.echo.phrase)
	return l
}

// topicsOf says how well a remark fits each topic. It is wanted at every key, and by every game that has read the remark.
func (h *hearing) topicsOf(remark grammar.Phrase) map[*subject]float64 {
	if known, ok := h.remarks.find(remark); ok {
		return known
	}
	fits := map[*subject]float64{}
	for _, m := range h.rank(h.query(remark), quick, func(s *subject) bool { return s.kind == world.Topics || s.kind == world.Facts }) {
		if topic := h.topicOf(m.subject); topic != nil {
			m.subject = topic
		}
		if m.kind == world.Topics && m.score > 0 {
			fits[m.subject] += m.score
		}
	}
	h.remarks.keep(remark, fits)
	return fits
}

func (l leaning) topics() (topics []*subject) {
	topics = slices.SortedFunc(maps.Keys(l.echoed), func(a, b *subject) int { return a.at - b.at })
	if l.topic != nil {
		topics = append(topics, l.topic)
	}
	return topics
}

// topicOf returns the topic that a fact is under, if that is in scope.
func (h *hearing) topicOf(s *subject) *subject {
	if s.kind != world.Facts || h.domain.Facts[s.index].Topic == world.None {
		return nil
	}
	if topic := h.subjects[h.first[world.Topics]+h.domain.Facts[s.index].Topic]; h.inScope[topic.at] {
		return topic
	}
	return nil
}

// talkClues say how well a subject follows from the conversation, and from the other subjects that are near.
func (h *hearing) talkClues(c *clueList, m match, near []match, l leaning) {
	if m.kind != world.Topics {
		c.flag("on the last topic", l.topic != nil && h.topicOf(m.subject) == l.topic)
		return
	}
	var pooled float64
	for _, o := range near {
		if o.score > 0 && h.topicOf(o.subject) == m.subject {
			pooled += o.score
		}
	}
	c.add("its facts fit", math.Sqrt(pooled))
	if l.asks {
		c.add("its facts are asked about", pooled)
	}
	stays := m.subject == l.topic
	c.flag("last topic", stays)
	c.flag("last topic, followed up", stays && l.leans)
	c.flag("last topic, echoed", stays && l.echo != nil && l.echo.Fresh)
	if l.echo != nil && l.echo.Fresh {
		c.add("fresh echo", math.Sqrt(l.echoed[m.subject]))
	} else {
		c.add("old echo", math.Sqrt(l.echoed[m.subject]))
	}
	listener := h.domain.Find(world.People, h.listener())
	c.add("about the listener", math.Sqrt(float64(m.senses[grammar.PersonWord(listener)])))
	c.flag("more to say", slices.Contains(h.More[h.domain.Topics[m.index].ID], h.listener()))
	person := m.namedFor()
	c.flag("about another", person != world.None && person != listener && !slices.Contains(h.said.Whole.Words(), grammar.PersonWord(person)))
}

// echoer is who has just said the words that a question takes up, if they are here, and otherwise "".
func (h *hearing) echoer() string {
	if h.said.Act != grammar.Asking {
		return ""
	}
	if echo := h.echoed(h.senses(h.said.Phrase)); echo != nil && echo.Fresh && echo.By != "" && h.present(echo.By) {
		return echo.By
	}
	return ""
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
