package game

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"

	"countersign/engine/world"
	"countersign/game/internal/play/library"
)

const tillScenario = "internal/play/library/testdata/till.yaml"

func longSaveTests() bool { return os.Getenv("COUNTERSIGN_TEST_LONG") != "" }

// A bench runs the real program with folders of its own, and no model server.
type bench struct {
	*testing.T
	program, dir string
}

func newBench(t *testing.T) bench { return bench{t, "countersign", t.TempDir()} }

func (b bench) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b bench) command(input string, args ...string) *exec.Cmd {
	ollama := httptest.NewServer(http.NotFoundHandler())
	b.Cleanup(ollama.Close)
	c := exec.Command(b.program, args...)
	c.Env = append(os.Environ(), "XDG_DATA_HOME="+b.dir, "XDG_CONFIG_HOME="+b.dir, "OLLAMA_HOST="+ollama.URL, "GORACE=atexit_sleep_ms=0")
	c.Stdin, c.Stderr = strings.NewReader(input), new(bytes.Buffer)
	return c
}

// hashes runs a command with --json, and returns the hash in each object.
func (b bench) hashes(input string, args ...string) (hashes []string) {
	b.Helper()
	c := b.command(input, append(args, "--json")...)
	out, err := c.Output()
	if err != nil {
		b.Fatalf("%v: %v\n%s", args, err, c.Stderr)
	}
	for line := range bytes.Lines(out) {
		var object struct{ Hash string }
		b.check(json.Unmarshal(line, &object))
		hashes = append(hashes, object.Hash)
	}
	return hashes
}

// kill plays lines into a save, and kills the program a moment after it has
// shown some objects or, for none, touched the folder. It returns how many it showed.
func (b bench) kill(save string, lines []string, objects int, delay time.Duration) (shown int) {
	c := b.command("", "run", tillScenario, "-", "--json", "--strict", "--save", save)
	c.Stdin = nil
	in, errIn := c.StdinPipe() // left open, so that only the kill ends it
	pipe, errOut := c.StdoutPipe()
	b.check(errors.Join(errIn, errOut, c.Start()))
	_, err := io.WriteString(in, strings.Join(lines, "\n")+"\n")
	b.check(err)
	out := bufio.NewScanner(pipe)
	for shown < objects && out.Scan() {
		shown++
	}
	for start := time.Now(); objects == 0 && time.Since(start) < time.Minute; time.Sleep(50 * time.Microsecond) {
		if files, _ := os.ReadDir(filepath.Dir(save)); len(files) > 0 {
			break
		}
	}
	time.Sleep(delay)
	b.check(c.Process.Kill())
	for out.Scan() {
		shown++
	}
	if err := c.Wait(); runtime.GOOS != "windows" && c.ProcessState.Exited() {
		b.Fatalf("it ended by itself: %v\n%s", err, c.Stderr)
	}
	return shown
}

// survived checks a killed game against the script, and returns its last step, or -1 if there is no save.
func (b bench) survived(save string, script, hashes []string, shown int) int {
	j, err := library.Journal(save)
	if errors.Is(err, library.ErrUsage) && shown < 0 {
		return -1
	}
	b.check(err)
	if j.Last() != shown && j.Last() != shown+1 {
		b.Fatalf("step %d was shown, and the save is at %d", shown, j.Last())
	}
	for n := range j.Last() + 1 {
		step, err := j.Step(n)
		b.check(err)
		ran := len(slices.DeleteFunc(slices.Clone(step.Events), func(e world.Event) bool { return e.Kind != world.EventCall || e.Rule != string(world.Ran) }))
		if step.Hash != hashes[n] || n > 0 && ran != strings.Count(script[n-1], "approve") {
			b.Fatalf("step %d ran %d calls, with hash %s; want %s", n, ran, step.Hash, hashes[n])
		}
	}
	return j.Last()
}

func TestAKillLosesNoStepThatWasShown(t *testing.T) {
	t.Parallel()
	b, dice, kills := newBench(t), rand.New(rand.NewPCG(9, 9)), 16
	if longSaveTests() {
		kills = 520
	}
	script := slices.Repeat([]string{"request clerk pay amount=200", "approve pay", "request clerk pay amount=50", "approve", "sleep", "wait", "undo"}, 40)
	hashes := b.hashes(strings.Join(script, "\n"), "run", tillScenario, "-", "--strict")
	outcomes := map[string]int{}
	for range kills / 4 {
		save, at := filepath.Join(t.TempDir(), "killed.save"), -1
		for round := range 4 {
			next, objects := max(at, 0), min(round, 1)*(1+dice.IntN(6))
			delay := time.Duration(dice.Int64N(int64(time.Millisecond) << dice.IntN(5)))
			shown := max(at, next+b.kill(save, script[next:next+40], objects, delay)-1)
			switch at = b.survived(save, script, hashes, shown); {
			case at < 0:
				outcomes["before the save appeared"]++
			case at > shown && at > 0 && strings.HasPrefix(script[at-1], "approve"):
				outcomes["approval saved but not shown"]++
			case at > shown:
				outcomes["other step saved but not shown"]++
			default:
				outcomes["at the step shown"]++
			}
		}
		if got := b.hashes(script[at], "run", tillScenario, "-", "--save", save); !slices.Equal(got, hashes[at:at+2]) {
			t.Fatalf("from step %d it goes on with %v", at, got)
		}
	}
	t.Log(kills, "kills:", outcomes)
}

func TestAGameWithAModelVerifiesWithTheServerOff(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		answer := `{"stance": "agrees", "tool": "lend", "reply": "Just this once."}`
		fmt.Fprintf(w, `{"choices": [{"finish_reason": "stop", "message": {"content": %q}}]}`, answer)
	}))
	b := newBench(t)
	save, script := filepath.Join(b.dir, "model.save"), "request clerk lend\nexpect till == 999\nwait\n"
	played := b.hashes(script, "run", tillScenario, "-", "--save", save, "--model", "m", "--endpoint", server.URL+"/v1")
	server.Close()
	if got := b.hashes("", "replay", save, "--verify"); got[0] != played[len(played)-1] {
		t.Errorf("it verifies to %v; it played %v", got, played)
	}
	b.exportPlaysTo(tillScenario, save, played[len(played)-1])
}

// exportPlaysTo checks that a save's script reaches its hash with no model, and passes as a test.
func (b bench) exportPlaysTo(scenario, save, hash string) {
	b.Helper()
	script, err := b.command("", "export", save).Output()
	b.check(err)
	b.check(os.WriteFile(save+".play", script, 0o600))
	if got := b.hashes("", "run", scenario, save+".play", "--strict"); got[len(got)-1] != hash {
		b.Errorf("the script reaches %v, not %s:\n%s", got, hash, script)
	}
	b.check(b.command("", "test", scenario, save+".play", save).Run())
}

func TestEnrollingAndSigningLineByLine(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	c := b.command("", "play", tillScenario, "--plain", "--authenticator")
	c.Stdin = nil
	in, errIn := c.StdinPipe()
	pipe, errOut := c.StdoutPipe()
	b.check(errors.Join(errIn, errOut, c.Start()))
	var seen strings.Builder
	for out := bufio.NewScanner(pipe); out.Scan(); {
		seen.WriteString(out.Text() + "\n")
		if secret, ok := strings.CutPrefix(out.Text(), "Secret: "); ok {
			if strings.Contains(seen.String(), "█") {
				t.Error("the QR code comes before the secret")
			}
			first, errFirst := totp.GenerateCode(secret, time.Now())
			next, errNext := totp.GenerateCode(secret, time.Now().Add(30*time.Second))
			_, err := fmt.Fprintf(in, "12345\r\n%s\r\nrequest clerk pay amount=200\n%s\n", first, next)
			b.check(errors.Join(errFirst, errNext, err, in.Close()))
		}
	}
	b.check(c.Wait())
	script, err := b.command("", "export", filepath.Join(b.dir, "countersign", "till-1.save")).Output()
	seen.Write(script)
	for _, want := range []string{"countersign fork", "█▀▀▀▀▀█", "does not match", "\napprove pay\n"} {
		if err != nil || !strings.Contains(seen.String(), want) {
			t.Fatalf("no %q (%v) in:\n%s", want, err, &seen)
		}
	}
}

func TestA32BitBuildGivesTheSameHashes(t *testing.T) {
	if !longSaveTests() || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("needs COUNTERSIGN_TEST_LONG=1, on linux/amd64")
	}
	wide, narrow := newBench(t), newBench(t)
	narrow.program = filepath.Join(narrow.dir, "countersign32")
	build := exec.Command("go", "build", "-o", narrow.program, "..")
	build.Env = append(os.Environ(), "GOARCH=386", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	compared := 0
	for _, name := range []string{"high-water", "audit", "career"} {
		routes, err := filepath.Glob("testdata/routes/" + name + "-*.play")
		wide.check(err)
		for _, route := range routes {
			play := func(b bench) (string, []string) {
				save := filepath.Join(b.dir, filepath.Base(route)+".save")
				return save, b.hashes("", "run", name, route, "--save", save, "--seed", "9007199254740993")
			}
			wideSave, want := play(wide)
			narrowSave, got := play(narrow)
			crossed := append(narrow.hashes("", "replay", wideSave, "--verify"), wide.hashes("", "replay", narrowSave, "--verify")...)
			if compared += len(want); !slices.Equal(got, want) || !slices.Equal(slices.Compact(crossed), want[len(want)-1:]) {
				t.Errorf("%s differs", route)
			}
		}
	}
	if t.Log(compared, "hashes compared"); compared == 0 {
		t.Error("there are no routes")
	}
}
