//go:build !linux

package saves

func uncache(string, int64, int64) {}
