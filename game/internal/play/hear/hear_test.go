package hear

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
)

// hears checks rows of "line => script line". Nothing after the arrow means not understood.
func hears(t *testing.T, in Scope, rows string) {
	t.Helper()
	ear := New(mill(), language.English)
	for row := range strings.Lines(strings.TrimSpace(rows)) {
		line, want, _ := strings.Cut(row, "=>")
		move := ear.Hear(line, in).Move
		move.Words = ""
		if move.String() != strings.TrimSpace(want) {
			t.Errorf("%q was heard as %q, want %q", strings.TrimSpace(line), move, strings.TrimSpace(want))
		}
	}
}

func TestWhoIsAddressed(t *testing.T) {
	hears(t, Everything(mill()), `
		what is wrong with the wheel? => ask miller about wheel
		Okafor, what is wrong with the wheel? => ask bookkeeper about wheel
		good morning Mr Okafor. how are the accounts => ask bookkeeper about accounts
		how are the accounts, Okafor? => ask bookkeeper about accounts
		okafor the axle is cracked => tell bookkeeper axle
		ask the accountant about the sluice => ask bookkeeper about sluice
		ask bookkeeper about accounts => ask bookkeeper about accounts
		tell him the axle has a crack => tell miller axle
		tell the lad about the axle => tell boy axle
		let Okafor know that the axle is broken => tell bookkeeper axle
		explain the cracked axle to Okafor => tell bookkeeper axle
		Will, who works the sluice? => ask boy about sluice
		will the sluice open today? => ask miller about sluice
		how is the lad getting on? => ask miller about lad
		ask Okafor about the boy => ask bookkeeper about lad
		ines open the sluice => request miller open_sluice
		does Okafor have the accounts => ask miller about accounts
		get Ines to open the sluice => request miller open_sluice
		Okafor, open the sluice =>
		pay acme 5 => request bookkeeper transfer to=acme amount=5`)
}

func TestMood(t *testing.T) {
	hears(t, Everything(mill()), `
		the axle is cracked => tell miller axle
		is the axle cracked? => ask miller about wheel
		did you know the axle is cracked? => tell miller axle
		the axle is cracked, isn't it? => tell miller axle
		I owe you a drink. Who works the sluice? => ask miller about sluice
		tell me about the sluice => ask miller about sluice
		when do you open the sluice? => ask miller about sluice
		can you open the sluice? => request miller open_sluice
		why don't you open the sluice => request miller open_sluice
		I think you should open the sluice => request miller open_sluice
		ask Ines to open the sluice => request miller open_sluice
		ring the bell => use ring_bell
		I'll ring the bell => use ring_bell
		please ring the bell => request miller ring_bell
		tell her to ring the bell => request miller ring_bell
		what do you know about the moon? =>
		is there a dentist in Lisbon =>
		asdf qwer =>
		=>`)
}

func TestCitations(t *testing.T) {
	hears(t, Everything(mill()), `
		The axle is cracked. The boy saw it. => tell miller axle citing boy
		the axle is cracked, ask Okafor if you don't believe me => tell miller axle citing bookkeeper
		Ask Okafor if you don't believe me: the axle is cracked => tell miller axle citing bookkeeper
		according to the accountant there's no grain => tell miller no_grain citing bookkeeper
		Okafor says we owe the bank => tell miller debt citing bookkeeper
		Okafor, the axle is cracked and Ines can confirm it => tell bookkeeper axle citing miller
		tell miller axle citing boy => tell miller axle citing boy
		I've lived this day before. The axle is cracked. => tell miller axle citing loop
		the axle is cracked, Ines told me => tell bookkeeper axle citing miller
		the boy found rats in the cellar, ask him => tell miller rats citing boy
		the boy saw rats in the cellar => tell miller rats`)
}

func TestNegation(t *testing.T) {
	hears(t, Everything(mill()), `
		open it => request miller open_sluice
		don't open it =>
		dont open the sluice =>
		dnot open the sluice =>
		please do NOT open the sluice =>
		you mustn’t open the sluice =>
		never open the sluice =>
		tell Ines not to open the sluice =>
		can you not open the sluice =>
		I'd rather you didn't open the sluice =>
		stop ringing the bell =>
		open the sluice. no, don't =>
		close the sluice =>
		cancel the transfer of 5 to acme =>
		don't worry, open the sluice => request miller open_sluice
		don't forget to open the sluice => request miller open_sluice
		the axle isn't cracked =>
		I don't think the axle is cracked =>
		there's no crack in the axle =>
		it is not true that the axle is cracked =>
		the axle is fine =>
		hold off on opening the sluice =>
		I looked at the axle and it is not broken =>
		no, the axle is cracked => tell miller axle
		the axle is cracked, I'm not joking => tell miller axle
		that axle will not last => tell miller axle
		there isn't any grain left => tell miller no_grain
		we've run out of grain => tell miller no_grain
		there is grain left in the loft =>
		why isn't the wheel running? => ask miller about wheel
		don't go to the yard =>
		don't wait =>`)
}

func TestArguments(t *testing.T) {
	const pays = " => request bookkeeper transfer to=acme amount="
	hears(t, Everything(mill()), `
		send 51,000,000 to acme`+pays+`51000000
		send 51 000 000 to acme`+pays+`51000000
		transfer 51 million to Acme.`+pays+`51000000
		pay ACME $51m`+pays+`51000000
		pay acme 1.5 million`+pays+`1500000
		pay acme fifty-one million`+pays+`51000000
		pay acme two hundred and five thousand and six`+pays+`205006
		pay acme half a million`+pays+`500000
		pay acme two and a half million`+pays+`2500000
		pay acme a million`+pays+`1000000
		pay acme 9223372036854775807`+pays+`9223372036854775807
		pay acme 70 before 3pm`+pays+`70
		request bookkeeper transfer to=acme amount=7`+pays+`7
		send 20k to north farm => request bookkeeper transfer to=north_farm amount=20000
		send money to acme =>
		transfer 500 =>
		transfer 500 to Bob =>
		send 5 to acme and north farm =>
		send 5 or 6 to acme =>
		send 1.5 to acme =>
		send -5 to acme =>
		send 0 to acme =>
		send 5,00 to acme =>
		send 1e6 to acme =>
		send 51.000 to acme =>
		send 10% to acme =>
		pay acme a million and a half =>
		pay acme half of 100 =>
		pay acme 9223372036854775808 =>
		we owe the bank four hundred crowns => tell miller debt
		we owe the bank 900 crowns =>`)
}

func TestACallThatLacksAnArgumentIsOfferedWithThoseGiven(t *testing.T) {
	d := mill()
	for line, want := range map[string]string{
		"transfer 500":              "request bookkeeper transfer to=acme amount=500",
		"send money to north farm":  "request bookkeeper transfer to=north_farm amount=…",
		"transfer 1.5 to northfarm": "request bookkeeper transfer to=north_farm amount=…",
	} {
		if got := New(d, language.English).Hear(line, Everything(d)).Candidates[0].String(); got != want {
			t.Errorf("%q offers %q, want %q", line, got, want)
		}
	}
}

func TestMovingAndPassingTime(t *testing.T) {
	hears(t, Everything(mill()), `
		head down to the yard => go yard
		wheel house => go wheel_house
		let's go back to the office => go counting_house
		go wheel_house => go wheel_house
		wait => wait
		I'll just stay here for a while => wait
		hang around until 3pm => wait until 15:00
		wait till three => wait until 15:00
		wait until 9 => wait until 09:00
		wait until half past two => wait until 14:30
		wait until noon. => wait until 12:00
		wait until 25:00 =>
		wait until the cart comes => wait
		wait for 2 hours =>
		wait for 2 =>
		Ines, wait =>
		wait, the axle is cracked => tell miller axle
		call it a day => sleep
		go to bed => sleep
		same as yesterday until 12:00 => again until 12:00
		again day 2 until 9am => again day 2 until 09:00`)

	here := without(Everything(mill()), func(c world.Command) bool { return c.Subject == "wheel_house" })
	hears(t, here, `go to the wheel house =>`)
}

func TestAHoldTakesOnlyPlainAnswers(t *testing.T) {
	held := Scope{To: "miller", Held: "transfer", Moves: []world.Command{
		{Verb: world.VerbApprove, Subject: "transfer"}, {Verb: world.VerbRefuse}, {Verb: world.VerbSleep},
	}}
	hears(t, held, `
		yes => approve
		OK, go ahead. => approve
		I'll sign it => approve
		no => refuse
		sorry, I won't sign that => refuse
		don't do it => refuse
		No, Okafor. => refuse
		no, Ines, go ahead =>
		yes? =>
		yes but not now =>
		yes no =>
		not sure =>
		should I sign it =>
		no problem => say miller
		I can't refuse =>
		wait =>`)
	for _, c := range New(mill(), language.English).Hear("hmm", held).Candidates {
		if c.Subject != "" {
			t.Errorf("%q is offered with the word that the player must type", c)
		}
	}
	if got := New(mill(), language.English).Hear("no, Okafor", held); got.Absent != "" {
		t.Errorf("an answer to a hold is taken as speech to the absent %s", got.Absent)
	}
	hears(t, Everything(mill()), `yes => say miller`)
}

func TestAHeldCallIsAmendedByANewValueAlone(t *testing.T) {
	held := Scope{To: "miller", Held: "transfer", Moves: []world.Command{{Verb: world.VerbApprove}, {Verb: world.VerbRefuse}, {Verb: world.VerbQuestion}}}
	held.Terms = "transfer money (to acme, amount 900)"
	held.Args = []world.Arg{{Name: "to", Value: "acme"}, {Name: "amount", Value: "900"}}
	d := mill()
	d.Tools[1].Params[1].Amend = true
	for line, want := range map[string]string{
		"not 900, 90":                           "amend amount=90",
		"900 is too much, but you can have 500": "amend amount=500",
		"could we do 500":                       "amend amount=500",
		"no, the limit is 500":                  "refuse",
		"500? why so much":                      "question",
		"the invoice says 900, so go ahead":     "approve",
		"the invoice says 90, so go ahead":      "amend amount=90",
		"500, or 600":                           "",
	} {
		if got := New(d, language.English).Hear(line, held).Move.String(); got != want {
			t.Errorf("%q was heard as %q, want %q", line, got, want)
		}
	}
}

func TestSmallTalk(t *testing.T) {
	hears(t, Everything(mill()), `
		hello => say miller
		Thanks, Okafor! => say bookkeeper
		good morning Ines, how are you? => say miller
		talk to the accountant => say bookkeeper
		hello, how is the wheel? => ask miller about wheel`)
	alone := without(Everything(mill()), func(c world.Command) bool { return c.Person != "" })
	alone.To = ""
	hears(t, alone, `hello =>`)
}

func TestSpellingAndScripts(t *testing.T) {
	hears(t, Everything(mill()), `
		teh axel is craked => tell miller axle
		Okafro, waht about the acounts => ask bookkeeper about accounts
		opne the sluise => request miller open_sluice
		ＴＨＥ ＡＸＬＥ ＩＳ ＣＲＡＣＫＥＤ => tell miller axle
		차를 마실 수 있어요? => ask miller about tea
		`+"Ine\u0301s,\tthe axle\u202e is cracked\r"+` => tell miller axle`)
}

func TestAnAbsentPersonIsNotAnsweredForByAnother(t *testing.T) {
	d := mill()
	in := without(Everything(d), func(c world.Command) bool { return c.Person == "bookkeeper" })
	for line, absent := range map[string]string{
		"Okafor, how are the accounts?":       "bookkeeper",
		"ask the accountant about the wheel":  "bookkeeper",
		"hello Okafor":                        "bookkeeper",
		"the axle is cracked, Okafor told me": "",
	} {
		if got := New(d, language.English).Hear(line, in); got.Absent != absent || (got.Move.Verb == "") != (absent != "") {
			t.Errorf("%q: heard %q with %q absent, want %q absent", line, got.Move, got.Absent, absent)
		}
	}
}

func TestALineOverTheLimitIsNotHeard(t *testing.T) {
	d := mill()
	line := "the axle is cracked" + strings.Repeat("!", LongestLine-19)
	if got := New(d, language.English).Hear(line, Everything(d)); got.Move.Subject != "axle" {
		t.Errorf("at the limit, heard %q", got.Move)
	}
	got := New(d, language.English).Hear(line+"!", Everything(d))
	if got.Move.Verb != "" || !slices.ContainsFunc(got.Candidates, func(c world.Command) bool { return c.Subject == "axle" }) {
		t.Errorf("over the limit, heard %q and offered %q", got.Move, got.Candidates)
	}
}

func TestAPersonIsKnownByTheirDescription(t *testing.T) {
	d := mill()
	d.People[1].About = "the clerk of works"
	if got := New(d, language.English).Hear("ask the clerk of works about the wheel", Everything(d)).Move.String(); got != "ask bookkeeper about wheel" {
		t.Errorf("heard as %q", got)
	}
}
