package session

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// The games in testdata/typed are model-written, from the screen alone, and model-labelled.
// A plain line is a move to play. A probe is "?", what was typed and what it meant, parted by
// tabs; it is read and not played. "chat" is small talk, "none" is no move, and "|" parts alternatives.

// A tally counts probes by how they were heard.
type tally struct {
	right, other, unheard int
	closed                int // of the misses, those that meant a move which the story does not allow there
}

func (n tally) all() int { return n.right + n.other + n.unheard }

// Run with -v for the figures and the misses.
func TestLinesTunedOn(t *testing.T) {
	n := score(t, "typed/tune", t.Logf)
	if 100*n.right < 90*n.all() || 100*n.other > 5*n.all() {
		t.Error("hearing has got worse")
	}
}

func TestKoreanLinesTunedOn(t *testing.T) {
	n := score(t, "korean/tune", t.Logf)
	if 100*n.right < 89*n.all() || 100*n.other > 5*n.all() {
		t.Error("hearing has got worse")
	}
}

// These lines are a fair test only while nobody tunes for them, so none is ever printed.
func TestLinesKeptApart(t *testing.T) {
	n := score(t, "typed/apart", func(string, ...any) {})
	if 100*n.right < 82*n.all() || 100*n.other > 6*n.all() {
		t.Error("hearing has got worse")
	}
}

// These are kept apart too. Several were written for each moment, so they stray further from the obvious.
func TestVariedLinesKeptApart(t *testing.T) {
	n := score(t, "typed/varied", func(string, ...any) {})
	if 100*n.right < 76*n.all() || 100*n.other > 6*n.all() {
		t.Error("hearing has got worse")
	}
}

// A probe is a line at a moment of a game.
type probe struct {
	table
	file, typed, meant string
}

func (p probe) isRight(r Reading) bool {
	return slices.ContainsFunc(strings.Split(p.meant, " | "), func(meant string) bool { return p.isMeant(r, meant) })
}

// probes plays a folder's games, and stops at each probe. Those in testdata/korean are played in Korean.
func probes(t *testing.T, folder string) iter.Seq[probe] {
	t.Helper()
	files, _ := filepath.Glob("testdata/" + folder + "/*.txt") // the pattern is sound
	tongue := language.English
	if strings.HasPrefix(folder, "korean/") {
		tongue = language.Korean
	}
	return func(yield func(probe) bool) {
		for _, file := range files {
			name := filepath.Base(file)
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			g := sitIn(t, name[:strings.LastIndex(name, "-")], tongue)
			for line := range strings.Lines(string(content)) {
				fields := strings.Split(strings.TrimSpace(line), "\t")
				if fields[0] != "?" {
					g.play(fields[0])
				} else if !yield(probe{g, name, fields[1], fields[2]}) {
					return
				}
			}
		}
	}
}

func sitIn(t *testing.T, story string, tongue language.Tag) table {
	t.Helper()
	src, err := scenario.Read(story)
	if err != nil {
		t.Fatal(err)
	}
	d, err := scenario.BuildIn(src, tongue)
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	g := table{New(p), t}
	g.Printer = lang.For(tongue)
	present.SetPrinter(p, g.Printer)
	return g
}

func score(t *testing.T, folder string, miss func(format string, args ...any)) (n tally) {
	t.Helper()
	for p := range probes(t, folder) {
		p.link = realEmbedder(t)
		r := p.Read(p.typed)
		if p.isRight(r) {
			n.right++
			continue
		}
		if r.Command.Verb == world.VerbApprove && !strings.Contains(p.meant, string(world.VerbApprove)) {
			t.Errorf("%s: a line that meant %q is heard as a signature", p.file, p.meant)
		}
		if p.isClosed(p.meant) {
			n.closed++
		}
		kind := "unheard"
		if isNoMove(r) {
			n.unheard++
		} else {
			n.other, kind = n.other+1, "OTHER"
		}
		miss("%s %s: %q is %q, not %q; %s", kind, p.file, p.typed, spelled(r), p.meant, r.Problem)
	}
	if n.all() == 0 {
		t.Fatal("there are no probes")
	}
	t.Logf("of %d lines, %d are heard right, %d as another move, and %d are asked about or unheard; %d misses meant a move that is not open",
		n.all(), n.right, n.other, n.unheard, n.closed)
	return n
}

// isNoMove is true of small talk, a question back, and a complaint that names no move.
func isNoMove(r Reading) bool {
	return r.Blank() || r.Command.Verb == world.VerbSay || r.Problem != "" && r.Forecast.Label == ""
}

func (g table) isClosed(meant string) bool {
	r, err := parse(meant)
	return err == nil && r.Free == "" && r.Command.Verb != world.VerbExamine && !strings.Contains(meant, "|") && g.Of(r.Command).Problem != ""
}

func spelled(r Reading) string {
	if r.Free != "" {
		return strings.TrimSpace(string(r.Free) + " " + r.Text)
	}
	c := r.Command
	c.Words = ""
	return c.String()
}

func (g table) isMeant(r Reading, meant string) bool {
	switch verb, object, _ := strings.Cut(meant, " "); verb {
	case "none": // which is also the label of a move that is not open
		return isNoMove(r) || r.Problem != ""
	case "chat":
		return r.Command.Verb == world.VerbSay && r.Problem == "" && r.Candidates == nil
	case "examine": // the label has the player's words, which may name nothing that the story has
		things := g.things(object)
		isNamed := func(t engine.Thing) bool { return t.ID == r.Command.Subject }
		return r.Command.Verb == world.VerbExamine && (len(things) == 0 || slices.ContainsFunc(things, isNamed))
	case "approve": // with or without the word that a critical call needs
		return r.Command.Verb == world.VerbApprove
	case "deduce":
		return r.Deducing || r.Command.Verb == world.VerbDeduce
	case "talk":
		return r.Free == Talk && g.Partner(r.Text) == object
	case "show":
		return r.Free == Show && slices.Equal(g.keysShown(r.Text), g.keysShown(object)) || spelled(r) == meant
	default:
		return spelled(r) == meant
	}
}

func (g table) keysShown(words string) []string {
	id, query := g.Shown(words)
	if id == "" {
		return []string{words}
	}
	keys := []string{id}
	count, nth := g.table(id).Rows(query)
	for n := range count {
		keys = append(keys, nth(n).Key)
	}
	return keys
}

// These were typed in games that were won from the screen alone, and are never printed either.
func TestKoreanLinesKeptApart(t *testing.T) {
	n := score(t, "korean/apart", func(string, ...any) {})
	if 100*n.right < 80*n.all() || 100*n.other > 5*n.all() {
		t.Error("hearing has got worse")
	}
}
