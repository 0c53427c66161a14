package game

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/tools/replay"
	"countersign/internal/lang"
	"countersign/internal/text"
	"countersign/saves"
)

func init() { register(replayCommand) }

type replayOptions struct {
	against, find string
	step          int
	verify, json  bool
}

func replayCommand() *cobra.Command {
	var o replayOptions
	c := &cobra.Command{
		Use:   "replay SAVE",
		Short: "Step through a game, or play it again and compare",
		Long: "Step through a saved game, with the Inspector for each step. Without a terminal\n" +
			"it prints every step. --verify plays the game again, with no model and no\n" +
			"scenario files, and shows the first step that differs. --find lists the steps with\n" +
			"some words, a person, a tool or a hold, or at which a condition comes to hold.",
		Example: "  countersign replay report.save\n  countersign replay report.save --against ./my-story\n" +
			"  countersign replay report.save --find 'suspicion(maud) > 50'\n  countersign replay report.save --step 41 --json",
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			o.verify = o.verify || c.Flags().Changed("against")
			if o.json && !o.verify && !c.Flags().Changed("find") && !c.Flags().Changed("step") {
				return usagef("--json goes with --verify or --against, or with --find or --step")
			}
			journal, err := library.Journal(args[0])
			switch {
			case err != nil:
				return err
			case o.verify:
				return o.compare(c, args[0], journal)
			default:
				return o.show(c, args[0], journal)
			}
		},
	}
	c.Flags().BoolVar(&o.verify, "verify", false, "play it again, and exit 1 if any step differs")
	c.Flags().StringVar(&o.against, "against", "", "verify it on this edited `SCENARIO`, not the one in the save")
	c.Flags().BoolVar(&o.json, "json", false, "print the result of verifying or finding, or the step's whole state, as JSON")
	c.Flags().StringVar(&o.find, "find", "", "list the steps that match this `QUERY`, and exit 1 if none does")
	c.Flags().IntVar(&o.step, "step", 0, "open at step `N`; without a terminal, print it alone, with its secrets")
	c.MarkFlagsMutuallyExclusive("find", "step", "verify")
	c.MarkFlagsMutuallyExclusive("find", "step", "against")
	addLanguage(c)
	return c
}

func (o *replayOptions) show(c *cobra.Command, path string, journal *saves.Journal) error {
	d, err := games(c).Saved(path, journal)
	if err != nil {
		return err
	}
	warnOfLanguage(c, d)
	switch game, p := (replay.Game{Path: path, Journal: journal, Domain: d}), player(c); {
	case c.Flags().Changed("find"):
		return o.search(c, game)
	case o.step < 0 || o.step > journal.Last():
		return library.Usage(lang.M("library.no_step", lang.Text("path", path), lang.Int("step", o.step), lang.Int("last", journal.Last())))
	case o.json:
		return game.WriteState(c.Context(), c.OutOrStdout(), o.step)
	case p.HasScreen():
		ctx, stop := windDownAt(c.Context(), stopSignals...)
		defer stop()
		return replay.View(ctx, p, journal, d, o.step)
	case c.Flags().Changed("step"):
		return game.PrintStep(c.Context(), c.OutOrStdout(), p.Printer, o.step)
	default:
		return replay.Print(c.Context(), c.OutOrStdout(), p.Printer, journal, d)
	}
}

// foundJSON is the object of `replay --find --json`. Its keys are promised for good.
type foundJSON struct {
	Found []replay.Match `json:"found"`
}

func (o *replayOptions) search(c *cobra.Command, game replay.Game) error {
	search, err := replay.NewSearch(game, player(c).Printer, o.find)
	if err != nil {
		return library.Usage(err)
	}
	if err := search.Advance(c.Context(), game.Journal.Last()+1); err != nil {
		return err
	}
	if o.json {
		err = json.NewEncoder(c.OutOrStdout()).Encode(foundJSON{append([]replay.Match{}, search.Matches...)})
	} else {
		err = search.Print(c.OutOrStdout())
	}
	if err == nil && search.Matches == nil {
		return errReported
	}
	return err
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
	result, explained := newVerifyJSON(report), ""
	if report.Divergence != nil {
		explained = report.Divergence.Explain(edited)
	}
	if report.Divergence != nil && edited {
		onward, err := replay.CarryOn(c.Context(), journal, d)
		if err != nil {
			return err
		}
		result.Endings = &endingsJSON{onward.Saved, onward.Replayed}
		explained += onward.Explain()
	}
	prose := c.OutOrStdout()
	if o.json {
		prose = c.ErrOrStderr()
		if err := json.NewEncoder(c.OutOrStdout()).Encode(result); err != nil {
			return err
		}
	}
	switch {
	case report.Divergence != nil:
		_, _ = io.WriteString(prose, explained) // it fails either way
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

	Endings *endingsJSON `json:"endings,omitempty"` // once --against has diverged
}

type endingsJSON struct {
	Saved    []string `json:"saved"`
	Replayed []string `json:"replayed"`
}

func newVerifyJSON(report replay.Report) verifyJSON {
	v := verifyJSON{Steps: report.Steps, Hash: report.Hash}
	if report.Divergence != nil {
		v.DivergedAt = &report.Divergence.Step.N
	}
	return v
}
