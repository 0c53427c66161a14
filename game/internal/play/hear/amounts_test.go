package hear

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/script"
	"countersign/internal/lang"
)

// carriers are lines with a place for an amount: in the middle, at the end and as an argument.
var carriers = []string{"send @ to acme", "Okafor, please pay acme @.", "transfer to=acme amount=@"}

func amountOf(c world.Command) string {
	if at := slices.IndexFunc(c.Args, func(a world.Arg) bool { return a.Name == "amount" }); at >= 0 {
		return c.Args[at].Value
	}
	return ""
}

func TestAnAmountIsReadRight(t *testing.T) {
	d := mill()
	d.Tools[1].Params[1].Min = math.MinInt64
	ear, in := New(d, language.English), Everything(d)
	for want, ways := range map[string]string{
		"5":             "5|five|５|$5|£5|5 dollars|5.0|5.00|exactly 5|5 today|€ 5|5$",
		"-5":            "-5|−5|–5|minus 5|minus five|negative 5|-$5|$-5|－５",
		"6":             "half a dozen",
		"24":            "two dozen|twenty-four|twenty four",
		"105":           "a hundred and five|one hundred five",
		"1000":          "1000|1,000|1 000|1\u00a0000|1\u202f000|1_000|1k|1 K|a thousand|a grand|１，０００",
		"1500":          "1.5k|fifteen hundred|one thousand five hundred|1 thousand 500",
		"2006":          "two thousand and six",
		"500000":        "half a million|0.5m|.5m|$.5m|500k|five hundred thousand",
		"2500000":       "two and a half million|2.5 million|2m 500k|two million five hundred thousand|two million and five hundred thousand",
		"51000000":      "51m|51M|51 mil|51mn|51-million|fifty-one million|51,000k|５１ｍ",
		"5000000000":    "5 bn|5bn|5b|five billion",
		"-2500000":      "-2.5m|minus two and a half million",
		"9000000000000": "9 trillion",
	} {
		for way := range strings.SplitSeq(ways, "|") {
			for _, carrier := range carriers {
				line := strings.Replace(carrier, "@", way, 1)
				if got := ear.Hear(line, in); amountOf(got.Move) != want || got.Doubt != nil {
					t.Errorf("%q is heard as %q (%v), want %s", line, got.Move, got.Doubt, want)
				}
			}
		}
	}
}

func TestAnyOtherAmountIsAskedAbout(t *testing.T) {
	d := mill()
	ear, in := New(d, language.English), Everything(d)
	for why, ways := range map[string]string{
		"hear.amount_unclear": `51 mill|51mill|51 mm|51MM|51 mio|5 bill|5 lakh|5 crore|5 thou|5 large|5 big ones|5 squillion|5 만|5만|` +
			`51 milion|51 millon|51 nillion|5 bullion|5 thousnd|5 hundered|fourty five|minsu 5|5 million million|5k million|5, million|` +
			`0,500|00,500|0 500|0500|1.000|51.000|1.000.000|1.500m|1.000,50|5,00|5,5m|1,0000|1,00,000|1'000|5,,000|5..6|,5|` +
			`5%|5 %|5 percent|5 per cent|50 cents|50p|50¢|1e6|1E+6|0x10|10^6|10²|5½|½|1/2|5-6|5–6m|5+5|5*2|5x|5o0|5kg|٥|5٠|⑤|` +
			`~5|>5|<5|5+|#5|--5|5ish|5 or so|5 and a bit|5 more|5 less|5 each|about 5|over 5|at least 5|up to 5|more than 5|all but 5|` +
			`half of 100|a million and a half|a quarter of a million|double 5|5 twice|5 now x2|5 now less the fee|invoice 103|minus -5`,
		"hear.amount_several": `5 or 6|five or six|5 to 6 million|two fifty|5 6|51, 000|1 00|5 * 2|100 minus 5|one point five million|a million two|` +
			`between 5 million and 6 million|5m and 500k|two thousand three million|five hundred and six hundred|5 dollars 50`,
		"hear.amount_fraction": "5.5|0.5|.5|5.50|1.2345k",
		"hear.amount_low":      "0|zero|-5|minus 5|-$5|negative five",
		"hear.amount_high":     "9223372036854775808|18446744073709551621|10000000 trillion|" + strings.Repeat("9", 60),
		"hear.amount_missing":  "money|millions|half million|usd5,500|money at 3|money in 2 days|money on 1 April",
	} {
		for way := range strings.SplitSeq(ways, "|") {
			for _, carrier := range carriers {
				line := strings.Replace(carrier, "@", way, 1)
				got := ear.Hear(line, in)
				if got.Move.Verb != "" || !errors.Is(got.Doubt, lang.Message{ID: why}) {
					t.Errorf("%q is heard as %q (%v), want %s", line, got.Move, got.Doubt, why)
				}
				for _, c := range got.Candidates {
					if value := amountOf(c); value != "" && value != script.Unsaid {
						t.Errorf("%q offers %q", line, c)
					}
				}
			}
		}
	}
}

func TestADoubtQuotesWhatWasNotRead(t *testing.T) {
	d := mill()
	for line, want := range map[string]string{
		"send 51 mill to acme":            "“51 mill” is not clear as the amount. Write the exact number in digits, such as 1,000.",
		"send - 5 to acme":                "“- 5” is not clear",
		"send acme more than the 5":       "“more than the 5” is not clear",
		"send 5 to acme, in millions":     "“5 to acme, in millions” is not clear",
		"send minus 5 to acme":            "“minus 5” is too little. The amount must be at least 1.",
		"send 5 to acme for Okafor twice": "“5 to acme for … twice” is not clear",
	} {
		if got := New(d, language.English).Hear(line, Everything(d)).Doubt; got == nil || !strings.HasPrefix(got.Error(), want) {
			t.Errorf("%q: %v", line, got)
		}
	}
}

func TestAToolsOwnWordsAreNoDoubt(t *testing.T) {
	d := mill()
	d.Symbols = append(d.Symbols, "0042", "bay_7")
	d.Tools[1].Params[0].Choices = []int64{0, 2, 3}
	d.Tools[0].Examples = append(d.Tools[0].Examples, "open the sluice by 3 notches")
	d.Tools[0].Params = []world.Param{{ID: "percent", Min: 1, Max: 100, Samples: []int64{10}}}
	d.Tools[2].Params = []world.Param{{ID: "strokes", Min: 1, Max: 99, Samples: []int64{1}}, {ID: "minutes", Min: 1, Max: 99, Samples: []int64{1}}}
	ear, in := New(d, language.English), Everything(d)
	for line, want := range map[string]string{
		"open the sluice 40%":                    "request miller open_sluice percent=40",
		"open the sluice by 4 notches":           "request miller open_sluice percent=4",
		"send 5 to 0042":                         "request bookkeeper transfer to=0042 amount=5",
		"send money to bay 7":                    "request bookkeeper transfer to=bay_7 amount=…",
		"ring the bell 5 strokes for 6 minutes":  "use ring_bell strokes=5 minutes=6",
		"ring the bell, strokes 5 minutes 6":     "use ring_bell strokes=5 minutes=6",
		"ring the bell 6 minutes 5 strokes":      "use ring_bell strokes=5 minutes=6",
		"ring the bell, 5 strokes":               "use ring_bell strokes=5 minutes=…",
		"ring the bell 5 and 6":                  "use ring_bell strokes=… minutes=…",
		"ring the bell, strokes 5 minutes":       "use ring_bell strokes=… minutes=…",
		"pay acme, well how about 5 for a start": "request bookkeeper transfer to=acme amount=5",
	} {
		got := ear.Hear(line, in)
		if got.Candidates[0].String() != want || (got.Move.Verb == "") != strings.Contains(want, script.Unsaid) {
			t.Errorf("%q is heard as %q and offers %q, want %q", line, got.Move, got.Candidates[0], want)
		}
	}
}

func TestNoOfferHasAnAmountThatTheLineLacks(t *testing.T) {
	d, r := mill(), rand.New(rand.NewPCG(4, 4))
	ear, all := New(d, language.English), Everything(d)
	few := without(all, func(c world.Command) bool { return c.Verb != world.VerbRequest })
	said := map[string]string{"400": "400", "5000000": "5m", "1": "@1", "1000000": " million", "500000": "half a million"}
	given := 0
	for i := range 300 {
		line := "pay " + babble(r)
		for _, c := range ear.Hear(line, []Scope{all, few}[i%2]).Candidates {
			value := amountOf(c)
			if _, err := strconv.Atoi(value); err != nil {
				continue
			}
			if given++; said[value] == "" || !strings.Contains(line, said[value]) {
				t.Errorf("%q offers %q", line, c)
			}
		}
	}
	if given < 10 {
		t.Errorf("only %d offers had an amount, too few to show anything", given)
	}
}
