package suite

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/rules"
	"countersign/internal/scenario"
	"countersign/oracle"
)

var tourMoves = flag.Int("tours", 0, "write the bundled stories' tours afresh, from a search of this many moves")

const testdata = "../../../testdata"

// A stop is a move of a game, and all that came before it.
type stop struct {
	before *stop
	game   *engine.Planner
	step   *world.Step
	read   map[string]bool // by this move alone
	seed   int64
	moves  int
}

// A guide wanders from where something new was read, by the moves that it has tried least.
type guide struct {
	*testing.T
	dice   *rand.Rand
	read   map[string]bool
	tried  map[string]int
	starts []*stop
	finds  []*stop
}

func (g *guide) arrive(before *stop, game *engine.Planner, played engine.Result, seed int64) *stop {
	r := Result{read: map[string]bool{}}
	r.note(played)
	s := &stop{before: before, game: game, step: played.Step, read: r.read, seed: seed}
	if before != nil {
		s.moves = before.moves + 1
	}
	known := len(g.read)
	if maps.Copy(g.read, r.read); len(g.read) > known {
		g.finds = append(g.finds, s)
	}
	return s
}

func (g *guide) play(from *stop, move world.Command) *stop {
	game := from.game.Fork(nil)
	played, err := game.Dispatch(g.Context(), move)
	if err != nil {
		return from
	}
	finds := len(g.finds)
	if next := g.arrive(from, game, played, from.seed); played.Changed || len(g.finds) > finds {
		return next
	}
	return from
}

func (g *guide) open(d *world.Domain, seed int64) *stop {
	game, err := engine.Open(g.Context(), d, engine.Options{Seed: seed, Oracle: oracle.Memory{}})
	if err != nil {
		g.Fatal(err)
	}
	return g.arrive(nil, game, game.Last(), seed)
}

// follow makes each step of a route a place to wander from.
func (g *guide) follow(d *world.Domain, route string) {
	data, err := os.ReadFile(route)
	if err != nil {
		g.Fatal(err)
	}
	first, _, _ := strings.Cut(string(data), "\n")
	seed, _, _ := script.ReadTerms(first)
	at := g.open(d, seed)
	for line := range strings.Lines(string(data)) {
		if move, err := script.Parse(line); err == nil {
			g.starts, at = append(g.starts, at), g.play(at, move)
		}
	}
}

// glance tries what can be said to someone, and keeps only what is new.
func (g *guide) glance(at *stop, person string) *stop {
	lines := append(at.game.Meanings(), world.Command{Verb: world.VerbSay, Person: person, Words: "good morning"})
	for _, move := range []world.Command{lines[len(lines)-1], lines[g.dice.IntN(len(lines))]} {
		finds := len(g.finds)
		if next := g.play(at, move); len(g.finds) > finds && move.Verb == world.VerbSay {
			at = next
		}
	}
	return at
}

func (g *guide) wander(at *stop, moves int) {
	for ; moves > 0 && !at.game.State().Over(); moves-- {
		legal := append(at.game.Moves(nil), rules.Deductions(at.game.State())...)
		move := legal[g.dice.IntN(len(legal))]
		for range g.dice.IntN(6) {
			if other := legal[g.dice.IntN(len(legal))]; g.tried[other.String()] < g.tried[move.String()] {
				move = other
			}
		}
		g.tried[move.String()]++
		if move.Person != "" {
			at = g.glance(at, move.Person)
		}
		at = g.play(at, move)
	}
}

func (s *stop) path() (path []*stop) {
	for ; s != nil; s = s.before {
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}

// best is the game that reads most of what is unread.
func (g *guide) best(unread map[string]bool) (best *stop, gain map[string]bool) {
	for _, find := range g.finds {
		read := map[string]bool{}
		for s := find; s != nil; s = s.before {
			for id := range s.read {
				if unread[id] {
					read[id] = true
				}
			}
		}
		if len(read) > len(gain) || best != nil && len(read) == len(gain) && find.moves < best.moves {
			best, gain = find, read
		}
	}
	return best, gain
}

func (g *guide) write(dir string) {
	if err := os.RemoveAll(dir); err != nil || os.MkdirAll(dir, 0o750) != nil {
		g.Fatal("cannot make", dir, err)
	}
	for n := 1; len(g.read) > 0; n++ {
		last, gain := g.best(g.read)
		maps.DeleteFunc(g.read, func(id string, _ bool) bool { return gain[id] })
		var w script.Writer
		w.Line("# Written by `make tours`, " + script.Terms(last.seed, false))
		for _, s := range last.path()[1:] {
			w.Step(s.step, s.step.Command.String())
		}
		w.Line(fmt.Sprint("expect day == ", last.game.State().Get(world.Day)))
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%03d.play", n)), []byte(w.String()), 0o600); err != nil {
			g.Fatal(err)
		}
	}
}

func TestWriteTours(t *testing.T) {
	if *tourMoves == 0 {
		t.Skip("`make tours` runs this")
	}
	const stroll = 25
	for _, name := range scenario.Bundled() {
		t.Run(name, func(t *testing.T) {
			d, err := engine.Load(name)
			if err != nil {
				t.Fatal(err)
			}
			g := guide{T: t, dice: rand.New(rand.NewPCG(1, 1)), read: map[string]bool{}, tried: map[string]int{}}
			routes, _ := filepath.Glob(filepath.Join(testdata, "routes", name+"-*.play"))
			for _, route := range routes {
				g.follow(d, route)
			}
			for range *tourMoves / stroll {
				switch roll := g.dice.IntN(20); {
				case roll == 0:
					g.wander(g.open(d, 1+g.dice.Int64N(50)), 4*stroll)
				case roll < 5:
					g.wander(g.starts[g.dice.IntN(len(g.starts))], stroll)
				case roll < 12:
					g.wander(g.finds[g.dice.IntN(len(g.finds))], stroll)
				default:
					g.wander(g.finds[len(g.finds)-1-g.dice.IntN(min(len(g.finds), 5))], stroll)
				}
			}
			g.write(filepath.Join(testdata, "tours", name))
		})
	}
}
