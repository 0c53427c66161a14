package saves

import (
	"errors"
	"io/fs"
	"runtime/debug"
	"strconv"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"countersign/internal/lang"
)

// ErrDamaged is wrapped by the error for a file that is not a sound save.
var ErrDamaged = errors.New("damaged")

var errReadOnly = errors.New("read-only")

// A newerFormat is that of a record which a later version wrote.
type newerFormat int

func (f newerFormat) Error() string { return "save format " + strconv.Itoa(int(f)) }

// damage says what is wrong with a save.
func damage(why lang.Message) error { return lang.Mark(why, ErrDamaged) }

// noSave is the damage of a file that shows no sign of ever having been one.
var noSave = damage(lang.M("saves.why.no_save"))

// wedged is the damage after which bbolt may never let go of its own mutexes.
var wedged = damage(lang.M("saves.why.first_pages"))

// explain names the file, and adds the way out.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	switch found, newer := errors.AsType[newerFormat](err); {
	case errors.Is(err, noSave):
		return lang.M("saves.not_a_save", lang.Text("path", path), lang.Cause("cause", err))
	case errors.Is(err, ErrDamaged):
		return lang.M("saves.damaged", lang.Text("path", path), lang.Cause("cause", err))
	case newer:
		return lang.Mark(lang.M("saves.newer", lang.Text("path", path), lang.Int("format", int(found)), lang.Int("most", int(format))), err)
	case errors.Is(err, bolterrors.ErrTimeout):
		return lang.M("saves.in_use", lang.Text("path", path))
	case errors.Is(err, errReadOnly):
		return lang.M("saves.read_only", lang.Text("path", path))
	case errors.Is(err, fs.ErrPermission):
		return lang.M("saves.forbidden", lang.Cause("cause", err))
	default:
		return lang.M("saves.not_opened", lang.Text("path", path), lang.Cause("cause", err))
	}
}

// guard turns a panic into damage. bbolt trusts its pages, and reads them
// through a memory map, so a bad one is a panic or a fault.
func guard(cause error, f func() error) (err error) {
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
			return guard(damage(lang.M("saves.why.some_page")), func() error { return f(tx) })
		})
	})
}

// unreadable reports whether bbolt found no database in a file.
func unreadable(err error) bool {
	return errors.Is(err, bolterrors.ErrInvalid) || errors.Is(err, bolterrors.ErrChecksum) || errors.Is(err, bolterrors.ErrVersionMismatch)
}
