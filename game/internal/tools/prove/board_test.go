package prove

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/scenario"
)

var seeds = flag.Int64("seeds", 3, "the last seed on which to prove each bundled scenario that has draws")

// Seed 1 is proved with the rest of the bundled scenarios.
func TestEveryEndingIsFoundOnOtherSeeds(t *testing.T) {
	for _, name := range scenario.Bundled() {
		d, err := scenario.Build(read(t, name))
		if err != nil {
			t.Fatal(err)
		}
		for seed := int64(2); hasDraws(d) && seed <= *seeds; seed++ {
			r, err := Run(t.Context(), d, Options{Seed: seed}, new(Progress))
			if err != nil {
				t.Fatal(err)
			}
			if t.Logf("%s, seed %d: %d moves tried", name, r.seed, r.Tried); slices.ContainsFunc(r.Endings, func(e Ending) bool { return e.Miss != nil }) {
				t.Errorf("%s, seed %d: %s%s", name, r.seed, r.Summary(), r.Misses())
			}
		}
	}
}

func verbsOf(days [][]world.Command) (verbs []world.Verb) {
	for _, move := range slices.Concat(days...) {
		verbs = append(verbs, move.Verb)
	}
	return verbs
}

func TestAHarmIsFlaggedAndItsOrderPosted(t *testing.T) {
	desk := string(read(t, samplesDir+"desk.yaml").Files[0].Data)
	r := proved(t, written(strings.Replace(desk, "refusals() > 1", "refusals() > 0", 1)))
	verbs := verbsOf(r.Endings[0].Days)
	if r.Misses() != "" || !slices.Contains(verbs, world.VerbFlag) || !slices.Contains(verbs, world.VerbPost) {
		t.Errorf("%v\n%s", verbs, r.Misses())
	}
}

// In bill, the call is wrong twice over, the right sum is no sample, and only a question teaches why.
const bill = `format: 1
story: {id: bill, title: Bill, opening: A bill., goal: Pay it., start: desk, beats: [09:00, 10:00]}
places: {desk: {}}
facts: {why: {text: The clerk was rushed.}, odd: {text: A small sum is odd.}}
variables: {cash: 900, paid: false}
tables:
  bills: {visible: true, columns: {due: number, till: {choices: [front, back]}}, rows: {ink: {due: 437, till: back}}}
people:
  clerk:
    plans: {work: {route: desk, calls: [{tool: pay, at: "10:00", with: {bill: ink, amount: 800, till: front}}]}}
tools:
  pay:
    args: {bill: {row: bills}, amount: {min: 1, amend: true}, till: {choices: [front, back], amend: true}}
    set: {cash: cash - amount, paid: till == bill.till}
    questioned: {say: I was rushed., teach: why}
    shows: [{when: amount < 5, text: So little?, teach: odd}]
orders:
  over: {tools: pay, broken: amount > bill.due, reason: Too much.}
endings:
  square: {outcome: win, when: cash == 463 and paid and knows(why)}
  meddled: {when: amended(pay) and signed(pay)}
  short: {}
`

func TestAHeldCallIsQuestionedAndAmended(t *testing.T) {
	if r := proved(t, written(bill)); r.Misses() != "" || replayed(t, r.d, r.Endings[0]) != "square" {
		t.Error(r.Misses())
	}
	path := Next(t.Context(), begin(t, written(bill)))
	if !path[len(path)-1].Wins || !slices.ContainsFunc(path, func(s Step) bool { return s.Move.String() == "amend amount=437" }) {
		t.Errorf("the hint is %v", path)
	}
	if sampled := newProver(t.Context(), begin(t, written(bill)), nil, new(Progress)).sampledTools(); !slices.Equal(sampled, []string{"pay"}) {
		t.Errorf("some amounts are never tried, and the report would name %v", sampled)
	}
}

func TestAHintWorksAtWhatLastsTheNight(t *testing.T) {
	game := begin(t, written(strings.Replace(stock, "WIN", "nights == 3", 1)))
	for range 3 {
		for _, step := range Next(t.Context(), game) {
			if _, err := game.Dispatch(t.Context(), step.Move); err != nil {
				t.Fatal(err)
			}
		}
	}
	if !game.State().Over() {
		t.Errorf("three days of hints came to %v", game.State().Snapshot())
	}
}
