package session

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// This file reads the usual parser commands. Each is taken only if the story has
// the verb and the player knows its objects, so that no word is kept from free text.

// A phrasing is one way to type a move with a thing. Its groups are the thing, and then its holder or its audience.
type phrasing struct {
	verb world.Verb
	form *regexp.Regexp
}

func phrased(verb world.Verb, form string) phrasing {
	return phrasing{verb, regexp.MustCompile("^(?:" + form + ")$")}
}

// phrasings are tried in order.
var phrasings = []phrasing{
	phrased(world.VerbExamine, `(?:examine|x|inspect|read|search|(?:look|l) (?:at|in|inside|under)) (.+)`),
	phrased(world.VerbRemove, `(?:remove|doff|take off) (.+)`),
	phrased(world.VerbRemove, `take (.+) off`),
	phrased(world.VerbWear, `(?:wear|don|put on) (.+)`),
	phrased(world.VerbWear, `put (.+) on`),
	phrased(world.VerbDrop, `(?:drop|put down) (.+)`),
	phrased(world.VerbDrop, `put (.+) down`),
	phrased(world.VerbTake, `(?:take|get|pick up) (.+)`),
	phrased(world.VerbTake, `pick (.+) up`),
	phrased(world.VerbTake, `(?:take|get|remove) (.+) (?:from|off|out of) .+`),
	phrased(world.VerbPut, `(?:put|place|hang(?: up)?) (.+?)(?: up)? (?:on|onto|in|into) (.+)`),
	phrased(world.VerbPut, `hang(?: up)? (.+?)(?: up)?`),
	phrased(world.VerbShow, `show (.+) to (.+)`),
}

// onlySomeHave is true of a verb that a story need not have.
func onlySomeHave(verb world.Verb) bool { return verb != "" && rules.VerbOf(verb).In != nil }

func (s *Session) domain() *world.Domain { return s.Planner.State().Domain() }

// plainLine is a line in lower case, with no comment or closing mark.
func plainLine(line string) string {
	word, rest, _ := script.Split(line) // a line that fails is blank here, and parse reports it
	return strings.ToLower(strings.TrimRight(strings.TrimSpace(word+" "+rest), ".!"))
}

// readWorld reads a typed line that is about things, exits or conclusions, or only begins as if it were.
func (s *Session) readWorld(typed string) (Reading, bool) {
	line := plainLine(typed)
	if r, ok := s.walk(typed, line); ok {
		return r, true
	}
	r, known := s.handle(typed, line)
	isExample := (known || !r.Blank()) && s.isExample(line)
	if (known || !r.Blank() && isStockWord(line)) && !isExample {
		return r, true
	}
	parsed, err := parse(typed)
	if usual := err == nil && !onlySomeHave(parsed.Command.Verb); r.Blank() && (usual || err != nil) {
		return Reading{}, false
	}
	heard := s.listen(typed, text.Line(typed), "")
	understood := !heard.Blank() && heard.Command.Verb != world.VerbSay
	switch {
	case understood || isExample || r.Blank():
		return heard, true
	case r.Command.Verb == world.VerbExamine, r.Command.Verb == world.VerbDeduce: // which are no remarks to anyone
		return r, true
	case heard.Command.Verb == "" && heard.Candidates == nil, heard.astray, s.View().Dark:
		return r, true
	default:
		return heard, true
	}
}

// isStockWord is true of a line that begins with a word that nobody uses in talk, so it is never heard as any.
func isStockWord(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return word == "x" || word == string(world.VerbDeduce)
}

// scriptWorld is readWorld for a script, in which nothing is free text.
func (s *Session) scriptWorld(typed string) (Reading, bool) {
	line := plainLine(typed)
	if r, ok := s.walk(typed, line); ok {
		return r, true
	}
	r, known := s.handle(typed, line)
	return r, known || !r.Blank()
}

// isExample reports whether the author gave a line as a way to say something else.
func (s *Session) isExample(line string) bool {
	if s.examples == nil {
		s.examples = map[string]bool{}
		add := func(t world.Thing) {
			for _, example := range t.Examples {
				s.examples[plainLine(example)] = true
			}
		}
		d := s.domain()
		for _, t := range d.Tools {
			add(t.Thing)
			s.examples[plainLine(t.Name)] = s.examples[plainLine(t.Name)] || t.Use != nil
		}
		for _, t := range d.Topics {
			add(t.Thing)
		}
		for _, f := range d.Facts {
			add(f.Thing)
		}
		for _, p := range d.Places {
			add(p.Thing)
		}
	}
	return s.examples[line]
}

func (s *Session) typedAs(typed string, c world.Command) Reading {
	c.Typed = text.Line(typed)
	return s.Of(c)
}

// handle reads a line as a move with things or facts, and reports whether the player
// knows all that it names. If they do not, the reading is the complaint, or blank.
func (s *Session) handle(typed, line string) (r Reading, known bool) {
	d := s.domain()
	if rest, ok := strings.CutPrefix(line+" ", string(world.VerbDeduce)+" "); ok && rules.HasDeductions(d) {
		facts, known := s.premises(rest)
		if described, ok := s.describedNotes(premiseBreak.Split(rest, -1)); ok && !known {
			facts, known = described, true
		}
		if r = s.typedAs(typed, world.Command{Verb: world.VerbDeduce, Subject: facts}); facts == "" {
			r.Forecast.Label = ""
		}
		return r, known
	}
	if len(d.Props) == 0 {
		return r, false
	}
	switch line {
	case "i", "inv":
		return Reading{Free: Inventory}, true
	case "l":
		return Reading{Free: Look}, true
	case "z":
		return s.typedAs(typed, world.Command{Verb: world.VerbWait}), true
	case "examine", "x", "feel about", "grope":
		if r = s.typedAs(typed, world.Command{Verb: world.VerbExamine}); !s.View().Dark {
			r.Forecast.Label = "" // which speaks of the dark
		}
		return r, s.View().Dark
	}
	for _, p := range phrasings {
		words := p.form.FindStringSubmatch(line)
		if words == nil {
			continue
		}
		this, known := s.phrase(typed, p.verb, words[1:])
		if known {
			return this, true
		}
		if r.Blank() {
			r = this
		}
	}
	return r, false
}

func (s *Session) phrase(typed string, verb world.Verb, words []string) (r Reading, known bool) {
	c, things := world.Command{Verb: verb, Subject: words[0]}, s.things(words[0])
	known = len(things) > 0
	switch verb {
	case world.VerbShow:
		if c.Person = s.person(words[1]); c.Person == "" {
			return r, false
		}
	case world.VerbPut:
		holders := slices.DeleteFunc(slices.Clone(s.View().Things), func(t engine.Thing) bool { return !t.Holds })
		if len(words) > 1 {
			c.Target, holders = words[1], s.things(words[1])
		}
		switch {
		case len(holders) > 0: // if there are two, the move's label says which
			c.Target = holders[0].ID
		case c.Target == "":
			return r, false
		default:
			known = false
		}
	case world.VerbExamine, world.VerbTake:
		// Whatever the player reaches for in the dark, it is the same move, so it gives nothing away.
		if s.View().Dark && (!known || verb == world.VerbExamine) {
			return s.typedAs(typed, world.Command{Verb: world.VerbExamine}), false
		}
		if !known && verb == world.VerbExamine && s.looksAt(words[0]) {
			return Reading{Free: Look}, true
		}
	default:
	}
	var names []string
	for _, t := range things {
		c.Subject, names = t.ID, append(names, t.Name)
		r.Candidates = append(r.Candidates, s.typedAs(typed, c))
	}
	if len(things) > 1 {
		r.Problem = s.Printer.Say("thing.which", lang.Text("things", s.Printer.List(names)))
		return r, true
	}
	if r = s.typedAs(typed, c); !known {
		r.Forecast.Label = "" // it would only repeat the line
	}
	return r, known
}

// looksAt reports whether words name the player's place or someone in it, of whom `look` tells all there is.
func (s *Session) looksAt(words string) bool {
	v, id := s.View(), s.person(words)
	isHere := slices.ContainsFunc(v.People, func(p engine.Person) bool { return p.Present && p.ID == id })
	return isHere || slices.Contains([]string{noun(v.Place.Name), noun(v.Place.ID), "room"}, noun(words))
}

var determiners = regexp.MustCompile(`^(?:the|an?|my|your|some|this|that) `)

func noun(words string) string {
	return determiners.ReplaceAllString(strings.ToLower(spaces.Replace(words)), "")
}

// things finds what is at hand by its id, else by a whole name, else by a name's last words.
func (s *Session) things(words string) []engine.Thing {
	if last := s.Planner.Last().Step.Command; slices.Contains(pronouns, words) && onlySomeHave(last.Verb) {
		words = last.Subject
	}
	wanted := noun(words)
	names := func(t engine.Thing) []string {
		return append([]string{t.Name, t.ID[strings.IndexByte(t.ID, '.')+1:]}, t.Words...) // scenery's id begins with its place's
	}
	for _, fits := range []func(engine.Thing) bool{
		func(t engine.Thing) bool { return t.ID == words },
		func(t engine.Thing) bool {
			return slices.ContainsFunc(names(t), func(name string) bool { return unspaced(noun(name)) == unspaced(wanted) })
		},
		func(t engine.Thing) bool {
			return slices.ContainsFunc(names(t), func(name string) bool { return strings.HasSuffix(noun(name), " "+wanted) })
		},
		func(t engine.Thing) bool { // "black velvet cloak", "gate lever"
			own := strings.Fields(noun(strings.Join(names(t), " ")))
			return wanted != "" && !slices.ContainsFunc(strings.Fields(wanted), func(word string) bool { return !slices.Contains(own, word) })
		},
	} {
		if found := slices.DeleteFunc(slices.Clone(s.View().Things), func(t engine.Thing) bool { return !fits(t) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// topicOf returns the topic that a thing at hand stands for, or "".
func (s *Session) topicOf(words string) (topic string) {
	for _, t := range s.things(words) {
		topic = cmp.Or(topic, t.Topic)
	}
	return topic
}

// onlyNoteWith returns the note whose id or name has a word, unless another's has it too.
func (s *Session) onlyNoteWith(word string) string {
	notes := slices.DeleteFunc(slices.Clone(s.View().Notes), func(n engine.Note) bool {
		return !slices.Contains(strings.Fields(noun(n.ID+" "+n.Name)), word)
	})
	if byID := slices.DeleteFunc(slices.Clone(notes), func(n engine.Note) bool { return !strings.Contains(n.ID, word) }); len(byID) == 1 {
		notes = byID
	}
	if len(notes) != 1 || slices.Contains(joiners, word) {
		return ""
	}
	return notes[0].ID
}

var premiseBreak = regexp.MustCompile(`\+| and | plus `)

var joiners = []string{"and", "from", "with", "the"}

// premises turns notes, by id or by name, into a deduction's Subject. It reports whether the player has them all.
func (s *Session) premises(typed string) (facts string, known bool) {
	split := func(text string) []string {
		return strings.Fields(strings.NewReplacer(",", " ", "+", " ").Replace(text))
	}
	var ids []string
	known = true
	for words := split(typed); len(words) > 0; {
		id, length := "", 0
		for _, n := range s.View().Notes {
			for _, name := range [][]string{{n.ID}, split(noun(n.ID)), split(noun(n.Name)), split(strings.ToLower(n.Name))} {
				if len(name) > length && len(name) <= len(words) && slices.Equal(name, words[:len(name)]) {
					id, length = n.ID, len(name)
				}
			}
		}
		switch id = cmp.Or(id, s.onlyNoteWith(words[0])); {
		case slices.Contains(ids, id): // two words of one note's name
		case id != "":
			ids = append(ids, id)
		case !slices.Contains(joiners, words[0]):
			ids, known = append(ids, words[0]), false
		}
		words = words[max(length, 1):]
	}
	return strings.Join(ids, " "), known
}
