package session

import (
	"context"
	"flag"
	"net/url"
	"slices"
	"testing"

	"countersign/engine/world"
	"countersign/llm"
)

var (
	ollamaAt  = flag.String("ollama", "", "measure hearing with the Ollama at this `HOST:PORT`")
	hearModel = flag.String("hear-model", "all-minilm", "the embedding `model` that it has")

	embeddings = map[string][]float32{}
)

// An embedder is a Link that waits for every vector, so that a measurement does not depend on time.
type embedder struct{ t *testing.T }

// realEmbedder is nil unless a server was named.
func realEmbedder(t *testing.T) Link {
	if *ollamaAt == "" {
		return nil
	}
	return embedder{t}
}

func (embedder) Model() world.Model                       { return nil }
func (embedder) Notice() string                           { return "" }
func (embedder) Fetch(context.Context, string, bool) bool { return true }

func (e embedder) Known(examples func() []string, line string) (map[string][]float32, []float32) {
	server := llm.Ollama{Host: &url.URL{Scheme: "http", Host: *ollamaAt}, Model: *hearModel}
	missing := slices.DeleteFunc(slices.Concat(examples(), []string{line}), func(text string) bool { return embeddings[text] != nil })
	for texts := range slices.Chunk(missing, 50) {
		vectors, err := server.Embed(e.t.Context(), texts)
		if err != nil {
			e.t.Fatal(err)
		}
		for i, text := range texts {
			embeddings[text] = vectors[i]
		}
	}
	return embeddings, embeddings[line]
}
