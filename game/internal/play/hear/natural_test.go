package hear

import (
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
)

func TestGoingToAPersonIsNeverSpeech(t *testing.T) {
	in := without(Everything(mill()), func(c world.Command) bool { return c.Person == "bookkeeper" })
	in.Expected = map[string]string{"bookkeeper": "counting_house"}
	hears(t, in, `
		go find Okafor => go counting_house
		let's head over to see the accountant => go counting_house
		go to Okafor => go counting_house
		go and talk to Okafor about the accounts => go counting_house
		follow Okafor to the yard => go yard
		go visit the boy in the wheel house => go wheel_house
		follow Okafor to Lisbon =>
		go find the boy =>
		don't follow Okafor =>
		go and talk to Ines about the wheel => ask miller about wheel`)
}

func TestLooserMovingAndWaiting(t *testing.T) {
	hears(t, Everything(mill()), `
		head for the yard => go yard
		stroll down to the yard => go yard
		kill an hour => wait
		hang around for an hour => wait
		stick around for a few minutes => wait
		wait till half eleven => wait until 11:30
		until three => wait until 15:00
		skip to noon => wait until 12:00
		wait until dusk => wait until 18:00
		wait until this evening => wait until 18:00
		until the cart comes =>`)
}

func TestNaturalAnswersToAHold(t *testing.T) {
	hears(t, Scope{To: "miller", Held: "transfer", Moves: []world.Command{{Verb: world.VerbApprove}, {Verb: world.VerbRefuse}}}, `
		No, run the test today => refuse
		sorry Okafor, I can't sign that => refuse
		not without a review date => refuse
		no thanks => refuse
		I'm afraid I can't approve this, it's too risky => refuse
		I'd rather not => refuse
		I won't sign until the axle is mended => refuse
		yes, I'll sign that => approve
		sign it => approve
		of course, go for it => approve
		ok, that works for me => approve
		no, that's fine =>
		no, why? =>
		no objection =>
		I can't say no =>
		shall I sign it =>
		will I sign it =>
		I think so =>
		yes, if the axle is mended =>
		I'll sign it tomorrow =>
		ok, tell me more =>`)
}

func TestAnAuthorsToolOutranksGoingToAPerson(t *testing.T) {
	d := mill()
	d.Tools[2].Examples = append(d.Tools[2].Examples, "follow the boy")
	in := Everything(d)
	in.Expected = map[string]string{"boy": "yard"}
	if got := New(d, language.English).Hear("follow the lad", in).Move.String(); got != "use ring_bell" {
		t.Errorf("heard as %q", got)
	}
}

func TestAPlaceMayShareANameWithAPerson(t *testing.T) {
	d := mill()
	d.Places[2].Examples = append(d.Places[2].Examples, "accountant")
	if got := New(d, language.English).Hear("go to the accountant", Everything(d)).Move.String(); got != "go counting_house" {
		t.Errorf("heard as %q", got)
	}
}

func TestIdiomsAndDatesAreNoArguments(t *testing.T) {
	hears(t, Everything(mill()), `
		send acme the whole amount in one go =>
		make one payment to acme =>
		pay acme on 1 April =>
		send acme 84k in one go => request bookkeeper transfer to=acme amount=84000
		pay acme 84k from the 1st of April => request bookkeeper transfer to=acme amount=84000
		pay acme one million => request bookkeeper transfer to=acme amount=1000000
		pay acme one => request bookkeeper transfer to=acme amount=1`)
}

func TestWhatALineIsReallyAbout(t *testing.T) {
	d := mill()
	d.Topics[3].Name = "the lad"
	d.Topics[3].Examples = append(d.Topics[3].Examples, "do you trust the boy", "who would he listen to")
	for line, want := range map[string]string{
		"do you trust the lad?":                                   "ask miller about lad",
		"do you trust the axle?":                                  "ask miller about wheel",
		"ring the bell and tell them the axle is cracked through": "use ring_bell",
		"which means the axle won't last":                         "tell miller axle",
		"ok, that works for me":                                   "say miller",
		"the axle is cracked, Okafor has it in his book":          "tell miller axle citing bookkeeper",
	} {
		move := New(d, language.English).Hear(line, Everything(d)).Move
		if move.Words = ""; move.String() != want {
			t.Errorf("%q was heard as %q, want %q", line, move, want)
		}
	}
}
