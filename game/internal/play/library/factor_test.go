package library

import (
	"bytes"
	"encoding/base32"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"

	"countersign/engine"
)

const critical = "request clerk pay amount=200"

// An app is an authenticator. Enrolling spends this period's code, so next is the one to use.
type app struct {
	t                 *testing.T
	qr, secret, first string
}

func (a *app) enrol(qr, secret string) (string, error) {
	a.qr, a.secret, a.first = qr, secret, must(totp.GenerateCode(secret, time.Now()))(a.t)
	return " " + a.first[:3] + " " + a.first[3:], nil // as apps show it
}

func (a *app) next() string {
	return must(totp.GenerateCode(a.secret, time.Now().Add(30*time.Second)))(a.t)
}

func enrolled(t *testing.T) (*Game, *app) {
	l := home(t)
	a := &app{t: t}
	return open(t, l, Request{Scenario: till(t), Authenticator: true, Enrol: a.enrol}), a
}

func restart(t *testing.T, g *Game) *Game {
	check(t, g.Close())
	return open(t, g.library, Request{Save: g.Path})
}

func wantTries(t *testing.T, g *Game, want int) {
	t.Helper()
	if hold := g.View().Hold; hold == nil || hold.Tries != want || !hold.Code {
		t.Fatalf("the hold is %+v; want one that takes a code, with %d tries", hold, want)
	}
}

func TestACodeIsGoodOnceAndWrongOnesOutliveARestart(t *testing.T) {
	g, a := enrolled(t)
	play(t, g, "request clerk pay amount=50", "approve", critical)
	if out := must(g.Script(t.Context(), "approve pay"))(t); !strings.Contains(out.Rejected, "six digits") {
		t.Fatalf("the tool's name gave %+v", out)
	}
	play(t, g, "approve "+a.first)
	wantTries(t, g, 4)
	code := a.next()
	play(t, g, "approve "+code, "expect till == 750", critical)
	for tries := 5; tries > 0; tries-- {
		g = restart(t, g)
		wantTries(t, g, tries)
		play(t, g, "approve "+code)
	}
	play(t, g, "expect not held and till == 750")

	j, d, hash := finish(t, g)
	g.library.player.Config.Path = t.TempDir() // a tester has no secret
	verify(t, j, d, hash)
	if script, got := exported(t, j, d); got != hash || !strings.Contains(script.Text, "\napprove pay\n") {
		t.Errorf("the script reaches %s, not %s:\n%s", got, hash, script.Text)
	}
	data := must(os.ReadFile(g.Path))(t)
	for n := range j.Last() + 1 {
		step := must(j.Step(n))(t)
		data = fmt.Appendf(data, "%+v", step)
		for _, e := range step.Events {
			data = fmt.Appendf(data, "%+v", e.Move)
		}
	}
	key := must(base32.StdEncoding.DecodeString(a.secret))(t)
	for _, secret := range []string{a.secret, string(key), " " + code, ":" + code, " " + a.first} {
		if bytes.Contains(data, []byte(secret)) {
			t.Errorf("the save holds %q", secret)
		}
	}
}

func TestADayWithWrongCodesIsRelivedAlikeFromItsScript(t *testing.T) {
	g, _ := enrolled(t)
	const wrong = "approve 000000"
	play(t, g, "wait", critical, wrong, "refuse", critical, wrong, wrong, wrong, wrong, wrong, "request clerk pay amount=5", "sleep", "again")
	j, d, hash := finish(t, g)
	if script, got := exported(t, j, d); got != hash {
		t.Errorf("the script reaches %s, not %s:\n%s", got, hash, script.Text)
	}
}

func TestCopiesOfASaveShareTheirUsedCodes(t *testing.T) {
	g, a := enrolled(t)
	play(t, g, critical)
	twin, code := open(t, g.library, Request{Save: copyOf(t, g.Path)}), a.next()
	play(t, g, "approve "+code, "expect till == 800")
	play(t, twin, "approve "+code)
	wantTries(t, twin, 4)
}

func TestAGameOutlivesItsAuthenticator(t *testing.T) {
	g, a := enrolled(t)
	play(t, g, critical)
	g.library.player.Config.Path = t.TempDir()
	g = restart(t, g)
	out := must(g.Script(t.Context(), "approve "+a.next()))(t)
	if len(g.Notices) != 1 || !strings.Contains(g.Notices[0], "countersign fork") || !strings.Contains(out.Rejected, "countersign fork") {
		t.Fatalf("notices %q, rejection %q", g.Notices, out.Rejected)
	}
	wantTries(t, g, 5)
	check(t, g.Close())
	path := filepath.Join(t.TempDir(), "free.save")
	if made := must(Fork(g.Path, path, LastSound))(t); !made.Authenticator {
		t.Error("the fork does not say that it drops the authenticator")
	}
	play(t, open(t, g.library, Request{Save: path}), "approve pay", "expect till == 800")
}

func TestTheMaskIsNoCode(t *testing.T) {
	g, _ := enrolled(t)
	if ok, err := (factor{g.library.player, g.store.Header().Authenticator, g.Path}).Verify(engine.MaskedCode); ok || err != nil {
		t.Errorf("got %v, %v", ok, err)
	}
}

func TestAFailedEnrolmentLeavesNothing(t *testing.T) {
	l := home(t)
	asked := 0
	_, err := l.Open(t.Context(), Request{Scenario: till(t), Authenticator: true, Enrol: func(_, _ string) (string, error) { asked++; return "12", nil }})
	wantError(t, err, "none of the codes matched")
	if games := must(l.List())(t); asked != enrolTries || games != nil || len(must(os.ReadDir(l.player.Config.Path))(t)) != 0 {
		t.Errorf("asked %d times, and left %v", asked, games)
	}
}

func TestTheQRCodeFitsASmallTerminal(t *testing.T) {
	l := home(t)
	a := &app{t: t}
	must(l.enrol(strings.Repeat("한", 60), a.enrol))(t)
	rows := strings.Split(strings.TrimSuffix(a.qr, "\n"), "\n")
	if len(rows) > 21 || len([]rune(rows[0])) > 80 || !strings.HasPrefix(rows[1], "    █▀▀▀▀▀█ ") {
		t.Errorf("%d rows:\n%s", len(rows), a.qr)
	}
}
