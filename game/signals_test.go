//go:build linux

package game

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A test run in the background would hand its ignored signals on to the game. A caught one is not inherited.
func catchIgnoredSignals() {
	caught := make(chan os.Signal, 1)
	for _, sig := range stopSignals {
		if signal.Ignored(sig) {
			signal.Notify(caught, sig)
		}
	}
}

func diedOf(c *exec.Cmd, sig os.Signal) bool {
	status, _ := c.ProcessState.Sys().(syscall.WaitStatus)
	return status.Signaled() && status.Signal() == sig
}

// signalAtFirstFile signals a command as soon as it makes anything in a folder.
func (b bench) signalAtFirstFile(c *exec.Cmd, dir string, sig os.Signal) {
	fd, err := syscall.InotifyInit1(syscall.IN_CLOEXEC | syscall.IN_NONBLOCK)
	b.check(err)
	events := os.NewFile(uintptr(fd), "inotify")
	_, err = syscall.InotifyAddWatch(fd, dir, syscall.IN_CREATE)
	b.check(errors.Join(err, c.Start()))
	go func() {
		if _, err := events.Read(make([]byte, 4096)); err == nil {
			_ = c.Process.Signal(sig) // it may have finished
		}
	}()
	if err := c.Wait(); err != nil && !diedOf(c, sig) {
		b.Errorf("%v: %v\n%s", c.Args, err, c.Stderr)
	}
	b.check(events.Close())
}

// Wherever in the write the signal lands, what is left must be nothing, or whole.
func TestASignalLeavesNoDraft(t *testing.T) {
	t.Parallel()
	catchIgnoredSignals()
	b := newBench(t)
	save := filepath.Join(b.dir, "till.save")
	b.hashes("wait", "run", tillScenario, "-", "--save", save)
	for _, sig := range stopSignals {
		for _, row := range []struct{ write, check []string }{
			{[]string{"fork", save}, []string{"replay", "--verify"}},
			{[]string{"run", tillScenario, "-", "--save"}, []string{"replay", "--verify"}},
			{[]string{"new"}, []string{"check"}},
		} {
			dir := t.TempDir()
			made := filepath.Join(dir, "made")
			b.signalAtFirstFile(b.command("", append(row.write, made)...), dir, sig)
			left, _ := os.ReadDir(dir)
			if len(left) > 1 || len(left) == 1 && b.command("", append(row.check, made)...).Run() != nil {
				t.Errorf("%v during %s left %v", sig, row.write[0], left)
			}
		}
		player := newBench(t)
		config := filepath.Join(player.dir, "countersign")
		b.check(os.Mkdir(config, 0o700))
		b.signalAtFirstFile(player.command("", "play", "--save", save), config, sig)
		if left, _ := filepath.Glob(filepath.Join(config, ".*")); left != nil {
			t.Errorf("%v while the settings were written left %v", sig, left)
		}
	}
}

// waiting starts a command on an input that stays open, and returns once it has printed something.
func (b bench) waiting(args ...string) (*exec.Cmd, io.WriteCloser) {
	c := b.command("", args...)
	c.Stdin = nil
	in, errIn := c.StdinPipe()
	out, errOut := c.StdoutPipe()
	b.check(errors.Join(errIn, errOut, c.Start()))
	_, err := io.WriteString(in, "wait\n")
	b.check(err)
	_, err = bufio.NewReader(out).ReadByte()
	b.check(err)
	return c, in
}

func TestASignalStopsACommandThatIsWaiting(t *testing.T) {
	t.Parallel()
	catchIgnoredSignals()
	for _, sig := range stopSignals {
		for _, args := range [][]string{{"run", tillScenario, "-"}, {"play", tillScenario}, {"hear", tillScenario}} {
			c, _ := newBench(t).waiting(args...)
			if err := errors.Join(c.Process.Signal(sig), c.Wait()); !diedOf(c, sig) {
				t.Errorf("%v during %s: %v", sig, args[0], err)
			}
		}
	}
}

func TestAnIgnoredHangUpStaysIgnored(t *testing.T) {
	t.Parallel()
	b := bench{t, "sh", t.TempDir()}
	c, in := b.waiting("-c", `trap "" HUP; exec countersign run "$0" -`, tillScenario)
	b.check(errors.Join(c.Process.Signal(syscall.SIGHUP), in.Close(), c.Wait()))
}

func TestASignalRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	program, err := exec.LookPath("countersign")
	if err != nil {
		t.Fatal(err)
	}
	env, save := playerHome(t), filepath.Join(t.TempDir(), "ferry.save")
	for _, sig := range stopSignals {
		for _, screen := range []struct{ args, shows string }{{"play " + ferry + " --save", "enter begin"}, {"replay", "q quit"}} {
			term := onTerminal(t, env, program, append(strings.Fields(screen.args), save)...).sees(screen.shows)
			if err := term.cmd.Process.Signal(sig); err != nil {
				t.Fatal(err)
			}
			term.quits()
		}
	}
}
