package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEveryLineEndIsReadAsLF(t *testing.T) {
	const want = "# one\n\ntwo\n"
	for _, saved := range []string{
		want, "# one\r\rtwo\r", "# one\r\n\r\ntwo\r\n", "# one\n\rtwo\r\n", "\ufeff# one\r\rtwo\r",
		"\xff\xfe#\x00 \x00o\x00n\x00e\x00\r\x00\r\x00\n\x00t\x00w\x00o\x00\r\x00",
	} {
		piecemeal, err := io.ReadAll(iotest.OneByteReader(Decode(strings.NewReader(saved))))
		if whole := Of([]byte(saved)); whole != want || string(piecemeal) != want || err != nil {
			t.Errorf("%q is read as %q, and byte by byte as %q, %v", saved, whole, piecemeal, err)
		}
	}
}
