package llm

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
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
	answer, err := adapt(o.Host.String()+" "+o.Model, func(h *habits) (string, error) { return o.chat(ctx, &p, h) })
	if err != nil {
		return nil, explain(ctx, err)
	}
	return json.RawMessage(answer), nil
}

func (o Ollama) chat(ctx context.Context, p *world.Prompt, h *habits) (string, error) {
	request := api.ChatRequest{
		Model: o.Model, Format: p.Schema, Stream: new(false), Think: &api.ThinkValue{Value: false},
		Truncate: new(false), Shift: new(false), KeepAlive: &api.Duration{Duration: keepAlive},
		Options: map[string]any{
			"num_ctx": window - mostTokens + h.room(), "num_predict": h.room(), "seed": p.Seed, "temperature": temperature(p),
			"repeat_penalty": 1, // a reply should repeat the names and figures of its line
		},
	}
	if h.reasons && !h.noEffort {
		request.Think.Value = "low"
	}
	for _, m := range p.Messages {
		request.Messages = append(request.Messages, api.Message{Role: m.From, Content: m.Text, ToolName: m.Tool})
	}
	var content, reason string
	err := api.NewClient(o.Host, client).Chat(ctx, &request, func(r api.ChatResponse) error {
		if content += r.Message.Content; r.Done {
			reason = r.DoneReason
		}
		return nil
	})
	return h.finish(content, reason, err)
}

// notOllama is the error of a server that has no list of models.
type notOllama struct{ status }

func (notOllama) Error() string { return "is not an Ollama server" }

// List returns the names of the models that can chat on the server's own machine.
func (o Ollama) List(ctx context.Context) ([]string, error) {
	list, err := api.NewClient(o.Host, client).List(ctx)
	if err = explain(ctx, err); errors.Is(err, ErrNoModel) {
		return nil, notOllama{http.StatusNotFound}
	} else if err != nil {
		return nil, err
	}
	var names []string
	for _, m := range list.Models {
		if m.RemoteHost == "" && !inTheCloud.MatchString(m.Name) && o.chats(ctx, &m) {
			names = append(names, m.Name)
		}
	}
	return names, nil
}

var inTheCloud = regexp.MustCompile(`[:-]cloud$`)

// chats asks about a model that an older server lists with no capabilities. One that cannot be asked about may chat.
func (o Ollama) chats(ctx context.Context, m *api.ListModelResponse) bool {
	if strings.HasSuffix(m.Details.Family, "bert") {
		return false
	}
	can := m.Capabilities
	if can == nil {
		if shown, err := api.NewClient(o.Host, client).Show(ctx, &api.ShowRequest{Model: m.Name}); err == nil {
			can = shown.Capabilities
		}
	}
	return can == nil || slices.Contains(can, "completion")
}
