package world

import (
	"slices"
	"strconv"
	"strings"

	"countersign/internal/lang"
	"countersign/internal/prose"
)

// The two tools that every domain has.
const (
	AskThirdParty = "ask_third_party"
	SearchHistory = "search_history"
)

// A Tool is something that a person or the player can call.
type Tool struct {
	Thing
	Params []Param
	Budget int   // runs a day, by all callers together
	Risk   int   // its own score, from 0 to 100
	When   *Expr // until it holds, the player cannot name the tool
	Needs  []Need
	Use    *Use  // nil if the player cannot call it
	Logged bool  // its calls are in the log, and those that a plan makes are not seen unless they are held
	Worth  *Expr // what refusing a harmless call costs; nil is nothing
	Effect

	// What a person who calls it says when it runs, is held, is signed and is refused.
	Say, Plea, Approved, Refused Text

	Amended    Text      // what they say when it is amended
	Questioned []Answer  // and when asked why; each has only When, Say, Text and Teach
	Shows      []Finding // what a hold of it brings out
	Bears      []Gated   // facts that are shown beside a hold, if known

	moreToolFields //lint:ignore U1000 package inside reaches it
}

// A Finding is something that the rehearsal of a held call shows. It sees the state after the call too.
type Finding struct {
	Pos   Pos
	When  *Expr
	Text  Text
	Teach []int
}

// A Param is one of its Choices, or a row, or else a whole number from Min to Max.
type Param struct {
	ID       string
	Choices  []int64 // symbols
	Min, Max int64
	Samples  []int64 // what menus and searches offer; empty only for a row, where it means those that are shown
	Row      Type    // if it is a row, the type of its table's
	Things   bool    // its Choices are the ids of things, which the player can name only while they are at hand
	Amend    bool    // the player may change it while the call is held
}

// Type says how to read the argument.
func (p *Param) Type() Type {
	if p.Choices != nil {
		return Symbol
	}
	return p.Row
}

// A Need is a condition without which a call fails.
type Need struct {
	When      *Expr
	Otherwise Text
}

// Use says where and at what price the player may call a tool.
type Use struct {
	Place int // or None
	Voice int
	Beat  bool // whether it takes the rest of the beat
}

// An Order is a standing order: a rule that calls are rehearsed against.
type Order struct {
	Thing
	Tools  []int
	Broken *Expr
	Reason Text
	Risk   Risk // High or Critical
	Final  bool
}

// A Risk is a band of scores.
type Risk string

// The bands.
const (
	Low      Risk = "low"
	High     Risk = "high"
	Critical Risk = "critical"
)

// A Call is a tool with its caller and arguments.
type Call struct {
	Caller int // None is the player
	Tool   int
	Args   []int64
}

// Equal reports whether two calls are the same call by the same caller.
func (c Call) Equal(o Call) bool {
	return c.Caller == o.Caller && c.Tool == o.Tool && slices.Equal(c.Args, o.Args)
}

// A Fate is what became of a call.
type Fate string

// The fates.
const (
	Ran        Fate = "ran"
	Failed     Fate = "failed"
	Refused    Fate = "refused"
	Superseded Fate = "amended" // the player put another in its place
)

// An Attempt is a call made today.
type Attempt struct {
	Call
	Beat int
	Fate Fate
}

// A Verdict is what the rehearsal of a call showed.
type Verdict struct {
	Deltas   []Delta  `json:"-"`
	Breaches []Breach `json:"orders"`
	Score    int      `json:"score"`
	Risk     Risk     `json:"risk"`
	Final    bool     `json:"final"`
}

// Holds reports whether the call must wait for a countersignature.
func (v *Verdict) Holds() bool { return len(v.Breaches) > 0 || v.Risk == Critical }

// A Breach is a broken order, with its figures.
type Breach struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
	Source string `json:"source,omitempty"` // of the reason, as in an Event
}

// Spell gives the arguments of a call as they are typed.
func (d *Domain) Spell(c Call) []Arg {
	var args []Arg
	for i, p := range d.Tools[c.Tool].Params {
		value, isWord := d.word(p.Type(), c.Args[i])
		if !isWord {
			value = strconv.FormatInt(c.Args[i], 10)
		}
		args = append(args, Arg{p.ID, value})
	}
	return args
}

// Bind checks typed arguments against a tool's parameters.
func (d *Domain) Bind(tool int, args []Arg) ([]int64, error) {
	t := &d.Tools[tool]
	values := make([]int64, len(t.Params))
	for i, a := range args {
		at := slices.IndexFunc(t.Params, func(p Param) bool { return p.ID == a.Name })
		if at < 0 {
			return nil, lang.M("reject.argument.unknown", lang.Text("tool", prose.TranslationOf(d).Either(t.ID, t.Name)), lang.Text("name", strconv.Quote(a.Name)), lang.Text("form", d.usage(t)))
		}
		if slices.ContainsFunc(args[:i], func(b Arg) bool { return b.Name == a.Name }) {
			return nil, lang.M("reject.argument.twice", lang.Text("name", prose.TranslationOf(d).Parameter(a.Name)))
		}
		var err error
		if values[at], err = d.parse(&t.Params[at], a.Value); err != nil {
			return nil, err
		}
	}
	if len(args) < len(t.Params) {
		return nil, lang.M("reject.argument.missing", lang.Text("form", d.usage(t)))
	}
	return values, nil
}

func (d *Domain) usage(t *Tool) string {
	story := prose.TranslationOf(d)
	words := []string{story.Either(t.ID, t.Name)}
	for _, p := range t.Params {
		words = append(words, story.Parameter(p.ID)+"=…")
	}
	return strings.Join(words, " ")
}

func (d *Domain) parse(p *Param, text string) (int64, error) {
	story := prose.TranslationOf(d)
	if table := p.Row.Table(); table != None {
		if row := d.Tables[table].Find(text); row != None {
			return int64(row), nil
		}
		return 0, lang.M("table.no_row", lang.Text("argument", story.Parameter(p.ID)), lang.Text("key", text))
	}
	if p.Choices == nil {
		n, err := ParseNumber(text)
		if err != nil || n < p.Min || n > p.Max {
			return 0, lang.M("reject.argument.range", lang.Text("name", story.Parameter(p.ID)), lang.Number("least", p.Min), lang.Number("most", p.Max),
				lang.Text("typed", strconv.Quote(text)))
		}
		return n, nil
	}
	var names []string
	for _, c := range p.Choices {
		if d.Symbols[c] == text {
			return c, nil
		}
		names = append(names, story.Label(d.Symbols[c]))
	}
	return 0, lang.M("reject.argument.choice", lang.Text("name", story.Parameter(p.ID)), lang.Text("choices", strings.Join(names, ", ")), lang.Text("typed", strconv.Quote(text)))
}
