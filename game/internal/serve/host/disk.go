package host

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"countersign/internal/lang"
)

// savesIn lists a visitor's saves. One who has no folder has none.
func savesIn(dir string) (saves []os.FileInfo) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if info, err := e.Info(); err == nil && filepath.Ext(e.Name()) == ".save" && e.Name()[0] != '.' {
			saves = append(saves, info)
		}
	}
	return saves
}

func latestSave(dir string) string {
	saves := savesIn(dir)
	if saves == nil {
		return ""
	}
	return slices.MaxFunc(saves, func(a, b os.FileInfo) int { return a.ModTime().Compare(b.ModTime()) }).Name()
}

func sizeOf(dir string) (bytes int64) {
	for _, f := range savesIn(dir) {
		bytes += f.Size()
	}
	return bytes
}

// measure keeps the host's count of the disk up to date.
func (v *Visitor) measure() {
	before := v.bytes
	v.bytes, v.saveBytes = sizeOf(v.dir), v.saveSize()
	v.host.used.Add(v.bytes - before)
}

// measureSave is measure after a move, which seldom grows the file and changes no other.
func (v *Visitor) measureSave() {
	if v.saveSize() != v.saveBytes {
		v.measure()
	}
}

func (v *Visitor) saveSize() int64 {
	info, err := os.Stat(v.shelf.Path())
	if err != nil {
		return 0
	}
	return info.Size()
}

// roomForGame keeps the last tenth of each allowance for the games that have begun.
func (v *Visitor) roomForGame() error {
	if v.session == nil {
		v.bytes = sizeOf(v.dir)
	}
	return v.room(v.host.limits.VisitorBytes/10*9, v.host.limits.DiskBytes/10*9)
}

func (v *Visitor) room(own, all int64) error {
	switch {
	case v.bytes >= own:
		return v.host.refuse(lang.M("host.own_disk"), v.address)
	case v.host.used.Load() >= all:
		return v.host.refuse(lang.M("host.disk"), v.address)
	default:
		return nil
	}
}

func (v *Visitor) touch(path string, when time.Time) {
	_ = v.hide(os.Chtimes(path, when, when)) // which is no reason not to play
}

func (v *Visitor) remove() {
	v.close()
	v.host.removeFolder(v.dir)
}

func (h *Host) removeFolder(dir string) {
	h.used.Add(-sizeOf(dir))
	if err := os.RemoveAll(dir); err != nil {
		h.Log.Error("guest not removed", "cause", err)
	}
}

func (h *Host) keepHouse() {
	sweeps, surveys := time.Tick(min(sweepEvery, h.limits.Idle)), time.Tick(surveyEvery)
	for {
		select {
		case <-h.open.Done():
			return
		case now := <-sweeps:
			h.sweep(now)
		case now := <-surveys:
			h.survey(now)
		}
	}
}

// sweep lets go of what is idle in memory.
func (h *Host) sweep(now time.Time) {
	h.closeIdle(now.Add(-h.limits.Idle))
	h.mu.Lock()
	defer h.mu.Unlock()
	for network, t := range h.tallies {
		if t.spent(now) {
			delete(h.tallies, network)
		}
	}
}

// survey removes old guests and counts the disk afresh, since the host may have deleted saves too.
func (h *Host) survey(now time.Time) {
	var used int64
	for _, kind := range []string{keyFolder, guestFolder} {
		folders, err := os.ReadDir(filepath.Join(h.dir, kind))
		if err != nil {
			h.Log.Error("visitors not listed", "cause", err)
		}
		for _, f := range folders {
			dir := filepath.Join(h.dir, kind, f.Name())
			if kind == guestFolder {
				h.removeIfOld(ID{kind, f.Name()}, dir, now)
			}
			used += sizeOf(dir)
		}
	}
	h.used.Store(used)
}

// removeIfOld holds the lock, so that the guest cannot come back to half a folder.
func (h *Host) removeIfOld(id ID, dir string, now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	info, err := os.Stat(dir)
	ours := len(id.digest) == len(Keyholder(nil).digest)
	if err == nil && ours && h.visitors[id] == nil && now.Sub(info.ModTime()) > h.limits.GuestLife {
		h.removeFolder(dir)
		h.Log.Info("old guest removed", "visitor", id.String())
	}
}
