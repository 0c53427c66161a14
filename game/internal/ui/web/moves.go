package web

import (
	"net/url"
	"slices"
	"strconv"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// mostButtons bounds one menu. Any move can still be typed.
const mostButtons = 120

// moves are the menus that lead to every move. Only the open one is forecast.
type moves struct {
	Rows    []menuRow
	Buttons []fold
	Left    int // of the open menu, past mostButtons
	Calls   []call
	Wait    button
	More    bool // any menu has
}

// A menuRow has the menus for one person or, with no name, for the player's own moves.
type menuRow struct {
	Name  string
	Menus []menu
}

type menu struct {
	Key, Label string
	More, Open bool
}

type button struct {
	engine.Forecast
	Move, Problem string
	More          bool // there is something to learn by it
}

// A fold is a move that may be made in several ways, as a fact can be told citing one person or another.
type fold struct {
	Button button
	Ways   []button // nil if there is only one
}

// A call is a tool that takes arguments.
type call struct {
	button
	Fields []field
}

func (g *game) button(c world.Command) button {
	r := g.session.Of(c)
	return button{r.Forecast, c.String(), r.Problem, teaches(g.session.View(), c)}
}

func teaches(v *engine.View, c world.Command) bool {
	if c.Verb == world.VerbGo {
		return slices.ContainsFunc(v.Places, func(p engine.Place) bool { return p.ID == c.Subject && p.More })
	}
	return c.Verb == world.VerbAsk && slices.ContainsFunc(v.Topics, func(t engine.Topic) bool { return t.ID == c.Subject && slices.Contains(t.More, c.Person) })
}

// menuOf names the menu that has a move.
func menuOf(c world.Command) (key string, label lang.Message) {
	switch verb := rules.VerbOf(c.Verb); {
	case verb.Subject == world.Props && !verb.ToPerson:
		return "things", lang.M("thing.menu")
	case slices.Contains([]world.Verb{world.VerbWait, world.VerbSleep, world.VerbAgain, world.VerbUndo}, c.Verb):
		return "time", lang.M("web.time")
	default:
		return string(c.Verb) + "-" + c.Person, verb.Menu
	}
}

// legal lists the scene's moves. The board's and the log's are on their own pages.
func (g *game) legal() []world.Command {
	v := g.session.View()
	all := slices.DeleteFunc(g.session.Planner.Moves(make([]world.Command, 0, g.listed+g.listed/4)), func(c world.Command) bool {
		return rules.VerbOf(c.Verb).Lasts || c.Verb == world.VerbWait || c.Verb == world.VerbSleep || c.Verb == world.VerbAgain
	})
	for _, thing := range v.Things {
		examine := world.Command{Verb: world.VerbExamine, Subject: thing.ID}
		if !slices.ContainsFunc(all, func(c world.Command) bool { return c.Verb == examine.Verb && c.Subject == thing.ID }) {
			all = append(all, examine)
		}
	}
	for _, beat := range v.Beats[min(v.Beat+2, len(v.Beats)):] {
		all = append(all, world.Command{Verb: world.VerbWait, Until: beat.String()})
	}
	all = append(all, world.Command{Verb: world.VerbSleep}, world.Command{Verb: world.VerbAgain}, world.Command{Verb: world.VerbUndo})
	g.listed = len(all)
	return all
}

func (g *game) moves(query url.Values) *moves {
	v, m := g.session.View(), &moves{Wait: g.button(world.Command{Verb: world.VerbWait})}
	legal := g.legal()
	g.openNewTool(legal)
	if query.Has("menu") {
		g.menu = query.Get("menu")
	}
	var open *menu
	var offered []world.Command // by that
	byPerson := session.Grouped(legal, func(c world.Command) string { return c.Person })
	if own := slices.IndexFunc(byPerson, func(moves []world.Command) bool { return moves[0].Person == "" }); own >= 0 {
		byPerson = slices.Concat(byPerson[:own], byPerson[own+1:], byPerson[own:own+1])
	}
	for _, theirs := range byPerson {
		groups := session.Grouped(theirs, func(c world.Command) string { key, _ := menuOf(c); return key })
		r := menuRow{Name: person(v, theirs[0].Person).Name, Menus: make([]menu, len(groups))}
		for i, group := range groups {
			key, label := menuOf(group[0])
			more := slices.ContainsFunc(group, func(c world.Command) bool { return teaches(v, c) })
			m.More = m.More || more
			r.Menus[i] = menu{Key: key, Label: g.session.Printer.Print(label), More: more}
			if open == nil || key == g.menu && open.Key != key {
				open, offered = &r.Menus[i], group
			}
		}
		m.Rows = append(m.Rows, r)
	}
	open.Open = true
	g.fill(m, offered)
	return m
}

// openNewTool opens the menu of a tool that has just come to hand, since the story has probably just offered it.
func (g *game) openNewTool(legal []world.Command) {
	tools := []string{}
	for _, c := range legal {
		if c.Verb != world.VerbUse || slices.Contains(tools, c.Subject) {
			continue
		}
		if tools = append(tools, c.Subject); g.tools != nil && !slices.Contains(g.tools, c.Subject) {
			g.menu, _ = menuOf(c)
		}
	}
	g.tools = tools
}

func (g *game) fill(m *moves, open []world.Command) {
	stem := func(c world.Command) world.Command { c.Args, c.Citing = nil, ""; return c }
	groups := session.Grouped(open, func(c world.Command) string { return stem(c).String() })
	m.Left = max(len(groups)-mostButtons, 0)
	for _, ways := range groups[:len(groups)-m.Left] {
		switch b, bare := g.button(ways[0]), stem(ways[0]); {
		case ways[0].Args != nil:
			b.Move, b.Label = bare.String(), g.session.Planner.Label(bare)
			m.Calls = append(m.Calls, call{b, g.fields(ways)})
		case len(ways) > 1:
			f := fold{Button: b}
			f.Button.Label = g.session.Planner.Label(bare)
			for _, c := range ways {
				f.Ways = append(f.Ways, g.button(c))
			}
			m.Buttons = append(m.Buttons, f)
		case b.Problem == "":
			m.Buttons = append(m.Buttons, fold{Button: b})
		}
	}
}

// fields offers for each argument the values that some calls to one tool give it.
func (g *game) fields(samples []world.Command) (fields []field) {
	s, tool := g.session, samples[0].Subject
	for n, a := range samples[0].Args {
		f := field{ID: a.Name, List: "call-" + tool + "-" + a.Name, Name: s.Translation().Argument(a.Name), Open: s.TakesNumber(tool, n) || s.TableOf(tool, a.Name) != ""}
		for _, same := range session.Grouped(samples, func(c world.Command) string { return c.Args[n].Value }) {
			value := same[0].Args[n].Value
			if amount, err := strconv.ParseInt(value, 10, 64); err == nil && s.TakesNumber(tool, n) {
				value = typable(amount)
			}
			f.Options = append(f.Options, option{value, s.Translation().Label(value)})
		}
		f.Value, f.Options = f.Options[0].Value, f.Options[:min(len(f.Options), mostButtons)]
		fields = append(fields, g.labelled(f))
	}
	return fields
}
