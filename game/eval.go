package game

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"countersign/game/internal/tools/eval"
)

func init() { register(evalCommand) }

func evalCommand() *cobra.Command {
	var flags modelFlags
	var asJSON, tuning bool
	c := &cobra.Command{
		Use:   "eval --model NAME",
		Short: "Measure a language model in each role",
		Long: "Put a fixed set of decisions to a model, and count for each role how many answers were\n" +
			"valid first time, how often the default had to stand, and how long a decision took.\n" +
			"It also counts right and wrong calls, and replies in the model's own words.",
		Example: "  countersign eval --model smollm3\n  countersign eval --model local --endpoint http://127.0.0.1:8080/v1 --json",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			link, err := flags.link(c)
			if err != nil {
				return err
			}
			if link.Name() == "" {
				return usagef("say which model to measure with --model NAME; `ollama list` shows what Ollama has")
			}
			set := eval.Apart
			if tuning {
				set = eval.Tuning
			}
			bar := eval.Bar(player(c))
			report, err := eval.Run(c.Context(), link.Direct(), set, bar)
			bar(0, 0)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(c.OutOrStdout()).Encode(report)
			}
			return report.Print(c.OutOrStdout())
		},
	}
	flags.add(c)
	c.Flags().BoolVar(&asJSON, "json", false, "print the figures as one JSON object")
	c.Flags().BoolVar(&tuning, "tuning", false, "use the decisions that the prompts were tuned on, in place of those kept apart")
	return c
}
