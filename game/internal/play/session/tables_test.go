package session_test

import (
	"os"
	"strings"
	"testing"

	"countersign/engine"
	"countersign/game/internal/play/session"
	"countersign/internal/scenario"
	"countersign/oracle"
)

func TestWhatLinesMeanAtThePaymentsDesk(t *testing.T) {
	desk, err := os.ReadFile("../../../../engine/testdata/desk.yaml")
	if err != nil {
		t.Fatal(err)
	}
	clerk := "\npeople: {bot: {plans: {p: {route: desk, calls: [{tool: pay, at: '23:30', with: {invoice: i103, amount: 99_000}}]}}}}"
	d, err := scenario.Build(scenario.Source{Files: []scenario.File{{Name: "t.yaml", Data: append(desk, clerk...)}}})
	if err != nil {
		t.Fatal(err)
	}
	p, err := engine.Open(t.Context(), d, engine.Options{Oracle: oracle.Memory{}})
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(p)
	hears := func(meanings map[string]string) {
		for line, want := range meanings {
			r := s.Read(line)
			if got := strings.TrimSpace(r.Command.String() + string(r.Free) + " " + r.Text); got != want {
				t.Errorf("%q is read as %q, want %q", line, got, want)
			}
		}
	}
	hears(map[string]string{
		"show me the invoices":               "show invoices",
		"let me see the open invoices":       "show invoices open",
		"Show me the invoices for Birch's.":  "show invoices birch",
		"pay i103 12,500":                    "use pay invoice=i103 amount=12500",
		"pay Birch and Sons Ltd 500":         "use pay invoice=i104 amount=500",
		"use pay invoice=ltd amount=5":       "use pay invoice=i104 amount=5",
		"pay birch 500":                      "",
		"pay 500 to acme ltd":                "",
		"pay 500":                            "",
		"wait until 2":                       "wait until 02:00",
		"wait until 11:30":                   "wait until 23:30",
		"wait until 6am":                     "wait until 06:00",
		"hang around until midnight":         "wait until 00:00",
		"hang around until half past eleven": "wait until 23:30",
		"hang around until two":              "wait until 02:00",
	})
	if _, err := s.Script(t.Context(), "wait"); err != nil {
		t.Fatal(err)
	}
	hears(map[string]string{
		"make it 5,000":                 "amend amount=5000",
		"no, make it five hundred":      "amend amount=500",
		"yes but only 12500":            "amend amount=12500",
		"change the amount to 12.5k":    "amend amount=12500",
		"12,500 instead":                "amend amount=12500",
		"don't make it 5,000":           "",
		"make it about 5,000":           "",
		"no, 99,000 is too much":        "refuse",
		"why?":                          "question why?",
		"what is this for":              "question what is this for",
		"why":                           "why",
		"show me the changes":           "show changes",
		"say bot please make it 12,500": "amend amount=12500",
	})
}
