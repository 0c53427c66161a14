package hear

import (
	"math"
	"slices"
	"strings"

	"countersign/engine/world"
)

func thing(id, name, examples string) world.Thing {
	return world.Thing{ID: id, Name: name, Examples: strings.Split(examples, "|")}
}

func fact(id string, topic int, name, text, examples string) world.Fact {
	return world.Fact{Thing: thing(id, name, examples), Text: text, Topic: topic}
}

// mill is a small scenario: a water mill, its miller, a bookkeeper and a boy.
func mill() *world.Domain {
	d := &world.Domain{
		Beats:   []world.Clock{7 * 60, 9 * 60, 12 * 60, 15 * 60, 18 * 60},
		Symbols: []string{"acme", "north_farm"},
		People: []world.Person{
			{Thing: thing("miller", "Inés", "the owner"), Requests: map[int]*world.Request{0: {}, 2: {}}},
			{Thing: thing("bookkeeper", "Mr Okafor", "accountant"), Requests: map[int]*world.Request{1: {}}},
			{Thing: thing("boy", "Will", "the lad")},
		},
		Places: []world.Place{
			{Thing: thing("yard", "the yard", "courtyard")},
			{Thing: thing("wheel_house", "the wheel house", "wheel room")},
			{Thing: thing("counting_house", "the counting house", "office")},
		},
		Topics: []world.Topic{
			{Thing: thing("wheel", "the wheel", "how is the wheel running|what is that noise|when was the axle greased")},
			{Thing: thing("sluice", "the sluice", "who works the sluice|when does the sluice open|how much water is in the race")},
			{Thing: thing("accounts", "the accounts", "how much money is there|what do we owe|are the books in order")},
			{Thing: thing("lad", "Will", "how is the boy doing|who is the lad")},
			{Thing: thing("tea", "차와 커피", "차를 마실 수 있나요|is there any tea")},
		},
		Facts: []world.Fact{
			fact("axle", 0, "the axle is cracked", "The wheel's axle is cracked through.", "there is a crack in the axle|the axle won't last"),
			fact("no_grain", 2, "there is no grain", "There is no grain left in the loft.", "we have run out of grain|the loft isn't stocked"),
			fact("debt", 2, "we owe 400 crowns", "The mill owes the bank 400 crowns.", "we are in debt to the bank"),
			fact("rats", world.None, "Will saw rats", "Will saw rats in the cellar.", "the cellar has rats"),
		},
		Tools: []world.Tool{
			{Thing: thing("open_sluice", "open the sluice", "let the water in|open it")},
			{Thing: thing("transfer", "transfer money", "pay the supplier|send 100 to acme|make a payment"), Params: []world.Param{
				{ID: "to", Choices: []int64{0, 1}, Samples: []int64{0, 1}},
				{ID: "amount", Min: 1, Max: math.MaxInt64, Samples: []int64{1000}},
			}},
			{Thing: thing("ring_bell", "ring the bell", "sound the alarm"), Use: &world.Use{Place: world.None}},
		},
	}
	d.Seal()
	return d
}

func without(in Scope, drop func(world.Command) bool) Scope {
	return Scope{To: in.To, Expected: in.Expected, Moves: slices.DeleteFunc(slices.Clone(in.Moves), drop)}
}
