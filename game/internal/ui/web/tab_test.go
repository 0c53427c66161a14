package web

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"countersign/game/internal/serve/host"
)

const till = "testdata/till.yaml"

// serve hosts some stories until stop is called, or the test ends.
func serve(t testing.TB, dir string, scenarios ...string) (address string, stop func()) {
	t.Helper()
	limits := host.DefaultLimits
	limits.PerAddress = 0
	h, err := host.New(host.Options{Dir: dir, Scenarios: scenarios, Limits: limits, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.MaxBytesHandler(New(h), host.MostBody))
	stop = sync.OnceFunc(func() { server.Close(); h.Close() })
	t.Cleanup(stop)
	return server.URL, stop
}

// A tab is a browser with no scripts.
type tab struct {
	t       testing.TB
	client  *http.Client
	address string
	header  http.Header // sent with each request

	page   string
	status int
	got    http.Header
}

func newTab(t testing.TB, address string) *tab {
	t.Helper()
	jar, _ := cookiejar.New(nil)
	return (&tab{t: t, client: &http.Client{Jar: jar}, address: address, header: http.Header{}}).get("/")
}

func tillTab(t *testing.T) *tab {
	t.Helper()
	address, _ := serve(t, t.TempDir(), till)
	return newTab(t, address)
}

func (b *tab) do(method, path string, form url.Values) *tab {
	b.t.Helper()
	r, _ := http.NewRequestWithContext(b.t.Context(), method, b.address+path, strings.NewReader(form.Encode()))
	r.Header = b.header.Clone()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := b.client.Do(r)
	if err != nil {
		b.t.Fatal(err)
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	b.page, b.status, b.got = string(page), response.StatusCode, response.Header
	return b
}

func (b *tab) get(path string) *tab { b.t.Helper(); return b.do(http.MethodGet, path, nil) }

var hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)">`)

// formOf has a page's hidden fields, and others by name and value.
func formOf(page string, fields ...string) url.Values {
	form := url.Values{}
	for _, m := range hiddenField.FindAllStringSubmatch(page, -1) {
		form.Set(m[1], m[2])
	}
	for i := 1; i < len(fields); i += 2 {
		form.Add(fields[i-1], fields[i])
	}
	return form
}

func (b *tab) post(fields ...string) *tab {
	b.t.Helper()
	return b.do(http.MethodPost, "/", formOf(b.page, fields...))
}

func (b *tab) shows(parts ...string) *tab {
	b.t.Helper()
	for _, part := range parts {
		if !strings.Contains(b.page, part) {
			b.t.Fatalf("%q is not on the page (status %d):\n%s", part, b.status, wordsOf(b.page))
		}
	}
	return b
}

func (b *tab) lacks(parts ...string) *tab {
	b.t.Helper()
	for _, part := range parts {
		if strings.Contains(b.page, part) {
			b.t.Fatalf("%q is on the page:\n%s", part, wordsOf(b.page))
		}
	}
	return b
}
