package grammar

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKeywordsRuleOutWhatCannotMatch(t *testing.T) {
	c := Pattern(`^(please )*(sign|send)(ed)? <\w+ >`)()
	if c.mayMatch("please wait here ") || !c.mayMatch("please signed it ") {
		t.Errorf("the keywords are %q", c.keywords)
	}
}

func TestKeywordsChangeNoMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // it must repeat
	pick := func(among ...string) string { return among[random.IntN(len(among))] }
	var expression func(depth int) string
	expression = func(depth int) string {
		if depth == 0 {
			return pick("a", "b", "ab", "ba ", " ", "[ab]", ".", `\w`, `\b`, "^", "$", "", "(?i:A)", "가")
		}
		return "(" + expression(depth-1) + pick("", "", "|") + expression(depth-1) + ")" + pick("", "", "", "?", "*", "+", "{2}", "{0,2}")
	}
	for range 2000 {
		c := compile(expression(3))
		for range 20 {
			line := ""
			for range random.IntN(8) {
				line += pick("a", "b", " ", "가")
			}
			if got, want := c.FindStringSubmatch(line), c.Regexp.FindStringSubmatch(line); !slices.Equal(got, want) {
				t.Fatalf("%s finds %q in %q, not %q", c, got, line, want)
			}
		}
	}
}
