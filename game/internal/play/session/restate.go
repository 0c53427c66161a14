package session

import (
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/lang"
	"countersign/internal/rules"
	"countersign/internal/text"
)

// restate reads free text as the first script line that it is a way of saying, and
// whose objects the player knows. An author's own example keeps its meaning.
func (s *Session) restate(typed string, heard hear.Heard) (Reading, bool) {
	verb := rules.VerbOf(heard.Move.Verb)
	if len(heard.Restated) == 0 {
		return Reading{}, false
	}
	isExample := s.isExample(plainLine(typed))
	if isExample && verb != nil {
		return Reading{}, false
	}
	isSpeech := verb == nil || slices.Contains([]world.Verb{world.VerbAsk, world.VerbTell, world.VerbSay, world.VerbQuestion}, verb.Name)
	for _, line := range heard.Restated {
		r, ok := s.readRestated(typed, line)
		// A call or a walk that was heard is likelier than a thing that happens to be named.
		if isFree := r.Free != "" && r.Free != Show; ok && (isSpeech || isFree) && (!isExample || r.Free != "") {
			return r, true
		}
	}
	for _, line := range heard.Restated {
		what, looks := strings.CutPrefix(line, string(world.VerbExamine)+" ")
		if looks && verb == nil && !isExample && heard.Doubt == nil && heard.Absent == "" {
			return s.unseenThing(typed, what), true
		}
	}
	return Reading{}, false
}

func (s *Session) readRestated(typed, line string) (r Reading, ok bool) {
	word, rest, _ := strings.Cut(line, " ")
	switch verb := world.Verb(word); {
	case line == grammar.Repeat:
		return s.repeat(typed), true
	case line == string(Show):
		return Reading{Free: Show}, s.View().Tables != nil
	case Free(word).row() != nil && verb != world.VerbShow:
		r = Reading{Free: Free(word), Text: rest}
		return r, s.meant(r) || r.Free == Inventory
	case rules.VerbOf(verb) == nil || !s.Has(verb):
		return r, false
	case verb == world.VerbUndo, line == string(world.VerbDeduce), verb == world.VerbWait, verb == world.VerbSleep:
		r, ok = s.typedAs(typed, world.Command{Verb: verb}), true
	case verb == world.VerbGo:
		if r, ok = s.walk(typed, line); !ok { // the story has no compass, and the complaint lists its places
			return Reading{Problem: s.Of(world.Command{Verb: verb, Subject: s.Translation().Either(rest, text.Line(typed))}).Problem}, true
		}
	case isPosting(verb) || verb == world.VerbFlag:
		r, ok = s.readBoard(line)
	case verb == world.VerbDeduce && rest != "":
		r, ok = s.deduction(typed, strings.Split(rest, " + "))
	case verb == world.VerbExamine:
		r, ok = s.examining(typed, rest)
	default:
		r, ok = s.handle(typed, line)
	}
	r.Command.Typed, r.Heard = text.Line(typed), r.Command.Verb != world.VerbExamine // which costs nothing
	return r, ok
}

// examining finds a thing by the longest run of some words that names one: "the old green book on the shelf".
func (s *Session) examining(typed, what string) (Reading, bool) {
	words := s.ear.Meaningful(what)
	if r, known := s.phrase(typed, world.VerbExamine, []string{what}); known || s.View().Dark {
		return r, true
	}
	for length := min(len(words), longestName); length > 0; length-- {
		for at := range len(words) - length + 1 {
			if r, known := s.phrase(typed, world.VerbExamine, []string{strings.Join(words[at:at+length], " ")}); known {
				return r, true
			}
		}
	}
	return Reading{}, false
}

// unseenThing is the complaint at looking for what is not here, unless that is a place to go and look at.
func (s *Session) unseenThing(typed, what string) Reading {
	if place := s.subject(world.VerbGo, world.Places, what); place != "" && place != s.View().Place.ID {
		r := s.typedAs(typed, world.Command{Verb: world.VerbGo, Subject: place})
		r.Heard = true
		return r
	}
	r := s.typedAs(typed, world.Command{Verb: world.VerbExamine, Subject: what})
	if r.Forecast.Label = ""; !s.Has(world.VerbExamine) {
		r.Problem = s.Printer.Say("hear.nothing_to_see")
	}
	return r
}

// deduction puts together the notes that some phrases describe, if each is clear.
func (s *Session) deduction(typed string, phrases []string) (Reading, bool) {
	facts, ok := s.describedNotes(phrases)
	if !ok {
		return Reading{}, false
	}
	return s.typedAs(typed, world.Command{Verb: world.VerbDeduce, Subject: facts}), true
}

// describedNotes is a deduction's Subject, with a note for each phrase: the only one that has all its words, or else the nearest.
func (s *Session) describedNotes(phrases []string) (facts string, ok bool) {
	var known, meant []string
	for _, n := range s.View().Notes {
		known = append(known, n.ID)
	}
	for _, phrase := range phrases {
		words := s.ear.Meaningful(phrase)
		having := slices.DeleteFunc(slices.Clone(s.View().Notes), func(n engine.Note) bool {
			own := s.ear.Meaningful(n.Name + " " + n.Text)
			return slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(own, w) })
		})
		if len(having) == 1 && words != nil {
			meant = append(meant, having[0].ID)
		} else if nearest, sure := s.ear.Fact(phrase, known); sure {
			meant = append(meant, nearest[0])
		} else {
			return "", false
		}
	}
	return strings.Join(meant, " "), len(meant) > 1
}

// repeat is the last move over again, unless that would spend voice or answer a call.
func (s *Session) repeat(typed string) Reading {
	c := s.played.Command
	switch {
	case s.played.Free != "":
		return Reading{Free: s.played.Free, Text: s.played.Text, Deducing: s.played.Deducing}
	case c.Verb == "" || rules.VerbOf(c.Verb).Answers:
		return Reading{Problem: s.Printer.Say("hear.repeat_nothing")}
	case slices.Contains([]world.Verb{world.VerbWait, world.VerbGo, world.VerbExamine}, c.Verb):
		return s.typedAs(typed, c)
	default:
		return Reading{Problem: s.Printer.Say("hear.repeat_costs", lang.Text("voice", s.View().Words.Voice))}
	}
}
