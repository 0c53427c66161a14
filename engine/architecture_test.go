package engine

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
)

const legalPath = `send a Command to Planner.Dispatch instead (docs/architecture.md, "Nothing runs but through the Planner")`

// mayImport is the table in docs/architecture.md. A folder's subfolders share its row.
var mayImport = map[string][]string{
	"assets":                   {},
	"internal/fault":           {},
	"internal/inside":          {"internal/fault"},
	"internal/prose":           {},
	"internal/present":         {"engine/world", "internal/rules"},
	"internal/rows":            {},
	"internal/text":            {},
	"internal/draft":           {},
	"internal/lang":            {"assets"},
	"engine/world":             {"internal/lang", "internal/rows"},
	"internal/rules":           {"engine/world", "internal/lang"},
	"internal/graph":           {"engine/world", "internal/rules"},
	"internal/scenario":        {"engine/world", "internal/rules", "internal/graph", "internal/text", "assets"},
	"engine/internal/executor": {"engine/world", "internal/rules"},
	"engine/internal/roles":    {"engine/world", "internal/rules"},
	"engine":                   {"engine/world", "internal/present", "internal/rules", "internal/lang", "internal/scenario", "engine/internal/executor", "engine/internal/roles"},
	"oracle":                   {"engine/world", "internal/rules", "internal/draft"},
	"llm":                      {"engine/world"},
	"saves":                    {"engine/world", "engine", "internal/lang", "internal/draft"},
	"game": {
		"engine/world", "engine", "oracle", "llm", "saves", "assets", "game",
		"internal/draft", "internal/text", "internal/lang", "internal/rules", "internal/graph", "internal/scenario", "internal/present",
	},
	".": {"game"},
}

// everyones are imported by the public types, and so by whatever handles those.
var everyones = []string{"internal/inside", "internal/fault", "internal/prose", "internal/lang"}

// pure packages may import only these from outside the project: no clock, no randomness, no I/O.
var (
	pure        = []string{"engine/world", "internal/rules", "engine/internal/executor", "internal/present", "internal/prose"}
	pureImports = []string{
		"cmp", "context", "crypto/sha256", "encoding/binary", "encoding/hex", "encoding/json", "errors", "fmt", "iter",
		"maps", "math", "math/bits", "regexp", "slices", "strconv", "strings", "sync",
	}
	impureCalls = []string{"fmt.Print", "fmt.Scan", "context.WithTimeout", "context.WithDeadline"}
)

func row(dir string) string {
	for mayImport[dir] == nil {
		dir = path.Dir(dir)
	}
	return dir
}

func breaches(t *testing.T, tree fs.FS) (found []string, files int) {
	t.Helper()
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		from := row(path.Dir(name))
		for _, spec := range file.Imports {
			target, _ := strconv.Unquote(spec.Path.Value)
			ours, isOurs := strings.CutPrefix(target, "countersign/")
			if isOurs && !slices.Contains(everyones, ours) && !slices.Contains(mayImport[from], row(ours)) ||
				!isOurs && slices.Contains(pure, from) && !slices.Contains(pureImports, target) {
				found = append(found, fmt.Sprintf("%s may not import %s: %s", name, target, legalPath))
			}
		}
		for _, call := range impureCalls {
			if slices.Contains(pure, from) && strings.Contains(string(source), call) {
				found = append(found, fmt.Sprintf("%s may not call %s: %s", name, call, legalPath))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found, files
}

func TestArchitectureImports(t *testing.T) {
	found, files := breaches(t, os.DirFS(".."))
	for _, breach := range found {
		t.Error(breach)
	}
	if files < len(mayImport) {
		t.Errorf("only %d files were read", files)
	}
}

func TestArchitectureCatchesAPlantedImport(t *testing.T) {
	for name, target := range map[string]string{
		"game/internal/ui/tui/cheat.go":  "countersign/engine/internal/executor",
		"engine/internal/roles/cheat.go": "countersign/engine/internal/executor",
		"oracle/cheat.go":                "countersign/engine",
		"llm/sub/cheat.go":               "countersign/saves",
		"engine/cheat.go":                "countersign/oracle",
		"engine/world/cheat.go":          "time",
		"internal/rules/cheat.go":        "math/rand/v2",
	} {
		found, _ := breaches(t, fstest.MapFS{name: {Data: fmt.Appendf(nil, "package p\nimport _ %q\n", target)}})
		if len(found) != 1 || !strings.Contains(found[0], "Planner.Dispatch") {
			t.Errorf("%s importing %s gave %q", name, target, found)
		}
	}
}

func TestArchitectureExecutorNeedsThePlannersToken(t *testing.T) {
	var plan, other executor.Plan
	for name, token := range map[string]executor.Token{
		"no token":             {},
		"another plan's token": mint(&other),
		"a second claim":       executor.Claim()(&plan),
	} {
		err := executor.Apply(token, &plan, &executor.Step{Task: world.Task{Do: executor.Dawn}})
		if err == nil || !strings.Contains(err.Error(), legalPath) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestArchitectureCommitsComeOnlyFromThePlanner(t *testing.T) {
	if _, _, err := (Commit{}).Contents(); err == nil || !strings.Contains(err.Error(), "Planner.Dispatch") {
		t.Errorf("a commit made by hand gave %v", err)
	}
}

func TestArchitectureDocsHaveTheSectionThatErrorsName(t *testing.T) {
	docs, err := os.ReadFile("../docs/architecture.md")
	if err != nil || !strings.Contains(string(docs), "## Nothing runs but through the Planner") {
		t.Errorf("the section is missing: %v", err)
	}
}
