package scenario

import (
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
)

// This file catches a line of narration that was meant to be somebody speaking.

// A cast is every way in which an author might write a speaker.
type cast struct {
	spellings []string          // in lower case; ids come first
	ids       map[string]string // by spelling
}

func newCast(people []*node) *cast {
	c := &cast{ids: map[string]string{}}
	add := func(spelling, id string) {
		if _, taken := c.ids[spelling]; !taken && spelling != "" {
			c.spellings, c.ids[spelling] = append(c.spellings, spelling), id
		}
	}
	for _, id := range keysOf(people) {
		add(id, id)
	}
	for _, n := range people {
		name := strings.ToLower(thing(n).Name)
		add(name, n.key.text)
		if words := strings.Fields(name); len(words) > 1 {
			add(words[0], n.key.text)
			add(words[len(words)-1], n.key.text)
		}
	}
	return c
}

// meant returns the id of the person of whose id or name a label is a slip, or "".
func (c *compiler) meant(label string) string {
	if c.cast == nil {
		c.cast = newCast(c.section("people"))
	}
	label = strings.ToLower(strings.Trim(label, " *_"))
	if id, ok := c.cast.ids[label]; ok {
		return id
	}
	letters := utf8.RuneCountInString(label)
	if letters < 3 || !validID(strings.Replace(label, " ", "_", 1)) || c.guesses == many {
		return ""
	}
	c.guesses++
	slips := 1
	if letters >= 8 {
		slips = 2
	}
	near := nearest(label, c.cast.spellings)
	if distance([]rune(label), []rune(near), slips+1) > slips {
		return ""
	}
	return c.cast.ids[near]
}

// checkSpeaker warns if a line that names no speaker nearly does. The line
// starts so many bytes into the value.
func (c *compiler) checkSpeaker(n *node, start int, line string) {
	end := strings.IndexFunc(line, isColon)
	if end <= 0 || c.warnings == maxProblems {
		return
	}
	label := line[:end]
	id := c.meant(label)
	if id == "" {
		return
	}
	at := n.cursor()
	at.skip(n.text[:start])
	first, _ := utf8.DecodeRuneInString(label)
	pos := n.file.pos(at.next(first))
	if colon, _ := utf8.DecodeRuneInString(line[end:]); colon != ':' && c.find(world.People, label) != world.None {
		c.warnf(pos, "this line is narration, since %s", nameLookalike(colon))
	} else {
		c.warnf(pos, "this line is narration, since %s is nobody's id; did you mean %s?", quote(label), quote(id))
	}
}
