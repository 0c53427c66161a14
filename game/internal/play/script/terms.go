package script

import (
	"fmt"
	"regexp"
	"strconv"
)

// Terms says, for a script's first comment, which game it plays.
func Terms(seed int64, unaided bool) string {
	if unaided {
		return fmt.Sprintf("seed %d, unaided", seed)
	}
	return fmt.Sprintf("seed %d", seed)
}

// Flags gives the same as `run` takes it.
func Flags(seed int64, unaided bool) string {
	if unaided {
		return fmt.Sprintf("--seed %d --unaided", seed)
	}
	return fmt.Sprintf("--seed %d", seed)
}

var (
	seedTerm    = regexp.MustCompile(`\bseed (-?\d+)`)
	unaidedTerm = regexp.MustCompile(`(^|[ ,#])unaided\b`)
)

// ReadTerms undoes Terms. With neither term, a script plays seed 1, aided.
func ReadTerms(comment string) (seed int64, unaided bool, err error) {
	seed, unaided = 1, unaidedTerm.MatchString(comment)
	if m := seedTerm.FindStringSubmatch(comment); m != nil {
		seed, err = strconv.ParseInt(m[1], 10, 64)
	}
	return seed, unaided, err
}
