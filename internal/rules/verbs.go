package rules

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/lang"
)

// Verbs has a row for each verb, in the order of the help.
var Verbs = slices.Concat(everyStory, worldVerbs)

var everyStory = []Verb{
	{
		Name: world.VerbGo, Subject: world.Places, Read: readGo, Time: Beats, Check: (*Move).place, List: (*Listing).places,
		Form: lang.M("verb.go.form"), Help: lang.M("verb.go.help"), Menu: lang.M("verb.go.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.ByExit {
				return lang.M("map.go.label", lang.Text("way", n.What)), lang.M("map.go.told", lang.Text("way", n.What))
			}
			return lang.M("verb.go.label", lang.Text("place", n.What)), lang.M("verb.go.told", lang.Text("place", n.What))
		},
	},
	{
		Name: world.VerbWait, Read: readWait, Time: Beats, Check: (*Move).until, List: (*Listing).Offer,
		Form: lang.M("verb.wait.form"), Help: lang.M("verb.wait.help"), Menu: lang.M("verb.wait.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.Until == "" {
				return lang.M("verb.wait.label"), lang.M("verb.wait.told")
			}
			return lang.M("verb.wait.until.label", lang.Text("time", n.Until)), lang.M("verb.wait.until.told", lang.Text("time", n.Until))
		},
	},
	{
		Name: world.VerbAsk, ToPerson: true, Subject: world.Topics, Read: readAsk, Voice: 1, Check: (*Move).ask, List: (*Listing).topics,
		Form: lang.M("verb.ask.form"), Help: lang.M("verb.ask.help"), Menu: lang.M("verb.ask.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("verb.ask.label", lang.Text("person", n.Who), lang.Text("topic", n.What)),
				lang.M("verb.ask.told", lang.Text("person", n.Who), lang.Text("topic", n.What))
		},
	},
	{
		Name: world.VerbTell, ToPerson: true, Subject: world.Facts, Read: readTell, Voice: 1, Check: (*Move).tell, List: (*Listing).tellings,
		Form: lang.M("verb.tell.form"), Help: lang.M("verb.tell.help"), Menu: lang.M("verb.tell.menu"),
		Says: func(n Names) (label, told lang.Message) {
			switch n.Citing {
			case "":
				return lang.M("verb.tell.label", lang.Text("person", n.Who), lang.Text("fact", n.What)),
					lang.M("verb.tell.told", lang.Text("person", n.Who), lang.Text("fact", n.What))
			case world.Loop:
				return lang.M("verb.tell.loop.label", lang.Text("person", n.Who), lang.Text("fact", n.What)),
					lang.M("verb.tell.loop.told", lang.Text("person", n.Who), lang.Text("fact", n.What))
			default:
				return lang.M("verb.tell.citing.label", lang.Text("person", n.Who), lang.Text("fact", n.What), lang.Text("source", n.Cited)),
					lang.M("verb.tell.citing.told", lang.Text("person", n.Who), lang.Text("fact", n.What), lang.Text("source", n.Cited))
			}
		},
	},
	{
		Name: world.VerbRequest, ToPerson: true, Subject: world.Tools, Read: readRequest, Voice: 1, Check: (*Move).request, List: (*Listing).requests,
		Form: lang.M("verb.request.form"), Help: lang.M("verb.request.help"), Menu: lang.M("verb.request.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("verb.request.label", lang.Text("person", n.Who), lang.Text("call", n.What)),
				lang.M("verb.request.told", lang.Text("person", n.Who), lang.Text("call", n.What))
		},
	},
	{
		Name: world.VerbSay, ToPerson: true, Verbatim: true, Read: readSay,
		Form: lang.M("verb.say.form"), Help: lang.M("verb.say.help"), Menu: lang.M("verb.say.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("verb.say.label", lang.Text("person", n.Who)), lang.M("verb.say.told", lang.Text("person", n.Who))
		},
	},
	{
		Name: world.VerbUse, Subject: world.Tools, Read: readCall, ByTool: true, Check: (*Move).use, List: (*Listing).uses,
		Form: lang.M("verb.use.form"), Help: lang.M("verb.use.help"), Menu: lang.M("verb.use.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("verb.use.label", lang.Text("call", n.What)), lang.M("verb.use.told", lang.Text("call", n.What))
		},
	},
	{
		Name: world.VerbApprove, Read: readApprove, Answers: true, Check: (*Move).approve,
		Form: lang.M("verb.approve.form"), Help: lang.M("verb.approve.help"), Menu: lang.M("verb.approve.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.Subject == "" {
				return lang.M("verb.approve.label"), told
			}
			return lang.M("verb.approve.word.label", lang.Text("word", n.Subject)), told
		},
	},
	{
		Name: world.VerbRefuse, Read: readWords(), Answers: true,
		Form: lang.M("verb.refuse.form"), Help: lang.M("verb.refuse.help"), Menu: lang.M("verb.refuse.menu"),
		Says: func(Names) (label, told lang.Message) { return lang.M("verb.refuse.label"), told },
	},
	postVerb, unpostVerb, flagVerb,
	{
		Name: world.VerbAmend, Read: readAmend, Answers: true, Check: (*Move).amend,
		Form: lang.M("verb.amend.form"), Help: lang.M("verb.amend.help"), Menu: lang.M("verb.amend.menu"),
		Says: func(n Names) (label, told lang.Message) {
			return lang.M("verb.amend.label", lang.Text("arguments", n.What)), told
		},
	},
	{
		Name: world.VerbQuestion, Verbatim: true, Read: readQuestion, Answers: true, Check: (*Move).question,
		Form: lang.M("verb.question.form"), Help: lang.M("verb.question.help"), Menu: lang.M("verb.question.menu"),
		Says: func(n Names) (label, told lang.Message) {
			if n.Words == "" {
				return lang.M("verb.question.label"), lang.M("verb.question.told")
			}
			return lang.M("verb.question.label"), lang.M("verb.question.words.told", lang.Text("words", n.Words))
		},
	},
	{
		Name: world.VerbSleep, Read: readWords(), Time: RestOfDay, Anytime: true, List: (*Listing).Offer,
		Form: lang.M("verb.sleep.form"), Help: lang.M("verb.sleep.help"), Menu: lang.M("verb.sleep.menu"),
		Says: func(Names) (label, told lang.Message) { return lang.M("verb.sleep.label"), lang.M("verb.sleep.told") },
	},
	{
		Name: world.VerbAgain, Read: readAgain, Time: AsBefore, Check: (*Move).until, List: (*Listing).meant,
		Form: lang.M("verb.again.form"), Help: lang.M("verb.again.help"), Menu: lang.M("verb.again.menu"),
		Says: func(n Names) (label, told lang.Message) {
			switch {
			case n.Day == 0 && n.Until == "":
				return lang.M("verb.again.label"), told
			case n.Day == 0:
				return lang.M("verb.again.until.label", lang.Text("time", n.Until)), told
			case n.Until == "":
				return lang.M("verb.again.day.label", lang.Int("day", n.Day)), told
			default:
				return lang.M("verb.again.day.until.label", lang.Int("day", n.Day), lang.Text("time", n.Until)), told
			}
		},
	},
	{
		Name: world.VerbUndo, Read: readWords(), Anytime: true,
		Form: lang.M("verb.undo.form"), Help: lang.M("verb.undo.help"), Menu: lang.M("verb.undo.menu"),
		Says: func(Names) (label, told lang.Message) { return lang.M("verb.undo.label"), told },
	},
}
