package web

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/serve/host"
	"countersign/internal/lang"
	"countersign/internal/present"
)

//go:embed pages static
var files embed.FS

// edition changes with the static files, so that a browser may keep them for good.
var edition = sync.OnceValue(func() string {
	var contents []string
	names, _ := fs.Glob(files, "static/*") // they are embedded
	for _, name := range names {
		content, _ := files.ReadFile(name)
		contents = append(contents, string(content))
	}
	return digest(contents...)[:8]
})

func serveStatic(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	http.ServeFileFS(w, r, files, "static/"+r.PathValue("name")) //nolint:gosec // only embedded files can be reached
}

// A tongue draws pages in one language.
type tongue struct {
	Code, Name string

	tag     language.Tag
	printer *lang.Printer
	pages   *template.Template
	all     tongues
}

// tongues has the host's own first.
type tongues []*tongue

func newTongues(h *host.Host) (all tongues) {
	for _, tag := range lang.Offered() {
		all = append(all, newTongue(tag, h.Printer(tag)))
		if last := len(all) - 1; h.Printer(tag) == h.Printer(h.Language) {
			all[0], all[last] = all[last], all[0]
		}
	}
	for _, t := range all {
		t.all = all
	}
	return all
}

// of takes the language that was just chosen, or chosen before, or else the browser's.
func (all tongues) of(r *http.Request) *tongue {
	wanted := []string{r.URL.Query().Get("lang")}
	if c, err := r.Cookie(languageCookie); err == nil {
		wanted = append(wanted, c.Value)
	}
	accepted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a faulty one asks for nothing
	for _, tag := range accepted {
		base, _ := tag.Base()
		wanted = append(wanted, base.String())
	}
	for _, code := range wanted {
		for _, t := range all {
			if t.Code == code {
				return t
			}
		}
	}
	return all[0]
}

func newTongue(tag language.Tag, p *lang.Printer) *tongue {
	t := &tongue{Code: tag.String(), Name: p.Say("web.language"), tag: tag, printer: p}
	if tag != language.English && t.Name == lang.English.Say("web.language") {
		t.Name = t.Code
	}
	t.pages = template.New("").Funcs(template.FuncMap{
		"lines":    piecesOf[engine.Line](t, "line").all,
		"menus":    piecesOf[menu](t, "menu").all,
		"figures":  piecesOf[engine.Var](t, "figure").all,
		"heading":  piecesOf[heading](t, "heading").one,
		"day":      piecesOf[heading](t, "day").one,
		"bottom":   piecesOf[string](t, "bottom").one,
		"openings": piecesOf[string](t, "opening").all,
		"people":   piecesOf[companion](t, "person").all,
		"folds":    folding{piecesOf[button](t, "button"), piecesOf[drawnFold](t, "fold")}.all,
		"company":  company,
		"tongues":  func() tongues { return t.all },
		"say":      t.say,
		"list":     p.List,
		"capital":  lang.Capital,
		"typed":    typed,
		"edition":  edition,
		"risk":     func(r world.Risk) string { return present.Risk(p, r) },
	})
	names, _ := fs.Glob(files, "pages/*.html") // they are embedded
	for _, name := range names {
		source, _ := files.ReadFile(name)
		template.Must(t.pages.New(name).Parse(t.withFixedWords(string(source))))
	}
	return t
}

// withFixedWords puts in the messages that take no arguments, which would otherwise be called for at every page.
func (t *tongue) withFixedWords(source string) string {
	return regexp.MustCompile(`\{\{say "[\w.]+"\}\}`).ReplaceAllStringFunc(source, func(call string) string {
		words := t.say(strings.Split(call, `"`)[1])
		return strings.ReplaceAll(template.HTMLEscapeString(words), "{", "&#123;")
	})
}

// say is Printer.Say for a template, in which each name is followed by its value.
func (t *tongue) say(id string, pairs ...any) string {
	var args []lang.Arg
	for i := 1; i < len(pairs); i += 2 {
		name := fmt.Sprint(pairs[i-1])
		if n, ok := pairs[i].(int); ok {
			args = append(args, lang.Number(name, int64(n)))
		} else {
			args = append(args, lang.Text(name, fmt.Sprint(pairs[i])))
		}
	}
	return t.printer.Say(id, args...)
}

// typed sets what stands in `backticks` as keys to type.
func typed(words string) template.HTML {
	parts := strings.Split(template.HTMLEscapeString(words), "`")
	if len(parts)%2 == 0 {
		parts = []string{strings.Join(parts, "`")}
	}
	for i := 1; i < len(parts); i += 2 {
		parts[i] = "<kbd>" + parts[i] + "</kbd>"
	}
	return template.HTML(strings.Join(parts, "")) //nolint:gosec // escaped above
}

var scratch = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (t *tongue) draw(name string, data any) ([]byte, error) {
	page := scratch.Get().(*bytes.Buffer)
	defer scratch.Put(page)
	page.Reset()
	if err := t.pages.ExecuteTemplate(page, name, data); err != nil {
		return nil, err
	}
	return withoutControls(page.Bytes()), nil
}

// withoutControls is not text.Clean, which would compose an accent with the > of a tag before it.
func withoutControls(page []byte) []byte {
	kept := make([]byte, 0, len(page))
	for len(page) > 0 {
		plain := slices.IndexFunc(page, func(b byte) bool { return b < ' ' || b > '~' }) // which is nearly all
		if plain < 0 {
			return append(kept, page...)
		}
		r, size := utf8.DecodeRune(page[plain:])
		kept, page = append(kept, page[:plain]...), page[plain+size:]
		if isControl := unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && !unicode.IsSpace(r); !isControl {
			kept = utf8.AppendRune(kept, r)
		}
	}
	return kept
}
