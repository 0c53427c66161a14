package llm

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/ollama/ollama/api"
)

// Embed returns the server's vectors for some texts.
func (o Ollama) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	request := api.EmbedRequest{Model: o.Model, Input: texts, KeepAlive: &api.Duration{Duration: keepAlive}}
	response, err := api.NewClient(o.Host, client).Embed(ctx, &request)
	if err != nil {
		return nil, explain(ctx, err)
	}
	return response.Embeddings, nil
}

type embedRequest struct {
	Model string   `json:"model"`
	Input []string `json:"input"`
}

type embedResponse struct {
	Data []struct {
		Index     *int      `json:"index"`
		Embedding []float32 `json:"embedding"`
	} `json:"data"`
}

// Embed returns the server's vectors for some texts.
func (o OpenAI) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	var r embedResponse
	request := embedRequest{o.Model, texts}
	err := o.exchange(ctx, o.Endpoint.JoinPath("embeddings"), request, &r)
	lost := err == nil && r.Data == nil || errors.Is(err, status(http.StatusNotFound))
	if lost && strings.Trim(o.Endpoint.Path, "/") == "" {
		err = o.exchange(ctx, o.Endpoint.JoinPath("v1/embeddings"), request, &r)
	}
	if err != nil {
		return nil, explain(ctx, err)
	}
	vectors := make([][]float32, len(r.Data))
	for i, d := range r.Data {
		if d.Index != nil {
			i = *d.Index
		}
		if i < 0 || i >= len(vectors) {
			return nil, ErrGarbled
		}
		vectors[i] = d.Embedding
	}
	return vectors, nil
}
