package tui

import (
	"strings"

	"countersign/engine"
	"countersign/game/internal/play/script"
)

var keyHelp = [][2]string{
	{"type, enter", "say it in your own words; the line below shows the move and its cost first"},
	{"enter, ↓", "on an empty line, choose a move from menus; ← goes back a step"},
	{"tab", "complete the line"},
	{"↑", "earlier lines that you typed"},
	{"pgup pgdn", "scroll the scene, as the mouse wheel does"},
	{"ctrl+n", "the notebook; or type notes"},
	{"ctrl+o", "why each figure is what it is; or type why"},
	{"? f1", "this help"},
	{"esc", "clear the line, close what is open, or stop waiting for a model"},
	{"ctrl+g", "the game menu: scenarios, starting afresh, a model; or type menu"},
	{"ctrl+c", "quit; every move that you have seen is saved"},
}

var markHelp = [][2]string{
	{"✎", "a fact for your notebook; nothing else counts as a clue"},
	{"▎", "prose that you have not read before; the rest is dimmed"},
	{"+", "there is more to learn this way, at some time or on some condition"},
	{"╎", "where a meter begins to matter"},
	{"±", "a figure changed, and why"},
	{"»", "someone did something"},
}

// ruleHelp has no figures, since each scenario sets its own.
var ruleHelp = [][2]string{
	{"Time", "Going somewhere or waiting moves the clock. People follow their plans whether you watch or not."},
	{"Speech", "To ask, tell or request takes no time, but costs one {voice}. It comes back each {day}."},
	{"Belief", "People change their plans when they believe something new. Your word is worth their {trust} less their {suspicion}. A hard fact also needs evidence that they already believe."},
	{"Citing", "Cite someone they credit and they will check, while they have a check left. Confirmed, it counts for much; denied, it costs you."},
	{"Foretelling", "Tell someone what is about to happen. When it does, their {trust} leaps."},
	{"Signing", "A call that breaks a standing order waits for you. Signing earns {trust}; refusing sends them another way, which may be worth watching."},
	{"Afterwards", "Your notebook stays, and a little of how people felt. The blanks in the chain of causes say where and when to look next."},
}

func help(v *engine.View) *book {
	words := strings.NewReplacer("{voice}", v.Words.Voice, "{day}", v.Words.Day, "{trust}", v.Words.Trust, "{suspicion}", v.Words.Suspicion)
	return &book{title: "Help", aside: v.Title, tabs: []tab{
		{"How to play", func(t *theme, w int) []string {
			pairs := [][2]string{{"Goal", v.Goal}}
			for _, rule := range ruleHelp {
				pairs = append(pairs, [2]string{rule[0], words.Replace(rule[1])})
			}
			return t.table(pairs, t.accent, w)
		}},
		{"Keys", func(t *theme, w int) []string { return t.table(keyHelp, t.accent, w) }},
		{"Moves", func(t *theme, w int) []string { return t.table(script.Usage, t.accent, w) }},
		{"Marks", func(t *theme, w int) []string { return t.table(markHelp, t.accent, w) }},
	}}
}
