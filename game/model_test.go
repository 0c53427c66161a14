package game

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"countersign/engine/world"
	"countersign/game/internal/play/models"
)

// modelServer is Ollama and an endpoint at once, and answers only the doctor well.
// The function lists what it has been asked.
func modelServer(t *testing.T) (*httptest.Server, func() []string) {
	t.Helper()
	var mu sync.Mutex
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		requests = append(requests, strings.TrimSpace(r.URL.Path+" "+r.Header.Get("Authorization")))
		mu.Unlock()
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), `"absent"`) {
			w.WriteHeader(http.StatusNotFound)
		}
		const message = `"message":{"content":"{\"state\":\"ready\"}"}`
		_, _ = io.WriteString(w, `{"models":[{"name":"tiny"}],`+message+`,"done":true,"done_reason":"stop",`+
			`"choices":[{`+message+`,"finish_reason":"stop"}]}`)
	}))
	t.Cleanup(server.Close)
	t.Setenv(models.HostVariable, server.URL)
	t.Setenv(models.KeyVariable, "xyzzy")
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	return server, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(requests)
	}
}

func TestAModelIsRememberedAndItsKeyIsNot(t *testing.T) {
	server, requests := modelServer(t)
	ask := func(f models.Request, remembered bool) {
		p := localProfile(io.Discard, io.Discard)
		o, err := f.Options(p)
		link := models.New(o)
		if remembered {
			link, _, err = f.Play(p)
		}
		if err != nil {
			t.Fatal(err)
		}
		if m := link.Model(); m != nil {
			_, _ = m.Answer(t.Context(), world.Prompt{})
		}
	}
	ask(models.Request{}, true)
	ask(models.Request{Name: "far", Endpoint: server.URL + "/v1"}, true)
	kept, err := os.ReadFile(filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "countersign", "settings.json"))
	if err != nil || strings.Contains(string(kept), "xyzzy") {
		t.Errorf("the settings are %s, %v", kept, err)
	}
	ask(models.Request{}, false)
	ask(models.Request{Name: "tiny"}, false)
	ask(models.Request{}, true)
	ask(models.Request{Name: "None"}, true)
	ask(models.Request{}, true)
	if want := []string{"/v1/chat/completions Bearer xyzzy", "/api/chat", "/v1/chat/completions"}; !slices.Equal(requests(), want) {
		t.Errorf("the requests were %q", requests())
	}
}

func TestModelCommandsSayWhatToDo(t *testing.T) {
	server, _ := modelServer(t)
	check := func(line string, code int, want string) {
		t.Helper()
		c := exec.Command("countersign", strings.Fields(line)...)
		c.Stdin = strings.NewReader("ask apprentice about tide\nask apprentice about gate\n")
		out, _ := c.CombinedOutput()
		if c.ProcessState.ExitCode() != code || strings.Count(string(out), want) != 1 || strings.Contains(string(out), "xyzzy") {
			t.Errorf("%s: exit %d, and should say %q once:\n%s", line, c.ProcessState.ExitCode(), want, out)
		}
	}
	check("doctor", 0, "`countersign --model tiny`")
	check("doctor --model tiny", 0, "tiny answered in")
	check("doctor --model absent", 1, "`ollama pull absent`")
	check("eval", 2, "--model NAME")
	check("eval --model absent", 1, "`ollama pull absent`")
	check("eval --model tiny --endpoint "+server.URL+"/v1", 0, "Valid first time: 0 of 62")
	check("eval --model tiny --json --endpoint "+server.URL+"/v1", 0, `"agent":{"calls":40,"first_try":0,"fallbacks":40,`)
	check("doctor --endpoint "+server.URL, 2, "needs --model")
	check("doctor --model m --endpoint "+server.URL+"?key=xyzzy", 2, models.KeyVariable)
	server.Close()
	check("doctor", 0, "`ollama serve`")
	check("doctor --model tiny", 1, "`ollama serve`")
	check("run high-water - --model tiny", 0, "`ollama serve`")

	t.Setenv("XDG_DATA_HOME", os.Args[0])
	check("doctor", 1, "set XDG_DATA_HOME")
	t.Setenv(models.TimeoutVariable, "soon")
	check("doctor", 2, models.TimeoutVariable)
}
