package hear

import (
	"math"
	"slices"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
)

var (
	actNames  = [...]string{"unmarked", "asking", "telling", "requesting", "doing", "going", "examining"}
	kindNames = map[world.Kind]string{world.Topics: "topic", world.Facts: "fact", world.Tools: "call", world.Places: "place"}
)

// actKinds is the kind of subject that each act looks for.
var actKinds = map[grammar.Act]world.Kind{
	grammar.Asking: world.Topics, grammar.Telling: world.Facts, grammar.Requesting: world.Tools, grammar.Doing: world.Tools, grammar.Going: world.Places,
	grammar.Examining: world.Tools,
}

func expects(act grammar.Act, s *subject) bool {
	kind, marked := actKinds[act]
	return !marked || s.kind == kind
}

type clueList []Clue

func (l *clueList) add(name string, value float64) {
	if value != 0 {
		*l = append(*l, Clue{name, value})
	}
}

func (l *clueList) flag(name string, holds bool) {
	if holds {
		l.add(name, 1)
	}
}

// cluesToNone is the case for a line's meaning no subject.
func (h *hearing) cluesToNone(line grammar.Line) clueList {
	var c clueList
	said := h.senses(line.Plain.Phrase)
	c.add("none, "+actNames[line.Plain.Act], 1)
	isMore := slices.ContainsFunc(line.Plain.Parts, func(p grammar.Part) bool { return !p.Feeling })
	c.flag("none, feeling", line.Plain.Feeling && !isMore)
	c.flag("none, feeling and more", line.Plain.Feeling && isMore)
	c.flag("none, several parts", len(line.Plain.Parts) > 0)
	c.flag("none, chat", line.Plain.Chat || line.Plain.Assent)
	c.flag("none, names its act", line.Plain.Reported)
	c.flag("none, names its listener", line.Plain.To != "")
	c.flag("none, no content", len(said) == 0)
	c.flag("none, one sense", len(said) == 1)
	c.flag("none, restated", line.Restated != nil || line.Viewed != "")
	c.add("none, strange words", h.strangeShare(said))
	c.add("none, length", math.Log1p(float64(len(said))))
	c.add("none, model nearest", h.near.nearest())
	c.add("none, model fit", h.near.bestFit())
	return c
}

// optionsOf lists the subjects that are near a take, each with its case.
func (h *hearing) optionsOf(t take, line grammar.Line) (options []option) {
	wanted := func(s *subject) bool {
		switch t.part {
		case "cited":
			return s.kind == world.Facts
		case "heading":
			return s.kind == world.Places
		case "personal":
			return s.kind == world.Topics
		default:
			return true
		}
	}
	q := h.query(t.Phrase)
	said, effort := q.senses, quick
	switch {
	case t.part == "" && h.crowding() == 1:
		effort = searching
	case t.part == "":
		effort = thorough
	}
	matches := h.rank(q, effort, wanted)
	inKind := matches
	if isMixed := slices.ContainsFunc(matches, func(m match) bool { return !expects(t.Act, m.subject) }); isMixed && t.part == "" {
		inKind = h.rank(q, quick, func(s *subject) bool { return expects(t.Act, s) })
		for _, m := range inKind {
			if indexOf(matches, m.subject) < 0 {
				m.score = 0 // among all kinds it did not make the shortlist
				matches = append(matches, m)
			}
		}
	}
	talk := h.leaning(t, said)
	also := talk.topics()
	for _, m := range matches {
		if topic := h.topicOf(m.subject); topic != nil && m.score > 0.1 {
			also = append(also, topic)
		}
	}
	if t.part == "" || t.part == "cited" {
		also = append(also, h.near.best()...)
	}
	if t.part == "" && len(said) <= 2 && h.onOffer != nil {
		also = append(also, h.onOffer)
	}
	if t.part == "" || t.part == "heading" {
		also = append(also, h.haunts(t.Phrase)...)
	}
	for _, s := range also {
		if wanted(s) && indexOf(matches, s) < 0 {
			matches = append(matches, match{subject: s, nearest: &s.examples[0], cover: h.cover(said, s)})
		}
	}
	keys, leftOut := h.keywords(said), 0.0
	if all := len(h.senses(line.Plain.Phrase)); all > len(said) && t.part != "cited" {
		leftOut = 1 - float64(len(said))/float64(all)
	}
	for _, m := range matches {
		if isAskedAbout := t.Act == grammar.Asking && m.kind == world.Facts && m.nearest.act != grammar.Asking; isAskedAbout {
			continue // it counts for its topic
		}
		o := option{match: m, take: t, intent: h.intentOf(m.subject), given: h.given(m, t, talk)}
		c := h.wordClues(m, said, keys)
		if at := indexOf(inKind, m.subject); at >= 0 && expects(t.Act, m.subject) {
			c.add("fit in kind", inKind[at].score)
			c.add("fit in kind, root", math.Sqrt(max(inKind[at].score, 0)))
		}
		h.formClues(&c, o, line)
		h.talkClues(&c, m, matches, talk)
		h.momentClues(&c, o)
		h.near.clues(&c, m.subject)
		c.add("left out", leftOut)
		o.clues = c
		options = append(options, o)
	}
	return options
}

func indexOf(matches []match, s *subject) int {
	return slices.IndexFunc(matches, func(m match) bool { return m.subject == s })
}

// plenty is how many examples a subject needs for a poor fit to count fully against it.
const plenty = 12

// wordClues say how much a take's words are a subject's.
func (h *hearing) wordClues(m match, said []string, keys []keyword) clueList {
	c := make(clueList, 0, 24)
	c.add("fit", m.score)
	c.add("fit, root", math.Sqrt(max(m.score, 0)))
	c.add("like", m.like)
	c.add("nearest", m.cosine)
	c.add("cover", m.cover)
	few := max(math.Log(plenty/float64(len(m.examples))), 0)
	c.add("few examples", few)
	c.add("few examples, cover", few*m.cover)
	if len(said) == 0 {
		c.add("fit, by form alone", m.score)
	}
	var sum, most, known, often float64
	for _, k := range keys {
		share := k.shareOf(m.subject)
		sum, most = sum+share, max(most, share)
		if m.mentions(k.sense) {
			known++
			often += math.Sqrt(float64(m.senses[k.sense]))
		}
	}
	c.add("keywords", math.Sqrt(sum))
	c.add("best keyword", most)
	c.add("words shared", math.Sqrt(known))
	c.add("words often", often/math.Sqrt(float64(max(len(keys), 1))))
	c.flag("no word shared", known == 0 && len(said) > 0)
	c.flag("one word shared, "+kindNames[m.kind], known == 1 && len(said) > 1)
	c.add("nearest in words", m.nearestInWords(said))
	if name := m.examples[0].senses; len(name) > 0 && m.namedFor() == world.None {
		c.add("named, "+kindNames[m.kind], float64(shared(name, said))/float64(len(name)))
	}
	return c
}

// formClues say how well a take's form suits the subject.
func (h *hearing) formClues(c *clueList, o option, line grammar.Line) {
	t, kind := o.take, kindNames[o.kind]
	c.add(actNames[t.Act]+", "+kind, 1)
	c.add("fit, "+kind, o.score)
	c.flag("worded alike", o.cosine > 0 && o.nearest.act == t.Act)
	c.add("worded so", math.Sqrt(float64(o.acts[t.Act])))
	c.flag("feeling, "+kind, t.Feeling)
	if t.part != "" {
		c.add(t.part+" part, "+kind, 1)
	}
	isAboutYou := t.part == "personal" && len(h.senses(line.Plain.Phrase)) == 0
	c.flag("who are you", isAboutYou && o.mentions(grammar.PersonWord(h.domain.Find(world.People, h.listener()))) && o.cover > 0.5)
	c.flag("reported act", t.Reported && t.part == "" && expects(t.Act, o.subject))
	c.flag("reported as another act", t.Reported && !expects(t.Act, o.subject))
	c.flag("asks last, "+kind, len(t.Parts) > 0 && t.Parts[len(t.Parts)-1].Act == grammar.Asking)
	c.flag("uncited", o.kind == world.Facts && line.Cited != nil && t.Citing == "")
	if o.score > 0.1 && (o.kind == world.Facts || o.kind == world.Tools) {
		then := *h
		then.said = t.Utterance
		move, plain, _ := then.move(o.subject)
		c.flag("no news", !h.isNews(move))
		c.flag("incomplete", !plain)
		c.flag("arguments given", plain && move.Args != nil)
	}
}

// A keyword is a sense of a line, and how much the subjects of each kind mention it.
type keyword struct {
	sense  string
	totals map[world.Kind]float32
}

func (h *hearing) keywords(said []string) (keys []keyword) {
	for _, sense := range said {
		k := keyword{sense, map[world.Kind]float32{}}
		for _, m := range h.mentions[sense] {
			if h.inScope[m.by.at] {
				k.totals[m.by.kind] += m.share
			}
		}
		keys = append(keys, k)
	}
	return keys
}

// shareOf is how much of the word is one subject's, among its kind. A word that was used but once proves little.
func (k keyword) shareOf(s *subject) float64 {
	const slight = 0.08
	return float64(s.senses[k.sense] / (k.totals[s.kind] + slight))
}

// namedFor returns the person whose name is the whole of a subject's name, or world.None.
func (s *subject) namedFor() int {
	if name := s.examples[0].phrase.Words(); len(name) == 1 {
		return grammar.PersonOf(name[0])
	}
	return world.None
}

// nearestInWords is how far the likest of a subject's examples is about the same things as a line.
func (s *subject) nearestInWords(said []string) (best float64) {
	mentioned := slices.DeleteFunc(slices.Clone(said), func(sense string) bool { return !s.mentions(sense) })
	for i := range s.examples {
		senses := s.examples[i].senses
		if n := float64(shared(mentioned, senses)); n > 0 {
			best = max(best, n*n/float64(len(senses)*len(said)))
		}
	}
	return best
}
