package models

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"countersign/engine/world"
)

// A slowLoader, like Ollama, starts its load again whenever a client gives up on it.
type slowLoader struct{ loaded atomic.Bool }

func (s *slowLoader) Answer(ctx context.Context, _ world.Prompt) (json.RawMessage, error) {
	if !s.loaded.Load() {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(3 * time.Minute):
			s.loaded.Store(true)
		}
	}
	return json.RawMessage(says("answers", "Fast asleep on the scales.")), nil
}

func TestAModelThatLoadsSlowlyIsLeftToFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var loader slowLoader
		link, p := linkTo(&loader), open(t, domain(t, "shop"), nil)
		p.UseModel(link)
		start := time.Now()
		if play(t, p, "ask ada about cat"); time.Since(start) != link.timeout {
			t.Errorf("the move waited %v", time.Since(start))
		}
		if time.Sleep(3 * time.Minute); !loader.loaded.Load() {
			t.Error("the load was given up")
		}
	})
}

func TestEachRefusalHasItsOwnAdvice(t *testing.T) {
	for _, c := range []struct {
		status      int
		retry, want string
	}{
		{401, "", KeyVariable}, {402, "", "add credit"}, {429, "", "rate limit"}, {429, "90", "in 90 seconds"},
		{500, "", "too little memory"}, {503, "", "still loading"},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", c.retry)
			w.WriteHeader(c.status)
		}))
		link := New(Options{Choice: Choice{Name: "m", Endpoint: server.URL + "/v1"}, Timeout: time.Minute})
		_, _ = link.Answer(t.Context(), world.Prompt{})
		server.Close()
		if notice := link.Notice(); !strings.Contains(notice, c.want) || (time.Until(link.health.until) > firstRest) != (c.retry != "") {
			t.Errorf("HTTP %d gave %q, and a rest of %v", c.status, notice, time.Until(link.health.until))
		}
	}
}

// Gemma's and Mistral's templates take a system message, and then only user and assistant in turn.
func TestEveryPromptFitsTheStrictestTemplate(t *testing.T) {
	verdicts := 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Messages []struct{ Role, Content string }
		}
		_ = json.NewDecoder(r.Body).Decode(&request)
		for i, m := range request.Messages[1:] {
			if m.Role != []string{"user", "assistant"}[i%2] || len(request.Messages)%2 != 0 {
				t.Errorf("the turns are %+v", request.Messages)
			}
			verdicts += strings.Count(m.Content, "over the daily limit")
		}
		content("{}", true)(w, r)
	}))
	defer server.Close()
	p := open(t, domain(t, "audit"), nil)
	p.UseModel(New(Options{Choice: Choice{Name: "m"}, Host: server.URL, Timeout: time.Minute}).Direct())
	for _, line := range []string{"ask clerk about acme", "request clerk transfer to=acme amount=51000000", "question", "refuse", "ask clerk about controls", "sleep"} {
		play(t, p, line)
	}
	if verdicts == 0 {
		t.Error("the verdict never reached the model")
	}
}
