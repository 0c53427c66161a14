package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"
)

// A save is a bbolt file, whose first page has this mark after its header.
const (
	saveMark   = "\xed\xda\x0c\xed"
	saveMarkAt = 16
)

// notText says what a file looks like, if it is not text in any encoding.
func notText(data []byte) error {
	kind := http.DetectContentType(data)
	if strings.HasPrefix(kind, "text/") || utf8.Valid(data) {
		return nil
	}
	switch {
	case bytes.HasPrefix(data[min(len(data), saveMarkAt):], []byte(saveMark)):
		return errors.New("looks like a saved game, not a scenario; go on with it by `countersign play --save FILE`, or read it by `countersign replay FILE`")
	case kind == "application/zip":
		return errors.New("looks like a zip archive, not YAML; give that file itself as the scenario, or move it out of the folder")
	case kind == "application/x-gzip":
		return errors.New("looks like a gzip archive, not a scenario; only a zip is read as it is, so unpack this one and give the folder")
	case kind == "application/octet-stream":
		return errors.New("looks like a binary file, not a scenario, which is YAML text saved as UTF-8")
	default:
		return fmt.Errorf("looks like a file of type %s, not a scenario, which is YAML text", kind)
	}
}
