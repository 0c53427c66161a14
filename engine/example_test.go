package engine_test

import (
	"context"
	"fmt"
	"log"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
)

// This plays a bundled scenario and one from a folder, each to a hold, and answers it.
func Example() {
	pay := world.Command{
		Verb: world.VerbRequest, Person: "clerk", Subject: "transfer",
		Args: []world.Arg{{Name: "to", Value: "acme"}, {Name: "amount", Value: "51,000,000"}},
	}
	drain := world.Command{Verb: world.VerbUse, Subject: "drain", Args: []world.Arg{{Name: "inches", Value: "80"}}}

	// A critical call is signed with its tool's id.
	if err := playToHold("audit", pay, world.Command{Verb: world.VerbApprove, Subject: "transfer"}); err != nil {
		log.Fatal(err)
	}
	if err := playToHold("testdata/sluice", drain, world.Command{Verb: world.VerbRefuse}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The Audit holds transfer: 51,000,000 is 2% over the daily limit of 50,000,000
	// After approve, the balance is 29,000,000
	// The Sluice holds drain: 10 inches is too shallow for the carp
	// After refuse, the pond is 90
}

func playToHold(scenario string, move, answer world.Command) error {
	ctx := context.Background()
	domain, err := engine.Load(scenario)
	if err != nil {
		return err
	}
	game, err := engine.Open(ctx, domain, engine.Options{Seed: 1, Oracle: oracle.Memory{}})
	if err != nil {
		return err
	}

	result, err := game.Dispatch(ctx, move)
	if err != nil {
		return err
	}
	hold := result.Status().Hold
	if hold == nil {
		return fmt.Errorf("%s was not held", move)
	}
	for _, order := range hold.Orders {
		fmt.Printf("%s holds %s: %s\n", domain.Title, hold.Tool, order.Reason)
	}

	if result, err = game.Dispatch(ctx, answer); err != nil {
		return err
	}
	for _, v := range result.Status().Vars {
		fmt.Printf("After %s, %s is %s\n", answer.Verb, v.Name, v.Value.Text)
	}
	return nil
}
