package scenario

import (
	"strings"

	"github.com/expr-lang/expr/ast"

	"countersign/engine/world"
)

// Past is what a script's `expect` can ask about that no state holds.
type Past struct {
	Ended    string // the ending of the latest day to end, if one has
	Shown    string // all that the last line printed, on one line
	Rejected bool
}

// pastFunctions gives the form of each function that reads the past.
var pastFunctions = map[string]string{"ended": "ended(ENDING)", "shown": `shown("WORDS")`, "rejected": "rejected()"}

// recall lowers one of those to what it comes to now.
func (f *formula) recall(n *ast.CallNode, name string) *world.Expr {
	if wanted := strings.Count(pastFunctions[name], "(") - strings.Count(pastFunctions[name], "()"); len(n.Arguments) != wanted {
		return f.fail(n, "write %s", pastFunctions[name])
	}
	if f.goal {
		return f.foresee(n, name)
	}
	past := f.past()
	holds := past.Rejected
	switch name {
	case "ended":
		id := f.word(n.Arguments[0])
		if f.d.Find(world.Endings, id) == world.None {
			return f.fail(n, "there is no ending %s", quote(id))
		}
		holds = past.Ended == id
	case "shown":
		words := f.spelling(n.Arguments[0])
		if _, quoted := n.Arguments[0].(*ast.StringNode); !quoted || strings.TrimSpace(words) == "" {
			return f.fail(n, "write %s", pastFunctions[name])
		}
		holds = strings.Contains(past.Shown, words)
	}
	if holds {
		return f.constant(n, world.Truth, 1)
	}
	return f.constant(n, world.Truth, 0)
}

// foresee lowers one of those in a goal, which has no last line.
func (f *formula) foresee(n *ast.CallNode, name string) *world.Expr {
	if name != "ended" {
		return f.fail(n, "%s is only for a script's `expect`", pastFunctions[name])
	}
	id := f.word(n.Arguments[0])
	ending := f.d.Find(world.Endings, id)
	if ending == world.None {
		return f.fail(n, "there is no ending %s", quote(id))
	}
	return f.term(n, world.OpEq, world.Truth, f.term(n, world.OpArg, world.Number), f.constant(n, world.Number, int64(ending)))
}
