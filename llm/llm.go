// Package llm has the adapters that put a world.Prompt to a model server. They
// carry bytes and judge nothing: the engine validates every answer. They have no
// time-out but the context's, and their errors never quote the server.
package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"countersign/engine/world"
)

// What can go wrong with a server, short of the context ending.
var (
	ErrUnreachable = errors.New("cannot be reached")
	ErrNoModel     = errors.New("does not have that model")
	ErrKey         = errors.New("wants a valid key")
	ErrGarbled     = errors.New("sent an answer that was cut short, unreadable or over the limit of 64 KiB")
)

const (
	mostAnswer      = 64 << 10
	mostBody        = 1 << 20 // an answer, with its escapes and wrapping
	mostTokens      = 256     // of an answer; the longest that a schema allows is about half this
	window          = 4096    // tokens: a prompt, its rows, two retries and the answer
	reasoningTokens = 4096
	mostRefusal     = 4 << 10 // bytes of an error that are read for the setting that it names
)

// temperature is low where only a choice is wanted, and leaves speech some variety.
func temperature(p *world.Prompt) float64 {
	if p.Role == world.RoleHear {
		return 0
	}
	return 0.3
}

// client follows no redirect, so a prompt or key goes only where it was addressed.
var client = &http.Client{
	Transport:     bounded{},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// A status is an HTTP status other than success.
type status int

func (s status) Error() string {
	return fmt.Sprintf("answered with HTTP %d %s", int(s), http.StatusText(int(s)))
}

// Status lets a caller put the error in other words.
func (s status) Status() int { return int(s) }

// A refusal is a status with what came with it, which is never shown.
type refusal struct {
	status
	body  []byte
	retry time.Duration
}

func (r refusal) Unwrap() error { return r.status }

// RetryAfter is how long the server asked to be left, or 0.
func (r refusal) RetryAfter() time.Duration { return r.retry }

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if when, err := http.ParseTime(header); err == nil {
		return max(time.Until(when), 0)
	}
	return 0
}

// bounded limits the size of a response, and makes any status but 200 an error:
// Ollama's client takes a 502 with no body for success.
type bounded struct{}

func (bounded) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		if op, ok := errors.AsType[*net.OpError](err); ok {
			return nil, fmt.Errorf("%w (%w)", ErrUnreachable, op.Err)
		}
		return nil, ErrUnreachable
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		body, _ := io.ReadAll(io.LimitReader(response.Body, mostRefusal)) // the status is enough without it
		return nil, refusal{status(response.StatusCode), body, retryAfter(response.Header.Get("Retry-After"))}
	}
	response.Body = http.MaxBytesReader(nil, response.Body, mostBody)
	return response, nil
}

// explain reduces an error to one in our own words.
func explain(ctx context.Context, err error) error {
	refused, _ := errors.AsType[refusal](err)
	code := refused.status
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, ErrUnreachable):
		return errors.Unwrap(err) // without the method and URL
	case code == http.StatusNotFound:
		return ErrNoModel
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		return ErrKey
	case code != 0:
		return refusal{status: code, retry: refused.retry}
	default:
		return ErrGarbled
	}
}
