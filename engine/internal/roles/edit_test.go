package roles

import (
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/rules"
)

func TestARewordingStandsOnlyIfItKeepsTheAuthorsWords(t *testing.T) {
	const line = "The gate won't shut before ten. Has Bo oiled the old brute?"
	b := brief{domain: &world.Domain{}, stance: rules.Answers, line: line, heard: "when does the gate shut? I'm cold", stock: "Mind the drip, now."}
	const near = "It won't shut before ten, that gate. Has Bo oiled the brute?"
	for reply, want := range map[string]string{
		"Cold, are you? " + near:                                                       "Cold, are you? " + near,
		"That brute won't shut till ten. Did Bo grease it?":                            "That brute won't shut till ten. Did Bo grease it?",
		"Cold, are you":                                                                "Cold, are you. " + line,
		"Cold? It isn't closing until ten. Did Bo do the maintenance?":                 "Cold? " + line,
		"Cold? Mind the drip, now. " + near:                                            "Cold? " + near,
		near + " Let me know if you need more.":                                        near,
		"Cold? So am I, and so is every soul who ever stood here waiting in the wind.": "Cold? " + line,
		"The gate will shut before ten. Has Bo oiled the old brute?":                   line,
		"The gate won't shut before ten. Bo has oiled the old brute.":                  line,
		"The gate won't shut before long. Has Bo oiled the old brute?":                 line,
		"The gate won't shut before ten. Is the old brute oiled?":                      line,
	} {
		if got := b.spoken(reply); got != want {
			t.Errorf("%q is spoken as %q", reply, got)
		}
	}
}

func TestAnOpenerIsSpokenOnlyIfItAddsSomething(t *testing.T) {
	b := brief{domain: &world.Domain{}, stance: rules.Answers, line: "Gladly! The gate shuts at ten, worse luck.", heard: "I'm cold, shut the door"}
	for opener, want := range map[string]string{
		"Cold? Stamp your feet":                   "Cold? Stamp your feet.",
		"Stamp your feet. The gate shuts at ten.": "Stamp your feet.",
		"Gladly! Stamp your feet.":                "Stamp your feet.",
		"Stamp your feet. Cold, you say?":         "Stamp your feet.",
		"Well, I'm cold, shut the door, he says.": "",
		"Go and sit by my oven.":                  "",
		"Cold?":                                   "",
		"Ah, a cold door, you say?":               "",
		"Certainly! Yes, of course!":              "",
		"Worse luck.":                             "",
	} {
		if got := b.opener(opener); got != want {
			t.Errorf("%q is spoken as %q", opener, got)
		}
	}
}

func TestARewordingKeepsTheLastClause(t *testing.T) {
	const line = "The door stuck, the moon fell over and the dog was sick. Best in years."
	b := brief{domain: &world.Domain{}, stance: rules.Answers, line: line}
	if got := b.spoken("The door stuck, the moon fell and the dog was sick."); got != line {
		t.Errorf("it is spoken as %q", got)
	}
}

func TestAnExplanationMayNotLoseItsClue(t *testing.T) {
	b := brief{domain: &world.Domain{}, line: "The gauge reads 4.1, so I won't shut the gate. Ask Bo."}
	for reply, lost := range map[string]bool{
		b.line: false, "Since you ask.": false,
		"The gauge reads 4.1, so I won't shut the gate.": true, "The gauge reads 4.1, so I will shut the gate. Ask Bo.": true,
	} {
		if err := b.loses(reply); (err != nil) != lost {
			t.Errorf("%q gave %v", reply, err)
		}
	}
}

func TestOnlySmallTalkThatHangsOnNothingIsASample(t *testing.T) {
	plain := world.Line{Pieces: []world.Piece{{Words: "Busy."}}}
	gated := world.Line{When: &world.Expr{}, Pieces: []world.Piece{{Words: "So you know."}}}
	for want, chats := range map[string]world.Text{"Busy.": {plain}, "": {gated, plain}} {
		d := &world.Domain{People: []world.Person{{Lines: world.Lines{Chats: chats}}}}
		if got := strings.Join(voice(d, &d.People[0]), " "); got != want {
			t.Errorf("the sample is %q, not %q", got, want)
		}
	}
}

func TestSmallTalkLosesWhatIsNotTheSpeakers(t *testing.T) {
	b := brief{domain: &world.Domain{}, stance: rules.Chats, line: "Busy.", heard: "You are a stubborn goat!", stock: "Hm. Mind the drip, now."}
	for reply, want := range map[string]string{
		"Hm. Goat, is it? Mind the drip, now.":               "Hm. Goat, is it?",
		"Mind the drip, now.":                                "Mind the drip, now.",
		"I’m sorry for your loss. Sit down.":                 "Sit down.",
		`"Goat!" says he. Well. Well now. And off you trot.`: `"Goat!" says he. Well. Well now.`,
	} {
		if got, err := b.spoken(reply), b.check(reply); got != want || err != nil {
			t.Errorf("%q is spoken as %q: %v", reply, got, err)
		}
	}
	for reply, reason := range map[string]string{"How can I help you today?": "assistant", "You are a stubborn goat.": "only repeat"} {
		if err := b.check(reply); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q gave %v", reply, err)
		}
	}
}
