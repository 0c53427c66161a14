package sshd

import (
	"context"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"countersign/game/internal/play/profile"
	"countersign/game/internal/serve/host"
	"countersign/internal/lang"
)

const (
	mostChannels  = 4  // at once, on one connection
	mostVariables = 64 // that a client may send
	mostRequest   = 1 << 10
	mostWidth     = 320 // cells; a screen's memory grows with its area
	mostHeight    = 120

	proxyTimeout = 5 * time.Second
	goodbyeTime  = 2 * time.Second // for a client to read why it is being closed
)

// A connection ends when nothing has been typed on it for a while, whatever else its client sends.
type connection struct {
	net.Conn
	channels atomic.Int32
	idle     *time.Timer
	unused   time.Duration   // how long it may go with no session
	ctx      context.Context // its cause is for the visitor
}

type connectionKey struct{}

// connect returns nil to turn a connection away.
func (s *Server) connect(ctx ssh.Context, conn net.Conn) net.Conn {
	if s.host.Trusts(host.Peer(conn)) {
		conn = proxyproto.NewConn(conn, proxyproto.SetReadHeaderTimeout(proxyTimeout))
	}
	done, err := s.host.Connect(host.Peer(conn))
	if err != nil {
		fmt.Fprint(conn, s.host.Printer(s.host.Language).Explain(err), "\r\n") // the protocol allows lines before its own
		return nil
	}
	active, end := context.WithCancelCause(ctx)
	c := &connection{Conn: conn, ctx: active, unused: min(handshakeTimeout, s.host.Limits().Idle)}
	c.idle = time.AfterFunc(c.unused, func() {
		end(lang.M("serve.idle"))
		c.closeSoon()
	})
	context.AfterFunc(ctx, func() {
		c.idle.Stop()
		done()
	})
	ctx.SetValue(connectionKey{}, c)
	return c
}

// closeSoon frees whatever is stuck writing to a client that has stopped reading.
func (c *connection) closeSoon() {
	time.AfterFunc(goodbyeTime, func() { _ = c.Close() })
}

// A channel is one session's share of a connection. It stands between the client's requests and the library,
// which would keep any number of variables, and stall at a resize that nobody reads.
type channel struct {
	ssh.Context
	connection *connection
	open       context.Context
	resized    chan profile.Size // the latest, if it has not been read
}

type screened struct {
	gossh.NewChannel
	channel *channel
}

func openChannel(srv *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := ctx.Value(connectionKey{}).(*connection)
	defer func() {
		if c.channels.Add(-1) == 0 {
			c.idle.Reset(c.unused)
		}
	}()
	if c.channels.Add(1) > mostChannels {
		_ = offer.Reject(gossh.ResourceShortage, lang.English.Say("host.many_connections")) // the client may be gone
		return
	}
	open, cancel := context.WithCancel(c.ctx)
	defer cancel()
	ch := &channel{ctx, c, open, make(chan profile.Size, 1)}
	ssh.DefaultSessionHandler(srv, conn, screened{offer, ch}, ch)
}

func (s screened) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	stream, requests, err := s.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	passed := make(chan *gossh.Request)
	go s.channel.screen(requests, passed)
	return stream, passed, nil
}

func (c *channel) screen(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	defer close(passed)
	variables := 0
	for r := range requests {
		if r.Type == "env" {
			variables++
		}
		switch {
		case len(r.Payload) > mostRequest:
			_ = r.Reply(false, nil)
		case r.Type == "shell", r.Type == "pty-req", r.Type == "env" && variables <= mostVariables:
			passed <- r
		default:
			_ = r.Reply(r.Type == "window-change" && c.resize(r.Payload), nil)
		}
	}
}

func (c *channel) resize(payload []byte) bool {
	var window struct{ Width, Height, PixelsWide, PixelsHigh uint32 }
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	select {
	case <-c.resized:
	default:
	}
	c.resized <- bounded(int(window.Width), int(window.Height))
	return true
}

func bounded(width, height int) profile.Size {
	return profile.Size{Width: max(0, min(width, mostWidth)), Height: max(0, min(height, mostHeight))}
}
