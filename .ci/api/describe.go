// Describe prints the exported API of the module in the current folder, as an
// archive of Go declarations with no bodies. Unlike a compiler's export data,
// any later Go can read it. .ci/api/check compares against the result.
package main

import (
	"fmt"
	"go/format"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
)

const module = "countersign"

func main() {
	listed, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./...").Output()
	if err != nil {
		log.Fatal("go list: ", err)
	}
	compiled := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	fmt.Println("The released Go API, written by describe.go. Do not edit it.")
	for _, path := range slices.Sorted(maps.Keys(compiled)) {
		folder, ours := strings.CutPrefix(path, module+"/")
		if !ours || slices.Contains(strings.Split(folder, "/"), "internal") {
			continue
		}
		pkg, err := packages.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		source, err := describe(pkg)
		if err != nil {
			log.Fatal(path, ": ", err)
		}
		fmt.Printf("-- %s/api.go --\n%s", folder, source)
	}
}

// A description is one package's declarations, and the imports that they need.
type description struct {
	strings.Builder
	pkg     *types.Package
	imports map[string]bool
}

func describe(pkg *types.Package) ([]byte, error) {
	d := &description{pkg: pkg, imports: map[string]bool{}}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			d.declare(object)
		}
	}
	head := "package " + pkg.Name() + "\n"
	for _, path := range slices.Sorted(maps.Keys(d.imports)) {
		head += fmt.Sprintf("import %q\n", path)
	}
	return format.Source([]byte(head + d.String()))
}

func (d *description) spell(t types.Type) string {
	return types.TypeString(t, func(other *types.Package) string {
		if other == d.pkg {
			return ""
		}
		d.imports[other.Path()] = true
		return other.Name()
	})
}

func (d *description) declare(object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		typ := d.spell(object.Type())
		if strings.HasPrefix(typ, "untyped ") {
			typ = ""
		}
		fmt.Fprintf(d, "const %s %s = %s\n", object.Name(), typ, object.Val().ExactString())
	case *types.Var:
		fmt.Fprintf(d, "var %s %s\n", object.Name(), d.spell(object.Type()))
	case *types.Func:
		receiver := ""
		if r := object.Signature().Recv(); r != nil {
			receiver = "(" + d.spell(r.Type()) + ")"
		}
		fmt.Fprintf(d, "func %s %s%s { panic(0) }\n", receiver, object.Name(), strings.TrimPrefix(d.spell(object.Type()), "func"))
	case *types.TypeName:
		d.declareType(object)
	}
}

func (d *description) declareType(object *types.TypeName) {
	named, defined := object.Type().(*types.Named)
	if !defined {
		fmt.Fprintf(d, "type %s = %s\n", object.Name(), d.spell(types.Unalias(object.Type())))
		return
	}
	if s, ok := named.Underlying().(*types.Struct); ok {
		fmt.Fprintf(d, "type %s struct {\n%s}\n", object.Name(), d.fields(s))
	} else {
		fmt.Fprintf(d, "type %s %s\n", object.Name(), d.spell(named.Underlying()))
	}
	for method := range named.Methods() {
		if method.Exported() {
			d.declare(method)
		}
	}
}

// fields keeps only one thing of the unexported ones: whether they forbid ==.
func (d *description) fields(s *types.Struct) string {
	var shown, hidden string
	for field := range s.Fields() {
		switch {
		case field.Exported() && field.Embedded():
			shown += d.spell(field.Type()) + "\n"
		case field.Exported():
			shown += field.Name() + " " + d.spell(field.Type()) + "\n"
		case !types.Comparable(field.Type()):
			hidden = "_ []int // not comparable\n"
		}
	}
	return shown + hidden
}
