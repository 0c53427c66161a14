package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/tools/progress"
	"countersign/internal/lang"
)

// modelFlags are --model and --endpoint, and --hear-model where it is added.
type modelFlags struct{ models.Request }

func (f *modelFlags) add(c *cobra.Command) {
	c.Flags().StringVar(&f.Name, "model", "", "the `NAME` of a language model to play the people, or none")
	f.addEndpoint(c)
}

func (f *modelFlags) addEndpoint(c *cobra.Command) {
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

// addHearing adds --hear-model.
func (f *modelFlags) addHearing(c *cobra.Command) {
	c.Flags().StringVar(&f.Hear, "hear-model", "", "the `NAME` of an embedding model to help hear free text")
}

// embedExamples has a Link's hearing model, if there is one, embed a story's examples. A failure comes as the Link's notice.
func embedExamples(c *cobra.Command, link *models.Link, examples func() []string) {
	e, on := link.Embedder()
	if !on {
		return
	}
	defer showProgress(c, func() string {
		done, total := e.Progress()
		if total == 0 {
			return ""
		}
		bar := progress.Bar(int64(done), int64(total))
		return player(c).Printer.Say("embedder.learning", lang.Text("bar", bar), lang.Int("done", done), lang.Int("total", total))
	})()
	e.Learn(c.Context(), examples())
}
