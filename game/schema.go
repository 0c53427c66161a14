package game

import (
	"github.com/spf13/cobra"

	"countersign/game/internal/tools/scaffold"
	"countersign/internal/scenario"
)

func init() { register(schemaCommand) }

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of a scenario file, for editors",
		Example: "  countersign schema > my-story/" + scaffold.SchemaFile,
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			schema, err := scenario.Schema()
			if err == nil {
				_, err = c.OutOrStdout().Write(schema)
			}
			return err
		},
	}
}
