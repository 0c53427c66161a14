//go:build unix

package game

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// settle is time enough for the rest of a frame that has begun to arrive.
const settle = 60 * time.Millisecond

// enterUntil presses Enter on each page until a text shows.
func (term *terminal) enterUntil(want string) *terminal {
	term.t.Helper()
	for term.await(want, "enter read on", "enter go on", "enter wake", "enter begin") != want {
		before := term.text()
		if time.Sleep(settle); term.text() != before || strings.Contains(before, want) {
			continue
		}
		term.press(keyEnter)
		for limit := time.Now().Add(30 * time.Second); term.text() == before && time.Now().Before(limit); {
			time.Sleep(5 * time.Millisecond)
		}
	}
	return term
}

// The footers of the input line, and of a modal that will take an answer.
const (
	atInput = "enter moves"
	atModal = "enter confirm"
)

// pick chooses from the first menu with arrows and Enter.
func (term *terminal) pick(label string) *terminal {
	term.t.Helper()
	term.enterUntil(atInput).press(keyEnter).sees("Move ›").sees("esc close")
	for at := 1; !strings.Contains(term.text(), "▸ "+label+"  "); at++ {
		term.press(keyDown).sees(fmt.Sprintf(" %d of ", at+1)) // which fails past the last
		time.Sleep(settle)
	}
	return term.plays()
}

// plays presses Enter, and again if the app says that it came before the move could be seen.
func (term *terminal) plays() *terminal {
	term.t.Helper()
	const hurried = "Not played yet"
	for again := true; again; again = strings.Contains(term.text(), hurried) {
		time.Sleep(3 * settle)
		term.press(keyEnter)
		time.Sleep(3 * settle)
	}
	return term
}

func TestADayByTyping(t *testing.T) {
	t.Parallel()
	home := playerHome(t)
	term := onTerminal(t, home, "countersign").sees("▸ Night Desk").sees("High Water").press(keyDown, keyEnter).sees("HIGH WATER").sees("Goal").press(keyEnter).sees("day 1").enterUntil(atInput)
	term.press("wait until 16:00").sees("→ wait until 16:00").press(keyEnter).enterUntil(atModal).quits(keyCtrlC)

	term = onTerminal(t, home, "countersign").enterUntil(atModal).press("approve", keyEnter).sees("You countersign")
	term.enterUntil(atInput).press("sleep", keyEnter).enterUntil("Night 1").enterUntil("DAY 2").enterUntil(atInput)
	term.sees("day 2").quits("quit", keyEnter)
}

func TestADayWithArrowsAndEnter(t *testing.T) {
	t.Parallel()
	term := onTerminal(t, playerHome(t), "countersign").sees("High Water").press(keyDown, keyEnter).sees("HIGH WATER").pick("Wait until").sees("Wait ›").press(keyUp).plays()
	term.enterUntil(atModal).press(keyRight, keyEnter).sees("You countersign")
	term.pick("Sleep").enterUntil("Night 1").enterUntil("DAY 2").enterUntil(atInput).sees("day 2").quits(keyCtrlC)
}

func TestTypingAheadOfAHoldOnATerminal(t *testing.T) {
	t.Parallel()
	term := onTerminal(t, append(playerHome(t), "NO_COLOR=1"), "countersign", "play", ferry).enterUntil(atInput)
	term.press("wait\rapprove\r\r", keyRight, "\r\r", "\x1b[200~approve\r\x1b[201~").sees(atModal)
	term.press(keyLeft, keyEnter).sees("You refuse").quits(keyCtrlC)
	if colour := regexp.MustCompile(`\x1b\[(\d+;)*(38|48|3[0-7]|9[0-7])[;m]`).Find(term.raw); colour != nil {
		t.Errorf("%q was written in spite of NO_COLOR", colour)
	}
}

func TestStoppingFromOutsideHandsTheTerminalBack(t *testing.T) {
	t.Parallel()
	term := onTerminal(t, playerHome(t), "countersign", "play", ferry).enterUntil(atInput)
	if err := term.cmd.Process.Signal(syscall.SIGTSTP); err != nil {
		t.Fatal(err)
	}
	stopped := false
	for limit := time.Now().Add(30 * time.Second); !stopped || strings.Contains(term.text(), atInput); time.Sleep(settle) {
		if time.Now().After(limit) {
			t.Fatalf("it did not stop and leave the screen:\n%s", term.text())
		}
		var status syscall.WaitStatus
		_, _ = syscall.Wait4(term.cmd.Process.Pid, &status, syscall.WUNTRACED|syscall.WNOHANG, nil)
		stopped = stopped || status.Stopped()
	}
	if err := term.cmd.Process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	term.sees("Wet planks").sees(atInput).press("ask mate about hull\r").sees("She leaks").quits(keyCtrlC)
}

func TestChangingScenarioAndStartingAfresh(t *testing.T) {
	t.Parallel()
	term := onTerminal(t, playerHome(t), "countersign", "play", ferry).enterUntil(atInput)
	term.press("sleep\r").enterUntil("DAY 2").press("\x07afresh\ryes\r").sees("The last ferry leaves")
	term.press("\x07change\r").sees("day 2, played").press("high water\r").sees("HIGH WATER").sees("enter begin")
	term.press("\x07change\r").sees("day 2, played").press(keyDown, keyDown, keyEnter).sees("DAY 2").quits(keyCtrlC)
}

func TestASlowModelNeverHoldsTheGameUp(t *testing.T) {
	t.Parallel()
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}))
	t.Cleanup(silent.Close)
	home := playerHome(t)
	term := onTerminal(t, home, "countersign", "play", ferry, "--model", "slow", "--endpoint", silent.URL+"/v1").enterUntil(atInput)
	term.press("ask ada about hull\r").sees("Ada is thinking").press("ask mate").sees("> ask mate")
	term.press(keyEsc).sees("You ask Ada").press(" about hull\r").sees("is thinking").quits(keyCtrlC)

	term = onTerminal(t, home, "countersign").sees("voice  7").press("ask mate about hull\r").sees("is thinking")
	if err := term.cmd.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	term.quits()
	onTerminal(t, home, "countersign", "--model", "none").sees("voice  7").sees("You ask Ada")
}

func TestWatchingAScenario(t *testing.T) {
	t.Parallel()
	story, err := os.ReadFile(ferry)
	if err != nil {
		t.Fatal(err)
	}
	home, path := playerHome(t), filepath.Join(t.TempDir(), "ferry.yaml")
	save := func(old, with string) {
		if err := os.WriteFile(path+"~", bytes.Replace(story, []byte(old), []byte(with), 1), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(path+"~", path); err != nil {
			t.Fatal(err)
		}
	}
	save("", "")
	term := onTerminal(t, home, "countersign", "play", path, "--watch").enterUntil(atInput)
	term.press("ask mate about hull\r").sees("She leaks")
	save("teach: [leak]", "teach: [leek]")
	term.sees("NOT RELOADED").sees("leek").press(keyEnter).sees("She leaks").press("ask ada about hull\r").sees("voice  6")
	save("{voice: 8}", "{voice: 1}")
	term.sees("stopped before move 2 of 2")
	save("She leaks.", "She weeps.")
	term.sees("She weeps").sees("voice  6").quits(keyCtrlC)
	onTerminal(t, home, "countersign", "saves").sees("no saved games")
}
