//go:build unix

package serve

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"countersign/game/internal/play/library"
	"countersign/internal/lang"
)

const atInput = "say it in your own words"

func has(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func TestAHoldIsAnsweredWithNoTerminalAfterAReconnectAndAKill(t *testing.T) {
	t.Parallel()
	dir, key := t.TempDir(), newKey(t)
	p := launch(t, dir, till)
	if !strings.HasPrefix(p.SSH, "127.0.0.1:") || !strings.HasPrefix(p.HTTP, "127.0.0.1:") {
		t.Errorf("a bare port is served at %s and %s", p.SSH, p.HTTP)
	}
	first := dial(t, p.SSH, key)
	out, _, err := first.pipe("use pay amount=500\n")
	check(t, err)
	has(t, out, "That is over a hundred.")
	out, _, _ = dial(t, p.SSH, key).pipe("")
	has(t, out, "That is over a hundred.")
	if out, _, _ = dial(t, p.SSH, newKey(t)).pipe(""); strings.Contains(out, "hundred") {
		t.Errorf("another key found the hold:\n%s", out)
	}

	_ = p.stop(os.Kill)
	p = launch(t, dir, till)
	again := dial(t, p.SSH, key)
	out, _, _ = again.pipe("approve\n")
	has(t, out, "That is over a hundred.", "The till rings up 500.")
	if again.hostKey != first.hostKey {
		t.Error("the host key changed")
	}

	fetcher, err := dialAs(t, p.SSH, "save", key)
	check(t, err)
	save, _, err := fetcher.pipe("")
	check(t, err)
	path := filepath.Join(t.TempDir(), "my.save")
	check(t, os.WriteFile(path, []byte(save), 0o600))
	home := command(t, "play", "--save", path)
	home.Stdin = strings.NewReader("wait\n")
	check(t, home.Run())
	if j, err := library.Journal(path); err != nil || j.Last() != 3 || strings.Contains(save, "testdata") || strings.Contains(save, dir) {
		t.Errorf("the save did not play on at home, or names a path: %v", err)
	}
}

func TestAHoldIsAnsweredInTheAppAfterAReconnectAndAKill(t *testing.T) {
	t.Parallel()
	dir, key := t.TempDir(), newKey(t)
	p := launch(t, dir, till)
	first := dial(t, p.SSH, key).screen(80, 24).sees("The shop is open.").enterUntil(atInput)
	first.press("use pay amount=500\r").sees("That is over a hundred.")
	dial(t, p.SSH, key).screen(80, 24).sees("That is over a hundred.")
	first.sees("somewhere else")

	_ = p.stop(os.Kill)
	p = launch(t, dir, till)
	last := dial(t, p.SSH, key).screen(80, 24).sees("That is over a hundred.")
	last.pressUntil("approve", "> approve").enterUntil("The till rings up 500.")

	check(t, p.stop(syscall.SIGTERM))
	last.sees("The server is stopping.")
	if log := p.log.String(); last.vt.IsAltScreen() || strings.Contains(log, "amount") || !strings.Contains(log, `"msg":"stopped"`) {
		t.Errorf("the screen was not restored, or the log is wrong:\n%s", log)
	}
}

func TestTheAppHasTheVisitorsSizeAndColoursAndNoChoiceOfModel(t *testing.T) {
	t.Parallel()
	p := launch(t, t.TempDir(), till, "--model", "private-model")
	s := dial(t, p.SSH, newKey(t)).screen(100, 30).enterUntil(atInput).sees(strings.Repeat("─", 60) + "┬")
	check(t, s.WindowChange(10, 30))
	s.sees("30×10")
	check(t, s.WindowChange(30, 100))
	text, raw := s.sees(atInput).press("menu\r").sees("Start afresh").read()
	if strings.Contains(strings.ToLower(text), "model") || !strings.Contains(raw, "38;5;") {
		t.Errorf("the menu has the model, or there is no colour:\n%s", text)
	}
	if _, raw := dial(t, p.SSH, newKey(t)).screen(80, 24, "NO_COLOR=1").enterUntil(atInput).read(); strings.Contains(raw, "38;5;") {
		t.Error("NO_COLOR was not heeded")
	}
}

func TestAStoryIsInTheVisitorsLanguage(t *testing.T) {
	t.Parallel()
	story := t.TempDir()
	yaml, err := os.ReadFile(till)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(story, "story.yaml"), yaml, 0o600))
	check(t, command(t, "translate", story, "fr").Run())
	path := filepath.Join(story, "lang", "fr.po")
	po, err := os.ReadFile(path)
	check(t, err)
	const opening = "msgid \"The shop is open.\"\nmsgstr "
	check(t, os.WriteFile(path, []byte(strings.Replace(string(po), opening+`""`, opening+`"La boutique est ouverte."`, 1)), 0o600))
	p := launch(t, t.TempDir(), story)
	dial(t, p.SSH, noKey).screen(80, 24, "LANG=fr_FR.UTF-8").sees("La boutique est ouverte.")
	dial(t, p.SSH, noKey).screen(80, 24).sees("The shop is open.")
}

func TestALanguageFromTheMenuIsRememberedForAKey(t *testing.T) {
	t.Parallel()
	const inKorean = "하고 싶은 말을"
	p, key := launch(t, t.TempDir(), till), newKey(t)
	s := dial(t, p.SSH, key).screen(80, 24).enterUntil(atInput).press("use pay amount=5\r").sees("The till rings up 5.")
	s.press("menu\r").sees("Start afresh").press("language").sees("› language").enterUntil("Follow the locale")
	s.press("ko").enterUntil(inKorean).sees("The till rings up 5.")
	dial(t, p.SSH, key).screen(80, 24).sees(inKorean).sees("The till rings up 5.")
	dial(t, p.SSH, newKey(t)).screen(80, 24).enterUntil(atInput)
}

func TestAGuestChoosesAStoryIsToldAndLeavesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := launch(t, dir, "audit", till)
	out, _, err := dial(t, p.SSH, noKey).pipe("high-water\n/etc\n2\nwait\n")
	check(t, err)
	has(t, out, "1. The Audit", "2. The Till", "The shop is open.", "as a guest")
	if left, err := os.ReadDir(filepath.Join(dir, "guests")); err != nil || len(left) != 0 {
		t.Errorf("the guest left %v, %v", left, err)
	}
	dial(t, p.SSH, noKey).screen(80, 24).sees("The Till").press("\x1b[B\r").sees("The shop is open.").sees("as a guest")
}

func TestThereIsNoCommandTransferOrForwarding(t *testing.T) {
	t.Parallel()
	p := launch(t, t.TempDir(), till)
	c := dial(t, p.SSH, newKey(t))
	s, err := c.NewSession()
	check(t, err)
	_, errDial := c.Dial("tcp", p.HTTP)
	_, errListen := c.ListenTCP(&net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	for name, err := range map[string]error{"a command": s.Start("true"), "sftp": s.RequestSubsystem("sftp"), "ssh -L": errDial, "ssh -R": errListen} {
		if err == nil {
			t.Errorf("%s was allowed", name)
		}
	}
	_, errs, err := c.pipe(strings.Repeat("a", 70_000) + "\n")
	if has(t, errs, lang.English.Say("plain.too_long")); err == nil {
		t.Error("a line past the limit exited 0")
	}
}

func TestEscapesStayText(t *testing.T) {
	t.Parallel()
	yaml, err := os.ReadFile(till)
	check(t, err)
	path := filepath.Join(t.TempDir(), "till.yaml")
	marked := strings.NewReplacer("The shop is open.", `"The shop \e]0;marked\a is open."`, "The Till", `"The \e]0;marked\a Till"`)
	check(t, os.WriteFile(path, []byte(marked.Replace(string(yaml))), 0o600))
	p, key := launch(t, t.TempDir(), "audit", path), newKey(t)
	out, _, err := dial(t, p.SSH, key).pipe("till\nsay clerk zanzibar \x1b]0;marked\a marmalade\n")
	check(t, err)
	has(t, out, "is open.", "marmalade")
	_, raw := dial(t, p.SSH, key).screen(80, 24).sees("is open.").read()
	if strings.Contains(out, "\x1b") || strings.Contains(raw, "\x1b]0;marked") {
		t.Errorf("an escape came through:\n%q\n%q", out, raw)
	}
}

func TestServeSaysWhatIsWrongWithItsFlags(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "ssh_host_ed25519_key"), []byte("half"), 0o600))
	p := launch(t, t.TempDir(), till)
	for line, want := range map[string]string{
		"--http localhost":             "PORT or HOST:PORT",
		"--http 0 --trust-proxy ten":   "10.0.0.0/8",
		"--http 0 --per-address -1":    "0 lifts",
		"--http 0 nowhere":             "nowhere",
		"--http 0 audit audit":         "another of these",
		"--http " + p.HTTP:             "another port",
		"--ssh 0 audit --dir " + dir:   "host key",
		"--http 0 audit --dir " + till: "give --dir",
	} {
		out, err := command(t, append([]string{"serve"}, strings.Fields(line)...)...).CombinedOutput()
		if has(t, string(out), want); err == nil {
			t.Errorf("serve %s exited 0", line)
		}
	}
}
