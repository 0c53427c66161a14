package rules_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/inside"
	"countersign/internal/rules"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// A turn is one move as it was played, up to dusk if it came to that.
type turn struct {
	*testing.T
	d             *world.Domain
	move          world.Command
	before, after *world.State
	events        []world.Event
	met           map[writeKind]bool // whether each has been played
}

func stories(t *testing.T) (all []*world.Domain) {
	for _, name := range append(scenario.Bundled(), "testdata/effects.yaml", "testdata/tables.yaml", "testdata/desk.yaml", "testdata/things.yaml") {
		d, _, err := scenario.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, d)
	}
	return all
}

func TestTheAccountIsWhatTheExecutorDoes(t *testing.T) {
	met := map[writeKind]bool{}
	for _, d := range stories(t) {
		first, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
		if err != nil {
			t.Fatal(err)
		}
		inside.Of(first).Lent = true
		game, sites, dice := first.Fork(nil), rules.Sites(d), rand.New(rand.NewPCG(1, 2))
		for range 2500 {
			moves := append(game.Moves(nil), rules.Deductions(game.State())...)
			if moves == nil {
				game = first.Fork(nil)
				continue
			}
			x := turn{T: t, d: d, move: moves[dice.IntN(len(moves))], before: game.State(), met: met}
			result, err := game.Dispatch(t.Context(), x.move)
			if err != nil {
				t.Fatal(err)
			}
			x.after, x.events = cmp.Or(result.Dusk(), game.State()), result.Step.Events
			if dawn := slices.IndexFunc(x.events, func(e world.Event) bool { return e.Kind == world.EventDawn }); dawn >= 0 {
				x.events = x.events[:dawn]
			}
			writes := x.writes(sites)
			x.nothingElseChanged(writes)
			x.metersMoved(writes)
			x.onlyWhatIsReadMatters(sites)
			x.marginHeld()
		}
	}
	for kind, played := range met {
		if !played {
			t.Errorf("no game came to a write of this kind: %+v", kind)
		}
	}
}

// A writeKind is what the stories must give the test one of each of.
type writeKind struct {
	site    rules.SiteKind
	field   world.Field
	implied bool
}

func (x *turn) fail(format string, args ...any) {
	x.Helper()
	x.Fatalf("%s, at `%s`: %s", x.d.Name, x.move, fmt.Sprintf(format, args...))
}

func (x *turn) matching(kind world.EventKind, subject, rule string) []world.Event {
	return slices.DeleteFunc(slices.Clone(x.events), func(e world.Event) bool { return e.Kind != kind || e.Subject != subject || e.Rule != rule })
}

// played says how often a site came about, and whether the player is sure to have been there.
func (x *turn) played(s *rules.Site) (times int, seen bool) {
	once := func(did bool) int { return map[bool]int{true: 1}[did] }
	said := func(verb world.Verb, kind world.Kind) bool {
		return x.move.Verb == verb && x.move.Person == x.d.People[s.Person].ID && x.move.Subject == x.d.ID(kind, s.Index)
	}
	switch s.Kind {
	case rules.AtHandling, rules.AtShowing, rules.AtDeduction:
		return once(x.isAt(s)), true
	case rules.AtScene:
		if scene := &x.d.Scenes[s.Index]; scene.Repeats {
			return len(x.matching(world.EventScene, scene.ID, "")), true
		}
		happened := x.after.Is(world.Happened, s.Index) && !x.before.Is(world.Happened, s.Index)
		hidden := func(e world.Event) bool { return e.Hidden }
		return once(happened), happened && !slices.ContainsFunc(x.matching(world.EventScene, x.d.Scenes[s.Index].ID, ""), hidden)
	case rules.AtAnswer:
		answer := rules.Answer(x.before, s.Person, s.Index)
		return once((said(world.VerbAsk, world.Topics) || x.shownAbout(s)) && answer != nil && answer.Pos == s.Pos), true
	case rules.AtReaction:
		return once(said(world.VerbTell, world.Facts) && len(x.matching(world.EventBelief, "", rules.Believes)) > 0), true
	case rules.AtTool:
		runs := x.matching(world.EventCall, x.d.Tools[s.Index].ID, string(world.Ran))
		return len(runs), len(runs) > 0 && !runs[0].Hidden
	case rules.AtHold:
		id := x.d.Tools[s.Index].ID
		return len(x.matching(world.EventAnswer, id, rules.HoldApproved)) + len(x.matching(world.EventAnswer, id, rules.HoldAmended)), true
	case rules.AtShow:
		for _, wording := range x.d.Tools[s.Index].Shows[s.Nth].Text {
			isShown := func(e world.Event) bool { return strings.HasPrefix(e.Source, x.d.Passages[wording.Passage]) }
			if slices.ContainsFunc(x.matching(world.EventScene, "", rules.Rehearsed), isShown) {
				return 1, true
			}
		}
		return 0, true
	case rules.AtQuestion:
		if x.move.Verb != world.VerbQuestion {
			return 0, false
		}
		return once(rules.Questioned(x.before, x.before.Hold()).Pos == s.Pos), true
	case rules.AtEnding:
		e := &x.d.Endings[s.Index]
		return len(x.matching(world.EventEnding, e.ID, string(e.Outcome))), true
	default:
		return x.playedAtDesk(s), true
	}
}

// isAt reports whether the move is the one that a site of a thing or a deduction accounts for.
func (x *turn) isAt(s *rules.Site) bool {
	if s.Kind == rules.AtDeduction {
		return x.move.Verb == world.VerbDeduce && x.after.Is(world.Knows, s.Index) && !x.before.Is(world.Knows, s.Index)
	}
	same := x.move.Verb == s.Verb && x.move.Subject == x.d.Props[s.Index].ID && x.move.Person == x.d.ID(world.People, s.Person)
	if same && s.Verb == world.VerbPut {
		same = s.Nth == x.d.Find(world.Props, x.move.Target)
	}
	if same && s.Place != world.None && s.Place != x.before.Get(world.Here) {
		x.fail("the site at %s is said to be in another place", s.Pos)
	}
	return same && !slices.ContainsFunc(s.When, func(e *world.Expr) bool { return !e.Holds(world.Env{State: x.before}) })
}

// shownAbout reports whether the move showed a thing that stands for an answer's topic.
func (x *turn) shownAbout(s *rules.Site) bool {
	shown := x.move.Verb == world.VerbShow && x.move.Person == x.d.People[s.Person].ID
	return shown && rules.ShownTopic(x.before, s.Person, x.d.Find(world.Props, x.move.Subject)) == s.Index
}

// writes lists what the account says that the move did, and checks that each was done.
func (x *turn) writes(sites []rules.Site) (all []rules.Write) {
	for i := range sites {
		s := &sites[i]
		times, seen := x.played(s)
		for _, w := range s.Writes {
			kind := writeKind{s.Kind, w.Field, w.Implied}
			x.met[kind] = x.met[kind] || times > 0
		}
		for _, w := range slices.Repeat(s.Writes, times) {
			if all = append(all, w); !x.done(s, w, seen) {
				x.fail("the site at %s did not write %+v", s.Pos, w)
			}
		}
	}
	for _, w := range all {
		sameCell := func(o rules.Write) bool { return o.Cell == w.Cell && o.Value != w.Value }
		constant := w.Value != nil && w.Value.Op == world.OpConst
		if constant && !slices.ContainsFunc(all, sameCell) && x.after.Cell(w.Field, w.Row, w.Col) != w.Value.N {
			x.fail("%s was not set", x.d.Variables[w.Row].ID)
		}
	}
	return all
}

func (x *turn) done(s *rules.Site, w rules.Write, seen bool) bool {
	switch {
	case w.Field == world.Signed && x.move.Verb != world.VerbApprove, w.Field == world.Amended && x.move.Verb != world.VerbAmend:
		return true
	case w.Field == rules.Runs:
		return len(x.after.Calls()) > len(x.before.Calls())
	case w.Row == rules.Witness && w.Field == world.Believes && x.after.Get(world.Beat) == s.Beat:
		for p := range x.d.People {
			if x.after.Of(world.Where, p) == x.d.Scenes[s.Index].Place && !x.after.Has(w.Field, p, w.Col) {
				return false
			}
		}
		return true
	case w.Field == world.Posted, w.Field == world.Refusals: // taken down, or signed
		return true
	case w.Step != nil:
		certain := w.Step.Action == world.Insert && w.Step.When == nil
		return !certain || x.changed(w.Cell)
	case w.Row == rules.Witness, w.Value != nil, w.By != 0, w.Field == world.Knows && !seen:
		return true
	default:
		return x.after.Has(w.Field, w.Row, w.Col)
	}
}

// bookkeeping is what moves and the clock write by themselves. Only an effect may write any other field.
var bookkeeping = []world.Field{
	world.Won, world.Asked, world.Told, world.Beat, world.Spent, world.Here, world.Where, world.Following, world.Checked,
	world.Contrary, world.Doubted, world.Foretold, world.Trust, world.Suspicion, world.Voice, world.Made,
}

func (x *turn) nothingElseChanged(writes []rules.Write) {
	told := rules.Cell{Field: world.Believes, Row: x.d.Find(world.People, x.move.Person), Col: x.d.Find(world.Facts, x.move.Subject)}
	for _, c := range x.before.Deltas(x.after) {
		at, witnessed := rules.Cell{Field: c.Field, Row: c.Row, Col: c.Col}, rules.Cell{Field: c.Field, Row: rules.Witness, Col: c.Col}
		accounted := slices.ContainsFunc(writes, func(w rules.Write) bool { return w.Cell == at || w.Cell == witnessed })
		byMove := slices.Contains(bookkeeping, c.Field) || (x.move.Verb == world.VerbTell && at == told)
		if !accounted && !byMove {
			x.fail("nothing in the account writes %+v", c)
		}
	}
	for table := range x.d.Tables {
		for column := rules.Keys; column < len(x.d.Tables[table].Columns); column++ {
			at := rules.Cell{Field: rules.Rows, Row: table, Col: column}
			if x.changed(at) && !slices.ContainsFunc(writes, func(w rules.Write) bool { return w.Cell == at }) {
				x.fail("nothing in the account writes %+v", at)
			}
		}
	}
}

var meters = map[string]world.Field{world.MeterTrust: world.Trust, world.MeterSuspicion: world.Suspicion, world.MeterVoice: world.Voice}

// metersMoved holds the story's shifts to the account, but for those that a meter's limit cut short.
func (x *turn) metersMoved(writes []rules.Write) {
	owed, atLimit := map[rules.Cell]int{}, map[rules.Cell]bool{}
	limit := func(value int) bool { return value == 0 || value == 100 }
	for _, w := range writes {
		if w.By != 0 && w.Row != rules.Witness && !w.Implied {
			owed[w.Cell] += w.By
			atLimit[w.Cell] = w.Field != world.Voice && limit(x.before.Of(w.Field, w.Row))
		}
	}
	for _, e := range x.events {
		if e.Kind != world.EventMeter {
			continue
		}
		at := rules.Cell{Field: meters[e.Subject], Row: max(x.d.Find(world.People, e.Person), 0)}
		_, written := owed[at]
		atLimit[at] = atLimit[at] || (written && at.Field != world.Voice && limit(e.Value))
		foretold := func(w rules.Write) bool { return w.Field == at.Field && w.Row == rules.Witness && w.By*e.Amount > 0 }
		if e.Rule == rules.ByTheStory {
			owed[at] -= e.Amount
		} else if e.Rule == rules.ByForetell && !slices.ContainsFunc(writes, foretold) {
			x.fail("nothing in the account foretells %+v", e)
		}
	}
	for at, by := range owed {
		if by != 0 && !atLimit[at] {
			x.fail("the account is out by %d on %+v", by, at)
		}
	}
}

// onlyWhatIsReadMatters checks that a term's value changes only with the cell that it is said to read.
func (x *turn) onlyWhatIsReadMatters(sites []rules.Site) {
	check := func(term, _ *world.Expr) {
		if !standsAlone(term) {
			return
		}
		was, _ := term.Eval(world.Env{State: x.before})
		is, _ := term.Eval(world.Env{State: x.after})
		explained := was == is
		rules.EachTerm(term, func(part, _ *world.Expr) {
			at, reads := rules.Reads(part)
			explained = explained || (reads && slices.ContainsFunc(at.Sources(), x.changed))
		})
		if !explained {
			x.fail("%s changed, and nothing that it reads did", term.Source)
		}
	}
	for i := range sites {
		for _, e := range sites[i].Expressions() {
			rules.EachTerm(e, check)
		}
	}
}

// standsAlone reports whether a term can be worked out from the cells and rows of a state.
func standsAlone(term *world.Expr) bool {
	if term.Op == world.OpRow {
		return false
	}
	scans := term.Op == world.OpRows || term.Op == world.OpSum
	alone := scans || !slices.ContainsFunc(term.Args, func(part *world.Expr) bool { return !standsAlone(part) })
	rules.EachTerm(term, func(part, _ *world.Expr) {
		alone = alone && part.Op != world.OpArg && part.Op != world.OpHeld && part.Op != world.OpAfter
	})
	return alone
}

func (x *turn) rowsChanged(table, column int) bool {
	for row := range inside.Methods(x.before).ChangedRows(table, x.after) {
		was, is := x.before.Row(table, row), x.after.Row(table, row)
		stays := was != nil && is != nil
		if column == rules.Keys && !stays || column != rules.Keys && stays && was[column] != is[column] {
			return true
		}
	}
	return false
}

func (x *turn) changed(at rules.Cell) bool {
	if at.Field == rules.Rows {
		return x.rowsChanged(at.Row, at.Col)
	}
	if at.Field != rules.Runs {
		return x.before.Cell(at.Field, at.Row, at.Col) != x.after.Cell(at.Field, at.Row, at.Col)
	}
	called := slices.ContainsFunc(x.after.Calls()[len(x.before.Calls()):], func(a world.Attempt) bool { return a.Tool == at.Row })
	return called || x.changed(rules.Cell{Field: world.Beat}) // a count may be of the last few minutes
}

// marginHeld checks a telling against what the account says it takes to be believed.
func (x *turn) marginHeld() {
	if x.move.Verb != world.VerbTell {
		return
	}
	person, fact := x.d.Find(world.People, x.move.Person), &x.d.Facts[x.d.Find(world.Facts, x.move.Subject)]
	pieces := len(slices.DeleteFunc(slices.Clone(fact.Evidence), func(f int) bool { return !x.before.Has(world.Believes, person, f) }))
	e := x.events[slices.IndexFunc(x.events, func(e world.Event) bool { return e.Kind == world.EventBelief })]
	needed, enough := rules.StandingNeeded(&x.d.Rules, fact, pieces)
	denied := slices.ContainsFunc(x.events, func(e world.Event) bool { return e.Kind == world.EventCheck && e.Rule == "denied" })
	if want := enough && e.Value >= needed && !denied; want != (e.Rule == rules.Believes) {
		x.fail("a standing of %d was needed, and came to %+v", needed, e)
	}
	if e.Amount > rules.BestClaim(&x.d.Rules, fact).Margin(&x.d.Rules) {
		x.fail("a margin of %d is better than the best", e.Amount)
	}
}

// onlyShown are the types and fields whose expressions decide what the player or a model reads, and nothing else.
var onlyShown = []string{"Text", "Cause", "Repair", "Visible", "Pending", "Bears", "Notable", "Cost", "Worth", "Task"}

// onlyDrawn are the fields whose expressions read nothing but draws, at dawn.
var onlyDrawn = []string{"Initial", "Drawn"}

func TestEveryExpressionThatMattersIsAtASite(t *testing.T) {
	for _, d := range stories(t) {
		var listed []*world.Expr
		for _, s := range rules.Sites(d) {
			for _, e := range s.Expressions() {
				rules.EachTerm(e, func(term, _ *world.Expr) { listed = append(listed, term) })
			}
		}
		eachExpression(reflect.ValueOf(d), func(e *world.Expr) {
			if !slices.Contains(listed, e) {
				t.Errorf("%s: no site has %s", e.Pos, e.Source)
			}
		})
	}
}

func eachExpression(v reflect.Value, visit func(*world.Expr)) {
	switch {
	case v.IsZero() || slices.Contains(onlyShown, v.Type().Name()):
	case v.Type() == reflect.TypeFor[*world.Expr]():
		visit(v.Interface().(*world.Expr))
	case v.Kind() == reflect.Pointer:
		eachExpression(v.Elem(), visit)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Map:
		for _, item := range v.Seq2() {
			eachExpression(item, visit)
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !slices.Contains(onlyShown, field.Name) && !slices.Contains(onlyDrawn, field.Name) {
				eachExpression(value, visit)
			}
		}
	}
}
