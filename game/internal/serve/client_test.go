// Package serve tests the servers from outside, with real clients.
package serve

import (
	"bufio"
	"crypto/ed25519"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/crypto/ssh"

	"countersign/game"
)

const (
	till     = "testdata/till.yaml"
	patience = time.Minute
)

// TestMain puts the game on the tests' PATH, as `countersign`.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"countersign": func() { os.Exit(game.Main()) }})
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command runs the game with empty folders, and an Ollama that has nothing.
func command(t testing.TB, args ...string) *exec.Cmd {
	ollama, home := httptest.NewServer(http.NotFoundHandler()), t.TempDir()
	t.Cleanup(ollama.Close)
	c := exec.Command("countersign", args...)
	c.Env = append(os.Environ(), "XDG_DATA_HOME="+home, "XDG_CONFIG_HOME="+home, "OLLAMA_HOST="+ollama.URL, "GORACE=atexit_sleep_ms=0")
	return c
}

// A process is `countersign serve`, running.
type process struct {
	SSH, HTTP string
	cmd       *exec.Cmd
	log       strings.Builder // once it has ended
}

func launch(t testing.TB, dir string, args ...string) *process {
	t.Helper()
	p := &process{cmd: command(t, append([]string{"serve", "--ssh", "0", "--http", "0", "--json", "--dir", dir}, args...)...)}
	p.cmd.Stderr = &p.log
	out, err := p.cmd.StdoutPipe()
	check(t, err)
	check(t, p.cmd.Start())
	t.Cleanup(func() { _ = p.stop(os.Kill) })
	line, _ := bufio.NewReader(out).ReadBytes('\n')
	if err := json.Unmarshal(line, p); err != nil {
		t.Fatalf("the first line is %q: %v\n%s", line, p.stop(os.Kill), &p.log)
	}
	return p
}

func (p *process) stop(sig os.Signal) error {
	_ = p.cmd.Process.Signal(sig) // it may have ended
	return p.cmd.Wait()
}

func newKey(t testing.TB) ssh.AuthMethod {
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	signer, err := ssh.NewSignerFromKey(private)
	check(t, err)
	return ssh.PublicKeys(signer)
}

var noKey = ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

// A client is one SSH connection.
type client struct {
	*ssh.Client
	t       testing.TB
	hostKey string
}

func dialAs(t testing.TB, address, user string, auth ssh.AuthMethod) (*client, error) {
	c := &client{t: t}
	note := func(_ string, _ net.Addr, key ssh.PublicKey) error {
		c.hostKey = ssh.FingerprintSHA256(key)
		return nil
	}
	var err error
	if c.Client, err = ssh.Dial("tcp", address, &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: note}); err == nil {
		t.Cleanup(func() { _ = c.Close() })
	}
	return c, err
}

func dial(t testing.TB, address string, auth ssh.AuthMethod) *client {
	t.Helper()
	c, err := dialAs(t, address, "anyone", auth)
	check(t, err)
	return c
}

// pipe plays with no terminal until the input ends. It returns the output, and then the errors.
func (c *client) pipe(input string) (out, errs string, err error) {
	s, err := c.NewSession()
	check(c.t, err)
	var stdout, stderr strings.Builder
	s.Stdin, s.Stdout, s.Stderr = strings.NewReader(input), &stdout, &stderr
	check(c.t, s.Shell())
	err = s.Wait()
	return stdout.String(), stderr.String(), err
}

// A screen is a session with a terminal, emulated.
type screen struct {
	*ssh.Session
	t     testing.TB
	keys  io.Writer
	drawn chan struct{}

	mu  sync.Mutex
	vt  *vt.Emulator
	raw []byte
}

// screen takes variables as NAME=value.
func (c *client) screen(width, height int, environ ...string) *screen {
	c.t.Helper()
	session, err := c.NewSession()
	check(c.t, err)
	s := &screen{Session: session, t: c.t, vt: vt.NewEmulator(width, height), drawn: make(chan struct{}, 1)}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		check(c.t, s.Setenv(name, value))
	}
	s.Stdout, s.Stderr = s, s
	s.keys, err = s.StdinPipe()
	check(c.t, err)
	check(c.t, s.RequestPty("xterm-256color", height, width, nil))
	go func() { _, _ = io.Copy(io.Discard, s.vt) }() // its answers to queries
	c.t.Cleanup(s.leave)
	check(c.t, s.Shell())
	return s
}

func (s *screen) leave() { _ = s.vt.InputPipe().(io.Closer).Close() }

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.raw = append(s.raw, p...)
	select {
	case s.drawn <- struct{}{}:
	default:
	}
	return s.vt.Write(p)
}

func (s *screen) read() (text, raw string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.vt.String(), string(s.raw)
}

func (s *screen) press(keys string) *screen {
	_, _ = io.WriteString(s.keys, keys) // if it fails, what is awaited will not come
	return s
}

// comes reports whether the screen comes to pass a test in time.
func (s *screen) comes(wanted func(text string) bool) bool {
	return s.until(func() bool { text, _ := s.read(); return wanted(text) })
}

func (s *screen) until(holds func() bool) bool {
	for limit := time.After(patience); ; {
		if holds() {
			return true
		}
		select {
		case <-s.drawn:
		case <-limit:
			return false
		}
	}
}

func (s *screen) sees(want string) *screen {
	s.t.Helper()
	if !s.comes(func(text string) bool { return strings.Contains(text, want) }) {
		text, _ := s.read()
		s.t.Fatalf("the screen never showed %q:\n%s", want, text)
	}
	return s
}

func (s *screen) enterUntil(want string) *screen { return s.pressUntil("\r", want) }

// pressUntil pauses between tries, as the app ignores keys that come before a screen can have been read.
func (s *screen) pressUntil(keys, want string) *screen {
	s.t.Helper()
	for start := time.Now(); time.Since(start) < patience; s.press(keys) {
		time.Sleep(time.Second)
		if text, _ := s.read(); strings.Contains(text, want) {
			break
		}
	}
	return s.sees(want)
}
