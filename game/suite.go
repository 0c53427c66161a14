package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/spf13/cobra"

	"countersign/game/internal/tools/suite"
	"countersign/internal/draft"
	"countersign/internal/scenario"
)

func init() { register(suiteCommand) }

type suiteOptions struct {
	junit       string
	cover, json bool
}

func suiteCommand() *cobra.Command {
	var o suiteOptions
	c := &cobra.Command{
		Use:   "test SCENARIO PATH...",
		Short: "Run scripts and saves as tests of a scenario",
		Long: "Run each .play script strictly, with the seed in its first comment, and play each save again\n" +
			"on SCENARIO. Folders are searched. It exits 1 if any test fails, or none is found.",
		Example: "  countersign test my-story my-story/tests\n  countersign test my-story my-story/tests --cover --junit report.xml",
		Args:    cobra.MinimumNArgs(2),
		RunE:    func(c *cobra.Command, args []string) error { return o.run(c, args[0], args[1:]) },
	}
	c.Flags().StringVar(&o.junit, "junit", "", "also write the results to `FILE`, as JUnit XML")
	c.Flags().BoolVar(&o.cover, "cover", false, "list the story's passages that no test reaches")
	c.Flags().BoolVar(&o.json, "json", false, "print the counts as JSON")
	addLanguage(c)
	return c
}

func (o *suiteOptions) run(c *cobra.Command, name string, paths []string) error {
	d, source, err := games(c).Load(name)
	if err != nil {
		return err
	}
	tests, err := suite.Find(paths)
	if err != nil {
		return err
	}
	var done atomic.Int64
	hide := showProgress(c, func() string { return fmt.Sprintf("%d of %d", done.Load(), len(tests)) })
	results := suite.Run(c.Context(), games(c), d, tests, &done)
	hide()
	totals := suite.Count(results)
	if o.cover {
		_, passages, err := scenario.Passages(source)
		if err != nil {
			return err
		}
		totals.Cover = suite.Covered(results, passages)
	}
	switch err := errors.Join(o.print(c, totals, results), o.writeJUnit(d.Name, results)); {
	case err != nil:
		return err
	case len(tests) == 0:
		return errors.New("no test was found; a test is a .play script or a .save file")
	case totals.Failed > 0:
		return errReported
	default:
		return nil
	}
}

func (o *suiteOptions) print(c *cobra.Command, totals suite.Totals, results []suite.Result) error {
	if o.json {
		suite.Failures(c.ErrOrStderr(), results)
		return json.NewEncoder(c.OutOrStdout()).Encode(totals)
	}
	suite.Failures(c.OutOrStdout(), results)
	totals.Print(c.OutOrStdout())
	return nil
}

func (o *suiteOptions) writeJUnit(story string, results []suite.Result) error {
	if o.junit == "" {
		return nil
	}
	report, err := suite.JUnit(story, results)
	if err != nil {
		return err
	}
	return draft.WriteFile(o.junit, report)
}
