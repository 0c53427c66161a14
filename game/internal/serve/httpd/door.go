package httpd

import (
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"countersign/game/internal/serve/host"
)

const (
	mostApologies = 64 // at once; any more connections are only closed
	apologyTime   = time.Second
)

// A door is a listener that counts its connections, and turns away those past a limit.
type door struct {
	net.Listener
	host      *host.Host
	apologies chan struct{}
}

func newDoor(l net.Listener, h *host.Host) door {
	return door{l, h, make(chan struct{}, mostApologies)}
}

func (d door) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		done, err := d.host.Connect(host.Peer(conn))
		if err == nil {
			return &counted{conn, sync.OnceFunc(done)}, nil
		}
		select {
		case d.apologies <- struct{}{}:
			go d.apologise(conn, err)
		default:
			_ = conn.Close()
		}
	}
}

func (d door) apologise(conn net.Conn, why error) {
	defer func() { <-d.apologies }()
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(apologyTime))
	_, _ = conn.Read(make([]byte, mostHeader)) // a client takes no answer before it has asked, and none after a reset
	words := d.host.Printer(d.host.Language).Explain(why) + "\n"
	answer := http.Response{
		StatusCode: http.StatusTooManyRequests, ProtoMajor: 1, ProtoMinor: 1, Close: true,
		Header: http.Header{"Content-Type": {"text/plain; charset=utf-8"}, "Retry-After": {retryAfter}},
		Body:   io.NopCloser(strings.NewReader(words)), ContentLength: int64(len(words)),
	}
	_ = conn.SetDeadline(time.Now().Add(apologyTime))
	if answer.Write(conn) == nil {
		_, _ = io.CopyN(io.Discard, conn, host.MostBody)
	}
}

type counted struct {
	net.Conn
	done func()
}

func (c *counted) Close() error {
	c.done()
	return c.Conn.Close()
}
