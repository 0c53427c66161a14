package engine

import (
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"countersign/engine/internal/executor"
	"countersign/engine/world"
)

const legalPath = `send a Command to Planner.Dispatch instead (docs/architecture.md, "Nothing runs but through the Planner")`

func TestArchitectureImports(t *testing.T) {
	rows := readTable(t)
	found, used := rows.breaches(t, os.DirFS(".."))
	for _, breach := range found {
		t.Error(breach)
	}
	for row := range rows {
		if !used[row] {
			t.Errorf("the table has %s, in which there is no code", row)
		}
	}
}

// plant returns the one breach in a folder that holds only this code.
func (rows table) plant(t *testing.T, dir, code string) string {
	t.Helper()
	found, _ := rows.breaches(t, fstest.MapFS{path.Join(dir, "cheat.go"): {Data: []byte("package p\n" + code)}})
	if len(found) != 1 {
		t.Errorf("%s in %s gave %q", code, dir, found)
	}
	return strings.Join(found, "\n")
}

const (
	inPlay  = "game/internal/play/"
	inUI    = "game/internal/ui/"
	inTools = "game/internal/tools/"
)

// These hold whatever the table comes to say, so that loosening it is a decision and not a slip.
func TestArchitectureCatchesAPlantedImport(t *testing.T) {
	rows := readTable(t)
	for dir, targets := range map[string][]string{
		".":                        {"engine"},
		"assets":                   {"engine/world"},
		"engine":                   {"oracle", "saves", "llm", inPlay + "profile"},
		"engine/world":             {"internal/rules"},
		"engine/internal/executor": {"engine/internal/roles", "internal/present"},
		"engine/internal/roles":    {"engine/internal/executor"},
		"internal/rules":           {"internal/present", "internal/scenario"},
		"internal/present":         {"engine"},
		"internal/scenario":        {"engine", "internal/draft"},
		"oracle":                   {"engine"},
		"llm/sub":                  {"saves"},
		"saves":                    {"oracle", inPlay + "profile"},
		"game":                     {"engine/internal/executor", "internal/inside"},
		inPlay + "profile":         {inPlay + "library", inUI + "tui", "game"},
		inPlay + "script":          {inPlay + "session", inUI + "tui"},
		inPlay + "hear/english":    {"engine", inUI + "tui"},
		inPlay + "models":          {inPlay + "session", inUI + "tui"},
		inPlay + "session":         {"saves", inUI + "plain", inTools + "soak"},
		inPlay + "library":         {inUI + "tui", "game"},
		inUI + "tui":               {inUI + "plain", inTools + "prove", "saves", "oracle", "llm", "internal/inside", "engine/internal/executor"},
		inUI + "plain":             {inUI + "tui", inUI + "transcript", inUI + "holdtest"},
		inUI + "new":               {inUI + "tui", inTools + "replay", "game"},
		inTools + "soak":           {inUI + "tui", "game", "engine/internal/executor"},
	} {
		for _, target := range targets {
			if breach := rows.plant(t, dir, `import _ "countersign/`+target+`"`); !strings.Contains(breach, legalPath) {
				t.Errorf("%s importing %s gave %q", dir, target, breach)
			}
		}
	}
}

func TestArchitectureHoldsEveryRow(t *testing.T) {
	rows := readTable(t)
	for row := range rows {
		dir := strings.Replace(row, "*", "new", 1)
		rows.plant(t, dir, `import _ "countersign/internal/unlisted"`)
		if row != "game" && row != "." {
			rows.plant(t, dir, `import "fmt"; var _ = fmt.Println`)
		}
	}
}

func TestArchitectureCatchesAPlantedUse(t *testing.T) {
	rows := readTable(t)
	for _, c := range []struct{ dir, code, advice string }{
		{"engine/world", `import _ "time"`, byTheTable},
		{"internal/rules", `import _ "math/rand/v2"`, byTheTable},
		{"engine/internal/executor", `import "context"; var _ = context.WithTimeout`, byTheTable},
		{"internal/unlisted", ``, byTheTable},
		{inPlay + "unlisted", ``, byTheTable},
		{inUI + "tui", `var _ = m.Session.Planner.State()`, byTheSession},
		{inUI + "new", `var play = s.Planner.Dispatch`, byTheSession},
		{inUI + "plain", `import "os"; var _ = os.Stdout`, byTheProfile},
		{inUI + "tui", `import _ "os/signal"`, byTheProfile},
		{inPlay + "models", `import system "os"; var _ = system.Getenv("OLLAMA_HOST")`, byTheProfile},
		{inPlay + "profile", `import _ "github.com/adrg/xdg"`, byTheProfile},
		{inPlay + "library", `import "os"; var _, _ = os.UserHomeDir()`, byTheProfile},
		{inTools + "doctor", `import "os"; var _, _ = os.LookupEnv("TERM")`, byTheProfile},
		{"llm", `import . "os"`, "dot"},
		{"saves", `import "os"; var _ = os.CreateTemp`, byADraft},
	} {
		if breach := rows.plant(t, c.dir, c.code); !strings.Contains(breach, c.advice) {
			t.Errorf("%s in %s gave %q", c.code, c.dir, breach)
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

func TestArchitectureDocsHaveTheSectionsThatErrorsName(t *testing.T) {
	docs, err := os.ReadFile("../docs/architecture.md")
	for _, advice := range []string{legalPath, byTheTable, byTheProfile, byTheSession} {
		if section := strings.Split(advice, `"`)[1]; !strings.Contains(string(docs), "\n## "+section) {
			t.Errorf("%q is missing: %v", section, err)
		}
	}
}
