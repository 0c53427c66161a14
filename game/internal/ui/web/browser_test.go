package web

import (
	"os"
	"os/exec"
	"testing"
)

func TestChromiumPlaysByKeyboardWithScriptsOnAndOff(t *testing.T) {
	const folder = "testdata/browser"
	chromium, err := exec.LookPath("chromium")
	if err == nil {
		_, err = os.Stat(folder + "/node_modules")
	}
	if err != nil && os.Getenv("COUNTERSIGN_TEST_BROWSER") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skipf("this needs chromium on the PATH, and `npm install` in %s: %v", folder, err)
	}
	address, _ := serve(t, t.TempDir(), till)
	if out, err := exec.CommandContext(t.Context(), "node", folder+"/play.js", chromium, address).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
