package models

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"countersign/engine/world"
	"countersign/llm"
)

// The environment that a Link reads.
const (
	HostVariable    = "OLLAMA_HOST"
	KeyVariable     = "COUNTERSIGN_API_KEY"
	TimeoutVariable = "COUNTERSIGN_MODEL_TIMEOUT"
)

// Suggested is the model that advice names when Ollama has none.
const Suggested = "qwen2.5:7b"

// A Choice is a model and where it is. The zero Choice is no model.
type Choice struct {
	Name     string
	Endpoint string // an OpenAI-compatible server; "" is Ollama
}

// A server is a Choice ready to be asked.
type server struct {
	Choice
	model world.Model
	where string // for messages
	err   error  // why it cannot be asked, if it cannot
}

func connect(c Choice, key string) *server {
	s := &server{Choice: c}
	var address *url.URL
	if c.Endpoint != "" {
		if address, s.err = ParseEndpoint(c.Endpoint); s.err == nil {
			s.model, s.where = llm.OpenAI{Endpoint: address, Model: c.Name, Key: key}, "the server at "+address.String()
		}
	} else if address, s.err = ollamaHost(); s.err == nil {
		s.model, s.where = llm.Ollama{Host: address, Model: c.Name}, "Ollama at "+address.Host
	}
	return s
}

// ParseEndpoint checks the address of an OpenAI-compatible server.
func ParseEndpoint(address string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https"):
		return nil, errors.New("the endpoint must be a URL such as http://127.0.0.1:8080/v1")
	case u.User != nil || u.RawQuery != "": // it would be remembered and shown
		return nil, errors.New("the endpoint may not hold a password or a query; put a key in " + KeyVariable)
	}
	return u, nil
}

// ollamaHost reads OLLAMA_HOST as Ollama does. Ollama's own reader logs a bad
// port over the screen and then uses another.
func ollamaHost() (*url.URL, error) {
	value := strings.Trim(os.Getenv(HostVariable), `"' `)
	bare := !strings.Contains(value, "://")
	if ip := net.ParseIP(value); ip != nil && ip.To4() == nil {
		value = "[" + value + "]"
	}
	if bare {
		value = "http://" + value
	}
	bad := fmt.Errorf("%s is not an address; set it like 127.0.0.1:11434, or unset it", HostVariable)
	u, err := url.Parse(value)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, bad
	}
	host, port := u.Hostname(), u.Port()
	if _, err := strconv.ParseUint(port, 10, 16); port != "" && err != nil {
		return nil, bad
	}
	if host == "" {
		host = "127.0.0.1"
	}
	if port == "" && bare {
		port = "11434"
	}
	if port != "" {
		u.Host = net.JoinHostPort(host, port)
	}
	return u, nil
}

// Timeout is how long one answer may take.
func Timeout() (time.Duration, error) {
	value := strings.TrimSpace(os.Getenv(TimeoutVariable))
	if value == "" {
		return 30 * time.Second, nil
	}
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	limit, err := time.ParseDuration(value)
	if err != nil || limit <= 0 {
		return 0, fmt.Errorf("%s is not a length of time; set it like 90s, or unset it", TimeoutVariable)
	}
	return limit, nil
}

var (
	errSlow     = errors.New("did not answer in time")
	errNonsense = errors.New("keeps giving answers that cannot be used")
)

// fault says what went wrong with the server, and what mends it.
func (s *server) fault(err error) error {
	if s.err != nil {
		return s.err
	}
	ollama, mend := s.Endpoint == "", "look at the server's log"
	switch {
	case errors.Is(err, errSlow):
		mend = "choose a smaller model, or allow longer with " + TimeoutVariable + "=120s"
	case errors.Is(err, errNonsense):
		mend = "choose a larger model"
	case errors.Is(err, llm.ErrUnreachable) && ollama:
		mend = "start it with `ollama serve`"
	case errors.Is(err, llm.ErrUnreachable):
		mend = "start it, or give another --endpoint"
	case errors.Is(err, llm.ErrNoModel) && ollama:
		mend = "fetch it with `ollama pull " + s.Name + "`"
	case errors.Is(err, llm.ErrNoModel):
		mend = "check the model's name, and that the endpoint ends in /v1"
	case errors.Is(err, llm.ErrKey) && !ollama:
		mend = "set " + KeyVariable + " and give --endpoint, as the key goes only to an endpoint named on the command line"
	}
	return fmt.Errorf("%s %w; %s", s.where, err, mend)
}
