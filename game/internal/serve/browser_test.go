//go:build unix

package serve

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const (
	browserFolder = "../ui/web/testdata/browser"
	markedTill    = "../ui/web/testdata/till.yaml" // with a table, a task and markup
)

// inChromium returns the command for a script that drives a browser to a server's page.
func inChromium(t *testing.T, script string, p *process) *exec.Cmd {
	chromium, err := exec.LookPath("chromium")
	if err == nil {
		_, err = os.Stat(browserFolder + "/node_modules")
	}
	if err != nil && os.Getenv("COUNTERSIGN_TEST_BROWSER") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skipf("this needs chromium on the PATH, and `npm install` in %s: %v", browserFolder, err)
	}
	return exec.CommandContext(t.Context(), "node", browserFolder+"/"+script, chromium, "http://"+p.HTTP)
}

func TestChromiumPlaysByKeyboardWithScriptsOnAndOff(t *testing.T) {
	t.Parallel()
	if out, err := inChromium(t, "play.js", launch(t, t.TempDir(), markedTill)).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestChromiumIsAtTheSameStepAfterAReconnectAndAKill(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := launch(t, dir, markedTill)
	browser, complaints := inChromium(t, "return.js", p), new(strings.Builder)
	browser.Stderr = complaints
	in, err := browser.StdinPipe()
	check(t, err)
	out, err := browser.StdoutPipe()
	check(t, err)
	check(t, browser.Start())
	said, _ := bufio.NewReader(out).ReadString('\n')
	if said == "held\n" {
		_ = p.stop(os.Kill)
		launch(t, dir, markedTill, "--http", p.HTTP)
		fmt.Fprintln(in, "restarted")
	}
	check(t, in.Close())
	if err := browser.Wait(); err != nil || said != "held\n" {
		t.Fatalf("%v, after %q\n%s", err, said, complaints)
	}
}
