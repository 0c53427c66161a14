package scenario

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"
)

func mustRead(t testing.TB, name string) Source {
	t.Helper()
	src, err := Read(name)
	if name == "starter" {
		src, err = Starter()
	}
	if err != nil {
		t.Fatal(err)
	}
	return src
}

func TestBundledScenariosHaveNoProblems(t *testing.T) {
	for _, name := range append(Bundled(), "starter") {
		if d, problems := Compile(mustRead(t, name)); len(problems) > 0 || d.Name != name {
			t.Errorf("%s:\n%v", name, problems)
		}
	}
}

func TestSchema(t *testing.T) {
	text, err := Schema()
	var schema jsonschema.Schema
	if err != nil || json.Unmarshal(text, &schema) != nil {
		t.Fatalf("the schema is not JSON: %v", err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	validate := func(data []byte) error {
		var document any
		if err := yaml.Unmarshal(data, &document); err != nil {
			t.Fatal(err)
		}
		return resolved.Validate(document)
	}
	for _, name := range append(Bundled(), "starter") {
		for _, f := range mustRead(t, name).Files {
			if !strings.HasSuffix(f.Name, ".yaml") {
				continue
			}
			if err := validate(f.Data); err != nil {
				t.Errorf("%s/%s: %v", name, f.Name, err)
			}
		}
	}
	for _, bad := range []string{
		"topcs: {}", "facts: {f: {name: x}}", "facts: {f: {text: x, doubt: 101}}", "endings: {e: {outcome: lose}}",
		"people: {p: {plans: {a: {calls: [{tool: t, whn: x}]}}}}",
	} {
		if validate([]byte(bad)) == nil {
			t.Errorf("the schema accepts %s", bad)
		}
	}
}

// TestReferenceNamesEveryKey looks for each key under its own section's heading.
func TestReferenceNamesEveryKey(t *testing.T) {
	sections := map[string]string{}
	for _, name := range []string{"format.md", "world.md"} {
		page, err := os.ReadFile("../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range regexp.MustCompile(`(?m)^#+ `).Split(string(page), -1) {
			heading, body, _ := strings.Cut(section, "\n")
			sections[heading] = body
		}
	}
	sections["Things"] += sections["Scenery"] // whose keys a thing has too
	inWorld := map[key]string{
		thingsKey: "Things", moveKey: "Things", shownKey: "Things", handyKey: "Things", repeatKey: "Scenes that repeat, and losing",
		placeKeys[0]: "Things", placeKeys[1]: "Scenery", placeKeys[2]: "Exits", deductionKeys[0]: "Deductions", deductionKeys[1]: "Deductions",
	}
	var walk func(s *shape, heading string)
	walk = func(s *shape, heading string) {
		switch s {
		case aText:
			heading = "Text"
		case aStep:
			heading = "change"
		case anAnswer:
			heading = "answers"
		}
		if s.item != nil {
			walk(s.item, heading)
		}
		for _, k := range s.keys {
			want, heading := "`"+k.name+"`", heading
			if elsewhere := inWorld[k]; elsewhere != "" {
				heading = elsewhere
			}
			if k.required {
				want = "**" + want + "**"
			} else if s == theRules && k.shape != aTruth {
				want += fmt.Sprintf(" | %d |", k.fallback)
			}
			if !strings.Contains(sections[heading], want) {
				t.Errorf("the section %q lacks %s", heading, want)
			}
			if sections[k.name] != "" && (s == aScenario || s == aPerson) {
				walk(k.shape, k.name)
			} else {
				walk(k.shape, heading)
			}
		}
	}
	walk(aScenario, "Files")
	for name := range functions {
		if !strings.Contains(sections["Conditions"]+sections["Things"], "`"+name+"(") {
			t.Errorf("the reference lacks the function %s", name)
		}
	}
}

// multiplied is high-water with further copies of all its entries under new ids.
func multiplied(b *testing.B, times int) Source {
	src := mustRead(b, "high-water")
	src.Files = slices.DeleteFunc(src.Files, func(f File) bool { return !strings.HasSuffix(f.Name, ".yaml") })
	settings := regexp.MustCompile(`(?m)^(story|rules|words):.*\n(( .*)?\n)*`)
	entry := regexp.MustCompile(`(?m)^  (\w+):`)
	for n, files := 1, slices.Clone(src.Files); n < times; n++ {
		for _, f := range files {
			data := entry.ReplaceAll(settings.ReplaceAll(f.Data, nil), fmt.Appendf(nil, "  ${1}_%d:", n))
			src.Files = append(src.Files, File{fmt.Sprint(n, f.Name), data})
		}
	}
	return src
}

func BenchmarkLoad(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			src := multiplied(b, times)
			b.SetBytes(int64(len(src.Pack())))
			b.ReportAllocs()
			for b.Loop() {
				mustBuild(b, src)
			}
		})
	}
}
