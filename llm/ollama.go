package llm

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/ollama/ollama/api"

	"countersign/engine/world"
)

// Ollama is a model on an Ollama server.
type Ollama struct {
	Host  *url.URL
	Model string
}

// keepAlive outlasts a player's pause for thought, so the model is not loaded again.
const keepAlive = 30 * time.Minute

// Answer implements world.Model.
func (o Ollama) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	request := api.ChatRequest{
		Model: o.Model, Format: p.Schema, Stream: new(false), Think: &api.ThinkValue{Value: false},
		Truncate: new(false), Shift: new(false), KeepAlive: &api.Duration{Duration: keepAlive},
		Options: map[string]any{
			"num_ctx": window, "num_predict": mostTokens, "seed": p.Seed, "temperature": temperature(&p),
			"repeat_penalty": 1, // a reply should repeat the names and figures of its line
		},
	}
	for _, m := range p.Messages {
		request.Messages = append(request.Messages, api.Message{Role: m.From, Content: m.Text, ToolName: m.Tool})
	}
	var answer []byte
	whole := false
	err := api.NewClient(o.Host, client).Chat(ctx, &request, func(r api.ChatResponse) error {
		answer, whole = append(answer, r.Message.Content...), r.Done && r.DoneReason == "stop"
		return nil
	})
	if err == nil && (!whole || len(answer) > mostAnswer) {
		err = ErrGarbled
	}
	if err != nil {
		return nil, explain(ctx, err)
	}
	return answer, nil
}

// notOllama is the error of a server that has no list of models.
type notOllama struct{ status }

func (notOllama) Error() string { return "is not an Ollama server" }

// List returns the names of the server's models.
func (o Ollama) List(ctx context.Context) ([]string, error) {
	list, err := api.NewClient(o.Host, client).List(ctx)
	if err = explain(ctx, err); errors.Is(err, ErrNoModel) {
		return nil, notOllama{http.StatusNotFound}
	} else if err != nil {
		return nil, err
	}
	var names []string
	for _, m := range list.Models {
		names = append(names, m.Name)
	}
	return names, nil
}
