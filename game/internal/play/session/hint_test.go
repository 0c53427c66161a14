package session

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

var (
	hintStates = flag.Int("hint-states", 1, "from how many random states of each scenario to follow hints")
	hintFresh  = flag.Bool("hint-fresh", false, "follow hints in a new session at every move")
)

func hintGame(t *testing.T, name string, factor engine.Factor) *Session {
	t.Helper()
	return seededHintGame(t, name, 1, factor)
}

func seededHintGame(t *testing.T, name string, seed int64, factor engine.Factor) *Session {
	t.Helper()
	source, err := scenario.Read(name)
	if name == "starter" {
		source, err = scenario.Starter()
	}
	if err != nil {
		t.Fatal(err)
	}
	d, err := scenario.Build(source)
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Seed: seed, Oracle: oracle.Memory{}, Factor: factor})
	if err != nil {
		t.Fatal(err)
	}
	return New(p)
}

func mustPlay(t *testing.T, s *Session, line string) Reply {
	t.Helper()
	out, err := s.Script(t.Context(), line)
	if err != nil || out.Rejected != "" {
		t.Fatalf("%s: %v %s", line, err, out.Rejected)
	}
	return out
}

// askHint returns a hint's text, and its move if it is the plain answer.
func askHint(t *testing.T, s *Session) (text, move string) {
	t.Helper()
	state := s.Planner.State()
	for _, line := range mustPlay(t, s, "hint").Lines {
		if text += line.Text + "\n"; line.Kind != LineHint {
			t.Errorf("a hint has a line of kind %s", line.Kind)
		}
		if move = ""; strings.HasPrefix(line.Text, "Try: ") {
			move = line.Text[len("Try: "):]
		}
	}
	if s.Planner.State() != state {
		t.Fatal("a hint changed the game")
	}
	for f, fact := range state.Domain().Facts {
		if !state.Is(world.Knows, f) && (strings.Contains(text, fact.Text) || strings.Contains(text, fact.Name)) {
			t.Errorf("the hint gives away %s: %s", fact.ID, text)
		}
	}
	return text, move
}

// followHints plays only what hints say until the game is won, and returns the longest wait for one.
func followHints(t *testing.T, s *Session, fresh bool) (slowest time.Duration) {
	t.Helper()
	const mostDays = 10
	for last := s.View().Day + mostDays; !s.View().Won; {
		if s.View().Day > last {
			t.Fatalf("no win after %d days of hints", mostDays)
		}
		if fresh {
			s = New(s.Planner)
		}
		move := ""
		for asked := 0; move == ""; asked++ {
			if asked == 3 {
				t.Fatal("the third hint is not the plain answer")
			}
			start := time.Now()
			_, move = askHint(t, s)
			slowest = max(slowest, time.Since(start))
		}
		mustPlay(t, s, move)
	}
	return slowest
}

func TestHintsWinFromRandomStates(t *testing.T) {
	for _, name := range scenario.Bundled() {
		t.Run(name, func(t *testing.T) {
			var slowest time.Duration
			var days []int
			for seed := range uint64(*hintStates) {
				s, random := seededHintGame(t, name, int64(seed)+1, nil), rand.New(rand.NewPCG(seed, 1))
				for range 20 + random.IntN(180) {
					if moves := s.Planner.Moves(nil); len(moves) > 0 {
						mustPlay(t, s, moves[random.IntN(len(moves))].String())
					}
				}
				day := s.Planner.State().Get(world.Day)
				slowest = max(slowest, followHints(t, s, *hintFresh))
				days = append(days, s.Planner.State().Get(world.Day)-day+1)
			}
			t.Logf("days to each win: %v; slowest hint: %v", days, slowest)
		})
	}
}

func TestHintsWinInANewSessionAtEveryMove(t *testing.T) {
	followHints(t, hintGame(t, "starter", nil), true)
}

func TestHintsWinAfterDaysOfSpoilingTrust(t *testing.T) {
	s := hintGame(t, "career", nil)
	for s.View().Day <= 8 {
		moves := s.Planner.Moves(nil)
		worst := slices.IndexFunc(moves, func(c world.Command) bool {
			return c.Citing == world.Loop || c.Verb == world.VerbRefuse
		})
		if worst < 0 {
			worst = slices.IndexFunc(moves, func(c world.Command) bool { return c.Verb == world.VerbWait })
		}
		mustPlay(t, s, moves[worst].String())
	}
	followHints(t, s, false)
}

func TestHintsGrowPlainerAndStayPlainWhileFollowed(t *testing.T) {
	s := hintGame(t, "career", nil)
	var texts []string
	var move string
	for level := range 4 {
		var text string
		if text, move = askHint(t, s); (move != "") != (level >= answer) {
			t.Fatalf("hint %d is %q", level+1, text)
		}
		texts = append(texts, text)
	}
	if texts[0] == texts[1] || texts[2] != texts[3] {
		t.Errorf("hints: %q", texts)
	}
	mustPlay(t, s, move)
	if text, next := askHint(t, s); next == "" {
		t.Errorf("after following the answer: %q", text)
	}
	mustPlay(t, s, "sleep")
	if text, next := askHint(t, s); next != "" {
		t.Errorf("after leaving the path: %q", text)
	}
}

type anyCode struct{}

func (anyCode) Verify(string) (bool, error) { return true, nil }

func TestHintAsksForTheAuthenticator(t *testing.T) {
	s, codes := hintGame(t, "audit", anyCode{}), 0
	for asked := 0; !s.View().Won; asked++ {
		switch text, move := askHint(t, s); {
		case asked > 500:
			t.Fatal("no win")
		case move != "":
			mustPlay(t, s, move)
		case strings.Contains(text, "authenticator"):
			codes++
			mustPlay(t, s, "approve 123456")
		}
	}
	if codes == 0 {
		t.Error("no hint asked for a code")
	}
	if text, _ := askHint(t, s); !strings.Contains(text, "won") {
		t.Errorf("after the win: %q", text)
	}
}

func TestHintCutShortIsNotCounted(t *testing.T) {
	s := hintGame(t, "starter", nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if lines := s.hint(ctx); len(lines) != 1 || !strings.Contains(lines[0].Text, "ask again") {
		t.Errorf("cut short: %v", lines)
	}
	got, _ := askHint(t, s)
	if want, _ := askHint(t, New(s.Planner)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
