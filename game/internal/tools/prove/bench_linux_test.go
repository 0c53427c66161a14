package prove

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// BenchmarkBigStories runs the real program, with 4 GB of address space, on the
// largest stories of two shapes that a scenario may be, and on smaller ones.
func BenchmarkBigStories(b *testing.B) {
	dir := b.TempDir()
	program, file := filepath.Join(dir, "countersign"), filepath.Join(dir, "big.yaml")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, "countersign").CombinedOutput(); err != nil {
		b.Fatal(err, string(out))
	}
	for _, story := range []struct{ name, text string }{
		{"wide-30", wide(30)}, {"wide-50", wide(50)}, {"chain-2000", chain(2000)}, {"chain-5000", chain(5000)},
	} {
		if err := os.WriteFile(file, []byte(story.text), 0o600); err != nil {
			b.Fatal(err)
		}
		for _, job := range []struct{ name, args, input, want string }{
			{"load", "run big.yaml -", "look\n", "It is 07:00"},
			{"hint", "run big.yaml -", "hint\n", "Ask for another hint"},
			{"prove-1s", "prove big.yaml --timeout 1s", "", "Facts: "},
			{"prove-10s", "prove big.yaml --timeout 10s", "", "Facts: "},
		} {
			b.Run(story.name+"/"+job.name, func(b *testing.B) {
				for b.Loop() {
					run := exec.CommandContext(b.Context(), "sh", "-c", "ulimit -v 4000000 && exec ./countersign "+job.args)
					run.Dir, run.Stdin = dir, strings.NewReader(job.input)
					if out, err := run.CombinedOutput(); !strings.Contains(string(out), job.want) {
						b.Fatalf("%v: %.2000s", err, out)
					}
					b.ReportMetric((run.ProcessState.UserTime() + run.ProcessState.SystemTime()).Seconds(), "cpu-s")
					b.ReportMetric(float64(run.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000, "MB-peak")
				}
			})
		}
	}
}
