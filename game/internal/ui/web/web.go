// Package web is the game as a web page. The server draws every page whole from
// the session, and a move is a form, so that it plays with scripts off.
package web

import (
	"errors"
	"mime"
	"net/http"
	"strconv"

	"countersign/game/internal/serve/host"
	"countersign/internal/lang"
)

const policy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var (
	errForeign    = lang.M("web.foreign")
	errUnreadable = lang.M("web.unreadable")
	errTooLarge   = lang.M("host.long_line", lang.Number("count", host.MostLine))
	errNotFound   = lang.M("web.not_found")
)

type site struct {
	host    *host.Host
	tongues tongues
	origins http.CrossOriginProtection
}

// An answer is made while the visitor's game is locked, and sent after, so that a slow reader holds nothing up.
type answer struct {
	page     []byte
	location string // to go to instead
	file     string // the name under which the page is downloaded
}

// New returns the handler for every address of the page.
func New(h *host.Host) http.Handler {
	s := &site{host: h, tongues: newTongues(h)}
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.handle((*request).show))
	for _, name := range books {
		mux.Handle("GET /"+name, s.handle((*request).show))
	}
	mux.Handle("POST /{$}", s.handle((*request).move))
	mux.Handle("POST /preview", s.handle((*request).preview))
	mux.Handle("GET /games", s.handle((*request).games))
	mux.Handle("POST /games", s.handle((*request).turnTo))
	mux.Handle("GET /save", s.handle((*request).download))
	mux.HandleFunc("GET /static/{name}", serveStatic)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) { s.fail(w, s.tongues.of(r), errNotFound) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

func (s *site) handle(do func(*request) (answer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		q := &request{Request: r, site: s, tongue: s.tongues.of(r)}
		id, err := q.identify(w)
		var a answer
		if err == nil {
			caller := host.Caller{ID: id, Address: s.host.Address(r), Language: q.tongue.tag}
			err = s.host.Visit(r.Context(), caller, func(v *host.Visitor) (err error) {
				q.visitor = v
				a, err = do(q)
				return err
			})
		}
		switch {
		case err != nil:
			s.fail(w, q.tongue, err)
		case a.location != "":
			http.Redirect(w, r, a.location, http.StatusSeeOther)
		case a.file != "":
			w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.file}))
			send(w, http.StatusOK, "application/octet-stream", a.page)
		default:
			send(w, http.StatusOK, htmlType, a.page)
		}
	}
}

const htmlType = "text/html; charset=utf-8"

func send(w http.ResponseWriter, status int, kind string, body []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) //nolint:gosec // it comes from html/template, or is a download; a reader who has left needs no error
}

func (s *site) fail(w http.ResponseWriter, in *tongue, cause error) {
	status := http.StatusInternalServerError
	switch {
	case errors.Is(cause, host.ErrRefused):
		status = http.StatusTooManyRequests
		w.Header().Set("Retry-After", "5")
	case errors.Is(cause, errForeign):
		status = http.StatusForbidden
	case errors.Is(cause, errTooLarge):
		status = http.StatusRequestEntityTooLarge
	case errors.Is(cause, errUnreadable):
		status = http.StatusBadRequest
	case errors.Is(cause, errNotFound), errors.Is(cause, lang.M("host.no_game")), errors.Is(cause, lang.M("host.no_story")):
		status = http.StatusNotFound
	}
	problem := in.printer.Explain(cause)
	page, err := in.draw("failure", failure{frame{Lang: in.Code}, problem})
	if err != nil {
		http.Error(w, problem, status)
		return
	}
	send(w, status, htmlType, page)
}

type failure struct {
	frame
	Problem string
}
