package oracle

import (
	"crypto/subtle"
	"time"

	"github.com/pquerna/otp/hotp"
)

const codePeriod = 30 // seconds

// CheckCode checks a six-digit TOTP code (RFC 6238) against a secret in base 32.
// It allows for a clock that is one period out. A code is good once: used is the
// period of the last code accepted, and only a later one passes. It returns the
// code's period, for the caller to keep as the next used, or 0 if it fails.
func CheckCode(secret, code string, now time.Time, used int64) (period int64, err error) {
	current := now.Unix() / codePeriod
	for p := current + 1; p >= current-1 && p > max(used, 0); p-- {
		want, err := hotp.GenerateCode(secret, uint64(p))
		if err != nil {
			return 0, err
		}
		if subtle.ConstantTimeCompare([]byte(want), []byte(code)) == 1 {
			return p, nil
		}
	}
	return 0, nil
}
