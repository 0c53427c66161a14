package scenario

import (
	"strings"
	"testing"
)

const thingsFrame = `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["01:00"]}
endings: {won: {outcome: win}}
`

func problemsOf(yaml string) string {
	if !strings.Contains(yaml, "places:") {
		yaml += "\nplaces: {desk: {}}"
	}
	_, problems := Compile(Source{Files: []File{{"a.yaml", []byte(thingsFrame + yaml)}}})
	var all []string
	for _, p := range problems {
		all = append(all, p.Message)
	}
	return strings.Join(all, "\n")
}

func TestMistakesWithThingsExitsAndDeductionsAreNamed(t *testing.T) {
	const facts = "facts: {a: {text: x, known: true}, b: {text: x}, "
	for yaml, want := range map[string]string{
		"things: {pen: {text: x, at: dsk}}":                                                 `did you mean "desk"`,
		"things: {pen: {text: x, portable: true}}":                                          "must say the one spot",
		"things: {pen: {text: x, at: worn}}":                                                "`wearable: true`",
		"things: {pen: {text: x, at: cup}, cup: {text: x}}":                                 "`holds: on`",
		"things: {cup: {text: x, at: cup, holds: in}}":                                      "cannot be on or in another",
		"things: {cup: {text: x, at: desk, holds: in, portable: true}}":                     "cannot be portable",
		"things: {pen: {text: x, take: Mine.}}":                                             "needs `portable: true`",
		"things: {pen: {text: x, examine: {stops: true}}}":                                  "examining moves nothing",
		"things: {pen: {text: x, when: has(pen)}}":                                          "never moves",
		"things: {pen: {text: x, at: away, portable: true}}\nscenes: {s: {when: has(pen)}}": "has(pen)\" can never hold",
		"scenes: {s: {move: {pen: desk}}}":                                                  `no thing "pen"`,
		"scenes: {s: {at: '01:00', repeats: true}}":                                         "cannot repeat",
		"tools: {t: {use: true, args: {a: {things: [pen]}}}}":                               `no thing "pen"`,
		"places: {desk: {exits: {up: {beat: false}}}}":                                      "an exit needs `to`",
		"places: {desk: {exits: {up: {to: desk, otherwise: No.}}}}":                         "always open",
		"places: {desk: {exits: {loft: desk}}, loft: {}}":                                   "must lead there",
		"places: {desk: {exits: {up: desk}}, loft: {}}":                                     `cannot get to "loft"`,
		facts + "c: {text: x, follows: a}}":                                                 "from 2 to 4 others, not 1",
		facts + "c: {text: x, follows: [a, c]}}":                                            "from itself",
		facts + "c: {text: x, follows: [a, b]}}":                                            `nobody can learn "c"`,
	} {
		if got := problemsOf(yaml); !strings.Contains(got, want) {
			t.Errorf("%s\ngives %q, not %q", yaml, got, want)
		}
	}
}

func TestNoWordForThingsIsReserved(t *testing.T) {
	if got := problemsOf(`places: {desk: {}, north: {}, carried: {}}
variables: {has: false, worn: false, things: 0}
tools: {examine: {use: true, set: {has: true}}, take: {use: true, when: has}}
things: {pen: {text: x, at: carried, portable: true}}`); got != "" {
		t.Error(got)
	}
	for _, name := range []string{"../../examples/cloak.yaml", "../rules/testdata/things.yaml"} {
		src, err := Read(name)
		if _, problems := Compile(src); err != nil || len(problems) > 0 {
			t.Error(name, err, problems)
		}
	}
}
