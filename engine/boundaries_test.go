package engine

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A table is the one under "Packages" in docs/architecture.md: for each folder, the names of what it may import.
type table map[string][]string

var quoted = regexp.MustCompile("`([^`]+)`")

func readTable(t *testing.T) table {
	t.Helper()
	docs, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(docs), "\n## Packages")
	section, _, _ = strings.Cut(section, "\n## ")
	_, everyones, _ := strings.Cut(section, "Any package may also import")
	everyones, _, _ = strings.Cut(everyones, ".")
	rows := table{}
	for line := range strings.Lines(section) {
		if cells := strings.Split(line, "|"); strings.HasPrefix(line, "| `") {
			folder := strings.Trim(cells[1], " `")
			rows[folder] = []string{}
			for _, name := range quoted.FindAllStringSubmatch(cells[3]+everyones, -1) {
				rows[folder] = append(rows[folder], name[1])
			}
		}
	}
	return rows
}

// find returns the row that governs a folder, and the folder at the top of what
// counts as one package with it. Both are "" if there is no row.
func (rows table) find(dir string) (row, unit string) {
	for {
		if rows[dir] != nil {
			return dir, dir
		}
		if each := path.Dir(dir) + "/*"; rows[each] != nil {
			return each, dir
		}
		if path.Base(dir) == "internal" || path.Dir(dir) == "." {
			return "", ""
		}
		dir = path.Dir(dir)
	}
}

// names reports whether a name in the last column, such as `world` or `play/*`, covers a package.
func names(name, unit string) bool {
	return name == path.Base(unit) || name == path.Base(path.Dir(unit))+"/*"
}

func (rows table) allows(from, to string) bool {
	row, self := rows.find(from)
	_, other := rows.find(to)
	return other == self || slices.ContainsFunc(rows[row], func(name string) bool { return names(name, other) })
}

// pure packages may import only these from outside the project: no clock, no randomness, no I/O.
var (
	pure        = []string{"engine/world", "internal/rules", "internal/present", "internal/prose", "engine/internal/executor"}
	pureImports = []string{
		"cmp", "context", "crypto/sha256", "encoding/binary", "encoding/hex", "encoding/json", "errors", "fmt", "iter",
		"maps", "math", "math/bits", "regexp", "slices", "strconv", "strings", "sync",
	}
	clocks = []string{"context.WithTimeout", "context.WithDeadline"}
)

// What belongs to the process, and so only to the command line.
var (
	processImports = []string{"github.com/adrg/xdg", "flag", "log", "log/slog", "os/exec", "os/signal", "os/user"}
	processNames   = regexp.MustCompile(`^(fmt\.(Print|Scan).*|(os|syscall)\.(Std(in|out|err)|Args|Exit|Environ|.*[eE]nv|TempDir|User.*Dir|Getwd|Chdir))$`)
	temporary      = []string{"os.CreateTemp", "os.MkdirTemp"}
)

// jobControl is the one file below the command line that may take signals. It runs only for a profile that OwnsProcess.
const jobControl = "game/internal/ui/tui/suspend_unix.go"

// The ways out, with which each breach ends.
const (
	byTheTable   = `see the table (docs/architecture.md, "Packages"); to change a game, ` + legalPath
	byTheProfile = `take it from the player's profile (docs/architecture.md, "Players")`
	byTheSession = `a front end reads the view and plays through the session (docs/architecture.md, "The turn")`
	byADraft     = "use internal/draft, so that a signal leaves nothing behind"
)

// A source is one file, and what it has been found to breach.
type source struct {
	name, row string
	imports   map[string]string // paths, by the names that the file knows them by
	found     []string
}

func (s *source) forbid(verb, what, advice string) {
	s.found = append(s.found, fmt.Sprintf("%s may not %s %s: %s", s.name, verb, what, advice))
}

func (s *source) belowCommandLine() bool { return s.row != "game" && s.row != "." }

func (s *source) checkImport(rows table, spec *ast.ImportSpec) {
	target, _ := strconv.Unquote(spec.Path.Value)
	local := path.Base(target)
	if spec.Name != nil {
		local = spec.Name.Name
	}
	s.imports[local] = target
	switch ours, isOurs := strings.CutPrefix(target, "countersign/"); {
	case local == ".":
		s.forbid("import", target, "with a dot, its uses cannot be checked")
	case isOurs && !rows.allows(path.Dir(s.name), ours), !isOurs && slices.Contains(pure, s.row) && !slices.Contains(pureImports, target):
		s.forbid("import", target, byTheTable)
	case s.name == jobControl && target == "os/signal":
	case s.belowCommandLine() && slices.Contains(processImports, target):
		s.forbid("import", target, byTheProfile)
	}
}

// checkUse goes by name and not by type, so a front end has no State or Dispatch of its own either.
func (s *source) checkUse(use *ast.SelectorExpr) {
	name := use.Sel.Name
	if owner, ok := use.X.(*ast.Ident); ok && s.imports[owner.Name] != "" {
		name = s.imports[owner.Name] + "." + name
	}
	switch {
	case slices.Contains(pure, s.row) && slices.Contains(clocks, name):
		s.forbid("use", name, byTheTable)
	case s.belowCommandLine() && processNames.MatchString(name):
		s.forbid("use", name, byTheProfile)
	case s.row != "internal/draft" && slices.Contains(temporary, name):
		s.forbid("use", name, byADraft)
	case s.row == "game/internal/ui/*" && (name == "State" || name == "Dispatch"):
		s.forbid("use", "Planner."+name, byTheSession)
	}
}

// breaches checks every file but the tests. It also returns the rows that had a file.
func (rows table) breaches(t *testing.T, tree fs.FS) (found []string, used map[string]bool) {
	t.Helper()
	used = map[string]bool{}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		code, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, code, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		s := source{name: name, imports: map[string]string{}}
		if s.row, _ = rows.find(path.Dir(name)); s.row == "" {
			s.forbid("be", "without a row", byTheTable)
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.ImportSpec:
				s.checkImport(rows, n)
			case *ast.SelectorExpr:
				s.checkUse(n)
			}
			return true
		})
		found, used[s.row] = append(found, s.found...), true
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found, used
}
