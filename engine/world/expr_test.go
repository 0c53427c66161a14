package world

import (
	"math"
	"math/big"
	"testing"
)

func TestArithmeticIsExactOrFails(t *testing.T) {
	edges := []int64{math.MinInt64, math.MinInt64 + 1, -1 << 32, -7, -1, 0, 1, 2, 50, 51, 1 << 32, math.MaxInt64 - 1, math.MaxInt64}
	percent := func(z, a, b *big.Int) *big.Int {
		if a.Cmp(b) <= 0 {
			return z
		}
		return z.Quo(z.Mul(z.Sub(a, b), big.NewInt(100)), b)
	}
	for op, exact := range map[Op]func(z, a, b *big.Int) *big.Int{
		OpAdd: (*big.Int).Add, OpSub: (*big.Int).Sub, OpMul: (*big.Int).Mul, OpDiv: (*big.Int).Quo, OpPercentOver: percent,
	} {
		for _, a := range edges {
			for _, b := range edges {
				got, ok := (&Expr{Op: op, Args: []*Expr{{N: a}, {N: b}}}).Eval(Env{})
				if op == OpDiv && b == 0 || op == OpPercentOver && b <= 0 {
					if ok {
						t.Errorf("op %d on %d and %d gave %d", op, a, b, got)
					}
				} else if want := exact(new(big.Int), big.NewInt(a), big.NewInt(b)); ok != want.IsInt64() || ok && got != want.Int64() {
					t.Errorf("op %d on %d and %d gave %d, %v; the answer is %v", op, a, b, got, ok, want)
				}
			}
		}
	}
}

func TestParseClock(t *testing.T) {
	for text, want := range map[string]string{
		"9": "09:00", "9:05": "09:05", "14.30": "14:30", "2:30 PM": "14:30", "12am": "00:00", "12pm": "12:00",
		"24:00": "", "9:60": "", "13pm": "", "noonish": "",
	} {
		if got, err := ParseClock(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}
