package squeeze

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"testing"
)

func TestEachStoryComesBackAsItself(t *testing.T) {
	for n := range 4 * mostStories {
		files := fmt.Appendf(nil, "story %d", n/2%(mostStories+1)) // each twice, and again once it is forgotten
		got, err := io.ReadAll(flate.NewReader(bytes.NewReader(Story(files))))
		if err != nil || !bytes.Equal(got, files) {
			t.Errorf("%q came back as %q: %v", files, got, err)
		}
	}
	if len(recent) != mostStories {
		t.Errorf("%d stories are kept, and the limit is %d", len(recent), mostStories)
	}
}
