//go:build unix

package game

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	keyDown  = "\x1b[B"
	keyUp    = "\x1b[A"
	keyRight = "\x1b[C"
	keyLeft  = "\x1b[D"
	keyEnter = "\r"
	keyEsc   = "\x1b"
	keyCtrlC = "\x03"
	ferry    = "internal/ui/tui/testdata/ferry.yaml"
)

// A terminal runs a program on a pseudo-terminal of 80×24, and emulates the screen.
type terminal struct {
	t     testing.TB
	cmd   *exec.Cmd
	pty   *os.File
	ended chan struct{}
	drawn chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	raw    []byte
}

// playerHome returns an environment with empty folders, and an Ollama that must not be contacted.
func playerHome(t testing.TB) []string {
	ollama := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("the game contacted %s with no model chosen", r.URL)
	}))
	t.Cleanup(ollama.Close)
	dir := t.TempDir()
	return []string{
		"TERM=xterm-256color", "HOME=" + dir, "TMPDIR=" + dir, "OLLAMA_HOST=" + ollama.URL, "GORACE=atexit_sleep_ms=0",
		"XDG_DATA_HOME=" + filepath.Join(dir, "data"), "XDG_CONFIG_HOME=" + filepath.Join(dir, "config"),
	}
}

func onTerminal(t testing.TB, env []string, program string, args ...string) *terminal {
	t.Helper()
	term := &terminal{t: t, cmd: exec.Command(program, args...), screen: vt.NewEmulator(80, 24), ended: make(chan struct{}), drawn: make(chan struct{}, 1)}
	term.cmd.Env = env
	var err error
	if term.pty, err = pty.StartWithSize(term.cmd, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	go func() { // the emulator's answers to queries
		for buf := make([]byte, 256); ; {
			n, err := term.screen.Read(buf)
			if err != nil {
				return
			}
			_, _ = term.pty.Write(buf[:n])
		}
	}()
	go func() {
		_, _ = io.Copy(term, term.pty)
		_ = term.cmd.Wait()
		close(term.ended)
	}()
	t.Cleanup(term.close)
	return term
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.raw = append(term.raw, p...)
	select {
	case term.drawn <- struct{}{}:
	default:
	}
	return term.screen.Write(p)
}

func (term *terminal) close() {
	_ = term.cmd.Process.Kill()
	<-term.ended
	_ = term.pty.Close()
	_ = term.screen.InputPipe().(io.Closer).Close()
}

func (term *terminal) text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.String()
}

func (term *terminal) press(keys ...string) *terminal {
	term.t.Helper()
	if _, err := io.WriteString(term.pty, strings.Join(keys, "")); err != nil {
		term.t.Fatal(err)
	}
	return term
}

// await waits for any of these to be on the screen, and returns the first that is.
func (term *terminal) await(wants ...string) string {
	term.t.Helper()
	for limit := time.After(30 * time.Second); ; {
		screen := term.text()
		for _, want := range wants {
			if strings.Contains(screen, want) {
				return want
			}
		}
		select {
		case <-term.drawn:
		case <-limit:
			term.t.Fatalf("the screen never showed %q:\n%s", wants, screen)
		}
	}
}

func (term *terminal) sees(want string) *terminal {
	term.t.Helper()
	term.await(want)
	return term
}

// quits checks that the program ends well, and leaves the terminal as it found it.
func (term *terminal) quits(keys ...string) {
	term.t.Helper()
	term.press(keys...)
	select {
	case <-term.ended:
	case <-time.After(30 * time.Second):
		term.t.Fatalf("it did not quit:\n%s", term.text())
	}
	if !term.cmd.ProcessState.Success() || term.screen.IsAltScreen() || term.screen.CursorHidden() {
		term.t.Errorf("%v; alternate screen %v; cursor hidden %v:\n%s",
			term.cmd.ProcessState, term.screen.IsAltScreen(), term.screen.CursorHidden(), term.text())
	}
}
