package library

import (
	"slices"
	"testing"

	"countersign/internal/scenario"
)

func TestTheDoorIsForANewcomer(t *testing.T) {
	l := home(t)
	shelf := l.Shelf(1)
	defer shelf.Close()
	covers := shelf.Door(Request{})
	if len(covers) != len(scenario.Bundled()) || covers[0].Scenario != "night-desk" || len(l.stories.recent) != 0 {
		t.Fatalf("%+v, with %d compiled", covers, len(l.stories.recent))
	}
	if slices.ContainsFunc(covers, func(c Cover) bool { return c.Blurb == "" || c.Length == "" }) {
		t.Errorf("a bundled story lacks a blurb or a length: %+v", covers)
	}
	if shelf.Door(Request{Scenario: "audit"}) != nil {
		t.Error("a story was named")
	}
	s, _, err := shelf.Begin(t.Context(), Request{}, covers[1], true)
	if err != nil {
		t.Fatal(err)
	}
	if v := s.View(); v.Title != covers[1].Title || !v.Unaided || shelf.Door(Request{}) != nil {
		t.Errorf("began %s, unaided %v", v.Title, v.Unaided)
	}
}
