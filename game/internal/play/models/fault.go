package models

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"countersign/internal/lang"
	"countersign/llm"
)

var (
	errSlow     = errors.New("no answer in time")
	errNonsense = errors.New("no usable answer")
)

// A statusError is how llm reports an HTTP status that it has no name for.
type statusError interface {
	error
	Status() int
}

// A delayError is how llm passes on a server's Retry-After.
type delayError interface {
	error
	RetryAfter() time.Duration
}

func retryAfter(err error) time.Duration {
	if delay, ok := errors.AsType[delayError](err); ok {
		return delay.RetryAfter()
	}
	return 0
}

// fault says what went wrong with the server, and what mends it.
func (s *server) fault(err error) error {
	if s.err != nil {
		return s.err
	}
	return lang.Mark(s.advice(err), err)
}

func (s *server) advice(err error) lang.Message {
	ollama := s.Endpoint == ""
	switch status, refused := errors.AsType[statusError](err); {
	case errors.Is(err, errCrowded):
		return lang.M("models.crowded")
	case errors.Is(err, errSlow):
		return lang.M("models.slow", lang.Nested("server", s.where))
	case errors.Is(err, errNonsense):
		return lang.M("models.nonsense", lang.Nested("server", s.where))
	case errors.Is(err, llm.ErrUnreachable) && ollama:
		return lang.M("models.start_ollama", lang.Nested("what", s.unreachable(err)))
	case errors.Is(err, llm.ErrUnreachable):
		return lang.M("models.start_endpoint", lang.Nested("what", s.unreachable(err)))
	case errors.Is(err, llm.ErrNoModel) && ollama:
		return lang.M("models.not_pulled", lang.Nested("server", s.where), lang.Text("model", s.Name))
	case errors.Is(err, llm.ErrNoModel):
		return lang.M("models.not_served", lang.Nested("server", s.where))
	case errors.Is(err, llm.ErrKey) && ollama:
		return lang.M("models.ollama_key", lang.Nested("server", s.where))
	case errors.Is(err, llm.ErrKey):
		return lang.M("models.endpoint_key", lang.Nested("server", s.where))
	case errors.Is(err, llm.ErrGarbled):
		return lang.M("models.garbled", lang.Nested("server", s.where))
	case refused && status.Status() == http.StatusNotFound: // of the list of models; any other is ErrNoModel
		return lang.M("models.not_ollama", lang.Nested("server", s.where))
	case refused && status.Status() == http.StatusPaymentRequired:
		return lang.M("models.unpaid", lang.Nested("server", s.where))
	case refused && retryAfter(err) > 0:
		return lang.M("models.retry_after", lang.Nested("server", s.where), lang.Int("count", int(retryAfter(err).Round(time.Second).Seconds())))
	case refused && status.Status() == http.StatusTooManyRequests:
		return lang.M("models.too_many", lang.Nested("server", s.where))
	case refused && status.Status() == http.StatusServiceUnavailable:
		return lang.M("models.busy", lang.Nested("server", s.where))
	case refused && status.Status() == http.StatusInternalServerError:
		return lang.M("models.failed", lang.Nested("server", s.where))
	case refused:
		return lang.M("models.status", lang.Nested("server", s.where), lang.Text("status", fmt.Sprint(status.Status(), " ", http.StatusText(status.Status()))))
	default:
		return lang.M("models.other", lang.Nested("server", s.where), lang.Cause("cause", err))
	}
}

// unreachable adds the system's reason, which llm wraps after ErrUnreachable when there is one.
func (s *server) unreachable(err error) lang.Message {
	if both, ok := err.(interface{ Unwrap() []error }); ok {
		causes := both.Unwrap()
		return lang.M("models.unreachable_because", lang.Nested("server", s.where), lang.Cause("cause", causes[len(causes)-1]))
	}
	return lang.M("models.unreachable", lang.Nested("server", s.where))
}
