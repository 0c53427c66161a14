package world

import (
	"math"
	"math/bits"

	"countersign/internal/fault"
	"countersign/internal/inside"
)

// An Op is what a node of an expression does.
type Op uint8

// The operations. A comment names the fields of Expr that an operation reads
// besides Args.
const (
	OpConst   Op = iota // N
	OpCell              // Field, Row, Col
	OpArg               // Row: the call's parameter
	OpTime              // the clock
	OpHeld              // whether a call waits
	OpAfter             // Args[0] in the state after the call
	OpCount             // Row: tool. Runs today or, if N > 0, in the last N minutes
	OpTotal             // Row: tool, Col: parameter. Its sum over today's runs
	OpRefused           // Row: tool. Whether a call to it was refused today
	OpRow               // the row at hand
	OpColumn            // Row: table, Col: column. That cell of the row Args[0]
	OpRows              // Row: table. How many of its rows pass Args[0], if given
	OpSum               // Row: table. The sum of Args[0] over the rows that pass Args[1], if given
	OpNot
	OpAnd // any number of Args
	OpOr  // any number of Args
	OpIf
	OpEq
	OpNe
	OpLt
	OpLe
	OpGt
	OpGe
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpMod
	OpMin
	OpMax
	OpPercentOver // by what whole percentage Args[0] exceeds Args[1]
)

// An Expr is a type-checked expression. It is a tree, and not bytecode, so that
// a search can take a condition apart into its terms.
type Expr struct {
	Op       Op
	Type     Type
	Field    Field
	Row, Col int
	N        int64
	Args     []*Expr
	Source   string // as the author wrote this term
	Pos      Pos
}

// An Env is what an expression can see.
type Env struct {
	State *State
	After *State  // only for standing orders
	Args  []int64 // only inside a tool, a request or an order

	scan *scan // only while rows are being gone through
}

// Holds reports whether a condition is true. No condition at all holds, and one
// that cannot be computed does not.
func (e *Expr) Holds(env Env) bool {
	if e == nil {
		return true
	}
	v, ok := e.eval(&env)
	return ok && v != 0
}

// Eval computes a value. It reports false on overflow and on division by zero.
func (e *Expr) Eval(env Env) (value int64, ok bool) { return e.eval(&env) }

func (e *Expr) eval(env *Env) (int64, bool) {
	s := env.State
	switch e.Op {
	case OpConst:
		return e.N, true
	case OpCell:
		return s.Cell(e.Field, e.Row, e.Col), true
	case OpArg:
		return env.Args[e.Row], true
	case OpTime:
		return int64(s.Clock()), true
	case OpHeld:
		return truth(s.hold != nil), true
	case OpAfter:
		env.State = env.After
		v, ok := e.Args[0].eval(env)
		env.State = s
		return v, ok
	case OpCount, OpTotal, OpRefused:
		return e.tally(s)
	case OpRow:
		return int64(env.scan.row), true
	case OpColumn:
		return e.column(env)
	case OpRows, OpSum:
		return e.aggregate(env)
	case OpNot:
		v, ok := e.Args[0].eval(env)
		return 1 - v, ok
	case OpAnd, OpOr:
		decisive := truth(e.Op == OpOr)
		for _, term := range e.Args {
			if v, ok := term.eval(env); !ok || v == decisive {
				return decisive, ok
			}
		}
		return 1 - decisive, true
	case OpIf:
		v, ok := e.Args[0].eval(env)
		if !ok {
			return 0, false
		}
		return e.Args[2-v].eval(env)
	default:
		a, okA := e.Args[0].eval(env)
		b, okB := e.Args[1].eval(env)
		v, ok := combine(e.Op, a, b)
		if !ok && okA && okB {
			e.fail(s, reason(e.Op, b))
		}
		return v, ok && okA && okB
	}
}

// fail tells the scenario's author that this term cannot be computed. Every way
// for a term to fail comes here, so no caller of Eval or Holds has to.
func (e *Expr) fail(s *State, why string) {
	if s != nil {
		inside.Behind(&s.door).Faults.Report(fault.Pos(e.Pos), "`%s` %s", e.Source, why)
	}
}

func reason(op Op, operand int64) string {
	switch {
	case op == OpPercentOver && operand <= 0:
		return "needs a limit above zero"
	case operand == 0:
		return "divides by zero"
	default:
		return "overflows"
	}
}

func (e *Expr) tally(s *State) (n int64, ok bool) {
	for i := range s.calls {
		switch c := &s.calls[i]; {
		case c.Tool != e.Row:
		case e.Op == OpRefused:
			if c.Fate == Refused {
				return 1, true
			}
		case c.Fate != Ran:
		case e.Op == OpTotal:
			if n, ok = combine(OpAdd, n, c.Args[e.Col]); !ok {
				e.fail(s, "overflows")
				return 0, false
			}
		case e.N == 0 || int64(s.Clock()-s.domain.Beats[c.Beat]) <= e.N:
			n++
		}
	}
	return n, true
}

func combine(op Op, a, b int64) (int64, bool) {
	switch op {
	case OpEq:
		return truth(a == b), true
	case OpNe:
		return truth(a != b), true
	case OpLt:
		return truth(a < b), true
	case OpLe:
		return truth(a <= b), true
	case OpGt:
		return truth(a > b), true
	case OpGe:
		return truth(a >= b), true
	case OpAdd:
		return a + b, (a+b > a) == (b > 0)
	case OpSub:
		return a - b, (a-b < a) == (b > 0)
	case OpMul:
		return a * b, a == 0 || (a*b/a == b && (a != -1 || b != math.MinInt64))
	case OpDiv, OpMod:
		if b == 0 || (a == math.MinInt64 && b == -1) {
			return 0, false
		}
		if op == OpMod {
			return a % b, true
		}
		return a / b, true
	case OpMin:
		return min(a, b), true
	case OpMax:
		return max(a, b), true
	default:
		return percentOver(a, b)
	}
}

// percentOver works in 128 bits, so that a huge amount still gets its figure.
func percentOver(a, limit int64) (int64, bool) {
	if limit <= 0 || a <= limit {
		return 0, limit > 0
	}
	hi, lo := bits.Mul64(uint64(a-limit), 100)
	if hi >= uint64(limit) {
		return 0, false
	}
	q, _ := bits.Div64(hi, lo, uint64(limit))
	return int64(q), q <= math.MaxInt64
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
