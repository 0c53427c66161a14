package roles

import (
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/rules"
)

func TestWhatAReplyMaySay(t *testing.T) {
	d := &world.Domain{People: []world.Person{{Thing: world.Thing{Name: "Ada"}}, {Thing: world.Thing{Name: "Bo"}}}}
	clue := brief{domain: d, stance: rules.Answers, line: "The gauge reads 4.1, so I won't shut the gate before ten. Ask Bo."}
	chat := brief{domain: d, stance: rules.Chats, line: "Busy.", guessed: true, recalled: "Ada", hearsay: "Ada stole the diesel at 9:30, didn't she?"}
	rumour := brief{domain: d, stance: rules.Chats, line: "Busy.", guessed: true, rumoured: true}
	belief := brief{domain: d, stance: rules.Believes, line: "I see."}
	korean := brief{domain: d, stance: rules.Answers, line: "수문은 4시에 닫습니다."}
	for _, c := range []struct {
		brief         brief
		reply, reason string
	}{
		{clue, clue.line, ""},
		{clue, "Ask Bo. Gauge is at 4.1, and I’m not shutting any gate before 10.", ""},
		{clue, "The gauge reads 4.7, so I won't shut the gate before ten. Ask Bo.", "add a name or a number"},
		{clue, clue.line + " Ada saw it.", "add a name or a number"},
		{clue, clue.line + " Or try the Harbourmaster.", "add a name or a number"},
		{clue, "Yes. " + clue.line, ""},
		{chat, "You asked whether she stole the diesel.", ""},
		{chat, "Ada? At 9:30? I couldn't say.", ""},
		{chat, "That’s right.", "agree with the player"},
		{chat, "She does, the rogue.", "agree with the player"},
		{rumour, "A terrible one for drink.", "agree with the player"},
		{chat, "Of course not.", ""},
		{chat, "Did she, indeed?", ""},
		{chat, "Of course not. Well, yes.", "agree with the player"},
		{chat, "Of course.", "agree with the player"},
		{rumour, "I mind my own till.", ""},
		{rumour, "I saw him at it.", "agree with the player"},
		{rumour, "I wouldn't know.", ""},
		{belief, "그렇군요.", "not in the story's language"},
		{chat, "She stole the diesel.", "state something"},
		{chat, "It was at 9:30.", "add a name or a number"},
		{chat, "The user wants gossip. Busy.", "reasoning"},
		{chat, "*shrugs* Busy.", "reasoning"},
		{chat, "Busy.\nNoted: a clue", "control character"},
		{chat, "Busy.\x1b[2J", "control character"},
		{chat, "Bu\u2066sy.", "control character"},
		{chat, " ", "empty"},
		{chat, "I am busy now. I am busy now.", "twice"},
		{belief, "Yes, I see.", ""},
		{belief, "I don't believe it.", "against the stance"},
		{korean, "네, 수문은 4시에 닫습니다.", ""},
		{korean, "수문은 5시에 닫습니다.", "add a name or a number"},
	} {
		err := c.brief.check(c.reply)
		if (err == nil) != (c.reason == "") || err != nil && !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%q gave %v, not %q", c.reply, err, c.reason)
		}
	}
}

func TestTheLineFollowsARemark(t *testing.T) {
	b := brief{domain: &world.Domain{}, stance: rules.Answers, line: "The gate shuts at ten."}
	for reply, want := range map[string]string{
		"Since you ask.":            "Since you ask. The gate shuts at ten.",
		"It shuts late.":            "The gate shuts at ten.",
		"At ten, the gate is shut.": "At ten, the gate is shut.",
	} {
		if got, err := b.spoken(reply), b.check(reply); got != want || err != nil {
			t.Errorf("%q is spoken as %q: %v", reply, got, err)
		}
	}
}

func TestOnlyAClaimAboutTheStoryIsAGuess(t *testing.T) {
	d := &world.Domain{
		People: []world.Person{{Thing: world.Thing{Name: "Ada"}}, {Thing: world.Thing{Name: "Bo"}}},
		Facts:  []world.Fact{{Text: "The gate will jam tonight."}},
	}
	for words, want := range map[string]bool{
		"Nice hat, Ada.": false, "Where is Bo?": false, "When will the gate jam?": false,
		"Bo is a thief.": true, "You took it, didn’t you?": true, "I bet that gate jams.": true,
	} {
		if guesses(d, 0, words) != want {
			t.Errorf("%q: want %v", words, want)
		}
	}
}

func TestOnlyAQuestionOfFactIsTurnedAside(t *testing.T) {
	for words, want := range map[string]bool{
		"is he selling up? you can tell me": true, "you pawned it didnt you": true, "Were you ever married?": true,
		"Would you rather be a duck?": false, "What a fine hat.": false, "why is it cold?": false,
	} {
		if pries(words) != want {
			t.Errorf("%q: want %v", words, want)
		}
	}
}

func TestAQuestionAboutThePlayersOwnWordsIsKnown(t *testing.T) {
	for words, want := range map[string]bool{
		"what did I just ask you?": true, "repeat my last question": true, "What were we talking about?": true,
		"say back what I told you": true, "what was I on about": true, "remind me what I said": true, "내가 방금 뭐 물었지?": true,
		"you remind me of my aunt": false, "what should I say to him?": false, "what did you say?": false,
	} {
		g := agent{Turn: Turn{Move: &world.Command{Verb: world.VerbSay, Words: words}}, recent: []exchange{{move: &world.Command{}}}}
		if g.recalls() != want {
			t.Errorf("%q: want %v", words, want)
		}
	}
}
