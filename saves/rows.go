package saves

import (
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"countersign/engine/world"
	"countersign/internal/lang"
)

// The entries of tables' rows have a bucket of their own, so that a move writes
// only those that it changed. Each step has the sum of their checksums.
var rowsBucket = []byte("rows")

func isRow(key string) bool { return strings.HasPrefix(key, "row/") }

// rowSum is what one entry adds to the sum; an absent one adds nothing.
func rowSum(key, value string) uint32 {
	if value == "" {
		return 0
	}
	return checksum([]byte(key + "\x00" + value))
}

// sumAfter gives the sum once some changes are made.
func sumAfter(sum uint32, changes []world.Change) uint32 {
	for _, c := range changes {
		if isRow(c.Key) {
			sum += rowSum(c.Key, c.After) - rowSum(c.Key, c.Before)
		}
	}
	return sum
}

// putRows makes those of some changes that are to rows.
func putRows(tx *bolt.Tx, changes []world.Change) error {
	if !slices.ContainsFunc(changes, func(c world.Change) bool { return isRow(c.Key) }) {
		return nil
	}
	b, err := tx.CreateBucketIfNotExists(rowsBucket)
	for _, c := range changes {
		switch {
		case err != nil || !isRow(c.Key):
		case c.After == "":
			err = b.Delete([]byte(c.Key))
		default:
			err = b.Put([]byte(c.Key), []byte(c.After))
		}
	}
	return err
}

// readRows reads the rows' entries, and holds them to the last step's sum.
func readRows(tx *bolt.Tx, h *head) (rows []world.Entry, err error) {
	sum := uint32(0)
	if b := tx.Bucket(rowsBucket); b != nil {
		err = b.ForEach(func(key, value []byte) error {
			e := world.Entry{Key: string(key), Value: string(value)}
			rows, sum = append(rows, e), sum+rowSum(e.Key, e.Value)
			return nil
		})
	}
	if err == nil && sum != h.rows {
		return nil, damage(lang.M("saves.why.rows"))
	}
	return rows, err
}

func (h *head) checkRows(tx *bolt.Tx) error {
	err := h.sumRows()
	if err == nil {
		_, err = readRows(tx, h)
	}
	return err
}

// splitRows parts a whole state into its outline, and the changes that make its rows.
func splitRows(state []world.Entry) (outline []world.Entry, rows []world.Change) {
	for _, e := range state {
		if isRow(e.Key) {
			rows = append(rows, world.Change{Key: e.Key, After: e.Value})
		} else {
			outline = append(outline, e)
		}
	}
	return outline, rows
}

func sortEntries(entries []world.Entry) []world.Entry {
	slices.SortFunc(entries, func(a, b world.Entry) int { return strings.Compare(a.Key, b.Key) })
	return entries
}
