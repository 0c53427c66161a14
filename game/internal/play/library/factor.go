package library

import (
	"crypto/rand"
	"encoding/base32"
	"errors"
	"image/color"
	"io/fs"
	"net/url"
	"strings"
	"time"

	"github.com/boombuler/barcode/qr"

	"countersign/engine"
	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
	"countersign/oracle"
)

const (
	secretBytes = 20 // the size of a SHA-1 key, which every authenticator takes
	idBytes     = 12
	enrolTries  = 3
	quietZone   = 2 // modules; more would not fit 24 rows
)

// A factor checks codes against the secret that a save names.
type factor struct {
	player *profile.Profile
	id     []byte
	save   string
}

func (f factor) load() (profile.Authenticator, error) {
	a, err := f.player.Authenticator(f.id)
	if errors.Is(err, fs.ErrNotExist) || err == nil && a.Secret == "" {
		err = lang.M("library.enrolled_elsewhere")
	}
	if err != nil {
		return a, f.unusable(err)
	}
	return a, nil
}

// unusable is a rejection, so that it costs the player none of their tries.
func (f factor) unusable(why error) error {
	return engine.Rejection(f.player.Printer.Say("library.cannot_sign", lang.Cause("cause", why), lang.Text("path", f.save)))
}

// Verify reads the last code used afresh, as copies of a save share it. A code is
// spent before its move is saved, so that no crash lets it count twice.
func (f factor) Verify(code string) (bool, error) {
	a, err := f.load()
	if err != nil {
		return false, err
	}
	if a.Used, err = oracle.CheckCode(a.Secret, code, time.Now(), a.Used); err != nil {
		return false, f.unusable(lang.M("library.secret_damaged", lang.Cause("cause", err)))
	} else if a.Used == 0 {
		return false, nil
	}
	err = f.player.SaveAuthenticator(f.id, a)
	return err == nil, err
}

// enrol makes a secret, keeps it once the player has shown that their
// authenticator has it too, and returns its id.
func (l *Library) enrol(story string, ask func(qr, secret string) (string, error)) ([]byte, error) {
	if ask == nil {
		return nil, Usage(lang.M("library.enrol_by_play"))
	}
	if err := l.player.Config.Missing; err != nil {
		return nil, err
	}
	a := profile.Authenticator{Secret: base32.StdEncoding.EncodeToString(random(secretBytes))}
	picture, err := halfBlocks("otpauth://totp/" + label(story) + "?secret=" + a.Secret + "&issuer=Countersign")
	if err != nil {
		return nil, err
	}
	for range enrolTries {
		code, err := ask(picture, a.Secret)
		if err != nil {
			return nil, err
		}
		if a.Used, err = oracle.CheckCode(a.Secret, strings.Join(strings.Fields(code), ""), time.Now(), 0); err != nil {
			return nil, err
		} else if a.Used != 0 {
			id := random(idBytes)
			return id, l.player.SaveAuthenticator(id, a)
		}
	}
	return nil, lang.M("library.no_code_matched")
}

// label is what the app calls the game. A long one would make the QR code too tall.
func label(story string) string {
	const most = 30
	letters := []rune(story)
	for len(url.PathEscape(string(letters))) > most {
		letters = letters[:len(letters)-1]
	}
	return url.PathEscape(string(letters))
}

func random(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.Read(data) // it never fails
	return data
}

// halfBlocks draws a QR code, two modules to a character. Ink is the dark ones.
func halfBlocks(content string) (string, error) {
	code, err := qr.Encode(content, qr.L, qr.Auto)
	if err != nil {
		return "", err
	}
	size := code.Bounds().Dx()
	ink := func(x, y int) int {
		if x < 0 || y < 0 || x >= size || y >= size || color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y > 127 {
			return 0
		}
		return 1
	}
	var b strings.Builder
	for y := -quietZone; y < size+quietZone; y += 2 {
		for x := -2 * quietZone; x < size+2*quietZone; x++ {
			b.WriteRune([]rune(" ▀▄█")[ink(x, y)+2*ink(x, y+1)])
		}
		b.WriteByte('\n')
	}
	return b.String(), nil
}
