package game

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// listenAt returns nil for no address. One that names no host is loopback.
func listenAt(ctx context.Context, flag, address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	name, port, err := net.SplitHostPort(address)
	if err != nil {
		name, port = "", address
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, library.Usage(lang.M("serve.bad_address", lang.Text("flag", flag), lang.Text("address", address)))
	}
	if name == "" {
		name = "127.0.0.1"
	}
	address = net.JoinHostPort(name, port)
	l, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, lang.M("serve.not_listening", lang.Text("address", address), lang.Cause("cause", errors.Unwrap(err)), lang.Text("flag", flag))
	}
	return l, nil
}

type addresses struct {
	SSH         string `json:"ssh,omitempty"`
	HTTP        string `json:"http,omitempty"`
	fingerprint string
}

func (o *serveOptions) announce(c *cobra.Command, at addresses) error {
	if o.json {
		return json.NewEncoder(c.OutOrStdout()).Encode(at)
	}
	var lines []string
	say, reachable := player(c).Printer, false
	if at.HTTP != "" {
		lines = append(lines, say.Say("serve.http", lang.Text("address", at.HTTP)))
	}
	if name, port, err := net.SplitHostPort(at.SSH); err == nil {
		lines = append(lines, say.Say("serve.ssh", lang.Text("address", at.SSH), lang.Text("port", port), lang.Text("host", name)),
			say.Say("serve.host_key", lang.Text("fingerprint", at.fingerprint)))
	}
	for _, address := range []string{at.SSH, at.HTTP} {
		a, err := netip.ParseAddrPort(address)
		reachable = reachable || err == nil && !a.Addr().IsLoopback()
	}
	if !reachable {
		lines = append(lines, say.Say("serve.loopback"))
	}
	lines = append(lines, say.Say("serve.folder", lang.Text("folder", text.Line(o.dir))))
	_, err := fmt.Fprintln(c.OutOrStdout(), strings.Join(lines, "\n"))
	return err
}
