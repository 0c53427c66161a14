package game

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"countersign/game/internal/play/library"
	"countersign/game/internal/serve/host"
	"countersign/game/internal/serve/httpd"
	"countersign/game/internal/serve/sshd"
	"countersign/game/internal/ui/web"
	"countersign/internal/lang"
)

func init() { register(serveCommand) }

const (
	usualSSH, usualHTTP = "2222", "8080"
	mostPerAddress      = 1_000_000
	lastAnswers         = 3 * time.Second // within the grace that a signal gives
)

type serveOptions struct {
	ssh, http, dir string
	perAddress     int
	proxies        []string
	json           bool
	model          modelFlags
}

func serveCommand() *cobra.Command {
	var o serveOptions
	c := &cobra.Command{
		Use:   "serve [SCENARIO...]",
		Short: "Host the game over SSH and on the web",
		Long: "Let others play with nothing installed. Offer these stories, or all that are bundled or installed.\n" +
			"With neither --ssh nor --http, serve both, on ports " + usualSSH + " and " + usualHTTP + ". An address with no\n" +
			"host is this machine's alone, and port 0 is any that is free.",
		Example: "  countersign serve\n  countersign serve audit --http 0.0.0.0:8080",
		RunE:    o.serve,
	}
	flags := c.Flags()
	flags.StringVar(&o.ssh, "ssh", "", "serve SSH at this `ADDR`, a port or HOST:PORT")
	flags.StringVar(&o.http, "http", "", "serve the web page at this `ADDR`, a port or HOST:PORT")
	flags.StringVar(&o.dir, "dir", "", "keep visitors' saves and the host key in this `DIR` (default serve, beside your saves)")
	flags.IntVar(&o.perAddress, "per-address", host.DefaultLimits.PerAddress, "allow `N` visitors at once from one address; 0 lifts every limit by address")
	flags.StringSliceVar(&o.proxies, "trust-proxy", nil, "believe a proxy in this `CIDR` about where its visitors are")
	flags.BoolVar(&o.json, "json", false, "print the addresses, and the log, as JSON")
	o.model.add(c)
	o.model.addHearing(c)
	addLanguage(c)
	return c
}

// A server is one way in.
type server interface {
	Serve(net.Listener) error
	Shutdown(context.Context)
}

func (o *serveOptions) serve(c *cobra.Command, scenarios []string) error {
	if o.ssh == "" && o.http == "" {
		o.ssh, o.http = usualSSH, usualHTTP
	}
	overSSH, errSSH := listenAt(c.Context(), "--ssh", o.ssh)
	overHTTP, errHTTP := listenAt(c.Context(), "--http", o.http)
	for _, l := range []net.Listener{overSSH, overHTTP} {
		if l != nil {
			defer l.Close()
		}
	}
	if err := errors.Join(errSSH, errHTTP); err != nil {
		return err
	}
	var log slog.Handler = slog.NewTextHandler(c.ErrOrStderr(), nil)
	if o.json {
		log = slog.NewJSONHandler(c.ErrOrStderr(), nil)
	}
	if player(c).Getenv("GOGC") == "" {
		pacing, stop := context.WithCancel(c.Context())
		defer stop()
		go host.PaceCollector(pacing)
	}
	h, err := o.host(c, scenarios, slog.New(log))
	if err != nil {
		return err
	}
	defer h.Close()
	servers, at := map[net.Listener]server{}, addresses{}
	if overHTTP != nil {
		s := httpd.New(h, web.New(h))
		s.HTTP.ErrorLog = slog.NewLogLogger(log, slog.LevelWarn)
		servers[overHTTP], at.HTTP = s, overHTTP.Addr().String()
	}
	if overSSH != nil {
		s, err := sshd.New(h, o.dir)
		if err != nil {
			return err
		}
		servers[overSSH], at.SSH, at.fingerprint = s, overSSH.Addr().String(), s.Fingerprint
	}
	ctx, stop := windDownAt(c.Context(), stopSignals...)
	defer stop()
	if err := o.announce(c, at); err != nil {
		return err
	}
	h.Log.Info("serving", "ssh", at.SSH, "http", at.HTTP, "host_key", at.fingerprint)
	return runServers(ctx, h, servers)
}

func (o *serveOptions) host(c *cobra.Command, scenarios []string, log host.Logger) (*host.Host, error) {
	p := player(c)
	options := host.Options{Stories: stories(), Scenarios: scenarios, Language: p.Language, Limits: host.DefaultLimits, Log: log}
	if options.Limits.PerAddress = o.perAddress; o.perAddress < 0 || o.perAddress > mostPerAddress {
		return nil, library.Usage(lang.M("serve.bad_limit", lang.Number("most", mostPerAddress)))
	}
	for _, given := range o.proxies {
		network, err := netip.ParsePrefix(strings.TrimSpace(given))
		if one, notOne := netip.ParseAddr(strings.TrimSpace(given)); notOne == nil {
			network, err = one.Prefix(one.BitLen())
		}
		if err != nil {
			return nil, library.Usage(lang.M("serve.bad_proxy", lang.Text("address", given)))
		}
		options.Proxies = append(options.Proxies, network)
	}
	var err error
	if options.Model, err = o.model.OrRemembered(p); err != nil {
		return nil, library.Usage(err)
	}
	if o.dir == "" {
		data, err := p.Data.Find()
		if err != nil {
			return nil, err
		}
		o.dir = filepath.Join(data, "serve")
	}
	options.Dir = o.dir
	return host.New(options)
}

// runServers serves until the context ends or a server fails, and lets the moves under way finish.
func runServers(ctx context.Context, h *host.Host, servers map[net.Listener]server) (err error) {
	ended := make(chan error, len(servers))
	for l, s := range servers {
		go func() { ended <- s.Serve(l) }()
	}
	select {
	case <-ctx.Done():
	case err = <-ended:
	}
	h.Drain()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastAnswers)
	defer cancel()
	var stopping sync.WaitGroup
	for _, s := range servers {
		stopping.Go(func() { s.Shutdown(ctx) })
	}
	h.Close()
	stopping.Wait()
	h.Log.Info("stopped")
	return err
}
