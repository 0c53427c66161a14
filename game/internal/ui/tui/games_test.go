package tui

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
)

var ollamaURL string

// TestMain stands in for Ollama, with one model that cannot answer.
func TestMain(m *testing.M) {
	ollama := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/tags" {
			http.Error(w, `{"error": "out of memory"}`, http.StatusInternalServerError)
			return
		}
		fmt.Fprint(w, `{"models": [{"name": "tiny", "model": "tiny"}]}`)
	}))
	defer ollama.Close()
	ollamaURL = ollama.URL
	m.Run()
}

func TestChoosingAModel(t *testing.T) {
	p := aboard(t).keys("ctrl+g", "model", "enter").sees("none", "tiny").keys("up", "enter").sees("played by tiny")
	p.enter("ask mate about hull").sees("She leaks", "Playing on").atStep(1)
	p.keys("ctrl+g").sees("now tiny").keys("model", "enter", "down", "enter").sees("their written")
	if name := p.Link.Name(); name != "" {
		t.Errorf("%s is still chosen", name)
	}
}
