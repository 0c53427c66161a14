// Package httpd is the HTTP server around the page: its time-outs, its limits and its health address.
package httpd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"countersign/game/internal/serve/host"
	"countersign/internal/lang"
)

const (
	headerTimeout = 10 * time.Second
	readTimeout   = 20 * time.Second
	writeTimeout  = 5 * time.Minute // a move may wait for a model
	idleTimeout   = time.Minute
	mostHeader    = 16 << 10
	retryAfter    = "10" // seconds
)

// A Server serves one page to a host's visitors.
type Server struct {
	HTTP http.Server // its ErrorLog is the caller's to set
	host *host.Host
}

// New returns a server that is not yet listening.
func New(h *host.Host, page http.Handler) *Server {
	s, routes := &Server{host: h}, http.NewServeMux()
	routes.HandleFunc("GET /healthz", s.health)
	routes.Handle("/", s.guard(http.MaxBytesHandler(page, host.MostBody)))
	s.HTTP = http.Server{
		Handler: routes, MaxHeaderBytes: mostHeader,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	return s
}

// Serve returns nil once the server is shut down.
func (s *Server) Serve(l net.Listener) error {
	if err := s.HTTP.Serve(newDoor(l, s.host)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown lets requests be answered until the context ends, and then cuts off the rest.
func (s *Server) Shutdown(ctx context.Context) {
	if s.HTTP.Shutdown(ctx) != nil {
		_ = s.HTTP.Close() // its only error is from the listener, which is closed already
	}
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	if !s.host.Healthy() {
		http.Error(w, "stopping", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	fmt.Fprintln(w, "ok")
}

// guard refuses a body that says it is too big, and keeps a panic's words, which may have been typed, out of the log.
func (s *Server) guard(page http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		say := s.host.Printer(s.host.Language)
		defer func() {
			if cause := recover(); cause != nil {
				s.host.Panicked(cause)
				http.Error(w, say.Say("host.failed"), http.StatusInternalServerError)
			}
		}()
		if r.ContentLength > host.MostBody {
			_, _ = io.CopyN(io.Discard, r.Body, 32*host.MostBody) // a browser reads no answer until it has sent it
			http.Error(w, say.Say("host.long_line", lang.Number("count", host.MostLine)), http.StatusRequestEntityTooLarge)
			return
		}
		page.ServeHTTP(w, r)
	})
}
