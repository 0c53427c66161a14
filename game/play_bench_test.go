//go:build unix

package game

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// build builds a program as `make dist` does.
func build(b *testing.B, pkg string) string {
	program := filepath.Join(b.TempDir(), "program")
	c := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, pkg)
	c.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := c.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return program
}

// BenchmarkFootprint reports the binary's size, and its peak memory over the first
// days of a winning game and then three more, each with free text and a hint.
func BenchmarkFootprint(b *testing.B) {
	game := build(b, "..")
	route, err := os.ReadFile("testdata/routes/high-water-signed.play")
	info, missing := os.Stat(game)
	if err != nil || missing != nil {
		b.Fatal(err, missing)
	}
	start, _, _ := strings.Cut(string(route), "expect day == 4")
	for b.Loop() {
		home, save := playerHome(b), filepath.Join(b.TempDir(), "game.save")
		run := exec.Command(game, "run", "high-water", "-", "--strict", "--save", save)
		run.Env, run.Stdin = home, strings.NewReader(start)
		if out, err := run.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		term := onTerminal(b, home, game, "play", "--save", save)
		for day := 4; day < 7; day++ {
			term.enterUntil(atInput).sees(fmt.Sprint("day ", day)).press("Odile, how is the money").plays().sees("You, to Odile")
			term.enterUntil(atInput).press("hint\r").sees("another hint").press("sleep\r").sees("Night")
			term.enterUntil("What stayed")
		}
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", term.cmd.Process.Pid))
		if err != nil {
			b.Skip("peak memory is read from Linux's /proc")
		}
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		var kB float64
		if _, err := fmt.Sscan(peak, &kB); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(kB*1024/1e6, "MB-peak")
		term.close()
	}
	b.ReportMetric(float64(info.Size())/1e6, "MB-binary")
}

// BenchmarkFirstFrame times a built program from its start until its first frame is on the terminal.
func BenchmarkFirstFrame(b *testing.B) {
	empty, game := build(b, "./testdata/empty"), build(b, "..")
	for _, c := range []struct {
		name, program string
		continued     bool
	}{{"empty", empty, false}, {"new", game, false}, {"continued", game, true}} {
		b.Run(c.name, func(b *testing.B) {
			home := playerHome(b)
			onTerminal(b, home, c.program, "play", "high-water").sees("enter begin").close()
			for b.Loop() {
				term := onTerminal(b, home, c.program, "play", "high-water").sees("enter begin")
				b.StopTimer()
				if term.close(); !c.continued {
					home = playerHome(b)
				}
				b.StartTimer()
			}
		})
	}
}
