package present

import (
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// A Cost is what a move would take.
type Cost struct {
	Voice int
	Time  rules.Time
	Until world.Clock // if it takes Beats
}

// Cost words a cost.
func (p Presenter) Cost(c Cost) string {
	words := &p.Domain.Words
	var costs []string
	if c.Voice > 0 {
		costs = append(costs, p.Say("forecast.voice", lang.Int("count", c.Voice), lang.Text("voice", words.Voice)))
	}
	switch c.Time {
	case rules.Beats:
		costs = append(costs, p.Say("forecast.until", lang.Text("time", c.Until.String())))
	case rules.RestOfDay:
		costs = append(costs, p.Say("forecast.ends_day", lang.Text("day", words.Day)))
	case rules.AsBefore:
		costs = append(costs, p.Say("forecast.as_before"))
	case rules.NoTime:
	}
	if costs == nil {
		return p.Say("forecast.free")
	}
	return p.List(costs)
}

// Repeat is the outlook of a question whose answer has been read. It may still make its teller citable today.
func (p Presenter) Repeat(citable bool) string {
	if citable {
		return p.Say("forecast.citable")
	}
	return p.Say("forecast.repeat")
}

// Request gives the outlook of asking a person to do something, with their name and without.
func (p Presenter) Request(person string, leaning rules.Leaning) (whole, brief string) {
	switch name := p.person(person); leaning {
	case rules.Sure:
		return p.Say("forecast.willing", lang.Text("person", name)), p.Say("forecast.willing.brief")
	case rules.Torn:
		return p.Say("forecast.torn", lang.Text("person", name)), p.Say("forecast.torn.brief")
	default:
		return p.Say("forecast.unwilling", lang.Text("person", name)), p.Say("forecast.unwilling.brief")
	}
}

// A Telling is how a claim is likely to be met.
type Telling struct {
	Person       string
	Checked      string // the person whom they would consult, if any
	Leaning      rules.Leaning
	Short        int // of being believed
	Foretellable bool
}

// Telling gives the outlook of a claim, with the listener's name and without.
func (p Presenter) Telling(t Telling) (whole, brief string) {
	name, source := p.person(t.Person), p.person(t.Checked)
	switch checked := t.Checked != ""; {
	case checked && t.Leaning == rules.Sure:
		return p.Say("forecast.if_backed", lang.Text("person", name), lang.Text("source", source)),
			p.Say("forecast.if_backed.brief", lang.Text("source", source))
	case checked && t.Leaning == rules.Torn:
		return p.Say("forecast.nearly_backed", lang.Text("person", name), lang.Text("source", source)),
			p.Say("forecast.nearly_backed.brief", lang.Text("source", source))
	case checked:
		return p.Say("forecast.doubts_backed", lang.Text("person", name), lang.Text("source", source)),
			p.Say("forecast.doubts_backed.brief", lang.Text("source", source))
	case t.Leaning == rules.Sure:
		return p.Say("forecast.believes", lang.Text("person", name)), p.Say("forecast.believes.brief")
	case t.Foretellable:
		return p.Say("forecast.foretold", lang.Text("person", name)), p.Say("forecast.foretold.brief")
	case t.Leaning == rules.Torn:
		return p.Say("forecast.nearly", lang.Text("person", name), lang.Int("short", t.Short)),
			p.Say("forecast.nearly.brief", lang.Int("short", t.Short))
	default:
		return p.Say("forecast.doubts", lang.Text("person", name), lang.Int("short", t.Short)),
			p.Say("forecast.doubts.brief", lang.Int("short", t.Short))
	}
}

// A Backfire is a rise in someone's suspicion that is worth a warning.
type Backfire struct {
	Person        string
	Before, After int
	Rises         []rules.Consequence
	Turns         bool // against the player
}

// Warning gives the figures of a backfire.
func (p Presenter) Warning(b Backfire) string {
	var rises string
	for i, c := range b.Rises {
		rise := p.Say("forecast.rise", lang.Int("amount", c.By), lang.Nested("why", cause(c.Rule)))
		if i > 0 {
			rise = p.Say("forecast.rises", lang.Text("first", rises), lang.Text("next", rise))
		}
		rises = rise
	}
	d, name := p.Domain, p.person(b.Person)
	if b.Turns {
		return p.Say("forecast.warning_turns", lang.Text("person", name), lang.Text("suspicion", d.Words.Suspicion), lang.Int("before", b.Before),
			lang.Int("after", b.After), lang.Text("rises", rises), lang.Int("limit", d.Rules.ContraryAt), lang.Text("day", d.Words.Day))
	}
	return p.Say("forecast.warning", lang.Text("person", name), lang.Text("suspicion", d.Words.Suspicion), lang.Int("before", b.Before),
		lang.Int("after", b.After), lang.Text("rises", rises))
}
