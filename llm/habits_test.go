package llm

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
)

const good = `{"reply":"Good evening."}`

// reply answers as Ollama and an endpoint at once. content is JSON.
func reply(w http.ResponseWriter, r *http.Request, content, reason string) {
	if r.URL.Path == "/api/chat" {
		fmt.Fprintf(w, `{"message":{"content":%s},"done":true,"done_reason":%q}`, content, reason)
	} else {
		fmt.Fprintf(w, `{"choices":[{"message":{"content":%s},"finish_reason":%q}]}`, content, reason)
	}
}

func quoted(s string) string { text, _ := json.Marshal(s); return string(text) }

func TestEachServersHabitsAreLearnedOnce(t *testing.T) {
	refuses := func(settings ...string) func(http.ResponseWriter, *http.Request, string) bool {
		return func(w http.ResponseWriter, _ *http.Request, body string) bool {
			i := slices.IndexFunc(settings, func(s string) bool { return strings.Contains(body, `"`+s+`"`) })
			if i >= 0 {
				http.Error(w, `{"error":{"message":"Unsupported parameter: '`+settings[i]+`'"}}`, http.StatusBadRequest)
			}
			return i >= 0
		}
	}
	thinks := func(w http.ResponseWriter, r *http.Request, body string) bool {
		cramped := strings.Contains(body, `"max_tokens":256`) || strings.Contains(body, `"num_predict":256`)
		if cramped {
			reply(w, r, `""`, "length")
		}
		return cramped
	}
	for name, c := range map[string]struct {
		fails  func(w http.ResponseWriter, r *http.Request, body string) bool
		ollama bool
		sent   string
	}{
		"OpenAI's reasoning models": {refuses("max_tokens", "temperature"), false, `"max_completion_tokens":4352`},
		"Gemini":                    {refuses("seed"), false, `"temperature":0.3`},
		"gpt-oss on Ollama":         {thinks, true, `"think":"low"`},
		"gpt-oss on an endpoint":    {thinks, false, `"reasoning_effort":"low"`},
		"a thinker that takes no telling": {func(w http.ResponseWriter, r *http.Request, body string) bool {
			return refuses("reasoning_effort")(w, r, body) || thinks(w, r, body)
		}, false, `"max_tokens":4352`},
		"LM Studio with no /v1": {func(w http.ResponseWriter, r *http.Request, _ string) bool {
			if r.URL.Path != "/v1/chat/completions" {
				_, _ = io.WriteString(w, `{"error":"Unexpected endpoint or method."}`)
			}
			return r.URL.Path != "/v1/chat/completions"
		}, false, `"model"`},
	} {
		var sent []string
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if sent = append(sent, string(body)); !c.fails(w, r, string(body)) {
				reply(w, r, quoted(good), "stop")
			}
		})
		var model world.Model = OpenAI{Endpoint: address, Model: name}
		if c.ollama {
			model = Ollama{address, name}
		}
		for range 2 {
			sent = nil
			if answer, err := model.Answer(t.Context(), prompt); err != nil || string(answer) != good {
				t.Errorf("%s gave %s, %v", name, answer, err)
			}
		}
		if len(sent) != 1 || !strings.Contains(sent[0], c.sent) {
			t.Errorf("%s was sent %q the second time", name, sent)
		}
	}
}

func TestAnAnswerIsFoundInAnyWrapping(t *testing.T) {
	for _, content := range []string{
		quoted("<think>\n\n</think>\n\n" + good), quoted("<think>He says {hello}.</think>" + good), quoted("hm</think> " + good),
		quoted("```json\n" + good + "\n```"), quoted("<think>x</think>\n```\n" + good + "```\n"),
		`[{"type":"thinking","thinking":[]},{"type":"text","text":` + quoted(good[:9]) + `},{"type":"text","text":` + quoted(good[9:]) + `}]`,
	} {
		address := serve(t, func(w http.ResponseWriter, r *http.Request) { reply(w, r, content, "stop") })
		if answer, err := (OpenAI{Endpoint: address}).Answer(t.Context(), prompt); err != nil || string(answer) != good {
			t.Errorf("%s gave %s, %v", content, answer, err)
		}
	}
}

func TestAChoiceWithAQuotationMarkIsNotSentInStrictMode(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), `"strict":true`) {
			w.WriteHeader(http.StatusBadRequest)
		}
		reply(w, r, quoted(good), "stop")
	})
	if _, err := (OpenAI{Endpoint: address}).Answer(t.Context(), world.Prompt{Schema: []byte(`{"enum":["say \"no\""]}`)}); err != nil {
		t.Error(err)
	}
}

func TestOnlyModelsThatChatLocallyAreListed(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch body, _ := io.ReadAll(r.Body); {
		case r.URL.Path == "/api/tags":
			_, _ = io.WriteString(w, `{"models":[{"name":"talks:latest"},{"name":"gemma-embed"},{"name":"big:120b-cloud"},{"name":"far","remote_host":"https://example.com"},`+
				`{"name":"nomic","details":{"family":"nomic-bert"}},{"name":"new","capabilities":["completion"]},{"name":"newer","capabilities":["embedding"]}]}`)
		case strings.Contains(string(body), "embed"):
			_, _ = io.WriteString(w, `{"capabilities":["embedding"]}`)
		default:
			_, _ = io.WriteString(w, `{"capabilities":["completion"]}`)
		}
	})
	if names, err := (Ollama{Host: address}).List(t.Context()); err != nil || !slices.Equal(names, []string{"talks:latest", "new"}) {
		t.Errorf("the list is %q, %v", names, err)
	}
}
