package po

import (
	"reflect"
	"strings"
	"testing"
)

func TestWhatIsWrittenIsRead(t *testing.T) {
	want := []Entry{
		{Text: "Language: fr\n"},
		{
			Key: Key{"ada says", "A \"quoted\" \\ word.\nAnd\tmore."}, Text: "Un « mot ».\nEt plus.", Previous: "A word.\nMore.",
			Comments: []string{"is this rude?"}, Hints: []string{"Speaker: Ada."}, Places: []string{"a.yaml:3"}, Flags: []string{"fuzzy", "no-wrap"},
		},
		{Key: Key{"text", "Gone."}, Text: "Parti.", Obsolete: true, Flags: []string{"fuzzy"}, Previous: "Went."},
	}
	for name, ending := range map[string]string{"unix": "\n", "windows": "\r\n"} {
		got, faults := Parse(strings.ReplaceAll(string(Format(want)), "\n", ending))
		for i := range got {
			got[i].Line = 0
		}
		if faults != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read %+v with %v", name, got, faults)
		}
	}
}

func TestAFaultCostsOneEntry(t *testing.T) {
	for entry, want := range map[string]Fault{
		"msgid \"b\"\nmsgstr \"say \"no\"\"":    {4, "straight"},
		"msgid \"b\"\nmsgstr “curly”":           {4, "straight"},
		"msgid \"b\"\nmsgstr":                   {4, "straight"},
		"msgid \"b\"\nmsgstr \"one\"\nand two":  {5, "of their own"},
		"msgid \"b\"\nmsgstr \"caf\uFFFD\"":     {4, "UTF-8"},
		"msgid \"b\"\nmsgstr[-1] \"x\"":         {4, "plural"},
		"msgid \"b\"":                           {4, "no msgstr"},
		"msgid \"a\"\nmsgstr \"again\"":         {4, "twice"},
		"msgid \"b\"\nmsgstr \"\"\nmsgstr \"\"": {5, "no msgid"},
	} {
		got, faults := Parse("msgid \"a\"\nmsgstr \"A\"\n" + entry + "\nmsgid \"c\"\nmsgstr \"C\"")
		if len(faults) != 1 || faults[0].Line != want.Line || !strings.Contains(faults[0].Message, want.Message) {
			t.Errorf("%q: faults are %v, want %v", entry, faults, want)
		}
		if len(got) != 2 || got[0].Text != "A" || got[1].Text != "C" {
			t.Errorf("%q: entries are %+v", entry, got)
		}
	}
}

func TestMergeLosesNothing(t *testing.T) {
	old := []Entry{
		{Key: Key{"text", "It stays."}, Text: "Reste.", Comments: []string{"mine"}},
		{Key: Key{"text", "The rope is worn half through."}, Text: "La corde."},
		{Key: Key{"places.hall.name", "the hall"}, Text: "la salle"},
		{Key: Key{"ada says", "Hello."}, Text: "Salut."},
		{Key: Key{"text", "Cut."}, Text: "Coupé."},
		{Key: Key{"text", "Never begun."}},
		{Key: Key{"text", "Back again."}, Text: "De retour.", Obsolete: true},
	}
	got := Merge([]Entry{
		{Key: Key{"text", "It stays."}},
		{Key: Key{"text", "Wholly new."}},
		{Key: Key{"text", "The rope is worn right through."}},
		{Key: Key{"places.hall.name", "a lobby"}},
		{Key: Key{"ida says", "Hello."}},
		{Key: Key{"text", "Back again."}},
	}, old)
	marked := []string{fuzzy}
	want := []Entry{
		old[0],
		{Key: Key{"text", "Wholly new."}},
		{Key: Key{"text", "The rope is worn right through."}, Text: "La corde.", Flags: marked, Previous: old[1].Source},
		{Key: Key{"places.hall.name", "a lobby"}, Text: "la salle", Flags: marked, Previous: "the hall"},
		{Key: Key{"ida says", "Hello."}, Text: "Salut.", Flags: marked, Previous: "Hello."},
		{Key: Key{"text", "Back again."}, Text: "De retour."},
		{Key: Key{"text", "Cut."}, Text: "Coupé.", Obsolete: true},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%s\nwant\n%s", Format(got), Format(want))
	}
}
