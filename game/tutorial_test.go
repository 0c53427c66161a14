package game

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTutorial(t *testing.T) { follow(t, "../docs/modding.md") }

func TestThePaymentsDeskInTheManual(t *testing.T) { follow(t, "../docs/tables.md") }

// follow saves each example on a page that starts with a file's name, runs each
// command, and compares the output, in which … is some lines.
func follow(t *testing.T, path string) {
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	ran := 0
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if block[1] != "console" {
			name, _, _ := strings.Cut(strings.TrimPrefix(block[2], "# "), "\n")
			path := filepath.Join(dir, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(block[2]), 0o666)); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for _, step := range strings.Split(block[2], "$ countersign ")[1:] {
			args, shown, _ := strings.Cut(step, "\n")
			command := exec.Command("countersign", strings.Fields(args)...)
			command.Dir, command.Env = dir, append(os.Environ(), "XDG_DATA_HOME="+dir, "XDG_CONFIG_HOME="+dir)
			out, err := command.CombinedOutput()
			if fails := regexp.MustCompile(`\d errors?,`).MatchString(shown); fails != (err != nil) {
				t.Fatalf("%s: %v\n%s", args, err, out)
			}
			if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(shown), "…\n", "(.*\n)+") + "$").Match(out) {
				t.Errorf("%s prints\n%s\nand not\n%s", args, out, shown)
			}
			ran++
		}
	}
	if ran == 0 {
		t.Error("the tutorial has no commands")
	}
}
