package llm

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"countersign/engine/world"
)

var prompt = world.Prompt{Role: world.RoleAgent, Seed: 7, Schema: []byte(`{"type":"object"}`), Messages: []world.Message{
	{From: "user", Text: "hello"}, {From: "assistant", Text: "{}"}, {From: "tool", Tool: "look", Text: "seen"},
}}

func serve(t *testing.T, handler http.HandlerFunc) *url.URL {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	address, _ := url.Parse(server.URL)
	return address
}

func TestWhatEachServerIsSent(t *testing.T) {
	var sent string
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent = r.URL.Path + " " + r.Header.Get("Authorization") + " " + string(body)
		_, _ = io.WriteString(w, `{"message":{"content":"{}"},"done":true,"done_reason":"stop",`+
			`"choices":[{"message":{"content":"{}"},"finish_reason":"stop"}]}`)
	})
	for model, wants := range map[world.Model][]string{
		Ollama{address, "m"}: {
			"/api/chat  {", `"format":{"type":"object"}`, `"num_ctx":`, `"num_predict":`, `"seed":7`,
			`"truncate":false`, `"shift":false`, `"role":"tool","content":"seen","tool_name":"look"`,
		},
		OpenAI{address.JoinPath("v1/"), "m", "key"}: {
			"/v1/chat/completions Bearer key {", `"json_schema":{"name":"agent","strict":true,"schema":{"type":"object"}}`,
			`"tool_calls":[{"id":"call00002","type":"function","function":{"name":"look"`, `"tool_call_id":"call00002"`,
		},
	} {
		if answer, err := model.Answer(t.Context(), prompt); err != nil || string(answer) != "{}" {
			t.Errorf("%T gave %s, %v", model, answer, err)
		}
		for _, want := range wants {
			if !strings.Contains(sent, want) {
				t.Errorf("%s is not in %s", want, sent)
			}
		}
	}
}

func TestFailuresAreNamedAndNeverQuoted(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") })
	for code, want := range map[int]error{200: ErrGarbled, 307: status(307), 401: ErrKey, 404: ErrNoModel, 502: status(502)} {
		address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", elsewhere.String())
			w.WriteHeader(code)
			_, _ = io.WriteString(w, `{"error":"xyzzy is a bad key"}`)
		})
		for _, model := range []world.Model{Ollama{address, "m"}, OpenAI{address, "m", "xyzzy"}} {
			if _, err := model.Answer(t.Context(), prompt); !errors.Is(err, want) || strings.Contains(err.Error(), "xyzzy") {
				t.Errorf("%T, HTTP %d: %v", model, code, err)
			}
		}
	}
}

func TestAnEndlessAnswerIsCutOff(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		_, err := io.WriteString(w, `{"message":{"content":"`)
		for err == nil {
			_, err = io.WriteString(w, strings.Repeat("a", 1<<16))
		}
	})
	for _, model := range []world.Model{Ollama{address, "m"}, OpenAI{Endpoint: address}} {
		if _, err := model.Answer(t.Context(), prompt); !errors.Is(err, ErrGarbled) {
			t.Errorf("%T gave %v", model, err)
		}
	}
}
