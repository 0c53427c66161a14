package saves

import (
	"strings"

	bolt "go.etcd.io/bbolt"

	"countersign/internal/inside"
)

// Lines that were not understood are no steps. They have a record of their own, which no other refers to.
var unheardKey = []byte("unheard")

const unheardKind kind = 'U'

const (
	mostUnheard = 200 // lines; the oldest go first
	longestKept = 500 // characters of one
)

type (
	moreMethods  = inside.MoreMethods[storeMethods]
	storeMethods struct{ Of *Store }
)

// KeepUnheard notes a line that the game did not understand. It changes no step and no hash.
func (m storeMethods) KeepUnheard(line string) error {
	s := m.Of
	if s.db == nil || s.damaged != nil {
		return s.damaged
	}
	letters := []rune(strings.Join(strings.Fields(line), " "))
	return explain(s.path, transact(s.db.Update, func(tx *bolt.Tx) error {
		lines, _ := readUnheard(tx) // a damaged list is begun again
		lines = append(lines[max(len(lines)+1-mostUnheard, 0):], string(letters[:min(len(letters), longestKept)]))
		r := record{kind: unheardKind, body: []byte(strings.Join(lines, "\n"))}
		return tx.Bucket(gameBucket).Put(unheardKey, r.seal())
	}))
}

// Unheard returns a save's header and the lines that its game did not understand, oldest first.
func Unheard(path string) (h Header, lines []string, err error) {
	err = inspect(path, false, func(tx *bolt.Tx) error {
		head, err := readHead(tx)
		if err == nil {
			h = head.header.Header
			lines, err = readUnheard(tx)
		}
		return err
	})
	return h, lines, explain(path, err)
}

func readUnheard(tx *bolt.Tx) ([]string, error) {
	if tx.Bucket(gameBucket).Get(unheardKey) == nil {
		return nil, nil
	}
	r, err := get(tx, gameBucket, unheardKey, unheardKind)
	if err != nil {
		return nil, err
	}
	body, err := r.current()
	return strings.Split(string(body), "\n"), err
}
