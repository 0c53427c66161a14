package models

import (
	"context"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"countersign/internal/draft"
	"countersign/internal/lang"
	"countersign/llm"
)

const (
	batch       = 10       // texts to a request, so that the longest vectors fit the limit on an answer
	mostOfStory = 6 << 20  // numbers in one story's vectors, all of which each line is set beside
	mostCached  = 16 << 20 // numbers in one model's cache
	mostCaches  = 4        // models
	sameModel   = 0.99     // the least cosine between two of one model's vectors for a text
	loadingTime = 4        // time-outs that a first request may take, as the model loads
)

// markText goes with every request. Its vector tells one model from another of the same name.
const markText = "Is this the same model?"

var (
	errChanged = errors.New("the model has changed")
	errVectors = errors.New("the vectors cannot be used")
	errTooMany = errors.New("too many examples")
)

// vectors are one model's, by text. They have the length of Mark.
type vectors struct {
	Mark []float32
	Of   map[string][]float32
}

func (v vectors) lacks(texts []string) (missing []string) {
	for _, t := range texts {
		if v.Of[t] == nil {
			missing = append(missing, t)
		}
	}
	return missing
}

type embedding interface {
	Embed(context.Context, []string) ([][]float32, error)
}

// embed returns the server's mark and a unit vector for each text. If was is not nil, the mark must be that.
func (e *Embedder) embed(ctx context.Context, limit time.Duration, was []float32, texts []string) (mark []float32, got [][]float32, err error) {
	model, ok := e.server.model.(embedding)
	if !ok {
		return nil, nil, e.server.err
	}
	if !e.server.loan.take(ctx) {
		return nil, nil, errCrowded
	}
	defer e.server.loan.giveBack()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	got, err = model.Embed(ctx, append([]string{markText}, texts...))
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, nil, errSlow
	case err != nil:
		return nil, nil, err
	case len(got) != len(texts)+1 || slices.ContainsFunc(got, func(v []float32) bool { return len(v) != len(got[0]) || !normalise(v) }):
		return nil, nil, errVectors
	case was != nil && !alike(was, got[0]):
		return nil, nil, errChanged
	}
	return got[0], got[1:], nil
}

// normalise scales a vector to unit length, if it has a length.
func normalise(v []float32) bool {
	length := math.Sqrt(product(v, v))
	for i := range v {
		v[i] = float32(float64(v[i]) / length)
	}
	return length > 0 && !math.IsInf(length, 0)
}

func product(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i]) * float64(b[i])
	}
	return sum
}

func alike(a, b []float32) bool { return len(a) == len(b) && product(a, b) >= sameModel }

// extend returns vectors that have the examples too or, with an error, as many as it got.
func (e *Embedder) extend(ctx context.Context, known vectors, examples []string) (_ vectors, err error) {
	if known.Mark == nil {
		if known.Mark, _, err = e.embed(ctx, loadingTime*e.timeout, nil, nil); err != nil {
			return vectors{}, err
		}
		known.Of = e.readCache(known.Mark)
	}
	missing, size := known.lacks(examples), len(known.Mark)
	if len(examples)*size > mostOfStory {
		return known, errTooMany
	} else if missing == nil {
		return known, nil
	}
	more := vectors{known.Mark, map[string][]float32{}}
	if (len(known.Of)+len(missing))*size <= mostCached {
		maps.Copy(more.Of, known.Of)
	}
	for _, t := range examples {
		if v := known.Of[t]; v != nil {
			more.Of[t] = v
		}
	}
	for done := 0; done < len(missing) && err == nil; done += batch {
		e.count(done, len(missing))
		texts := missing[done:min(done+batch, len(missing))]
		var got [][]float32
		_, got, err = e.embed(ctx, e.timeout, known.Mark, texts)
		for i, v := range got {
			more.Of[texts[i]] = v
		}
	}
	_ = e.writeCache(more) // without it the examples are embedded again next time, and `doctor` says why
	return more, err
}

func (e *Embedder) cachePath() string {
	name := sha256.Sum256([]byte(e.server.Endpoint + " " + strings.TrimSuffix(e.server.Name, ":latest")))
	return filepath.Join(e.cache.Path, fmt.Sprintf("%x.vectors", name[:8]))
}

// readCache leaves out whatever is damaged, or was made by another model.
func (e *Embedder) readCache(mark []float32) map[string][]float32 {
	if e.cache.Path == "" {
		return nil
	}
	file, err := os.Open(e.cachePath())
	if err != nil {
		return nil
	}
	defer file.Close()
	var kept vectors
	if gob.NewDecoder(file).Decode(&kept) != nil || !alike(mark, kept.Mark) {
		return nil
	}
	maps.DeleteFunc(kept.Of, func(_ string, v []float32) bool { return len(v) != len(mark) || !(math.Abs(product(v, v)-1) < 1e-4) })
	return kept.Of
}

func (e *Embedder) writeCache(v vectors) error {
	if e.cache.Path == "" {
		return e.cache.Missing
	}
	if err := os.MkdirAll(e.cache.Path, 0o700); err != nil {
		return err
	}
	file, err := draft.Create(e.cache.Path, ".vectors-")
	if err != nil {
		return err
	}
	if err = errors.Join(gob.NewEncoder(file).Encode(v), file.Close()); err == nil {
		err = os.Rename(file.Name(), e.cachePath())
	}
	_ = draft.Remove(file) // it is gone, unless it failed
	return errors.Join(err, dropOldCaches(e.cache.Path))
}

func dropOldCaches(folder string) error {
	entries, err := os.ReadDir(folder)
	var caches []os.FileInfo
	for _, entry := range entries {
		if info, gone := entry.Info(); gone == nil && filepath.Ext(entry.Name()) == ".vectors" {
			caches = append(caches, info)
		}
	}
	slices.SortFunc(caches, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range caches[min(len(caches), mostCaches):] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, old.Name())))
	}
	return err
}

func (e *Embedder) explain(err error) error {
	where := e.server.where
	switch {
	case errors.Is(err, errChanged):
		return lang.M("embedder.changed", lang.Nested("server", where))
	case errors.Is(err, errVectors), errors.Is(err, llm.ErrGarbled):
		return lang.M("embedder.unusable", lang.Nested("server", where))
	case errors.Is(err, errTooMany):
		return lang.M("embedder.too_many")
	case errors.Is(err, errSlow):
		return lang.M("embedder.slow", lang.Nested("server", where))
	}
	if status, ok := errors.AsType[statusError](err); ok && slices.Contains(notForEmbedding, status.Status()) {
		return lang.M("embedder.refused", lang.Nested("server", where), lang.Int("status", status.Status()))
	}
	return e.server.fault(err)
}

// notForEmbedding are the statuses with which servers turn down a model that only chats.
var notForEmbedding = []int{http.StatusBadRequest, http.StatusNotImplemented}

// Try embeds one line, and returns the length of its vector and how long that took once the model was loaded.
func (e *Embedder) Try(ctx context.Context) (size int, took time.Duration, err error) {
	mark, _, err := e.embed(ctx, loadingTime*e.timeout, nil, nil)
	start := time.Now()
	if err == nil {
		_, _, err = e.embed(ctx, e.timeout, mark, []string{"What happened here?"})
	}
	if err != nil {
		return 0, 0, e.explain(err)
	}
	return len(mark), time.Since(start), nil
}
