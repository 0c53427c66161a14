package lang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/feature/plural"
)

// A mention is a string in the code that names a message.
type mention struct {
	where, id string
	called    bool     // it is the id in a call to M or Say
	args      []string // their names, if the call spells them out
	spelled   bool
}

func literal(e ast.Expr) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

var idForm = regexp.MustCompile(`^[a-z_]+\.[a-z0-9_.]+$`)

// called reads a call to M or Say.
func called(call *ast.CallExpr) (m mention, ok bool) {
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 || !slices.Contains([]string{"M", "Say"}, function.Sel.Name) {
		return m, false
	}
	if m.id, ok = literal(call.Args[0]); !ok {
		return m, false
	}
	m.called, m.spelled = true, true
	for _, arg := range call.Args[1:] {
		name, named := "", false
		if maker, ok := arg.(*ast.CallExpr); ok && len(maker.Args) > 1 {
			name, named = literal(maker.Args[0])
		}
		m.args, m.spelled = append(m.args, name), m.spelled && named
	}
	return m, true
}

var (
	templateArg = regexp.MustCompile(` "([a-z_]+)" (?:\([^()]*\)|[^\s)}]+)`)
	templateSay = regexp.MustCompile(`\bsay "([^"]+)"((?:` + templateArg.String() + `)*)`)
)

// saidIn reads a template's calls to say, in which each name is followed by its value.
func saidIn(name, source string) (all []mention) {
	for _, call := range templateSay.FindAllStringSubmatch(source, -1) {
		m := mention{where: name, id: call[1], called: true, spelled: true}
		for _, arg := range templateArg.FindAllStringSubmatch(call[2], -1) {
			m.args = append(m.args, arg[1])
		}
		all = append(all, m)
	}
	return all
}

func mentions(t *testing.T, tree fs.FS) (all []mention) {
	t.Helper()
	files := token.NewFileSet()
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case strings.HasSuffix(name, ".html"):
			source, err := fs.ReadFile(tree, name)
			all = append(all, saidIn(name, string(source))...)
			return err
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				if m, ok := called(n); ok {
					m.where = files.Position(n.Pos()).String()
					all = append(all, m)
				}
			case *ast.BasicLit:
				if id, ok := literal(n); ok && idForm.MatchString(id) {
					all = append(all, mention{id: id})
				}
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

var placeholder = regexp.MustCompile(`\{([a-z_]+)\}`)

// parameters lists, in order, the names that a message must be given.
func (e entry) parameters() []string {
	names := map[string]bool{}
	if len(e) > 1 {
		names["count"] = true
	}
	for _, text := range e {
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			names[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// disagreements holds a catalogue to the code that uses it.
func disagreements(t *testing.T, c catalogue, code fs.FS) (found []string) {
	t.Helper()
	used, checked := map[string]bool{}, map[string]bool{}
	for _, m := range mentions(t, code) {
		used[m.id] = true
		checked[m.id] = checked[m.id] || m.spelled
		switch e := c.find(m.id); {
		case !m.called:
		case e == nil:
			found = append(found, fmt.Sprintf("%s: %s is missing", m.where, m.id))
		case !m.spelled:
			found = append(found, fmt.Sprintf("%s: %s must name each argument in the call", m.where, m.id))
		case !slices.Equal(slices.Sorted(slices.Values(m.args)), e.parameters()):
			found = append(found, fmt.Sprintf("%s: %s takes %q, not %q", m.where, m.id, e.parameters(), m.args))
		}
	}
	for file, read := range c.files {
		entries, err := read()
		if err != nil {
			t.Errorf("%s.yaml: %v", file, err)
		}
		for key, e := range entries {
			switch id := file + "." + key; {
			case !used[id]:
				found = append(found, id+" is unused")
			case e[plural.Other] == "":
				found = append(found, id+" has no words")
			case !checked[id] && len(e.parameters()) > 0:
				found = append(found, id+" takes arguments, so name it in a call to M or Say")
			}
		}
	}
	slices.Sort(found)
	return found
}

func TestTheCatalogueMatchesTheCode(t *testing.T) {
	for _, problem := range disagreements(t, English.catalogue, os.DirFS("../..")) {
		t.Error(problem)
	}
}

func TestTheCatalogueTestCatchesPlantedMistakes(t *testing.T) {
	c := openCatalogue(fstest.MapFS{"t.yaml": {Data: []byte("fine: '{a}'\nspare: x\nwrong: '{a}'\ntabled: '{a}'\n")}})
	code := fstest.MapFS{"p.go": {Data: []byte(`package p
var _ = p.Say("t.fine", lang.Text("a", ""))
var _ = lang.M("t.gone")
var _ = p.Say("t.wrong", lang.Int("b", 1))
var _ = []string{"t.tabled"}
`)}}
	want := []string{
		"p.go:3:9: t.gone is missing", `p.go:4:9: t.wrong takes ["a"], not ["b"]`,
		"t.spare is unused", "t.tabled takes arguments, so name it in a call to M or Say",
	}
	if got := disagreements(t, c, code); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
