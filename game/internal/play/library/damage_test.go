package library

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"

	"countersign/saves"
)

const page = 4096

// spoil cuts, zeroes or flips. Half of the flips aim at the start of a page,
// where bbolt keeps its pointers and sizes.
func spoil(dice *rand.Rand, sound []byte) (data []byte, how string) {
	data = bytes.Clone(sound)
	used := len(bytes.TrimRight(data, "\x00"))
	at := dice.IntN(used)
	switch dice.IntN(6) {
	case 0:
		return data[:at], fmt.Sprint("cut at ", at)
	case 1:
		if at = at / page * page; dice.IntN(8) == 0 {
			at = dice.IntN(2) * page
		}
		clear(data[at : at+page])
		return data, fmt.Sprint("page zeroed at ", at)
	case 2:
		end := min(at+1+dice.IntN(2*page), len(data))
		clear(data[at:end])
		return data, fmt.Sprint("zeroed from ", at, " to ", end)
	case 3, 4:
		at = at/page*page + dice.IntN(96)
	}
	bit := dice.IntN(8)
	data[at] ^= 1 << bit
	return data, fmt.Sprint("bit ", bit, " flipped at ", at)
}

// A victim is a sound save, and what is known of it.
type victim struct {
	data    []byte
	records [][]byte // of each step, as they lie in the file
	hashes  []string // after each step, and after a `sleep` more
}

func newVictim(t *testing.T, steps int) victim {
	path := filepath.Join(t.TempDir(), "sound.save")
	g := open(t, home(t), Request{Scenario: till(t), Save: path, Aside: true})
	v := victim{hashes: []string{g.Planner.State().Hash()}}
	v.hashes = append(v.hashes, wander(t, g, rand.New(rand.NewPCG(7, uint64(steps))), steps)...)
	v.data = must(os.ReadFile(path))(t)
	play(t, g, "sleep")
	v.hashes = append(v.hashes, g.Planner.State().Hash())
	check(t, g.Close())

	db := must(bolt.Open(path, 0, &bolt.Options{ReadOnly: true}))(t)
	defer db.Close()
	check(t, db.View(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("journal")).ForEach(func(_, record []byte) error {
			v.records = append(v.records, bytes.Clone(record))
			return nil
		})
	}))
	v.records = v.records[:steps+1]
	return v
}

// salvaged forks a file, and returns the step reached, or -1.
func (v victim) salvaged(t *testing.T, path string, data []byte) int {
	fork := path + ".fork"
	made, err := Fork(path, fork, LastSound)
	if err != nil {
		wantError(t, err, "nothing can be salvaged", "--new")
		if bytes.Contains(data, v.records[0]) && bytes.Contains(data, v.header()) {
			t.Fatalf("the header and the opening are whole, yet: %v", err)
		}
		return -1
	}
	defer os.Remove(fork)
	if next := made.Step + 1; next < len(v.records) && bytes.Contains(data, v.records[next]) {
		t.Fatalf("salvage stopped at step %d, though the next is whole", made.Step)
	}
	must(Journal(fork))(t)
	g := must(home(t).Open(t.Context(), Request{Save: fork, Aside: true}))(t)
	defer g.Close()
	if got := g.Planner.State().Hash(); got != v.hashes[made.Step] || g.Planner.Last().Step.N != made.Step {
		t.Fatalf("the fork at step %d is another game", made.Step)
	}
	return made.Step
}

func (v victim) header() []byte {
	start := bytes.Index(v.data, []byte("\x89CSG\x02H"))
	return v.data[start : start+bytes.Index(v.data[start:], []byte(`="}`))+len(`="}`)+4]
}

// try returns whether the file opened for play.
func (v victim) try(t *testing.T, path string, data []byte) bool {
	check(t, os.WriteFile(path, data, 0o600))
	last, sound := len(v.records)-1, v.salvaged(t, path, data)
	if j, err := Journal(path); err == nil && (j.Last() != last || sound != last) {
		t.Fatalf("it reads as a game of %d steps, not %d", j.Last(), last)
	}
	g, err := home(t).Open(t.Context(), Request{Save: path, Aside: true})
	if !bytes.Equal(must(os.ReadFile(path))(t), data) {
		t.Fatal("reading it wrote to it")
	}
	if err != nil {
		if wantError(t, err, path, "countersign fork"); !errors.Is(err, saves.ErrDamaged) {
			t.Fatalf("not reported as damage: %v", err)
		}
		return false
	}
	defer g.Close()
	if g.Planner.State().Hash() != v.hashes[last] || g.Planner.Last().Step.N != last {
		t.Fatalf("it opened as a wrong game, at step %d", g.Planner.Last().Step.N)
	}
	if play(t, g, "sleep"); g.Planner.State().Hash() != v.hashes[last+1] {
		t.Fatal("it plays on differently")
	}
	check(t, g.Close())
	if after := v.salvaged(t, path, nil); after < sound {
		t.Fatalf("a move spread the damage: %d steps were sound, and now %d", sound, after)
	}
	return true
}

func TestDamagedSavesOpenAsTheRightGameOrNotAtAll(t *testing.T) {
	each := 20
	if os.Getenv("COUNTERSIGN_TEST_LONG") != "" {
		each = 700
	}
	path, opened, tried := filepath.Join(t.TempDir(), "spoilt.save"), 0, 0
	for _, steps := range []int{2, 40, 8 * min(each, 150)} {
		v, dice := newVictim(t, steps), rand.New(rand.NewPCG(1, uint64(steps)))
		for range each {
			data, how := spoil(dice, v.data)
			t.Run(fmt.Sprint(steps, " steps, ", how), func(t *testing.T) {
				if tried++; v.try(t, path, data) {
					opened++
				}
			})
		}
	}
	t.Logf("of %d damaged saves, %d opened as the right game and %d were reported", tried, opened, tried-opened)
	if opened == 0 || opened == tried {
		t.Error("the damage was not of both kinds")
	}
}

func TestDamageFoundInPlayStopsAllWriting(t *testing.T) {
	l := home(t)
	path := filepath.Join(t.TempDir(), "old.save")
	v := newVictim(t, 60)
	body := v.records[1][:40]
	spoilt := bytes.Clone(body)
	spoilt[30] ^= 1
	data := bytes.ReplaceAll(v.data, body, spoilt)
	check(t, os.WriteFile(path, data, 0o600))

	g := open(t, l, Request{Save: path})
	if g.View().Hold != nil {
		play(t, g, "refuse")
		data = must(os.ReadFile(path))(t)
	}
	for _, line := range []string{"again day 1", "sleep"} {
		_, err := g.Script(t.Context(), line)
		wantError(t, err, "is damaged", "day 1", "countersign fork")
	}
	if !bytes.Equal(must(os.ReadFile(path))(t), data) {
		t.Error("it was written to")
	}
}
