package models

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"countersign/engine/world"
	"countersign/llm"
)

// content wraps an answer as either kind of server would.
func content(answer string, finished bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		text, _ := json.Marshal(answer)
		reason := map[bool]string{true: "stop", false: "length"}[finished]
		if r.URL.Path == "/api/chat" {
			fmt.Fprintf(w, `{"message":{"content":%s},"done":true,"done_reason":%q}`, text, reason)
		} else {
			fmt.Fprintf(w, `{"choices":[{"message":{"content":%s},"finish_reason":%q}]}`, text, reason)
		}
	}
}

func body(status int, text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, text)
	}
}

func silence(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

func TestABadServerChangesNothing(t *testing.T) {
	good := says("believes", "I see, xyzzy.")
	for name, handler := range map[string]http.HandlerFunc{
		"prose":         content("Certainly! xyzzy", true),
		"a cut answer":  content(good, false),
		"a cut stream":  body(200, `{"message":{"content":`+fmt.Sprintf("%q", good)+`},"done":false}`+"\n"+`{"mess`),
		"only thinking": body(200, `{"message":{"content":"","thinking":`+fmt.Sprintf("%q", good)+`},"done":true,"done_reason":"stop"}`),
		"unknown tool":  content(`{"stance":"believes","tool":"xyzzy","reply":"I see, xyzzy."}`, true),
		"bad arguments": content(`{"stance":"agrees","tool":"pay","args":{"amount":"-1"},"reply":"xyzzy"}`, true),
		"over budget":   content(`{"stance":"believes","tool":"search_history","reply":"xyzzy"}`, true),
		"huge":          content(good+strings.Repeat(" ", 64<<10), true),
		"an error":      body(500, `{"error":"xyzzy"}`),
		"an empty 502":  body(502, ""),
		"no such model": body(404, `{"error":"xyzzy"}`),
		"silence":       silence,
	} {
		for _, path := range []string{"", "/v1"} {
			t.Run(name+path, func(t *testing.T) {
				var calls atomic.Int32
				server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					calls.Add(1)
					handler(w, r)
				}))
				defer server.Close()
				o := Options{Choice: Choice{Name: "m"}, Host: server.URL, Timeout: time.Minute}
				if path != "" {
					o.Endpoint = server.URL + path
				}
				if name == "silence" {
					o.Timeout = 20 * time.Millisecond
				}
				link, d := New(o), domain(t, "shop")
				p, plain := open(t, d, nil), open(t, d, nil)
				p.UseModel(link)
				var notices []string
				for _, line := range []string{"ask ada about cat", "tell ada near", "request ada pay amount=5", "ask ada about till", "sleep", "tell ada far"} {
					got, want := play(t, p, line), play(t, plain, line)
					step, _ := json.Marshal(got.Step)
					if shown(got) != shown(want) || p.State().Hash() != plain.State().Hash() || strings.Contains(string(step), "xyzzy") {
						t.Errorf("%s gave %s", line, step)
					}
					if notice := link.Notice(); notice != "" {
						notices = append(notices, notice)
					}
				}
				if len(notices) != 1 || strings.Contains(notices[0], "xyzzy") || calls.Load() > 4*mostFailures {
					t.Errorf("%d calls, and the notices %q", calls.Load(), notices)
				}
			})
		}
	}
}

func TestNonsenseEndsEveryScenarioOnTheSameHash(t *testing.T) {
	nonsense := []string{"", "xyzzy", "[]", `{"plan":"xyzzy"}`, `{"words":"xyzzy 77"}`, says("believes", "*xyzzy*"), says("answers", "\x1b[2Jxyzzy")}
	for _, name := range []string{"high-water", "audit", "career"} {
		d, r := domain(t, name), rand.New(rand.NewPCG(4, 4))
		p := open(t, d, modelFunc(func(world.Prompt) (string, error) { return nonsense[r.IntN(len(nonsense))], nil }))
		for plain := open(t, d, nil); p.State().Get(world.Day) <= 3; {
			c, _ := wander(r, p)
			if got := shown(dispatch(t, p, c)); got != shown(dispatch(t, plain, c)) || p.State().Hash() != plain.State().Hash() {
				t.Fatalf("%s, %s gave\n%s", name, c, got)
			}
		}
	}
}

// flaky hangs until it is mended.
type flaky struct {
	mended atomic.Bool
	calls  atomic.Int32
}

func (f *flaky) Answer(ctx context.Context, _ world.Prompt) (json.RawMessage, error) {
	if f.calls.Add(1); !f.mended.Load() {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	return json.RawMessage(says("answers", "Fast asleep on the scales.")), nil
}

func linkTo(m world.Model) *Link {
	return &Link{timeout: 30 * time.Second, server: &server{Choice: Choice{Name: "m"}, model: m}}
}

func TestAHungServerIsWaitedForOnceAndTriedAgainLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var f flaky
		link, p := linkTo(&f), open(t, domain(t, "shop"), nil)
		p.UseModel(link)
		ask := func() (string, time.Duration) {
			start := time.Now()
			return shown(play(t, p, "ask ada about cat")), time.Since(start)
		}
		if _, waited := ask(); waited != link.timeout || !strings.Contains(link.Notice(), TimeoutVariable) {
			t.Fatalf("the first move waited %v, or gave no notice", waited)
		}
		for range 4 {
			time.Sleep(time.Minute)
			if _, waited := ask(); waited != 0 || link.Notice() != "" {
				t.Errorf("a later move waited %v, or gave notice again", waited)
			}
		}
		time.Sleep(2 * longestRest)
		f.mended.Store(true)
		ask()
		synctest.Wait()
		if got, _ := ask(); !strings.Contains(got, "Fast asleep") {
			t.Errorf("after %d calls the model is not back:\n%s", f.calls.Load(), got)
		}
	})
}

func TestSkipTakesTheAuthoredLineForOneMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var f flaky
		link, p := linkTo(&f), open(t, domain(t, "shop"), nil)
		p.UseModel(link)
		go func() {
			time.Sleep(time.Second)
			if role, person := link.Thinking(); role != world.RoleAgent || person != "ada" {
				t.Errorf("%q is thinking, as %q", person, role)
			}
			link.Skip()
		}()
		if got := shown(play(t, p, "ask ada about cat")) + shown(play(t, p, "sleep")); !strings.Contains(got, "“Asleep on") || f.calls.Load() != 1 {
			t.Errorf("%d calls gave\n%s", f.calls.Load(), got)
		}
		if role, _ := link.Thinking(); role != "" || link.Notice() != "" {
			t.Error("a skip left someone thinking, or counted as a failure")
		}
		f.mended.Store(true)
		link.Resume()
		if got := shown(play(t, p, "ask ada about cat")); !strings.Contains(got, "Fast asleep") {
			t.Errorf("the next move gave\n%s", got)
		}
		time.Sleep(loadTimeouts * link.timeout) // the skipped request was left to load the model
	})
}

func TestChoosingFromTheList(t *testing.T) {
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests = append(requests, r.URL.Path+r.Header.Get("Authorization"))
		body(200, `{"models":[{"name":"b"},{"name":"\u001b[2J"},{"name":"a"}]}`)(w, r)
	}))
	defer server.Close()
	var remembered Choice
	link := New(Options{
		Choice: Choice{Name: "far", Endpoint: server.URL + "/v1"}, Key: "secret", Host: server.URL, Timeout: time.Minute,
		Remember: func(c Choice) error { remembered = c; return nil },
	})
	if names, err := link.List(t.Context()); err != nil || !slices.Equal(names, []string{"a", "b"}) {
		t.Errorf("the list is %q, %v", names, err)
	}
	_, _ = link.Direct().Answer(t.Context(), world.Prompt{})
	if err := link.Choose("a"); err != nil || remembered != (Choice{Name: "a"}) {
		t.Errorf("%+v was remembered, %v", remembered, err)
	}
	_, _ = link.Answer(t.Context(), world.Prompt{})
	if want := []string{"/api/tags", "/api/show", "/api/show", "/api/show", "/v1/chat/completionsBearer secret", "/api/chat"}; !slices.Equal(requests, want) {
		t.Errorf("the requests were %q", requests)
	}
	if _ = link.Choose(""); link.Model() != nil || remembered.Name != "" {
		t.Error("choosing none left a model")
	}
}

func TestOllamaHost(t *testing.T) {
	for value, want := range map[string]string{
		"": "127.0.0.1:11434", ":9": "127.0.0.1:9", `"box"`: "box:11434", "::1": "[::1]:11434", "[::1]:9": "[::1]:9",
		"https://box/ollama": "box", "box:99999": "", "box:port": "", "ftp://box": "",
	} {
		s := connect(Choice{}, "", value)
		if ollama, ok := s.model.(llm.Ollama); ok != (want != "") || ok && ollama.Host.Host != want {
			t.Errorf("%q gave %v, %v", value, ollama.Host, s.err)
		}
	}
}
