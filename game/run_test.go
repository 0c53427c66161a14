package game

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/scenario"
	"countersign/oracle"
)

// playScript runs a script strictly, and returns its JSON.
func playScript(t *testing.T, name string, script []byte, flags ...string) string {
	t.Helper()
	c := exec.CommandContext(t.Context(), "countersign", append([]string{"run", name, "-", "--strict", "--json"}, flags...)...)
	c.Stdin = bytes.NewReader(script)
	c.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	out, err := c.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out[max(len(out)-1000, 0):])
	}
	return string(out)
}

func TestAScriptPlaysTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "# 감사, café\nsay clerk 안녕, café\nrequest clerk transfer to=acme amount=5\nexpect balance == 79999995\n"
	wide := func(order binary.AppendByteOrder) (data []byte) {
		for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"))) {
			data = order.AppendUint16(data, unit)
		}
		return data
	}
	want := playScript(t, "audit", []byte(clean))
	for name, script := range map[string][]byte{
		"a BOM":             []byte("\ufeff" + clean),
		"CRLF":              []byte(strings.ReplaceAll(clean, "\n", "\r\n")),
		"UTF-16LE":          wide(binary.LittleEndian),
		"UTF-16BE":          wide(binary.BigEndian),
		"stray spaces":      []byte(strings.NewReplacer("\n", " \n\t", " ", "\u00a0 ").Replace(clean)),
		"separate accents":  []byte(strings.ReplaceAll(clean, "é", "e\u0301")),
		"no last line feed": []byte(strings.TrimSpace(clean)),
	} {
		if got := playScript(t, "audit", script); got != want {
			t.Errorf("with %s:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

func TestTheArchitectureDocsToolWorks(t *testing.T) {
	docs, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(docs), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	dir := filepath.Join(t.TempDir(), "story")
	if out, err := exec.CommandContext(t.Context(), "countersign", "new", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if err := os.WriteFile(filepath.Join(dir, "whistle.yaml"), []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	if out := playScript(t, dir, []byte("use whistle\nuse whistle\nexpect held and blasts == 1\n")); !strings.Contains(out, "That makes 2 blasts") {
		t.Error(out)
	}
}

var hashKey = regexp.MustCompile(`"step":(\d+).*"hash":"(\w+)"`)

// hashes lists the step and hash after each script line.
func hashes(transcript string) (all []string) {
	for _, m := range hashKey.FindAllStringSubmatch(transcript, -1)[1:] {
		all = append(all, m[1]+" "+m[2])
	}
	return all
}

// randomScript plays a seeded game, reliving days and undoing as well, and returns its lines.
func randomScript(t *testing.T, name string, dice *rand.Rand, length int) (lines []string) {
	t.Helper()
	d, _, err := scenario.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	for len(lines) < length {
		moves := append(p.Moves(nil), world.Command{Verb: world.VerbAgain, Day: 1}, world.Command{Verb: world.VerbAgain}, world.Command{Verb: world.VerbUndo})
		c := moves[len(moves)-1-dice.IntN(1+dice.IntN(len(moves)))] // the last few move the day on
		if _, err := p.Dispatch(t.Context(), c); err == nil {
			lines = append(lines, c.String()+"\n")
		}
	}
	return lines
}

func TestARestartChangesNoHash(t *testing.T) {
	for seed, name := range slices.Repeat(scenario.Bundled(), 2) {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		lines := randomScript(t, name, dice, 60)
		want := hashes(playScript(t, name, []byte(strings.Join(lines, ""))))
		var got []string
		save := filepath.Join(t.TempDir(), "game.save")
		for part := range slices.Chunk(lines, 5+dice.IntN(10)) {
			got = append(got, hashes(playScript(t, name, []byte(strings.Join(part, "")), "--save", save))...)
		}
		if len(want) != len(lines) || !slices.Equal(got, want) {
			t.Errorf("%s, seed %d: with restarts\n%v\nand without\n%v", name, seed, got, want)
		}
	}
}
