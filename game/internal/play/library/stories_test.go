package library

import (
	"fmt"
	"testing"

	"countersign/engine/world"
)

func TestAStoryIsCompiledOnceUntilItIsEditedOrCrowdedOut(t *testing.T) {
	stories, files := new(Stories), till(t)
	load := func(name string) *world.Domain {
		d, _, err := stories.Load(name)
		check(t, err)
		return d
	}
	first := load(files)
	if load(files) != first {
		t.Error("it was compiled again")
	}
	for n := range mostStories {
		title := load(files).Title
		edit(t, files, "title: "+title, fmt.Sprint("title: Till ", n))
		if load(files).Title == title {
			t.Fatal("an edit was missed")
		}
	}
	if len(stories.recent) != mostStories {
		t.Errorf("%d stories are kept", len(stories.recent))
	}
}

func TestAShelfListsAndOpensBeforeAnyGameIsOpen(t *testing.T) {
	shelf := home(t).Shelf(1)
	defer shelf.Close()
	_, _, err := shelf.Afresh(t.Context(), false)
	wantError(t, err, "no save")
	before := must(shelf.List())(t)
	for _, choice := range before[:2] {
		s, _, err := shelf.Open(t.Context(), choice)
		if check(t, err); s.View().Title != choice.Title {
			t.Errorf("%+v opened %s", choice, s.View().Title)
		}
	}
	if after := must(shelf.List())(t); len(after) != len(before)-1 || after[0].Title != before[0].Title || after[0].Save == "" {
		t.Errorf("the list was %+v, and is %+v", before, after)
	}
}
