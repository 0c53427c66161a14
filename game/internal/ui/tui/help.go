package tui

import (
	"countersign/engine"
	"countersign/internal/lang"
)

func (m *app) help() *book {
	t, v := m.theme, m.view
	page := func(name string, pairs [][2]string) tab {
		return tab{t.Say(name), func(t *theme, w int) []string { return t.table(pairs, t.accent, w) }}
	}
	return &book{title: t.Say("guide.title"), aside: v.Title, tabs: []tab{
		page("guide.rules", t.ruleHelp(v)), page("guide.keys", t.keyHelp()), page("guide.moves", m.Session.Usage()), page("guide.marks", t.markHelp()),
	}}
}

func (t *theme) keyHelp() [][2]string {
	return [][2]string{
		{t.List([]string{t.Say("keys.type"), "enter"}), t.Say("guide.key.type")},
		{"enter, ↓", t.Say("guide.key.enter")},
		{"tab", t.Say("guide.key.tab")},
		{"↑", t.Say("guide.key.up")},
		{"pgup pgdn", t.Say("guide.key.scroll")},
		{t.shortcuts.notebook.Help().Key, t.Say("guide.key.notebook")},
		{t.shortcuts.tables.Help().Key, t.Say("guide.key.tables")},
		{t.shortcuts.why.Help().Key, t.Say("guide.key.why")},
		{"? " + t.shortcuts.help.Help().Key, t.Say("guide.key.help")},
		{"esc", t.Say("guide.key.esc")},
		{t.shortcuts.menu.Help().Key, t.Say("guide.key.menu")},
		{"ctrl+c", t.Say("guide.key.quit")},
	}
}

func (t *theme) markHelp() [][2]string {
	return [][2]string{
		{"✎", t.Say("guide.mark.note")},
		{"▎", t.Say("guide.mark.new")},
		{"+", t.Say("guide.mark.more")},
		{"╎", t.Say("guide.mark.meter")},
		{"±", t.Say("guide.mark.figure")},
		{"»", t.Say("guide.mark.call")},
		{"+ ~ -", t.Say("guide.mark.rows")},
		{"!", t.Say("guide.mark.notable")},
		{"→", t.Say("guide.mark.cell")},
	}
}

// ruleHelp has no figures, since each scenario sets its own.
func (t *theme) ruleHelp(v *engine.View) [][2]string {
	w := v.Words
	return [][2]string{
		{t.Say("app.goal"), v.Goal},
		{t.Say("guide.time"), t.Say("guide.time.rule")},
		{t.Say("guide.speech"), t.Say("guide.speech.rule", lang.Text("voice", w.Voice), lang.Text("day", w.Day))},
		{t.Say("guide.belief"), t.Say("guide.belief.rule", lang.Text("trust", w.Trust), lang.Text("suspicion", w.Suspicion))},
		{t.Say("guide.citing"), t.Say("guide.citing.rule")},
		{t.Say("guide.foretelling"), t.Say("guide.foretelling.rule", lang.Text("trust", w.Trust))},
		{t.Say("guide.signing"), t.Say("guide.signing.rule", lang.Text("trust", w.Trust))},
		{t.Say("guide.afterwards"), t.Say("guide.afterwards.rule")},
	}
}
