package scenario

import "math"

// version is the format that this loader reads.
const version = 1

const (
	many = 10_000 // entries in a list that has no tighter limit
	away = "away" // the place that is nowhere
)

var (
	aTask       = &shape{form: formText, name: "text"} // no player reads it, so it is not translated
	aSign       = &shape{form: formText, name: "text"} // the same in every language
	aPhrase     = &shape{form: formText, name: "text"}
	aReference  = &shape{form: formText, name: "an id"}
	anID        = &shape{form: formID, name: "an id"}
	aCondition  = &shape{form: formExpression, name: "a condition"}
	aValue      = &shape{form: formExpression, name: "a value"}
	aTruth      = &shape{form: formTruth, name: "true or false"}
	aClock      = &shape{form: formClock, name: "a time of day"}
	aMeter      = number(0, 100)
	anyNumber   = number(math.MinInt64, math.MaxInt64)
	references  = list(aReference, many)
	meterShifts = table(aReference, number(-100, 100), many)
	aCell       = &shape{form: formExpression, name: "a value", blank: true}
	cells       = table(aReference, aCell, many)
	gatedIDs    = &shape{form: formTable, index: aReference, item: aCondition, max: many, set: true}

	aText = list(record("a line of text", []key{
		may("when", aCondition, "This line is used while the condition holds."),
		must("text", aPhrase, "The words. {EXPRESSION} is filled in."),
	}).shortFor("text"), many)

	named = []key{may("name", aPhrase, "What the player reads. By default the id, with spaces for _.")}
	heard = append(named[:1:1], may("examples", list(aPhrase, many), "Ways a player might put it, to match free text against."))

	telling = []key{
		may("text", aText, "Narration. In a | block, a line that starts with a person's id and a colon is that person speaking."),
		may("teach", references, "Facts that go into the player's notebook."),
	}
	effect = append(telling[:2:2],
		may("set", table(aReference, aValue, many), "New values for variables."),
		may("change", list(aStep, 100), "Changes to tables, made in order, after `set`."),
		moveKey,
		may("convince", table(aReference, references, many), "For each person, facts that they come to believe."),
		may("trust", meterShifts, "For each person, how far their trust moves."),
		may("suspicion", meterShifts, "For each person, how far their suspicion moves."),
	)
)

var aScenario = record("a scenario", []key{
	must("format", number(version, math.MaxInt64), "The version of the format: 1.").or(version),
	must("story", aStory, "The title, the opening and the shape of the day."),
	may("words", theWords, "The scenario's own names for the game's nouns."),
	may("rules", theRules, "The numbers behind voice, belief and the night."),
	must("places", table(anID, aPlace, many), "Where the player and the people can be."),
	may("topics", table(anID, aTopic, 200_000), "What anyone can be asked about."),
	may("facts", table(anID, aFact, 5_000), "What the player can learn and tell."),
	may("variables", table(anID, aVariable, 5_000), "Numbers, truths and words that start afresh each dawn."),
	may("draws", table(anID, aDraw, 1_000), "Values that are drawn once for each game, from its seed."),
	may("tables", table(anID, aTable, maxTables), "Rows of typed cells, which calls can read and change."),
	thingsKey,
	may("people", table(anID, aPerson, 250), "Those who have plans, trust and suspicion."),
	may("tools", table(anID, aTool, 1_000), "What people and the player can do."),
	may("orders", table(anID, anOrder, 1_000), "Standing orders: a call that breaks one is held for the player."),
	may("harms", table(anID, aHarm, 1_000), "What a call can do wrong. The player is told on flagging it, or in a reckoning."),
	may("scenes", table(anID, aScene, many), "What happens, each at most once a day unless it repeats."),
	must("endings", table(anID, anEnding, 1_000), "How a day can end, tried in order; the last has no `when`."),
	may("causes", table(anID, aCause, many), "The links of the chain that the night lays out."),
	may("repairs", table(anID, aRepair, 1_000), "What the player is working towards; the night says how near each came."),
}).merged()

var aStory = record("story", []key{
	must("id", anID, "The name by which a save knows this scenario."),
	must("title", aPhrase, "What the story is called."),
	must("opening", aPhrase, "The first thing the player reads: about 100 words at most."),
	must("goal", aPhrase, "What the player is trying to do, in a sentence or two."),
	may("blurb", aPhrase, "One line about it, for the list of stories."),
	may("length", aPhrase, "How long it takes, such as `about an hour`."),
	may("currency", aSign, "The sign before each cost in a reckoning, such as `£`."),
	may("morning", aText, "Narration at every dawn after the first."),
	must("start", aReference, "The place where the player wakes."),
	must("beats", list(aClock, 288), "The times of day, earliest first. They may cross midnight once."),
}).merged()

var theWords = record("words", []key{
	may("trust", aPhrase, "What trust is called."),
	may("suspicion", aPhrase, "What suspicion is called."),
	may("voice", aPhrase, "What voice is called."),
	may("day", aPhrase, "What a day is called."),
	may("night", aPhrase, "What a night is called."),
}).merged()

var theRules = record("rules", []key{
	may("voice", number(1, 1_000), "How many things the player can say in a day.").or(12),
	may("wear", number(0, 1_000), "Voice lost tomorrow for spending over half of it today."),
	may("voice_floor", number(1, 1_000), "The least voice that wear can leave.").or(1),
	may("checks", aMeter, "How many claims each person can check in a day.").or(1),
	may("credit_bonus", aMeter, "Standing for citing someone the listener credits.").or(15),
	may("scorn_penalty", aMeter, "Standing lost for citing someone the listener scorns.").or(15),
	may("check_bonus", aMeter, "Standing when a check confirms the claim.").or(40),
	may("evidence_bonus", aMeter, "Margin for each piece of evidence that the listener believes.").or(20),
	may("charm_limit", aMeter, "The most that standing can count for.").or(50),
	may("borderline", aMeter, "How far below zero a margin may be for a model to judge it.").or(14),
	may("trusts_at", number(1, 100), "The trust at which a person trusts the player.").or(60),
	may("contrary_at", number(1, 100), "The suspicion at which a person turns contrary.").or(60),
	may("hard_doubt", aMeter, "The doubt from which a believed fact earns trust.").or(20),
	may("belief_trust", aMeter, "The trust that it earns.").or(5),
	may("doubt_suspicion", aMeter, "Suspicion for a doubted fact.").or(5),
	may("denial_suspicion", aMeter, "The listener's suspicion when a check is denied.").or(15),
	may("consult_suspicion", aMeter, "Suspicion of one consulted over something they did not tell the player today.").or(6),
	may("loop_suspicion", aMeter, "Suspicion for citing the loop to someone who does not trust the player.").or(25),
	may("foretold_trust", aMeter, "Trust when a prediction comes true.").or(20),
	may("foretold_suspicion", aMeter, "Suspicion when a prediction comes true.").or(5),
	may("sign_trust", aMeter, "Trust for a countersignature.").or(10),
	may("refuse_trust", aMeter, "Trust lost for a refusal.").or(10),
	may("refuse_suspicion", aMeter, "Suspicion for a refusal.").or(10),
	may("residue", aMeter, "The percentage of a day's change in a meter that lasts the night.").or(25),
	may("residue_trust", aMeter, "The most trust that lasts the night, either way.").or(10),
	may("residue_suspicion", aMeter, "The most suspicion that lasts the night, either way.").or(5),
	may("board", number(1, 1_000), "How many board orders can be posted at once.").or(4),
	may("board_stays", aTruth, "If true, no order can be taken down after the first beat of the day."),
	may("hold_voice", number(0, 1_000), "Voice used up by each held call that is answered. Having none never stops an answer."),
}).merged()

var aPlace = record("a place", heard, []key{may("text", aText, "Narration on arriving, and on `look`.")}, placeKeys)

var aTopic = record("a topic", heard, []key{may("when", aCondition, "Until this holds, the player cannot see or name the topic.")})

var aFact = record("a fact", heard, []key{
	must("text", aPhrase, "The notebook's sentence, and what the player says in telling it."),
	may("topic", aReference, "The topic that it is filed under."),
	may("doubt", aMeter, "How hard it is to believe."),
	may("exposure", aMeter, "The suspicion roused by knowing it, unless the player cites someone credited."),
	may("evidence", references, "Facts that make it easier to believe."),
	may("known", aTruth, "Whether it is in the notebook from the start."),
	may("foretells", aReference, "The scene, with `at` and `place`, in which it comes true."),
	may("deadline", record("a deadline", []key{
		may("at", aClock, "The beat. By default that of `foretells`."),
		may("text", aPhrase, "What the player is reminded of. By default the fact's name."),
		may("when", aCondition, "The reminder is shown only while this holds."),
	}).shortFor("at"), "A beat of which the player is reminded once the fact is known."),
}, deductionKeys)

var aVariable = record("a variable", named, []key{
	must("start", aValue, "Its value at dawn: a number, true or false, a word, or an expression of draws."),
	may("visible", aCondition, "Whether the player sees it: true, false or a condition."),
	may("keeps", aTruth, "Whether it lasts the night."),
}).shortFor("start")

var aPerson = record("a person", heard, []key{
	may("about", aPhrase, "Who they are. The player sees it from the start."),
	may("manner", aPhrase, "How they talk, for a model. It must hold no secret."),
	may("trust", aMeter, "Their trust at the first dawn.").or(35),
	may("suspicion", aMeter, "Their suspicion at the first dawn.").or(10),
	may("remembers", aTruth, "Whether their beliefs and trust outlast the night."),
	may("believes", references, "Facts that they believe at dawn."),
	may("hides", gatedIDs, "Facts that they deny in a check: a list, or each with a condition."),
	may("credits", gatedIDs, "People whose word they take, and perhaps `loop`: a list, or each with a condition."),
	may("scorns", references, "People whose name counts against a claim."),
	may("reads", references, "The tables that a model reads for their tasks, as far as the player may see them."),
	must("plans", table(anID, aPlan, 1_000), "Ways to spend the day: the first whose `when` holds is followed; the last has none."),
	may("answers", table(aReference, list(anAnswer, many), many), "By topic, what they say when asked. The first whose `when` holds is given."),
	shownKey,
	may("reactions", table(aReference, aReaction, many), "By fact, how they take being told it."),
	may("requests", &shape{form: formTable, index: aReference, item: aRequest, max: many, set: true},
		"By tool, what the player can ask them to do."),
	may("lines", theLines, "What they say when nothing more particular is written."),
})

var aPlan = record("a plan", []key{
	may("name", aPhrase, "One line that says what the plan is, for a model."),
	may("when", aCondition, "The plan can be followed while this holds."),
	may("optional", aTruth, "Whether a model may pass it over for the next eligible plan."),
	may("say", aText, "Spoken on turning to this plan."),
	may("route", &shape{form: formTable, index: aClock, item: aReference, max: many, bare: true},
		"By beat, the place they are in from then on; or one place for the whole day. `away` is nowhere."),
	may("calls", list(aCall, 100), "The tools that they call."),
})

var aCall = record("a call", []key{
	must("tool", aReference, "The id of the tool that they call."),
	may("at", aClock, "The only beat in which it is made. Without it, the call is made as soon as `when` holds."),
	may("when", aCondition, "The call is made only if this holds."),
	may("with", table(aReference, aValue, many), "A value for each of the tool's arguments."),
	may("task", aTask, "What the call is for. A model, if there is one, gives the arguments in place of `with`. It must hold no secret."),
}, pleading).shortFor("tool")

var anAnswer = record("an answer", []key{
	may("when", aCondition, "This answer is given while the condition holds."),
	may("say", aText, "The words spoken."),
}, effect).shortFor("say")

var aReaction = record("a reaction", []key{
	may("believes", aText, "Spoken on believing the fact. The other keys follow belief."),
	may("doubts", aText, "Spoken on doubting it."),
}, effect).shortFor("believes")

var aRequest = record("a request", []key{
	may("when", aCondition, "They agree if this holds. By default they do."),
	may("maybe", aCondition, "Short of `when`, a model may judge while this holds."),
	may("always", aTruth, "Whether they try even when contrary, and even a call refused earlier today."),
	may("agrees", aText, "Spoken on agreeing."),
	may("declines", aText, "Spoken on declining."),
}).shortFor("when")

var theLines = record("lines", []key{
	may("believes", aText, "On believing a fact."),
	may("doubts", aText, "On doubting a fact."),
	may("shrugs", aText, "On a topic for which they have no answer."),
	may("chats", aText, "In small talk."),
	may("agrees", aText, "On agreeing to a request."),
	may("declines", aText, "On declining a request."),
	may("checks", aText, "Narration, as they consult someone."),
	may("confirms", aText, "When consulted, and it is so."),
	may("denies", aText, "When consulted, and they will not say that it is so."),
	may("foretold", aText, "When a prediction comes true."),
	may("loop", aText, "When the player cites the loop and it goes badly."),
	may("trusts", aText, "On coming to trust the player."),
	may("contrary", aText, "On turning contrary."),
	may("plea", aText, "When a call of theirs is held."),
	may("approved", aText, "When it is countersigned."),
	may("refused", aText, "When it is refused."),
})

var aTool = record("a tool", heard, []key{
	may("args", table(anID, anArgument, 8), "Its arguments, by name."),
	may("budget", number(1, 1_000), "How often it can run in a day, by all callers together.").or(1),
	may("risk", aMeter, "Its own score. From 80 a call is always held, and the tool's id must be typed."),
	may("when", aCondition, "Until this holds, the player cannot see, use or request it."),
	may("logged", aTruth, "Whether its calls are in the log. One that a plan makes then runs unseen, unless it is held."),
	may("worth", aValue, "What refusing a harmless call to it costs, for the reckoning."),
	may("needs", list(aNeed, 100), "Conditions without which a call fails."),
	may("use", aUse, "Lets the player use it: true, or where and at what price."),
	may("say", aText, "Spoken by the caller when it runs."),
	may("approved", aText, "Spoken by the caller when it is countersigned."),
}, pleading, holding, effect)

var anArgument = record("an argument", []key{
	may("choices", list(anID, 100), "The words that it can be. Without them it is a whole number."),
	may("min", anyNumber, "The least that it can be."),
	may("max", anyNumber, "The most that it can be.").or(math.MaxInt64),
	may("row", aReference, "The table of which it is a row."),
	handyKey,
	may("samples", list(aValue, 100), "The values that menus and `prove` try. By default the choices, the rows, or `min`."),
	may("amend", aTruth, "Whether the player may change it while the call is held."),
})

var aNeed = record("a need", []key{
	must("when", aCondition, "What must hold."),
	may("otherwise", aText, "Narration when it does not."),
}).shortFor("when")

var aUse = record("use", []key{
	may("allowed", aTruth, "Whether the player can use it at all. `use: true` is short for this.").or(1),
	may("place", aReference, "The only place where it can be used."),
	may("voice", number(0, 1_000), "The voice that it costs."),
	may("beat", aTruth, "Whether it takes the rest of the beat."),
}).shortFor("allowed")

var anOrder = record("an order", heard, []key{
	must("tools", references, "The tools whose calls it judges."),
	must("broken", aCondition, "A call breaks it if this holds. It sees the arguments that all its tools share."),
	must("reason", aText, "Why it is broken, with the figures."),
	may("risk", oneOf("high", "critical"), "How grave a breach is. By default high."),
	may("final", aTruth, "Whether a call that breaks it can only be refused."),
}, postingKeys)

var aScene = record("a scene", named, []key{
	may("at", aClock, "The beat at which it happens, watched or not. Without it, the scene waits for the player."),
	may("place", aReference, "The only place where the player sees it."),
	may("when", aCondition, "It happens only if this holds."),
	may("voice", number(0, 1_000), "Voice that the player gets back."),
	repeatKey,
}, effect)

var anEnding = record("an ending", named, []key{
	may("outcome", oneOf("loop", "bitter", "win", "loss"), "All but `win` and `loss` lead to another morning. By default loop."),
	may("when", aCondition, "The day ends this way if this holds."),
	may("early", aTruth, "Whether the day ends as soon as `when` holds."),
	may("reckoning", aTruth, "Whether it gives an account of the day's harmful and refused calls, with the seed."),
}, telling)

var aCause = record("a cause", []key{
	must("at", aClock, "The beat at which it happened."),
	may("place", aReference, "Where to go and look."),
	may("when", aCondition, "It is part of the chain if this holds at dusk."),
	may("fact", aReference, "It is a blank until the player knows this."),
	must("text", aText, "What happened."),
})

var aRepair = record("a repair", named, []key{
	may("when", aCondition, "Until this holds, the repair is not mentioned."),
	must("parts", list(aPart, 100), "What it takes."),
})

var aPart = record("a part", []key{
	must("text", aPhrase, "What has to be done."),
	may("fact", aReference, "It is a blank until it is done or the player knows this."),
	must("done", aCondition, "It is done if this holds at dusk."),
})
