package madeup

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/game/internal/play/session"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// A KoreanGame is a bundled story in Korean, where the English to be found is also the author's ids.
type KoreanGame struct {
	*session.Session
	Lines []string // those that win it, with the free moves now and then

	t     *testing.T
	found map[string]bool
}

// screensEvery so many moves, the freeLines are typed. None changes the game.
const screensEvery = 22

var (
	freeLines = []string{"둘러보기", "수첩", "지도", "소지품", "속마음", "결산", "행동 목록"}
	deskLines = []string{"표", "배편", "청구서 보기", "거래처", "예약", "화물", "규정", "기록"}
)

// InKorean runs a test on each story that has a Korean route. It must be called from a front end's folder.
func InKorean(t *testing.T, play func(*testing.T, *KoreanGame)) {
	for _, name := range []string{"high-water", "night-desk"} {
		t.Run(name, func(t *testing.T) {
			g := &KoreanGame{Session: koreanSession(t, name), t: t, found: map[string]bool{}}
			route, err := os.ReadFile("../../play/session/testdata/korean/" + name + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			g.Lines = withScreens(string(route), g.View().Tables != nil)
			play(t, g)
		})
	}
}

func withScreens(route string, hasTables bool) (lines []string) {
	moves := 0
	for line := range strings.Lines(route) {
		typed, _, isTyped := strings.Cut(line, " => ")
		if !isTyped || strings.HasPrefix(typed, "?") {
			continue
		}
		if lines, moves = append(lines, typed), moves+1; moves%screensEvery != 1 {
			continue
		}
		if lines = append(lines, freeLines...); hasTables {
			lines = append(lines, deskLines...)
		}
	}
	return lines
}

func koreanSession(t *testing.T, name string) *session.Session {
	src, err := scenario.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := scenario.BuildIn(src, language.Korean)
	if err != nil {
		t.Fatal(err)
	}
	planner, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(planner)
	s.Printer = lang.For(language.Korean)
	present.SetPrinter(planner, s.Printer)
	return s
}

var (
	// notEnglish is the title, a key, a language's own name, a command that has no Korean, and a code such as i103.
	notEnglish = regexp.MustCompile(`(?i:countersign|\b(ctrl\+[a-z]|enter|esc|tab|pgup|pgdn|home|end|space|f1)\b)|English|debrief 파일\.md|\b[a-z]\d+`)
	latinWord  = regexp.MustCompile(`[A-Za-z_]*[A-Za-z]`)
)

// Read fails the test on any Latin word but these.
func (g *KoreanGame) Read(shown string, allowed ...string) {
	g.t.Helper()
	for row := range strings.Lines(shown) {
		for _, word := range latinWord.FindAllString(notEnglish.ReplaceAllString(row, ""), -1) {
			if !g.found[word] && !slices.Contains(allowed, word) {
				g.found[word] = true
				g.t.Errorf("%q is English, in: %s", word, strings.TrimSpace(row))
			}
		}
	}
}
