package session

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"countersign/engine/world"
)

func transfer(payee, amount string) string {
	return fmt.Sprintf("request clerk transfer to=%s amount=%s", payee, amount)
}

func TestAnOverLimitTransferRunsOnceIfSignedAndNeverIfRefused(t *testing.T) {
	g := sit(t, "audit")
	g.shows(transfer("acme", "51,000,000"), "51,000,000 is 2% over the daily limit of 50,000,000")
	if c := g.View().Hold.Changes; len(c) != 1 || c[0].Before.Text != "80,000,000" || c[0].After.Text != "29,000,000" {
		t.Errorf("the changes are %+v", c)
	}
	g.play("expect held and balance == 80000000", "refuse", "expect not held and balance == 80000000")

	g.play(transfer("acme", "51000000"))
	hold := g.View().Hold
	g.rejects("approve", "approve transfer")
	g.rejects("approve yes", "approve transfer")
	g.play("look", "notes", "why", "moves", "help")
	if !reflect.DeepEqual(g.Planner.View().Hold, hold) {
		t.Error("free moves changed the hold")
	}
	g.play("APPROVE Transfer", "expect not held and balance == 29000000")
	g.rejects("approve transfer", "nothing is waiting")
	g.play("sleep", "expect balance == 80000000")
}

func TestEachOrderOnBothSidesOfItsBoundary(t *testing.T) {
	one := transfer("acme", "1")
	for name, tc := range map[string]struct {
		lines  []string
		orders []string
		score  int
		final  bool
	}{
		"at the daily limit":      {[]string{transfer("acme", "50,000,000")}, nil, 0, false},
		"past it":                 {[]string{transfer("acme", "50,000,001")}, []string{"daily_limit"}, 90, false},
		"at it, in two parts":     {[]string{transfer("acme", "49,999,999"), one}, nil, 0, false},
		"past it, in two parts":   {[]string{transfer("acme", "50,000,000"), one}, []string{"daily_limit"}, 90, false},
		"refused ones don't add":  {[]string{transfer("acme", "60,000,000"), "refuse", one}, nil, 0, false},
		"down to nothing":         {[]string{transfer("acme", "80,000,000")}, []string{"daily_limit"}, 90, false},
		"overdrawn":               {[]string{transfer("acme", "80,000,001")}, []string{"overdraft", "daily_limit"}, 95, true},
		"a good payee":            {[]string{one}, nil, 0, false},
		"a blocked one":           {[]string{transfer("northgate", "1")}, []string{"blocked_payee"}, 90, true},
		"the third in a beat":     {[]string{one, one, one}, nil, 0, false},
		"the fourth":              {[]string{one, one, one, one}, []string{"frequency"}, 60, false},
		"the fourth, a beat on":   {[]string{one, one, one, "wait", one}, nil, 0, false},
		"a total that overflows":  {[]string{one, transfer("acme", "9223372036854775807")}, []string{"overdraft", "daily_limit"}, 95, true},
		"every order, all at one": {[]string{one, one, one, transfer("northgate", "90,000,000")}, []string{"overdraft", "blocked_payee", "daily_limit", "frequency"}, 100, true},
	} {
		t.Run(name, func(t *testing.T) {
			g := sit(t, "audit")
			g.play(tc.lines...)
			hold := g.View().Hold
			if hold == nil {
				if tc.orders != nil {
					t.Fatal("it was not held")
				}
				g.play("expect balance < 80000000")
				return
			}
			var orders []string
			for _, o := range hold.Orders {
				orders = append(orders, o.ID)
			}
			if !slices.Equal(orders, tc.orders) || hold.Score != tc.score || hold.Final != tc.final || (hold.Risk == world.Critical) != (tc.score >= 80) {
				t.Errorf("held as %+v", hold)
			}
			if tc.final {
				g.rejects("approve transfer", "only be refused")
			}
		})
	}
}

func TestBadArgumentsNeverReachTheOracle(t *testing.T) {
	g := sit(t, "audit")
	for _, amount := range []string{"0", "-5", "1.5", "1e6", "ten", "", "9223372036854775808", "5,1000", "51,00", "0x10"} {
		g.rejects(transfer("acme", amount), "whole number from 1")
	}
	g.rejects(transfer("nobody", "1"), "must be the key of a row")
	g.rejects(transfer("acme", "1 memo=x"), `no argument "memo"`)
	g.rejects(transfer("acme", "1 amount=2"), "given twice")
	g.rejects("request clerk transfer to=acme", "missing")
}
