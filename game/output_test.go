//go:build linux

package game

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func (b bench) fullDisk() *os.File {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	b.check(err)
	b.Cleanup(func() { _ = full.Close() })
	return full
}

func (b bench) failsForWantOfRoom(c *exec.Cmd) {
	b.Helper()
	_ = c.Run()
	if said := fmt.Sprint(c.Stderr); c.ProcessState.ExitCode() != exitFault || !strings.Contains(said, "no space left") || strings.Contains(said, "how it is used") {
		b.Errorf("%v: %v\n%s", c.Args[1:], c.ProcessState, said)
	}
}

func TestAFailedWriteFailsEveryCommand(t *testing.T) {
	t.Parallel()
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"choices": [{"finish_reason": "stop", "message": {"content": "{}"}}]}`)
	}))
	t.Cleanup(model.Close)
	b := newBench(t)
	save := filepath.Join(b.dir, "till.save")
	b.hashes("wait", "run", tillScenario, "-", "--save", save)
	names := map[string]string{"TILL": tillScenario, "SAVE": save, "FORK": save + "2", "DIR": filepath.Join(b.dir, "story"), "URL": model.URL, "ZIP": save + ".zip"}
	tried := map[string]bool{}
	for _, line := range []string{
		"", "--help", "--version", "help", "help prove", "soak --help", "completion", "completion bash", "completion zsh", "__complete pl",
		"check TILL", "doctor", "eval --model m --endpoint URL", "export SAVE", "fork SAVE FORK", "graph TILL", "hear TILL", "new DIR",
		"play TILL", "prove DIR", "prove DIR --json", "replay SAVE", "replay SAVE --verify", "run TILL -", "run TILL - --json",
		"shrink SAVE --goal day==1", "diff SAVE SAVE", "diff SAVE --days 1,1", "replay SAVE --find day==1", "replay SAVE --step 1", "replay SAVE --step 1 --json",
		"saves", "schema", "serve TILL --http 0", "serve TILL --ssh 0 --json", "soak TILL --games 1", "soak TILL --games 1 --json",
		"test TILL SAVE", "test TILL SAVE --json", "stories", "proofread TILL", "translate DIR fr", "pack DIR ZIP", "install ZIP", "uninstall story",
	} {
		args := strings.Fields(line)
		for i, arg := range args {
			if tried[arg] = true; names[arg] != "" {
				args[i] = names[arg]
			}
		}
		c := b.command("wait\n", args...)
		c.Stdout = b.fullDisk()
		b.failsForWantOfRoom(c)
	}
	for _, c := range rootCommand(io.Discard, io.Discard).Commands() {
		if !tried[c.Name()] && !c.Hidden {
			t.Errorf("add %s to this test", c.Name())
		}
	}
}

func TestAWarningThatCannotBeWrittenFailsTheCommand(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	b.check(os.Mkdir(filepath.Join(b.dir, "audit"), 0o700))
	c := b.command("", "check", "audit") // which warns that the bundled one is meant
	c.Dir, c.Stderr = b.dir, b.fullDisk()
	if _ = c.Run(); c.ProcessState.ExitCode() != exitFault {
		t.Error(c.ProcessState)
	}
}

func TestAFileThatCannotBeWrittenFailsTheCommandAndLeavesNoPart(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	save, story := filepath.Join(b.dir, "till.save"), filepath.Join(b.dir, "story")
	b.hashes("wait", "run", tillScenario, "-", "--save", save)
	b.check(b.command("", "new", story).Run())
	for _, args := range [][]string{{"fork", save}, {"new"}, {"prove", story, "--out"}, {"run", tillScenario, "-", "--save"}} {
		dir := t.TempDir()
		target := filepath.Join(dir, "made")
		if args[0] == "prove" {
			target = dir
		}
		limited := bench{t, "sh", b.dir}
		c := limited.command("", append(append([]string{"-c", `ulimit -f 0; exec countersign "$@"`, "sh"}, args...), target)...)
		_ = c.Run()
		if left, _ := os.ReadDir(dir); c.ProcessState.ExitCode() != exitFault || len(left) > 0 || !strings.Contains(fmt.Sprint(c.Stderr), "too large") {
			t.Errorf("%v: %v, leaving %v\n%s", args, c.ProcessState, left, c.Stderr)
		}
	}
}

func TestAModelThatCannotBeRememberedIsReported(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	b.check(b.command("", "play", tillScenario).Run())
	limited := bench{t, "sh", b.dir}
	out, err := limited.command("", "-c", "ulimit -f 0; exec countersign --model m").Output()
	if err != nil || !strings.Contains(string(out), "model will not be remembered") {
		t.Errorf("%v\n%s", err, out)
	}
}
