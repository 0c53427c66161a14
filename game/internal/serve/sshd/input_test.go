package sshd

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"countersign/internal/lang"
)

// The clock is synctest's, so no time really passes.
func TestInputIsSlowedAndThenClosed(t *testing.T) {
	for name, c := range map[string]struct {
		typed string
		comes int
		takes time.Duration
		ends  error
	}{
		"a burst":           {strings.Repeat("a", 96<<10), 96 << 10, 0, nil},
		"4 KiB a second":    {strings.Repeat("a", 136<<10), 136 << 10, 10 * time.Second, nil},
		"16 lines a second": {strings.Repeat("\n", 544), 544, 10 * time.Second, nil},
		"8 MiB a visit":     {strings.Repeat("a", 9<<20), 8 << 20, 2024 * time.Second, lang.M("serve.much_input")},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, end := context.WithCancelCause(t.Context())
			defer end(nil)
			conn, start := &connection{idle: time.NewTimer(time.Hour)}, time.Now()
			came, err := io.Copy(io.Discard, conn.input(ctx, strings.NewReader(c.typed), time.Hour, end))
			if took := time.Since(start).Round(time.Second); int(came) != c.comes || took != c.takes || !errors.Is(err, c.ends) {
				t.Errorf("%s: %d bytes came in %v, and then %v", name, came, took, err)
			}
		})
	}
}
