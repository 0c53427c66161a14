package models

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
	"countersign/oracle"
)

const (
	teashop = `format: 1
story: {id: t, title: t, opening: x, goal: x, start: shop, beats: ["09:00", "10:00"]}
places: {shop: {name: the shop}}
people: {ann: {name: Ann, plans: {p: {route: shop}}}}
topics:
  tea: {name: tea, examples: [is there any tea]}
  rent: {name: rent, examples: [how much is the rent]}
facts:
  dry: {name: dry, text: The pot is dry., topic: tea, known: true}
  due: {name: due, text: It is due., topic: rent, known: true}
endings: {won: {outcome: win}}
`
	paraphrase = "got a cuppa going?" // which shares no word with an example
)

// A thesaurus is an embedding server of either kind that knows two meanings.
type thesaurus struct {
	texts   atomic.Int32
	swapped atomic.Bool // it has become another model
	broken  atomic.Pointer[http.HandlerFunc]
}

func (s *thesaurus) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if broken := s.broken.Load(); broken != nil {
		(*broken)(w, r)
		return
	}
	var request struct{ Input []string }
	_ = json.NewDecoder(r.Body).Decode(&request)
	var plain, indexed []string
	for i, text := range request.Input {
		vector := "[0,0,3]"
		switch {
		case text == markText && s.swapped.Load():
			vector = "[1,1,0]"
		case strings.Contains(text, "tea") || strings.Contains(text, "cuppa"):
			vector = "[2,0,0]"
		case strings.Contains(text, "rent"):
			vector = "[0,1,0]"
		}
		plain = append(plain, vector)
		indexed = append([]string{fmt.Sprintf(`{"index":%d,"embedding":%s}`, i, vector)}, indexed...)
	}
	s.texts.Add(int32(len(plain) - 1))
	switch r.URL.Path {
	case "/api/embed":
		fmt.Fprintf(w, `{"embeddings":[%s]}`, strings.Join(plain, ","))
	case "/v1/embeddings":
		fmt.Fprintf(w, `{"data":[%s]}`, strings.Join(indexed, ","))
	default:
		http.NotFound(w, r)
	}
}

type shopper struct {
	*session.Session
	t        *testing.T
	embedder *Embedder
	notices  []string
}

func enterShop(t *testing.T, o Options, cache string) *shopper {
	t.Helper()
	path := filepath.Join(t.TempDir(), "shop.yaml")
	if err := os.WriteFile(path, []byte(teashop), 0o600); err != nil {
		t.Fatal(err)
	}
	d, _, err := scenario.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	o.Name, o.Timeout = "tiny", time.Minute
	s := &shopper{Session: session.New(p), t: t, embedder: NewEmbedder(o, profile.Folder{Path: cache})}
	s.Join(New(Options{Embedder: s.embedder}), nil)
	return s
}

func (s *shopper) learn() *shopper {
	s.embedder.Learn(s.t.Context(), s.Wordings())
	return s
}

// asks says some words, and returns the topic that they were heard to ask about.
func (s *shopper) asks(words string) string {
	s.t.Helper()
	reply, err := s.Script(s.t.Context(), "say ann "+words)
	if err != nil || reply.Rejected != "" {
		s.t.Fatalf("%q: %v %s", words, err, reply.Rejected)
	}
	if s.notices = append(s.notices, reply.Notices...); reply.Move.Command.Verb != world.VerbAsk {
		return ""
	}
	return reply.Move.Command.Subject
}

func serveThesaurus(t *testing.T) (*thesaurus, string) {
	t.Helper()
	words := new(thesaurus)
	server := httptest.NewServer(words)
	t.Cleanup(server.Close)
	return words, server.URL
}

func TestAParaphraseIsHeardThroughEitherKindOfServer(t *testing.T) {
	words, address := serveThesaurus(t)
	for _, o := range []Options{{Host: address}, {Choice: Choice{Endpoint: address + "/v1"}}, {Choice: Choice{Endpoint: address}}} {
		s := enterShop(t, o, "").learn()
		before := words.texts.Load()
		if r, wanted := s.Preview(paraphrase); r.Command.Verb == world.VerbAsk || wanted != paraphrase || words.texts.Load() != before {
			t.Errorf("a preview was %q and wanted %q, or asked the server", r.Command, wanted)
		}
		if got := s.asks(paraphrase); got != "tea" || s.notices != nil {
			t.Errorf("%+v: heard %q, with notices %q", o, got, s.notices)
		}
	}
}

func TestABadEmbeddingServerLeavesTheMatcherAndOneNotice(t *testing.T) {
	vectors := func(list string) http.HandlerFunc { return body(http.StatusOK, `{"embeddings":[`+list+`]}`) }
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		says   string
	}{
		"uneven lengths":  {vectors("[0,0,3],[1,0]"), "cannot be used"},
		"too few":         {vectors(""), "cannot be used"},
		"too many":        {vectors(strings.Repeat("[0,0,3],", 20) + "[0,0,3]"), "cannot be used"},
		"empty":           {vectors("[],[]"), "cannot be used"},
		"zeros":           {vectors("[0,0,3],[0,0,0]"), "cannot be used"},
		"NaN":             {vectors("[0,0,3],[NaN,0,0]"), "cannot be used"},
		"infinite":        {vectors("[0,0,3],[1e99,0,0]"), "cannot be used"},
		"no JSON":         {body(http.StatusOK, "<html>"), "cannot be used"},
		"an error":        {body(http.StatusInternalServerError, "{}"), "HTTP 500"},
		"a model to chat": {body(http.StatusNotImplemented, "{}"), "names an embedding model"},
		"no such model":   {body(http.StatusNotFound, "{}"), "ollama pull tiny"},
		"a stall":         {silence, "in time"},
	} {
		for _, from := range []string{"the start", "a line"} {
			t.Run(name+" from "+from, func(t *testing.T) {
				words, address := serveThesaurus(t)
				s := enterShop(t, Options{Host: address}, t.TempDir())
				if from == "a line" {
					s.learn()
				}
				if words.broken.Store(&c.answer); name == "a stall" {
					s.embedder.timeout = 5 * time.Millisecond
				}
				s.learn().goesOnAlone(c.says)
			})
		}
	}
}

func (s *shopper) goesOnAlone(says string) {
	s.t.Helper()
	if first, second := s.asks(paraphrase), s.asks("how much is the rent?"); first != "" || second != "rent" {
		s.t.Errorf("heard %q and %q", first, second)
	}
	if len(s.notices) != 1 || !strings.Contains(s.notices[0], says) {
		s.t.Errorf("the notices were %q, not one with %q", s.notices, says)
	}
}

func TestAModelThatChangesInPlayIsNoticedAndLearnedAgain(t *testing.T) {
	for _, longer := range []bool{false, true} {
		words, address := serveThesaurus(t)
		s := enterShop(t, Options{Host: address}, t.TempDir()).learn()
		if words.swapped.Store(true); longer {
			words.broken.Store(new(body(http.StatusOK, `{"embeddings":[[0,0,3,0],[1,0,0,0]]}`)))
		}
		s.goesOnAlone("another model")
		if words.broken.Store(nil); s.learn().asks(paraphrase) != "tea" {
			t.Error("the new model is not used")
		}
	}
}

func TestExamplesAreEmbeddedOnceForEachModel(t *testing.T) {
	words, address := serveThesaurus(t)
	cache := t.TempDir()
	embeds := func(want int32, when string) *shopper {
		t.Helper()
		s := enterShop(t, Options{Host: address}, cache).learn()
		if got := words.texts.Swap(0); got != want || s.embedder.Fault() != nil {
			t.Errorf("%s, %d texts were embedded, not %d: %v", when, got, want, s.embedder.Fault())
		}
		return s
	}
	all := int32(len(enterShop(t, Options{}, "").Wordings()))
	embeds(all, "at first")
	s := embeds(0, "with a cache")
	words.swapped.Store(true)
	embeds(all, "for a changed model")
	if err := os.Truncate(s.embedder.cachePath(), 40); err != nil {
		t.Fatal(err)
	}
	embeds(all, "with a damaged cache")
	for i := range mostCaches + 2 {
		NewEmbedder(Options{Choice: Choice{Name: fmt.Sprint(i)}, Host: address, Timeout: time.Minute}, profile.Folder{Path: cache}).Learn(t.Context(), []string{"tea"})
	}
	if files, _ := os.ReadDir(cache); len(files) != mostCaches {
		t.Errorf("the cache has %d files", len(files))
	}
}

func TestTheKeyGoesOnlyToTheEndpointThatWasNamed(t *testing.T) {
	p := &profile.Profile{Environ: []string{KeyVariable + "=xyzzy"}}
	o, err := Request{Hear: "tiny", Endpoint: "http://127.0.0.1:1/v1"}.Options(p)
	if err != nil || o.Embedder == nil || o.Key != "" || o.Choice != (Choice{}) {
		t.Errorf("a remembered model would have been given %+v: %v", o, err)
	}
}
