package present

import (
	"slices"
	"strings"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// Label names a move.
func (p Presenter) Label(c *world.Command) string {
	if rules.VerbOf(c.Verb) == nil {
		return c.String()
	}
	label, _ := p.says(c)
	return p.Print(label)
}

// Spell gives a move as the player can type it: as a script's line or, in a translation, as its label.
func (p Presenter) Spell(c *world.Command) string {
	if p.translation() == nil {
		return c.String()
	}
	return p.Label(c)
}

func (p Presenter) says(c *world.Command) (label, told lang.Message) {
	v := rules.VerbOf(c.Verb)
	if v == nil { // from a later version's journal
		return label, told
	}
	if c.Verb == world.VerbApprove && p.Domain.Find(world.Tools, c.Subject) != world.None {
		c = &world.Command{Verb: c.Verb, Subject: p.tool(c.Subject)}
	}
	names := rules.Names{Command: c, Who: p.person(c.Person), What: p.Domain.NameOf(v.Subject, c.Subject), Cited: p.person(c.Citing)}
	names.Replaced = p.Domain.NameOf(world.Postings, c.Instead)
	if v.Subject == world.Tools {
		names.What = p.Call(c.Subject, c.Args)
	} else if c.Args != nil {
		names.What = p.Amendment(c.Args)
	}
	p.nameWorld(&names)
	return v.Says(names)
}

// Call names a tool with its arguments. Only a number has its digits grouped: a choice stays as it is typed.
func (p Presenter) Call(tool string, args []world.Arg) string {
	name := p.Domain.NameOf(world.Tools, tool)
	if len(args) == 0 {
		return name
	}
	var params []world.Param
	if i := p.Domain.Find(world.Tools, tool); i != world.None {
		params = p.Domain.Tools[i].Params
	}
	var words []lang.Message
	for _, a := range args {
		is := func(t world.Type) bool {
			return slices.ContainsFunc(params, func(p world.Param) bool { return p.ID == a.Name && p.Type() == t })
		}
		if n, err := world.ParseNumber(a.Value); is(world.Number) && err == nil {
			a.Value = p.Number(n)
		} else if !is(world.Number) {
			a.Value = p.Choice(a.Value)
		}
		words = append(words, lang.M("verb.argument", lang.Text("name", p.Parameter(a.Name)), lang.Text("value", a.Value)))
	}
	return p.Say("verb.call", lang.Text("tool", name), lang.Nested("arguments", words...))
}

// Amendment words new arguments. It cannot tell a number from a choice such as 0042, so each stays as it is typed.
func (p Presenter) Amendment(args []world.Arg) string {
	var words []string
	for _, a := range args {
		words = append(words, p.Say("verb.argument", lang.Text("name", p.Parameter(a.Name)), lang.Text("value", p.Choice(a.Value))))
	}
	return p.List(words)
}

// Parameter names one of a tool's parameters.
func (p Presenter) Parameter(id string) string { return p.translation().Argument(id) }

// Choice shows a choice or a row's key as it is typed, unless a translator has given it a label.
func (p Presenter) Choice(word string) string { return p.translation().Label(word) }

// callArgs reads the arguments in a call's event.
func callArgs(e *world.Event) (args []world.Arg) {
	for pair := range strings.FieldsSeq(e.Text) {
		name, value, _ := strings.Cut(pair, "=")
		args = append(args, world.Arg{Name: name, Value: value})
	}
	return args
}
