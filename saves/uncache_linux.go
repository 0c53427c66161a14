package saves

import (
	"os"

	"golang.org/x/sys/unix"
)

// uncache lets the kernel forget part of a file that has been synced. Otherwise it would map
// those pages along with their neighbours, and count them against the process. It is only advice.
func uncache(path string, from, size int64) {
	if file, err := os.Open(path); err == nil {
		_ = unix.Fadvise(int(file.Fd()), from, size, unix.FADV_DONTNEED)
		_ = file.Close()
	}
}
