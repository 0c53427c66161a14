package host

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"countersign/internal/lang"
)

// A tally is what one address is using. The Host's lock guards its counts.
type tally struct {
	visitors, connections int
	requests, moves       *rate.Limiter
}

// network is what counts as one address: an IPv6 customer has a whole /64.
func network(a netip.Addr) netip.Prefix {
	a = a.Unmap()
	prefix, _ := a.Prefix(min(a.BitLen(), 64)) // the length always fits
	return prefix
}

// tallyOf needs the lock.
func (h *Host) tallyOf(a netip.Addr) *tally {
	t := h.tallies[network(a)]
	if t == nil {
		moves := max(h.limits.PerAddress, leastMoveRate)
		t = &tally{moves: h.limiter(moves), requests: h.limiter(requestsAMove * moves)}
		h.tallies[network(a)] = t
	}
	return t
}

func (h *Host) limiter(aSecond int) *rate.Limiter {
	if h.limits.PerAddress == 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(aSecond), burstSeconds*aSecond)
}

// spent reports whether forgetting the tally would change nothing.
func (t *tally) spent(now time.Time) bool {
	rested := func(l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) }
	return t.visitors == 0 && t.connections == 0 && rested(t.moves) && rested(t.requests)
}

// Peer is the other end of a connection.
func Peer(conn net.Conn) netip.Addr {
	peer, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // all with none count as one
	return peer.Addr()
}

// Trusts reports whether an address is that of the host's own proxy.
func (h *Host) Trusts(a netip.Addr) bool {
	return slices.ContainsFunc(h.proxies, func(p netip.Prefix) bool { return p.Contains(a.Unmap().WithZone("")) })
}

// Address is where a request came from: the last hop in X-Forwarded-For that no trusted proxy vouches for.
func (h *Host) Address(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // all with none count as one
	from := peer.Addr()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !h.Trusts(from) {
			break
		}
		from = before
	}
	return from
}

// Secure reports whether a request came over TLS, here or at a trusted proxy.
func (h *Host) Secure(r *http.Request) bool {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return r.TLS != nil || h.Trusts(peer.Addr()) && r.Header.Get("X-Forwarded-Proto") == "https"
}

// Connect counts a connection until done is called, once. A trusted proxy may have any share of them.
func (h *Host) Connect(from netip.Addr) (done func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tallyOf(from)
	tooMany := h.limits.PerAddress > 0 && t.connections >= connectionsEach*h.limits.PerAddress
	switch {
	case h.connections >= connectionsEach*h.limits.Visitors:
		return nil, h.refuse(lang.M("host.full"), from)
	case tooMany && !h.Trusts(from):
		return nil, h.refuse(lang.M("host.many_connections"), from)
	}
	t.connections++
	h.connections++
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		t.connections--
		h.connections--
	}, nil
}
