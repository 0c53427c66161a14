package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrDamaged is wrapped by the error for a file that is not a sound save.
var ErrDamaged = errors.New("damaged")

var (
	errNewer    = errors.New("saved by a newer version of countersign")
	errReadOnly = errors.New("read-only")
)

// A damage says what is wrong with a save.
type damage string

// noSave is the damage of a file that shows no sign of ever having been one.
const noSave damage = "it is not a Countersign save, or its beginning is destroyed"

// wedged is the damage after which bbolt may never let go of its own mutexes.
const wedged damage = "its first pages cannot be read"

func damagef(format string, args ...any) error { return damage(fmt.Sprintf(format, args...)) }

func (d damage) Error() string { return string(d) }
func (d damage) Unwrap() error { return ErrDamaged }

// explain names the file, and adds the way out.
func explain(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, noSave):
		return fmt.Errorf("cannot read %s: %w. Check the path; if it was a save, `countersign fork %[1]s NEW` salvages what it can", path, err)
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("%s is damaged: %w. It has been left as it is; `countersign fork %[1]s NEW` salvages what it can", path, err)
	case errors.Is(err, errNewer):
		return fmt.Errorf("%s was %w. It has been left as it is; upgrade to go on with it", path, err)
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is in use by another countersign; quit that one first", path)
	case errors.Is(err, errReadOnly):
		return fmt.Errorf("%s is %w; make it writable, or play a copy made by `countersign fork %[1]s NEW`", path, err)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; give yourself permission to read it", err)
	default:
		return fmt.Errorf("cannot open the save %s: %w", path, err)
	}
}

// guard turns a panic into damage. bbolt trusts its pages, and reads them
// through a memory map, so a bad one is a panic or a fault.
func guard(cause damage, f func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = cause
		}
	}()
	return f()
}

// transact runs f in a transaction. begin is a database's View or Update.
func transact(begin func(func(*bolt.Tx) error) error, f func(*bolt.Tx) error) error {
	return guard(wedged, func() error {
		return begin(func(tx *bolt.Tx) error {
			return guard("one of its pages cannot be read", func() error { return f(tx) })
		})
	})
}

// unreadable reports whether bbolt found no database in a file.
func unreadable(err error) bool {
	return errors.Is(err, bolterrors.ErrInvalid) || errors.Is(err, bolterrors.ErrChecksum) || errors.Is(err, bolterrors.ErrVersionMismatch)
}
