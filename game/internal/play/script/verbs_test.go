package script

import (
	"reflect"
	"strings"
	"testing"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// Command.String cannot see the verb table, so this holds the two together.
func TestEachVerbIsWrittenInItsFormAndReadBack(t *testing.T) {
	sample := strings.NewReplacer("[", "", "]", "", "PERSON|loop", "loop", "arg=value…", "n=1", " N", " 2", "TIME", "10:00")
	for _, v := range rules.Verbs {
		line := strings.ToLower(sample.Replace(lang.English.Print(v.Form)))
		c, err := Parse(line)
		if err != nil || c.Verb != v.Name || c.String() != line {
			t.Fatalf("%q is read as %q, %v", line, c, err)
		}
		if v.ToPerson != (c.Person != "") || v.Subject != 0 && c.Subject == "" {
			t.Errorf("%q is read as %+v, which is not what its row says", line, c)
		}
		if label, _ := v.Says(rules.Names{Command: &c}); label.ID == "" || v.Help.ID == "" || v.Menu.ID == "" {
			t.Errorf("%s lacks a label, its help or its menu entry", v.Name)
		}
		if again, _ := Parse(strings.ToUpper(line) + " # why"); !v.Verbatim && !reflect.DeepEqual(again, c) {
			t.Errorf("%q in capitals is read as %q", line, again)
		}
	}
	if rules.VerbOf(world.Verb("dance")) != nil {
		t.Error("a word that is no verb has a row")
	}
}
