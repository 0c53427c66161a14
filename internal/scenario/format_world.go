package scenario

// The keys that docs/world.md describes, by the record that they join.
var (
	thingsKey = may("things", table(anID, aThing, many), "What the player can examine, and perhaps carry.")
	moveKey   = may("move", table(aReference, aReference, many), "For each thing, where it is from now on.")
	shownKey  = may("shown", table(aReference, list(anAnswer, many), many), "By thing, what they say on being shown it. The first whose `when` holds is given.")
	repeatKey = may("repeats", aTruth, "Whether it can happen again after every move. It cannot have `at`.")
	handyKey  = may("things", list(aReference, 100), "The things that it can be. The player can name only those at hand.")

	placeKeys = []key{
		may("dark", aCondition, "While this holds, nothing here can be seen."),
		may("scenery", table(anID, aScenery, 1_000), "What can be examined here and never moves: each a line of text, under a word for it."),
		may("exits", table(anID, anExit, 100), "The only ways out, each under the word that is typed. Without them the place leads anywhere."),
	}
	deductionKeys = []key{
		may("follows", list(references, 100), "The 2 to 4 facts from which the player can deduce it, or a list of such lists."),
		may("deduced", aText, "Narration as the player deduces it."),
	}
)

var examinable = []key{
	may("when", aCondition, "Until this holds, it cannot be seen or named."),
	must("text", aText, "Narration on examining it."),
	may("teach", references, "Facts learned on examining it."),
	may("topic", aReference, "The topic that is asked about by its name."),
}

var aScenery = record("scenery", heard, examinable).shortFor("text")

var aThing = record("a thing", heard, examinable, []key{
	may("at", references, "Where it is at dawn: a place, a thing that `holds`, a person, carried, worn or away. Or several places. By default everywhere."),
	may("voice", number(0, 1_000), "The voice that examining it costs."),
	may("beat", aTruth, "Whether examining it takes the rest of the beat."),
	may("portable", aTruth, "Whether it can be taken, dropped and put."),
	may("wearable", aTruth, "Whether it can be worn as well."),
	may("holds", oneOf("on", "in"), "Lets things be put on it, or in it."),
	may("examine", list(aResponse, 100), "What follows examining it. The first whose `when` holds is used."),
	may("take", list(aResponse, 100), "What follows taking it."),
	may("drop", list(aResponse, 100), "What follows dropping it, or putting it on or in something."),
	may("proves", references, "Facts that whoever is shown it believes."),
})

var aResponse = record("a response", []key{
	may("when", aCondition, "This response is used while the condition holds."),
	may("stops", aTruth, "Whether the thing stays where it is."),
}, effect).shortFor("text")

var anExit = record("an exit", []key{
	may("to", aReference, "The place that it leads to. Without one it never opens."),
	may("when", aCondition, "It is open while this holds."),
	may("otherwise", aText, "Narration when it is not."),
	may("beat", aTruth, "Whether it takes the rest of the beat. By default it does.").or(1),
}).shortFor("to")
