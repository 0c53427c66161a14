package game

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"countersign/game/internal/models"
	"countersign/game/internal/text"
)

// noModel is the value of --model that turns a remembered model off.
const noModel = "none"

// modelFlags are --model and --endpoint.
type modelFlags struct{ name, endpoint string }

func (f *modelFlags) add(c *cobra.Command) {
	c.Flags().StringVar(&f.name, "model", "", "the `NAME` of a language model to play the people, or none")
	c.Flags().StringVar(&f.endpoint, "endpoint", "", "the `URL` of an OpenAI-compatible server, with its /v1 (default Ollama at "+models.HostVariable+")")
}

// link returns the Link that the flags ask for, which may have no model yet: give
// the engine its Model(). If remembered is set, a model in the flags is
// remembered, and without one the remembered model is used.
func (f *modelFlags) link(remembered bool) (*models.Link, error) {
	o, err := f.options()
	if err != nil {
		return nil, err
	}
	return models.New(o), nil
}

func (f *modelFlags) options() (o models.Options, err error) {
	o.Name, o.Endpoint = text.Line(f.name), strings.TrimSpace(f.endpoint)
	if o.Endpoint != "" {
		if _, err := models.ParseEndpoint(o.Endpoint); err != nil {
			return o, usageError{err}
		}
		if o.Name == "" {
			return o, usagef("--endpoint needs --model, with the name of a model on that server")
		}
		o.Key = strings.TrimSpace(os.Getenv(models.KeyVariable))
	}
	if strings.EqualFold(o.Name, noModel) {
		o.Choice = models.Choice{}
	}
	if o.Timeout, err = models.Timeout(); err != nil {
		return o, usageError{err}
	}
	return o, nil
}
