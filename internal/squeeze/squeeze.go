// Package squeeze compresses what a save holds.
package squeeze

import (
	"bytes"
	"compress/flate"
	"slices"
	"sync"
)

// Making a compressor costs more than a move does.
var writers = sync.Pool{New: func() any { w, _ := flate.NewWriter(nil, flate.BestSpeed); return w }}

// Bytes deflates data.
func Bytes(data []byte) []byte {
	var packed bytes.Buffer
	w := writers.Get().(*flate.Writer)
	defer writers.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

const (
	mostStories  = 8
	largestStory = 2 << 20 // bytes
)

type story struct {
	files    []byte
	deflated func() []byte
}

var (
	mu     sync.Mutex
	recent []story // the latest begun is last
)

// Story is Bytes for a scenario's files, which every new game of it saves. It remembers the last
// few, so it can also be called ahead of need. The caller must change neither files nor the result.
func Story(files []byte) []byte {
	if len(files) > largestStory {
		return Bytes(files)
	}
	wanted := story{files, sync.OnceValue(func() []byte { return Bytes(files) })}
	mu.Lock()
	if at := slices.IndexFunc(recent, func(s story) bool { return bytes.Equal(s.files, files) }); at >= 0 {
		wanted = recent[at]
	} else if recent = append(recent, wanted); len(recent) > mostStories {
		recent = slices.Delete(recent, 0, 1)
	}
	mu.Unlock()
	return wanted.deflated()
}
