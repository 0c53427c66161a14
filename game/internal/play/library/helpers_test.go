package library

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T { tb.Helper(); check(tb, err); return v }
}

// home returns the library of a new player, with empty folders.
func home(tb testing.TB) *Library {
	return New(&profile.Profile{Data: profile.Folder{Path: tb.TempDir()}, Config: profile.Folder{Path: tb.TempDir()}}, new(Stories))
}

// till copies the test scenario to where it can be edited, and returns its path.
func till(tb testing.TB) string { return copyOf(tb, "testdata/till.yaml") }

func edit(tb testing.TB, path, from, to string) {
	tb.Helper()
	before := string(must(os.ReadFile(path))(tb))
	if !strings.Contains(before, from) {
		tb.Fatalf("%s has no %q", path, from)
	}
	check(tb, os.WriteFile(path, []byte(strings.Replace(before, from, to, 1)), 0o600))
}

func open(tb testing.TB, l *Library, r Request) *Game {
	tb.Helper()
	g := must(l.Open(tb.Context(), r))(tb)
	tb.Cleanup(func() { g.Close() })
	return g
}

// play plays lines that must all be accepted.
func play(tb testing.TB, g *Game, lines ...string) {
	tb.Helper()
	for _, line := range lines {
		if out := must(g.Script(tb.Context(), line))(tb); out.Rejected != "" {
			tb.Fatalf("%s: %s", line, out.Rejected)
		}
	}
}

// wander makes random legal moves, until the game is won, and returns the hash after each.
func wander(tb testing.TB, g *Game, dice *rand.Rand, steps int) (hashes []string) {
	tb.Helper()
	for len(hashes) < steps {
		moves := g.Planner.Moves([]world.Command{})
		if len(moves) == 0 {
			break
		}
		move := moves[dice.IntN(len(moves))]
		if again := (world.Command{Verb: world.VerbAgain}); dice.IntN(8) == 0 {
			if result, err := g.Planner.Dispatch(tb.Context(), again); err == nil {
				hashes = append(hashes, result.Step.Hash)
				continue
			}
		}
		if result := must(g.Planner.Dispatch(tb.Context(), move))(tb); result.Changed {
			hashes = append(hashes, result.Step.Hash)
		}
	}
	return hashes
}

func wantError(tb testing.TB, err error, words ...string) {
	tb.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			tb.Fatalf("the error is %v; want one with %q", err, word)
		}
	}
}

// copyOf copies a file to where it can be changed.
func copyOf(tb testing.TB, from string) string {
	path := filepath.Join(tb.TempDir(), filepath.Base(from))
	check(tb, os.WriteFile(path, must(os.ReadFile(from))(tb), 0o600))
	return path
}
