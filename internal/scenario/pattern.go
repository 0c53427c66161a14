package scenario

import (
	"regexp"
	"sync"
)

// lazyPattern is for a pattern with Unicode classes, which would slow every start if it were compiled then.
func lazyPattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}
