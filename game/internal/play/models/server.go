package models

import (
	"net"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/llm"
)

// The variables that a Request reads from a profile.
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
	where lang.Message // for messages
	err   error        // why it cannot be asked, if it cannot
	loan  *Loan

	lastAnswer atomic.Pointer[time.Time]
	loading    atomic.Bool // a request that play no longer waits for is still running
}

func connect(c Choice, key, host string) *server {
	s := &server{Choice: c}
	var address *url.URL
	if c.Endpoint != "" {
		if address, s.err = parseEndpoint(c.Endpoint); s.err == nil {
			s.model, s.where = llm.OpenAI{Endpoint: address, Model: c.Name, Key: key}, lang.M("models.endpoint", lang.Text("address", address.String()))
		}
	} else if address, s.err = ollamaHost(host); s.err == nil {
		s.model, s.where = llm.Ollama{Host: address, Model: c.Name}, lang.M("models.ollama", lang.Text("address", address.Host))
	}
	return s
}

// parseEndpoint checks the address of an OpenAI-compatible server.
func parseEndpoint(address string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https"):
		return nil, lang.M("models.bad_endpoint")
	case u.User != nil || u.RawQuery != "": // it would be remembered and shown
		return nil, lang.M("models.secret_in_endpoint")
	}
	return u, nil
}

// ollamaHost reads OLLAMA_HOST as Ollama does. Ollama's own reader logs a bad
// port over the screen and then uses another.
func ollamaHost(value string) (*url.URL, error) {
	value = strings.Trim(value, `"' `)
	bare := !strings.Contains(value, "://")
	if ip := net.ParseIP(value); ip != nil && ip.To4() == nil {
		value = "[" + value + "]"
	}
	if bare {
		value = "http://" + value
	}
	bad := lang.M("models.bad_host")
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

// parseTimeout reads how long one answer may take.
func parseTimeout(value string) (time.Duration, error) {
	value = strings.TrimSpace(value)
	if value == "" {
		return 30 * time.Second, nil
	}
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	limit, err := time.ParseDuration(value)
	if err != nil || limit <= 0 {
		return 0, lang.M("models.bad_timeout")
	}
	return limit, nil
}
