package game

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/models"
	"countersign/game/internal/play/settings"
	"countersign/internal/text"
)

// noModel is the value of --model that turns a remembered model off.
const noModel = "none"

// modelFlags are --model and --endpoint.
type modelFlags struct {
	name, endpoint string
	notices        []string // from link, for the player
}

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
	if !remembered {
		return models.New(o), nil
	}
	o.Remember = remember
	if f.name != "" {
		if err := remember(o.Choice); err != nil { // which is no reason not to play
			f.notices = []string{text.Line("Your choice of model will not be remembered: " + err.Error() + ".")}
		}
	} else {
		o.Choice = recall()
	}
	return models.New(o), nil
}

func remember(c models.Choice) error {
	return settings.Update(func(s *settings.Settings) { s.Model, s.Endpoint = c.Name, c.Endpoint })
}

// recall returns the remembered model. It comes with no key: the one in the
// environment today may be meant for another server.
func recall() models.Choice {
	s, _ := settings.Load()
	return models.Choice{Name: text.Line(s.Model), Endpoint: s.Endpoint}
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
