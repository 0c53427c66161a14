package host

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"path"
	"strings"
)

// The folders that hold the visitors' own.
const (
	keyFolder   = "keys"
	guestFolder = "guests"
)

// An ID names a visitor, and their folder. It is a digest, so neither the disk nor the log holds a secret.
type ID struct{ kind, digest string }

// NewSecret returns what a new guest is to be known by.
func NewSecret() string { return rand.Text() }

// Guest is whoever has a secret. It reports false for one that NewSecret could not have made.
func Guest(secret string) (_ ID, ok bool) {
	const alphabet, least, most = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 26, 64
	ok = len(secret) >= least && len(secret) <= most && strings.Trim(secret, alphabet) == ""
	return identify(guestFolder, []byte(secret)), ok
}

// Keyholder is whoever has proved that a public key is theirs. Their games are never removed.
func Keyholder(publicKey []byte) ID { return identify(keyFolder, publicKey) }

func identify(kind string, proof []byte) ID {
	sum := sha256.Sum256(proof)
	return ID{kind, hex.EncodeToString(sum[:16])}
}

// IsGuest reports whether the visitor has no key.
func (id ID) IsGuest() bool { return id.kind == guestFolder }

func (id ID) String() string { return path.Join(id.kind, id.digest) }
