package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"countersign/engine/world"
)

// OpenAI is a model on any server with OpenAI's chat completions.
type OpenAI struct {
	Endpoint *url.URL // with its /v1
	Model    string
	Key      string // may be empty
}

type chatRequest struct {
	Model       string        `json:"model"`
	Messages    []chatMessage `json:"messages"`
	Seed        int64         `json:"seed"`
	Temperature float64       `json:"temperature"`
	MaxTokens   int           `json:"max_tokens"`
	Format      chatFormat    `json:"response_format"`
}

type chatFormat struct {
	Type   string `json:"type"`
	Schema struct {
		Name   string          `json:"name"`
		Strict bool            `json:"strict"`
		Schema json.RawMessage `json:"schema"`
	} `json:"json_schema"`
}

type chatMessage struct {
	Role    string     `json:"role"`
	Content string     `json:"content"`
	Calls   []chatCall `json:"tool_calls,omitempty"`
	CallID  string     `json:"tool_call_id,omitempty"`
}

type chatCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

type chatResponse struct {
	Choices []struct {
		Message struct {
			Content string `json:"content"`
		} `json:"message"`
		Finish string `json:"finish_reason"`
	} `json:"choices"`
}

// Answer implements world.Model.
func (o OpenAI) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	chat := chatRequest{
		Model: o.Model, Messages: chatMessages(p.Messages), Seed: p.Seed,
		Temperature: temperature(&p), MaxTokens: mostTokens, Format: chatFormat{Type: "json_schema"},
	}
	chat.Format.Schema.Name, chat.Format.Schema.Strict, chat.Format.Schema.Schema = string(p.Role), true, p.Schema
	body, err := json.Marshal(chat)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, o.Endpoint.JoinPath("chat/completions").String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if o.Key != "" {
		request.Header.Set("Authorization", "Bearer "+o.Key)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, explain(ctx, err)
	}
	defer response.Body.Close()
	var r chatResponse
	err = json.NewDecoder(response.Body).Decode(&r)
	if err != nil || len(r.Choices) == 0 || r.Choices[0].Finish != "stop" || len(r.Choices[0].Message.Content) > mostAnswer {
		return nil, explain(ctx, ErrGarbled)
	}
	return json.RawMessage(r.Choices[0].Message.Content), nil
}

// chatMessages ties each tool's result to a call in the assistant's turn before
// it, without which strict servers refuse the request.
func chatMessages(messages []world.Message) []chatMessage {
	var out []chatMessage
	for i, m := range messages {
		next := chatMessage{Role: m.From, Content: m.Text}
		if m.From == "tool" && i > 0 && messages[i-1].From == "assistant" {
			call := chatCall{ID: fmt.Sprintf("call%05d", i), Type: "function"}
			call.Function.Name, call.Function.Arguments = m.Tool, messages[i-1].Text
			out[i-1].Calls, next.CallID = []chatCall{call}, call.ID
		}
		out = append(out, next)
	}
	return out
}
