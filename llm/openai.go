package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"countersign/engine/world"
)

// OpenAI is a model on any server with OpenAI's chat completions.
type OpenAI struct {
	Endpoint *url.URL // with its /v1, which is tried if it has no path
	Model    string
	Key      string // may be empty
}

type chatRequest struct {
	Model         string        `json:"model"`
	Messages      []chatMessage `json:"messages"`
	Seed          *int64        `json:"seed,omitempty"`
	Temperature   *float64      `json:"temperature,omitempty"`
	MaxTokens     int           `json:"max_tokens,omitempty"`
	MaxCompletion int           `json:"max_completion_tokens,omitempty"`
	Effort        string        `json:"reasoning_effort,omitempty"`
	Format        chatFormat    `json:"response_format"`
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
			Content content `json:"content"`
		} `json:"message"`
		Finish string `json:"finish_reason"`
	} `json:"choices"`
}

// A content is a string, or a list of parts of which those of text are the answer.
type content string

func (c *content) UnmarshalJSON(data []byte) error {
	var parts []struct{ Type, Text string }
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(c))
	}
	for _, part := range parts {
		if part.Type == "text" || part.Type == "output_text" {
			*c += content(part.Text)
		}
	}
	return nil
}

// Answer implements world.Model.
func (o OpenAI) Answer(ctx context.Context, p world.Prompt) (json.RawMessage, error) {
	answer, err := adapt(o.Endpoint.String()+" "+o.Model, func(h *habits) (string, error) {
		r, err := o.post(ctx, o.request(&p, h), h)
		if len(r.Choices) > 0 {
			return h.finish(string(r.Choices[0].Message.Content), r.Choices[0].Finish, err)
		}
		// At a path that it does not know, LM Studio answers 200 with no choices.
		lost := err == nil || errors.Is(err, status(http.StatusNotFound))
		h.underV1 = h.underV1 || lost && strings.Trim(o.Endpoint.Path, "/") == ""
		return h.finish("", "", err)
	})
	if err != nil {
		return nil, explain(ctx, err)
	}
	return json.RawMessage(answer), nil
}

func (o OpenAI) request(p *world.Prompt, h *habits) chatRequest {
	chat := chatRequest{Model: o.Model, Messages: chatMessages(p.Messages), MaxTokens: h.room(), Format: chatFormat{Type: "json_schema"}}
	chat.Format.Schema.Name, chat.Format.Schema.Schema = string(p.Role), p.Schema
	chat.Format.Schema.Strict = !bytes.Contains(p.Schema, []byte(`\"`)) // strict mode refuses a choice with a quotation mark in it
	if h.newLimit {
		chat.MaxTokens, chat.MaxCompletion = 0, h.room()
	}
	if !h.noSeed {
		chat.Seed = &p.Seed
	}
	if !h.noTemperature {
		chat.Temperature = new(temperature(p))
	}
	if h.reasons && !h.noEffort {
		chat.Effort = "low"
	}
	return chat
}

func (o OpenAI) post(ctx context.Context, chat chatRequest, h *habits) (r chatResponse, err error) {
	address := o.Endpoint
	if h.underV1 {
		address = address.JoinPath("v1")
	}
	err = o.exchange(ctx, address.JoinPath("chat/completions"), chat, &r)
	return r, err
}

// exchange posts one JSON value and reads another.
func (o OpenAI) exchange(ctx context.Context, address *url.URL, question, answer any) error {
	body, err := json.Marshal(question)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if o.Key != "" {
		request.Header.Set("Authorization", "Bearer "+o.Key)
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return json.NewDecoder(response.Body).Decode(answer)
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
