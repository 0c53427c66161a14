package sshd

import (
	"bytes"
	"context"
	"io"
	"time"

	"golang.org/x/time/rate"

	"countersign/internal/lang"
)

// Input is slowed and never dropped, so that a script piped in plays whole.
const (
	bytesASecond = 4 << 10
	burstBytes   = 96 << 10
	lineCost     = 256     // bytes, as even a free move takes work
	mostInput    = 8 << 20 // on one visit, since a paste that never ends is kept whole
	readSize     = 256
)

// input is what a visitor types. Unlike the channel, it can be cancelled.
func (c *connection) input(ctx context.Context, from io.Reader, idle time.Duration, end context.CancelCauseFunc) io.Reader {
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { w.CloseWithError(context.Cause(ctx)) })
	go func() {
		pace, buffer := rate.NewLimiter(bytesASecond, burstBytes), make([]byte, readSize)
		for total := 0; total < mostInput; {
			n, err := from.Read(buffer)
			if err != nil {
				_ = w.Close() // a pipe's never fails
				return
			}
			c.idle.Reset(idle)
			typed := buffer[:n]
			lines := bytes.Count(typed, []byte("\n")) + bytes.Count(typed, []byte("\r"))
			if pace.WaitN(ctx, n+lineCost*lines) != nil {
				return
			}
			if _, err := w.Write(typed); err != nil {
				return
			}
			total += n
		}
		end(lang.M("serve.much_input"))
	}()
	return r
}
