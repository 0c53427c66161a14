package saves

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"countersign/engine"
)

// Games are played against the store in game/internal/play/library. These tests
// spoil the fixture in ways that chance would seldom find.
const fixture, fixtureSteps = "testdata/format-1.save", 7

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func file(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "game.save")
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func rewrite(t *testing.T, path string, change func(*bolt.Tx) error) {
	db, err := bolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, errors.Join(db.Update(change), db.Close()))
}

// refused checks that a file neither opens nor is read, and is left as it was.
func refused(t *testing.T, path, why string) {
	t.Helper()
	before := contents(t, path)
	_, opening := Open(path)
	_, reading := Read(path)
	for _, err := range []error{opening, reading} {
		if err == nil || !strings.Contains(err.Error(), why) || !strings.Contains(err.Error(), path) {
			t.Errorf("the error is %v; want one with %q", err, why)
		}
	}
	if !bytes.Equal(contents(t, path), before) {
		t.Error("the file was written to")
	}
}

func noSpare(Header) []byte { return nil }

func TestFilesThatAreNoSave(t *testing.T) {
	refused(t, file(t, nil), "it is empty")
	refused(t, file(t, []byte("wait\n")), "not a Countersign save")
	refused(t, file(t, bytes.Repeat([]byte("wait\n"), 9000)), "not a Countersign save")
	refused(t, file(t, contents(t, fixture)[:5000]), "cut short")
	other := file(t, nil)
	rewrite(t, other, func(tx *bolt.Tx) error { _, err := tx.CreateBucket([]byte("theirs")); return err })
	refused(t, other, "not a Countersign save")
	if _, err := Open(t.TempDir()); err == nil || !strings.Contains(err.Error(), "not an ordinary file") {
		t.Errorf("a folder gave %v", err)
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	for key, k := range map[string]kind{"header": headerKind, "state": stateKind} {
		path := file(t, contents(t, fixture))
		rewrite(t, path, func(tx *bolt.Tx) error {
			return tx.Bucket(gameBucket).Put([]byte(key), (&record{format: format + 1, kind: k, body: []byte("?")}).seal())
		})
		refused(t, path, "newer version")
		if _, err := Salvage(path, noSpare); !errors.Is(err, newerFormat(format+1)) {
			t.Errorf("salvage gave %v", err)
		}
	}
}

func TestALostMetaPageDropsNoMove(t *testing.T) {
	for page := range 2 {
		data := contents(t, fixture)
		clear(data[page*pageSize:][:pageSize])
		path := file(t, data)
		refused(t, path, "may have held its last move")
		if j, err := Salvage(path, noSpare); err != nil || j.Last() != fixtureSteps {
			t.Errorf("salvage gave %v, %v", j, err)
		}
	}
}

func TestPagesThatWouldMisleadBolt(t *testing.T) {
	sound := contents(t, fixture)
	meta, err := latestMeta(bytes.NewReader(sound))
	check(t, err)
	rootID, freeID := native.Uint64(meta[16:]), native.Uint64(meta[32:])
	for name, spoil := range map[string]func(root, free []byte){
		"a live page listed as free": func(_, free []byte) { native.PutUint64(free[pageHeader:], rootID) },
		"a free list without end":    func(_, free []byte) { native.PutUint16(free[10:], 0xFFFF); native.PutUint64(free[pageHeader:], 1<<40) },
		"a free page forgotten":      func(_, free []byte) { native.PutUint16(free[10:], native.Uint16(free[10:])-1) },
		"a page of 16 TiB":           func(root, _ []byte) { native.PutUint32(root[12:], 1<<32-1) },
		"a value of 2 GiB":           func(root, _ []byte) { native.PutUint32(root[pageHeader+12:], 1<<31) },
		"a branch that leads to itself": func(root, _ []byte) {
			native.PutUint16(root[8:], branchPage)
			native.PutUint16(root[10:], 1)
			native.PutUint32(root[pageHeader:], elementSize)
			native.PutUint32(root[pageHeader+4:], 1)
			native.PutUint64(root[pageHeader+8:], rootID)
		},
	} {
		t.Run(name, func(t *testing.T) {
			data := bytes.Clone(sound)
			spoil(data[rootID*pageSize:], data[freeID*pageSize:])
			refused(t, file(t, data), "corrupt")
		})
	}
}

func TestALostScenarioIsSalvagedOnlyFromTheSameFiles(t *testing.T) {
	sound, err := Read(fixture)
	check(t, err)
	path := file(t, bytes.ReplaceAll(contents(t, fixture), []byte(mark+"\x01Y"), []byte("oops!!")))
	refused(t, path, "the scenario inside it")
	if _, err := Salvage(path, func(Header) []byte { return append(bytes.Clone(sound.Scenario()), ' ') }); err == nil {
		t.Error("other files were taken")
	}
	if j, err := Salvage(path, func(Header) []byte { return sound.Scenario() }); err != nil || j.Last() != fixtureSteps {
		t.Errorf("salvage gave %v, %v", j, err)
	}
}

func TestSalvagePassesOverAStepThatWasNeverCommitted(t *testing.T) {
	step := func(prev record, body string) record {
		r := record{kind: stepKind, day: 1, n: prev.n + 1, link: prev.sum, body: []byte(body)}
		r.seal()
		return r
	}
	opening := record{kind: stepKind}
	opening.seal()
	first, lostFirst := step(opening, "a"), step(opening, "b")
	second, lostSecond := step(first, "c"), step(first, "d")
	found := []record{lostSecond, second, lostFirst, opening, first, first}
	for range 2 {
		if chain := longestChain(slices.Clone(found), []record{{link: second.sum}}); len(chain) != 3 || chain[1].sum != first.sum || chain[2].sum != second.sum {
			t.Errorf("the chain is %v", chain)
		}
		slices.Reverse(found)
	}
}

func TestChangesMustAddUp(t *testing.T) {
	j, err := Read(fixture)
	check(t, err)
	body, err := j.steps[1].step()
	check(t, err)
	body.Changes = nil
	j.steps[1], err = stepRecord(body.Step, nil, 0, 0)
	check(t, err)
	j.steps[1].seal()
	if _, err := j.At(2).Load(); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestCreationReplacesNothingAndSweepsOldDrafts(t *testing.T) {
	j, err := Read(fixture)
	check(t, err)
	taken := file(t, []byte("mine"))
	if err := j.Fork(taken, 1); !errors.Is(err, fs.ErrExist) || string(contents(t, taken)) != "mine" {
		t.Errorf("forking over a file gave %v", err)
	}
	dir := filepath.Dir(taken)
	check(t, os.WriteFile(filepath.Join(dir, draftPrefix("new.save")+"1"), nil, 0o600))
	check(t, j.Fork(filepath.Join(dir, "new.save"), 1))
	if left, err := os.ReadDir(dir); err != nil || len(left) != 2 {
		t.Errorf("the folder holds %v, %v", left, err)
	}
}

func TestOnlyAPlannersCommitIsTaken(t *testing.T) {
	s, err := Open(file(t, contents(t, fixture)))
	check(t, err)
	defer s.Close()
	if err := s.Commit(engine.Commit{}); err == nil || !strings.Contains(err.Error(), "Planner.Dispatch") {
		t.Errorf("got %v", err)
	}
}

func TestAProgramWithNoPlannerStillReadsTheWords(t *testing.T) {
	words := func(path string) (all []string) {
		j, err := Read(path)
		check(t, err)
		for n := range 4 {
			step, err := j.Step(n)
			check(t, err)
			for _, e := range step.Events {
				all = append(all, e.Text)
			}
		}
		return slices.DeleteFunc(all, func(s string) bool { return s == "" })
	}
	if old, now := words(fixture), words("testdata/format-2.save"); len(old) == 0 || !slices.Equal(old, now) {
		t.Errorf("format 1 has %q, and format 2 %q", old, now)
	}
}
