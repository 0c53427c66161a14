package game

import (
	"os/exec"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/models"
	"countersign/game/internal/tools/doctor"
)

func init() { register(doctorCommand) }

func doctorCommand() *cobra.Command {
	var flags modelFlags
	c := &cobra.Command{
		Use:   "doctor",
		Short: "Check the terminal, the folders and the model server",
		Long: "Check the terminal, the folders and the model server, and say what mends each fault.\n" +
			"The model checked is the one that `play` would use. The game needs none.",
		Example: "  countersign doctor\n  countersign doctor --model smollm2:1.7b",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			o, err := flags.OrRemembered(player(c))
			if err != nil {
				return library.Usage(err)
			}
			_, missing := exec.LookPath("ollama")
			if d := (doctor.Doctor{Player: player(c), Link: models.New(o), HasOllama: missing == nil}); !d.Report(c.Context()) {
				return errReported
			}
			return nil
		},
	}
	flags.add(c)
	flags.addHearing(c)
	return c
}
