package oracle_test

import (
	"encoding/base32"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"countersign/oracle"
)

var rfcSecret = base32.StdEncoding.EncodeToString([]byte("12345678901234567890"))

func codePeriod(t *testing.T, secret, code string, now, used int64) int64 {
	t.Helper()
	period, err := oracle.CheckCode(secret, code, time.Unix(now, 0), used)
	if err != nil {
		t.Fatal(err)
	}
	return period
}

// The SHA-1 vectors of RFC 6238, appendix B. A six-digit code is their last six digits.
func TestCodesMatchRFC6238(t *testing.T) {
	for now, code := range map[int64]string{
		59: "94287082", 1111111109: "07081804", 1111111111: "14050471",
		1234567890: "89005924", 2000000000: "69279037", 20000000000: "65353130",
	} {
		if got := codePeriod(t, rfcSecret, code[2:], now, 0); got != now/30 {
			t.Errorf("at %d, %s gave period %d", now, code, got)
		}
	}
}

func TestACodeIsGoodOnceAndForOnePeriodEitherSide(t *testing.T) {
	const now, period, code = 1234567890, 1234567890 / 30, "005924"
	for name, c := range map[string]struct {
		code            string
		now, used, want int64
	}{
		"early":             {code, now - 30, 0, period},
		"too early":         {code, now - 31, 0, 0},
		"late":              {code, now + 59, 0, period},
		"too late":          {code, now + 60, 0, 0},
		"after an older":    {code, now, period - 1, period},
		"used":              {code, now, period, 0},
		"after a newer":     {code, now, period + 1, 0},
		"wrong":             {"005925", now, 0, 0},
		"without its zeros": {"5924", now, 0, 0},
		"empty":             {"", now, 0, 0},
	} {
		if got := codePeriod(t, rfcSecret, c.code, c.now, c.used); got != c.want {
			t.Errorf("%s: got period %d, not %d", name, got, c.want)
		}
	}
	if _, err := oracle.CheckCode("not base 32!", code, time.Unix(now, 0), 0); err == nil {
		t.Error("a broken secret gave no error")
	}
}

func TestCodesAgreeWithOathtool(t *testing.T) {
	if _, err := exec.LookPath("oathtool"); err != nil {
		t.Skip("oathtool is not installed")
	}
	source := rand.NewChaCha8([32]byte{})
	for range 10 {
		key, now := make([]byte, 20), 30+int64(source.Uint64()>>32)
		_, _ = source.Read(key)
		secret := base32.StdEncoding.EncodeToString(key)
		out, err := exec.Command("oathtool", "--totp", "--base32", "--window=99", fmt.Sprint("--now=@", now), secret).Output()
		codes := strings.Fields(string(out))
		if err != nil || len(codes) != 100 {
			t.Fatalf("oathtool gave %q, %v", out, err)
		}
		for _, code := range codes {
			if got := codePeriod(t, secret, code, now, 0); got != now/30 {
				t.Errorf("secret %s at %d: %s gave period %d", secret, now, code, got)
			}
			now += 30
		}
	}
}
