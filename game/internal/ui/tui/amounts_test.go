package tui

import "testing"

func TestAnAmountInDoubtIsAskedFor(t *testing.T) {
	p := aboard(t).keys("Ada, load 5 mill more cargo").sees("“5 mill” is not clear")
	p.keys("enter").sees("Did you mean", "“5 mill” is not clear").keys("down", "enter")
	p.keys("0,500").sees("could be a fraction").keys("enter").atStep(0)
}
