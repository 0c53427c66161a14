package library

import (
	"path/filepath"
	"reflect"
	"testing"
)

func TestTheLogAndTheBoardAreInTheSave(t *testing.T) {
	l := home(t)
	r := Request{Scenario: "../../../../internal/rules/testdata/desk.yaml", Save: filepath.Join(t.TempDir(), "desk.save")}
	g := open(t, l, r)
	play(t, g, "sleep", "flag 2", "post odd instead of idle", "wait") // a call now waits
	log := g.Planner.Log("")
	board, _ := g.Planner.Board()
	check(t, g.Close())

	g = open(t, l, r)
	again, _ := g.Planner.Board()
	for i, c := range g.Planner.Log("") {
		if c.Call != log[i].Call || c.Plea != log[i].Plea || !reflect.DeepEqual(c.Harms, log[i].Harms) ||
			c.Tables != nil && !reflect.DeepEqual(c.Tables[0].Row(0), log[i].Tables[0].Row(0)) {
			t.Errorf("got %+v, want %+v", c, log[i])
		}
	}
	if len(g.Planner.Log("")) != 5 || !reflect.DeepEqual(again, board) {
		t.Errorf("got %+v, want %+v", again, board)
	}
	if play(t, g, "refuse", "wait", "approve", "sleep"); !g.View().Won {
		t.Error("the call that waited was not judged as harmful")
	}
	check(t, g.Close())
}
