// Package sshd puts the game behind SSH: the app for a terminal, and --plain without one.
// There is no shell, command, subsystem or forwarding.
package sshd

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"countersign/game/internal/serve/host"
	"countersign/internal/draft"
	"countersign/internal/lang"
)

const (
	keyFile          = "ssh_host_ed25519_key"
	handshakeTimeout = time.Minute // a newcomer is asked whether to trust the host key
)

// A Server lets a host's visitors in.
type Server struct {
	Fingerprint string // of the host key

	host *host.Host
	ssh  *ssh.Server
}

// New returns a server that is not yet listening. Its key is kept in dir.
func New(h *host.Host, dir string) (*Server, error) {
	path := filepath.Join(dir, keyFile)
	key, err := hostKey(path)
	s := &Server{host: h}
	if err == nil {
		s.ssh, err = wish.NewServer(
			wish.WithHostKeyPEM(key), wish.WithVersion("countersign"), ssh.EmulatePty(), ssh.WrapConn(s.connect),
			wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
			// Clients try these after their keys, so they let in only those who have none.
			wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
			wish.WithPasswordAuth(func(ssh.Context, string) bool { return true }),
		)
	}
	if err != nil {
		return nil, lang.M("serve.bad_key", lang.Text("path", path), lang.Cause("cause", err))
	}
	s.Fingerprint = gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())
	s.ssh.Handler, s.ssh.HandshakeTimeout = s.attend, handshakeTimeout
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": openChannel}
	return s, nil
}

// hostKey makes the key if there is none, whole or not at all, and never replaces one.
func hostKey(path string) ([]byte, error) {
	key, err := os.ReadFile(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return nil, err
	}
	file, err := draft.Create(filepath.Dir(path), ".draft-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = draft.Remove(file) }() // once renamed, it is gone
	if err := errors.Join(pem.Encode(file, block), file.Sync(), file.Close()); err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), os.Rename(file.Name(), path)
}

// Serve returns nil once the server is shut down.
func (s *Server) Serve(l net.Listener) error {
	if err := s.ssh.Serve(l); !errors.Is(err, ssh.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// Shutdown lets visitors be told goodbye until the context ends, and then cuts off the rest.
func (s *Server) Shutdown(ctx context.Context) {
	if s.ssh.Shutdown(ctx) != nil {
		_ = s.ssh.Close() // its only error is from the listener, which is closed already
	}
}
