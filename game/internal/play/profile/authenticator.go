package profile

import (
	"encoding/hex"
	"path/filepath"
)

// An Authenticator is one game's second factor. It is kept here, and not in the
// save, so that a save can be passed on.
type Authenticator struct {
	Secret string `json:"secret"`         // in base 32
	Used   int64  `json:"used,omitempty"` // the time step of the last code accepted
}

// Authenticator returns the authenticator that a save names. The error wraps
// fs.ErrNotExist if it was enrolled somewhere else.
func (p *Profile) Authenticator(id []byte) (Authenticator, error) {
	var a Authenticator
	err := read(p.Config, authenticatorFile(id), &a)
	return a, err
}

// SaveAuthenticator keeps an authenticator under an id.
func (p *Profile) SaveAuthenticator(id []byte, a Authenticator) error {
	return write(p.Config, authenticatorFile(id), a)
}

// authenticatorFile spells the id in hex, so that no save can name a path.
func authenticatorFile(id []byte) string {
	return filepath.Join("authenticators", hex.EncodeToString(id)+".json")
}
