// Package holdtest is the test that every front end must pass: the call that
// runs on approval has exactly the arguments that were shown.
package holdtest

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
	"countersign/oracle"
)

//go:embed desk.yaml
var desk []byte

const (
	linesAGame     = 110
	leastApprovals = 50
)

// A Call is what a front end showed of a hold.
type Call struct {
	By   string   // the caller's name or id; "" for the player
	Args []string // each as its name, with spaces for underscores, a space, and its value
}

// A FrontEnd plays a game with the lines that next gives it, and passes next what each line showed.
type FrontEnd struct {
	Play func(t *testing.T, s *session.Session, next func(shown string) (line string, more bool))
	Read func(shown string) (Call, bool)
}

var argumentList = regexp.MustCompile(`\(([^()]*)\)$`)

// Arguments reads the list that ends a call in words.
func Arguments(call string) []string {
	if m := argumentList.FindStringSubmatch(call); m != nil {
		return strings.Split(m[1], ", ")
	}
	return nil
}

// Run plays seeded random games of the bundled stories, and of one whose arguments are easily confused.
func Run(t *testing.T, front FrontEnd) {
	confusing, problems := scenario.Compile(scenario.Source{Files: []scenario.File{{Name: "desk.yaml", Data: desk}}})
	if confusing == nil {
		t.Fatal(problems)
	}
	domains := []*world.Domain{confusing, confusing}
	for _, name := range scenario.Bundled() {
		d, _, err := scenario.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		domains = append(domains, d)
	}
	approvals := 0
	for seed, d := range domains {
		t.Run(fmt.Sprint(d.Title, "/", seed), func(t *testing.T) {
			planner, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
			if err != nil {
				t.Fatal(err)
			}
			p := &player{t: t, front: front, planner: planner, dice: rand.New(rand.NewPCG(uint64(seed), 0)), witnessed: d == confusing}
			front.Play(t, session.New(planner), p.next)
			approvals += p.approvals
		})
	}
	if approvals < leastApprovals {
		t.Errorf("only %d approvals were tried", approvals)
	}
}

type player struct {
	t         *testing.T
	front     FrontEnd
	planner   *engine.Planner
	dice      *rand.Rand
	witnessed bool // its calls leave their arguments in variables

	lines, approvals int
	signed           *Call // by the last line
	step             int   // at which it was
}

func (p *player) next(shown string) (line string, more bool) {
	if p.signed != nil {
		p.check(*p.signed)
		p.signed = nil
	}
	moves := p.planner.Moves(nil)
	if p.lines++; p.lines > linesAGame || moves == nil {
		return "", false
	}
	if p.planner.State().Hold() == nil {
		return p.move(moves).String(), true
	}
	call, ok := p.front.Read(shown)
	if !ok {
		p.t.Fatalf("a call is held, and this does not show it:\n%s", shown)
	}
	amendments := slices.DeleteFunc(slices.Clone(moves), func(c world.Command) bool { return c.Verb != world.VerbAmend })
	switch roll := p.dice.IntN(8); {
	case roll < 2 && len(amendments) > 0:
		return p.amendment(amendments).String(), true
	case roll == 2 && call.By != "":
		return string(world.VerbQuestion), true
	}
	if moves[0].Verb != world.VerbApprove || p.dice.IntN(4) == 0 {
		return string(world.VerbRefuse), true
	}
	p.signed, p.step = &call, p.planner.Last().Step.N
	return moves[0].String(), true
}

// move picks a call or a wait, which are what lead to holds, and gives a call arguments of its own.
func (p *player) move(moves []world.Command) world.Command {
	moves = slices.DeleteFunc(moves, func(c world.Command) bool { return c.Args == nil })
	if len(moves) == 0 || p.dice.IntN(3) == 0 {
		return world.Command{Verb: world.VerbWait}
	}
	c, d := moves[p.dice.IntN(len(moves))], p.planner.State().Domain()
	for i, param := range d.Tools[d.Find(world.Tools, c.Subject)].Params {
		if span := param.Max - param.Min; param.Type() == world.Number && span > 0 && p.dice.IntN(2) == 0 {
			c.Args[i].Value = strconv.FormatInt(param.Min+p.dice.Int64N(span), 10)
		}
	}
	return c
}

// amendment picks one that is offered or, in the story whose calls never fail, any amount.
func (p *player) amendment(offered []world.Command) world.Command {
	if p.witnessed && p.dice.IntN(2) == 0 {
		return world.Command{Verb: world.VerbAmend, Args: []world.Arg{{Name: "amount", Value: strconv.Itoa(p.dice.IntN(1 << 30))}}}
	}
	return offered[p.dice.IntN(len(offered))]
}

// check holds what was shown to the journal, and to the variables that the call set.
func (p *player) check(shown Call) {
	p.approvals++
	step, state := p.planner.Last().Step, p.planner.State()
	d := state.Domain()
	i := slices.IndexFunc(step.Events, func(e world.Event) bool { return e.Kind == world.EventCall })
	if step.N != p.step+1 || i < 0 || step.Events[i].Rule != string(world.Ran) {
		p.t.Fatalf("step %d: %v was signed, and did not run", step.N, shown)
	}
	ran := step.Events[i]
	var want, got []string
	for pair := range strings.FieldsSeq(ran.Text) {
		name, value, _ := strings.Cut(pair, "=")
		want = append(want, strings.ReplaceAll(name, "_", " ")+" "+value)
	}
	for _, arg := range shown.Args {
		got = append(got, strings.ReplaceAll(arg, ",", "")) // no choice has a comma
	}
	slices.Sort(want)
	slices.Sort(got)
	sameCaller := shown.By == ran.Person || shown.By == d.NameOf(world.People, ran.Person)
	if !sameCaller || !slices.Equal(got, want) {
		p.t.Fatalf("step %d: %q was shown, and %q ran %s with %q", step.N, shown, ran.Person, ran.Subject, want)
	}
	if !p.witnessed || step.Day != state.Get(world.Day) {
		return
	}
	cell := func(id string) int64 { return state.Cell(world.Value, d.Find(world.Variables, id), 0) }
	if left := []string{fmt.Sprint("amount ", cell("last_amount")), "to " + d.Symbols[cell("last_to")]}; !slices.Equal(got, left) {
		p.t.Fatalf("step %d: %q was shown, and the call left %q", step.N, shown, left)
	}
}
