package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
)

// modelFlags are --model and --endpoint.
type modelFlags struct{ models.Request }

func (f *modelFlags) add(c *cobra.Command) {
	c.Flags().StringVar(&f.Name, "model", "", "the `NAME` of a language model to play the people, or none")
	c.Flags().StringVar(&f.Endpoint, "endpoint", "", "the `URL` of an OpenAI-compatible server, with its /v1 (default Ollama at "+models.HostVariable+")")
}

// link returns the Link that the flags alone ask for, which may have no model:
// give the engine its Model(). Nothing is remembered.
func (f *modelFlags) link(c *cobra.Command) (*models.Link, error) {
	o, err := f.Options(player(c))
	if err != nil {
		return nil, library.Usage(err)
	}
	return models.New(o), nil
}
