package tui

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"countersign/engine"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
)

// withEmbedder gives a player a model to which "pea-souper" and "fog lift" mean the same, and counts its requests.
func withEmbedder(p *player, size int) *atomic.Int32 {
	requests := new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		var request struct{ Input []string }
		_ = json.NewDecoder(r.Body).Decode(&request)
		var vectors [][]float32
		for _, text := range request.Input {
			v := make([]float32, size)
			if v[1+len(text)%(size-1)] = 1; strings.Contains(text, "pea-souper") || strings.Contains(text, "fog lift") {
				v[0] = 9
			}
			vectors = append(vectors, v)
		}
		_ = json.NewEncoder(w).Encode(map[string][][]float32{"embeddings": vectors})
	}))
	p.t.Cleanup(server.Close)
	e := models.NewEmbedder(models.Options{Choice: models.Choice{Name: "tiny"}, Host: server.URL, Timeout: time.Minute}, profile.Folder{})
	e.Learn(p.t.Context(), p.Session.Wordings())
	p.Link = models.New(models.Options{Embedder: e})
	p.Session.Join(p.Link, nil)
	requests.Store(0)
	return requests
}

const foggy = "any pea-souper expected?"

func TestTypingAsksTheHearingModelOnlyAtAPause(t *testing.T) {
	p := aboard(t)
	requests := withEmbedder(p, 64)
	if p.keys(foggy).lacks("→ ask"); requests.Load() != 0 {
		t.Errorf("keys made %d requests", requests.Load())
	}
	if p.pause().sees("→ ask", "the weather"); requests.Load() != 1 {
		t.Errorf("a pause made %d requests", requests.Load())
	}
}

func TestAMoveThatTheHearingModelFindsAtEnterIsShownFirst(t *testing.T) {
	p := aboard(t)
	withEmbedder(p, 64)
	p.keys(foggy, "enter").sees("→ ask", "the weather").atStep(0).keys("enter").atStep(1)
}

func TestTheGameMenuTurnsTheHearingModelOff(t *testing.T) {
	p := aboard(t)
	requests := withEmbedder(p, 64)
	p.keys("esc").sees("tiny, on").keys("hearing", "enter").sees("tiny, off")
	if p.keys("esc", foggy).pause().sees(foggy).lacks("→ ask"); requests.Load() != 0 {
		t.Errorf("it was asked %d times", requests.Load())
	}
}

// BenchmarkEmbeddedKeyToFrame is a key, and the frame after its vector has come, with vectors as long as all-MiniLM-L6-v2's.
func BenchmarkEmbeddedKeyToFrame(b *testing.B) {
	p := open(b, newSession(b, load(b, "high-water"), engine.Options{Seed: 1}), 140, 40).readOn()
	withEmbedder(p, 384)
	p.keys("what do you know about the tide gauge").pause().keys("s").pause()
	for i := 0; b.Loop(); i++ {
		p.keys([]string{"backspace", "s"}[i%2]).View()
	}
}
