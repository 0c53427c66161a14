package script

import "fmt"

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
