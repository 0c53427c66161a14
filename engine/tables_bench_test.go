package engine_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// callsADay keeps the list of today's calls, which is saved with every move, at a story's length.
const callsADay = 30

// BenchmarkOneRowCall is a whole move: rehearsed in bbolt, run, hashed and synced to its save.
func BenchmarkOneRowCall(b *testing.B) {
	for _, rows := range []int{100, 100_000} {
		b.Run(fmt.Sprint(rows, "_rows"), func(b *testing.B) {
			s, _, _ := saved(b, ledger(b, rows))
			for n := 1; b.Loop(); n++ {
				s.play(fmt.Sprintf("use credit account=r%d", n*7919%rows))
				if n%callsADay == 0 {
					b.StopTimer()
					s.play("sleep")
					b.StartTimer()
				}
			}
		})
	}
}

// BenchmarkOneRowInSQLite has the sqlite3 shell, with its default settings and then with a
// write-ahead log, make the same update in a transaction that is rolled back and one that is committed.
func BenchmarkOneRowInSQLite(b *testing.B) {
	if _, err := exec.LookPath("sqlite3"); err != nil {
		b.Skip(err)
	}
	const rows = 100_000
	for _, journal := range []string{"delete", "wal"} {
		b.Run(journal, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "a.db")
			run := func(sql string) {
				shell := exec.CommandContext(b.Context(), "sqlite3", "-bail", path)
				shell.Stdin = strings.NewReader("pragma journal_mode=" + journal + "; pragma synchronous=full;\n" + sql)
				if out, err := shell.CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, out)
				}
			}
			run(fmt.Sprintf("create table accounts(id text primary key, name text, amount integer);"+
				"insert into accounts select 'r'||value, 'Customer '||value, value from generate_series(0, %d);", rows-1))
			var sql strings.Builder
			for n := range b.N {
				update := fmt.Sprintf("update accounts set amount = amount + 1 where id = 'r%d';", n*7919%rows)
				fmt.Fprintf(&sql, "begin; %s rollback; begin; %[1]s commit;\n", update)
			}
			b.ResetTimer()
			run(sql.String())
		})
	}
}

// BenchmarkWideDelete rehearses a delete of half of 100,000 rows, and makes the view of its hold.
func BenchmarkWideDelete(b *testing.B) {
	s, _, _ := saved(b, ledger(b, 100_000))
	for b.Loop() {
		s.play("use purge below=50000")
		if s.View().Hold == nil {
			b.Fatal("the delete was not held")
		}
		s.play("refuse")
	}
}
