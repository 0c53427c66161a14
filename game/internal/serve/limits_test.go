//go:build linux

package serve

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"countersign/game/internal/serve/host"
	"countersign/game/internal/serve/httpd"
	"countersign/game/internal/serve/sshd"
	"countersign/internal/lang"
)

// These tests count the process's goroutines and files, so none is parallel.

// inProcess serves with limits that no flag sets. Its page is only an echo, or a panic.
func inProcess(t *testing.T, change func(*host.Options)) (overSSH, overHTTP string) {
	o := host.Options{Dir: t.TempDir(), Scenarios: []string{till}, Limits: host.DefaultLimits}
	change(&o)
	h, err := host.New(o)
	check(t, err)
	shell, err := sshd.New(h, o.Dir)
	check(t, err)
	web := httpd.New(h, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/panic" {
			panic("on purpose")
		}
		_, _ = io.Copy(w, r.Body)
	}))
	for _, limit := range []*time.Duration{&web.HTTP.ReadHeaderTimeout, &web.HTTP.ReadTimeout, &web.HTTP.IdleTimeout} {
		*limit = min(*limit, o.Limits.Idle)
	}
	serve := func(on func(net.Listener) error) string {
		l, err := net.Listen("tcp", "127.0.0.1:0")
		check(t, err)
		go func() { _ = on(l) }()
		return l.Addr().String()
	}
	t.Cleanup(func() {
		ended, cancel := context.WithCancel(context.Background())
		cancel()
		shell.Shutdown(ended)
		web.Shutdown(ended)
		h.Close()
	})
	return serve(shell.Serve), serve(web.Serve)
}

// baseline returns a check that goroutines and open files come back to what they are now.
func baseline(t *testing.T) func() {
	count := func() (goroutines, files int) {
		open, err := os.ReadDir("/proc/self/fd")
		check(t, err)
		return runtime.NumGoroutine(), len(open)
	}
	goroutines, files := count()
	return func() {
		t.Helper()
		for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
			g, f := count()
			if g <= goroutines && f <= files {
				return
			}
			if time.Since(start) > patience {
				stacks := make([]byte, 1<<20)
				t.Fatalf("%d goroutines and %d files have become %d and %d:\n%s", goroutines, files, g, f, stacks[:runtime.Stack(stacks, true)])
			}
		}
	}
}

// from connects from another loopback address, and says nothing.
func from(t *testing.T, local, address string) net.Conn {
	conn, err := (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(local)}}).Dial("tcp", address)
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func ask(t *testing.T, conn net.Conn, request string) string {
	defer conn.Close()
	_, err := io.WriteString(conn, request)
	check(t, err)
	answer, _ := io.ReadAll(conn)
	return string(answer)
}

const askHealth = "GET /healthz HTTP/1.0\r\n\r\n"

func TestPastALimitOthersPlayOn(t *testing.T) {
	overSSH, overHTTP := inProcess(t, func(o *host.Options) { o.Limits.PerAddress = 1 })
	returned := baseline(t)
	var silent []net.Conn
	for range 8 {
		silent = append(silent, from(t, "127.0.0.2", overHTTP))
	}
	tooMany := lang.English.Say("host.many_connections")
	has(t, ask(t, from(t, "127.0.0.2", overHTTP), askHealth), "429", tooMany)
	has(t, ask(t, from(t, "127.0.0.2", overSSH), ""), tooMany)

	playing := dial(t, overSSH, newKey(t))
	s := playing.screen(80, 24).sees("The shop is open.")
	second := dial(t, overSSH, newKey(t))
	_, errs, _ := second.pipe("")
	has(t, errs, lang.English.Say("host.many_visitors"))
	has(t, ask(t, from(t, "127.0.0.3", overHTTP), "GET /panic HTTP/1.0\r\n\r\n"), "500")
	has(t, ask(t, from(t, "127.0.0.3", overHTTP), "POST / HTTP/1.0\r\nContent-Length: 40000\r\n\r\n"+strings.Repeat("a", 40_000)), "413", "over the limit")
	has(t, ask(t, from(t, "127.0.0.3", overHTTP), "GET / HTTP/1.0\r\nCookie: "+strings.Repeat("a", 21_000)+"\r\n\r\n"), "431")
	has(t, ask(t, from(t, "127.0.0.3", overHTTP), askHealth), "200 OK")
	s.enterUntil(atInput).press("use pay amount=5\r").sees("The till rings up 5.")

	s.leave()
	for _, c := range []io.Closer{playing, second} { // with no goodbye
		check(t, c.Close())
	}
	for _, conn := range silent {
		check(t, conn.Close())
	}
	returned()
	has(t, ask(t, from(t, "127.0.0.2", overHTTP), askHealth), "200 OK")
}

func TestSlowAndAbandonedConnectionsAreClosed(t *testing.T) {
	overSSH, overHTTP := inProcess(t, func(o *host.Options) { o.Limits.Idle = 2 * time.Second })
	returned := baseline(t)
	silent := []net.Conn{from(t, "127.0.0.1", overSSH)}
	for _, sent := range []string{"", "GET / HTTP/1.1\r\nHost", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nhalf", "GET / HTTP/1.1\r\nHost: a\r\n\r\n"} {
		conn := from(t, "127.0.0.1", overHTTP)
		fmt.Fprint(conn, sent)
		silent = append(silent, conn)
	}
	sessionless, unstarted, deaf, idle := dial(t, overSSH, noKey), dial(t, overSSH, noKey), dial(t, overSSH, noKey), dial(t, overSSH, noKey)

	s, err := unstarted.NewSession()
	check(t, err)
	check(t, s.RequestPty("xterm", 24, 80, nil))
	for range 3 {
		check(t, s.WindowChange(1<<30, 1<<30))
	}

	s, err = deaf.NewSession()
	check(t, err)
	_, err = s.StdoutPipe() // which is never read, so that the server's writes come to wait
	check(t, err)
	s.Stdin = strings.NewReader(strings.Repeat("help\n", 100_000))
	check(t, s.Shell())

	idle.screen(80, 24).sees("Nothing has been typed").leave()
	for _, c := range []*client{sessionless, unstarted, deaf, idle} {
		_ = c.Wait() // until the server closes it
	}
	for _, conn := range silent {
		ask(t, conn, "")
	}
	returned()
}

func TestAConnectionHasFourSessions(t *testing.T) {
	overSSH, _ := inProcess(t, func(*host.Options) {})
	c := dial(t, overSSH, noKey)
	first := c.screen(80, 24)
	for range 3 {
		_, err := c.NewSession()
		check(t, err)
	}
	_, err := c.NewSession()
	has(t, fmt.Sprint(err), lang.English.Say("host.many_connections"))
	first.enterUntil(atInput)
}

func liveBytes() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.GC() // a pool keeps its things through one
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc) //nolint:gosec // it is far from the limit
}

func TestAHugeScreenIsBoundedAndItsMemoryComesBack(t *testing.T) {
	overSSH, _ := inProcess(t, func(*host.Options) {})
	visit := func() (live int64) {
		returned, c := baseline(t), dial(t, overSSH, noKey)
		s, err := c.NewSession()
		check(t, err)
		out, err := s.StdoutPipe()
		check(t, err)
		_, err = s.StdinPipe() // which stays open
		check(t, err)
		check(t, s.RequestPty("xterm", 1000, 1000, nil))
		check(t, s.Shell())
		for drawn := bufio.NewReader(out); ; {
			words, err := drawn.ReadString('.')
			if check(t, err); strings.Contains(words, "open.") {
				break
			}
		}
		live = liveBytes()
		check(t, c.Close()) // with no goodbye
		returned()
		return live
	}
	visit() // which loads what all share
	before := liveBytes()
	const megabyte = 1 << 20
	for range 3 {
		// 320×120 cells take about 9 MB, and the million that were asked for would take over 200.
		if took := (visit() - before) / megabyte; took < 4 || took > 20 {
			t.Errorf("a visitor took %d MB", took)
		}
	}
	if kept := (liveBytes() - before) / megabyte; kept > 1 {
		t.Errorf("%d MB stayed after they left", kept)
	}
}

func TestATrustedProxyNamesItsSSHVisitors(t *testing.T) {
	overSSH, _ := inProcess(t, func(o *host.Options) {
		o.Limits.PerAddress, o.Proxies = 1, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
	through := func(visitor string) *client {
		conn := from(t, "127.0.0.1", overSSH)
		fmt.Fprintf(conn, "PROXY TCP4 %s 192.0.2.99 1 22\r\n", visitor)
		c, channels, requests, err := ssh.NewClientConn(conn, overSSH, &ssh.ClientConfig{Auth: []ssh.AuthMethod{noKey}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
		check(t, err)
		return &client{Client: ssh.NewClient(c, channels, requests), t: t}
	}
	through("192.0.2.1").screen(80, 24).sees("The shop is open.")
	through("192.0.2.2").screen(80, 24).sees("The shop is open.")
	through("192.0.2.1").screen(80, 24).sees("from your address")
}
