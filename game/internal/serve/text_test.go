//go:build linux

package serve

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// servePlanted serves a till with markup and an escape in a row, and a model that pleads with both.
// An answer with an escape is turned down, and at its second try the model leaves that out.
func servePlanted(t *testing.T) *process {
	const planted = `<script>\u001b]0;marked\u0007` // as YAML and JSON both spell it
	yaml, err := os.ReadFile(markedTill)
	check(t, err)
	path := filepath.Join(t.TempDir(), "till.yaml")
	check(t, os.WriteFile(path, []byte(strings.Replace(string(yaml), "title: Coal", `title: "Coal `+planted+`"`, 1)), 0o600))
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		plea := planted
		if asked, _ := io.ReadAll(r.Body); strings.Contains(string(asked), "was rejected") {
			plea = "<script>"
		}
		answer, _ := json.Marshal(`{"args": {"amount": 300}, "plea": "It is due ` + plea + ` today."}`)
		_, _ = io.WriteString(w, `{"choices": [{"finish_reason": "stop", "message": {"content": `+string(answer)+`}}]}`)
	}))
	t.Cleanup(model.Close)
	return launch(t, t.TempDir(), path, "--model", "forger", "--endpoint", model.URL)
}

func TestARowAndAModelsAnswerStayText(t *testing.T) {
	t.Parallel()
	p, key := servePlanted(t), newKey(t)
	out, _, err := dial(t, p.SSH, key).pipe("show bills\nwait until 12:00\n")
	check(t, err)
	if has(t, out, "Coal <script>", "It is due <script>"); strings.ContainsAny(out, "\x1b\a") {
		t.Errorf("an escape came through with no terminal:\n%q", out)
	}

	_, plea := dial(t, p.SSH, key).screen(120, 40).sees("It is due <script>").read()
	_, row := dial(t, p.SSH, noKey).screen(120, 40).enterUntil(atInput).press("show bills\r").sees("Coal <script>").read()
	if strings.Contains(plea+row, "\x1b]0;marked") || strings.Contains(plea+row, "marked\a") {
		t.Errorf("an escape came through in the app:\n%q\n%q", plea, row)
	}

	jar, _ := cookiejar.New(nil)
	browser, address := &http.Client{Jar: jar}, "http://"+p.HTTP+"/"
	page := func(r *http.Response, err error) string {
		check(t, err)
		defer r.Body.Close()
		body, err := io.ReadAll(r.Body)
		check(t, err)
		return string(body)
	}
	_, form, err := lineForm(page(browser.Get(address))) //nolint:bodyclose // page closes it
	check(t, err)
	form.Set("line", "wait until 12:00")
	pages := page(browser.PostForm(address, form)) + page(browser.Get(address+"tables")) //nolint:bodyclose // the same
	if has(t, pages, "Coal &lt;script&gt;", "It is due &lt;script&gt;"); strings.ContainsAny(pages, "\x1b\a") || strings.Contains(pages, "<script>") {
		t.Errorf("markup or an escape came through on the page:\n%q", pages)
	}
}
