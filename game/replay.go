package game

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/replay"
	"countersign/internal/text"
	"countersign/saves"
)

func init() { register(replayCommand) }

type replayOptions struct {
	against      string
	verify, json bool
}

func replayCommand() *cobra.Command {
	var o replayOptions
	c := &cobra.Command{
		Use:   "replay SAVE",
		Short: "Step through a game, or play it again and compare",
		Long: "Step through a saved game, with the Inspector for each step. Without a terminal\n" +
			"it prints every step. --verify plays the game again, with no model and no\n" +
			"scenario files, and shows the first step that differs.",
		Example: "  countersign replay report.save\n  countersign replay report.save --against ./my-story",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			o.verify = o.verify || c.Flags().Changed("against")
			if o.json && !o.verify {
				return usagef("--json goes with --verify or --against")
			}
			journal, err := library.Journal(args[0])
			switch {
			case err != nil:
				return err
			case o.verify:
				return o.compare(c, args[0], journal)
			default:
				return showJournal(c, args[0], journal)
			}
		},
	}
	c.Flags().BoolVar(&o.verify, "verify", false, "play it again, and exit 1 if any step differs")
	c.Flags().StringVar(&o.against, "against", "", "verify it on this edited `SCENARIO`, not the one in the save")
	c.Flags().BoolVar(&o.json, "json", false, "print the result of verifying as JSON")
	addLanguage(c)
	return c
}

func showJournal(c *cobra.Command, path string, journal *saves.Journal) error {
	d, err := games(c).Saved(path, journal)
	if err != nil {
		return err
	}
	if warnOfLanguage(c, d); !player(c).HasScreen() {
		return replay.Print(c.Context(), c.OutOrStdout(), player(c).Printer, journal, d)
	}
	ctx, stop := windDownAt(c.Context(), stopSignals...)
	defer stop()
	return replay.View(ctx, player(c), journal, d)
}

func (o *replayOptions) compare(c *cobra.Command, path string, journal *saves.Journal) error {
	edited := c.Flags().Changed("against")
	d, err := new(library.Stories).Saved(path, journal.Scenario())
	if edited {
		d, _, err = loadScenario(o.against)
	}
	if err != nil {
		return err
	}
	if story := journal.Header().Story; d.Name != story {
		return usagef("%s is a game of %s, not of %s; `countersign new DIR --from %[1]s` copies its scenario for you to edit", path, story, d.Name)
	}
	report, err := replay.Verify(c.Context(), journal, d)
	if err != nil {
		return err
	}
	prose := c.OutOrStdout()
	if o.json {
		prose = c.ErrOrStderr()
		if err := json.NewEncoder(c.OutOrStdout()).Encode(newVerifyJSON(report)); err != nil {
			return err
		}
	}
	switch {
	case report.Divergence != nil:
		_, _ = io.WriteString(prose, report.Divergence.Explain(edited)) // it fails either way
		return errReported
	case !o.json:
		_, err = fmt.Fprintf(prose, "%s plays as it was saved, up to its last step, %d. The hash is %s.\n", text.Line(path), report.Steps, report.Hash)
	}
	return err
}

// verifyJSON is the object of `replay --verify --json`. Its keys are promised for good.
type verifyJSON struct {
	Steps      int    `json:"steps"`
	Hash       string `json:"hash"`
	DivergedAt *int   `json:"diverged_at"`
}

func newVerifyJSON(report replay.Report) verifyJSON {
	v := verifyJSON{Steps: report.Steps, Hash: report.Hash}
	if report.Divergence != nil {
		v.DivergedAt = &report.Divergence.Step.N
	}
	return v
}
