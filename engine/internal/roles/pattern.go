package roles

import (
	"regexp"
	"sync"
)

// A pattern is compiled when it is first used, so that starting a game pays nothing for it.
type pattern func() *regexp.Regexp

func lazy(source string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}
