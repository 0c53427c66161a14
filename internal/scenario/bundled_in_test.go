package scenario

import (
	"reflect"
	"testing"

	"golang.org/x/text/language"
)

func TestABundledStoryReadInOneLanguageLacksOnlyTheOthers(t *testing.T) {
	for _, name := range Bundled() {
		d, whole, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		if d.Name != name {
			t.Errorf("%s has the id %s, so its saves would not be found", name, d.Name)
		}
		for _, tongue := range []language.Tag{language.Und, language.English, language.MustParse("ko-KR")} {
			if got, err := BundledIn(name, tongue); err != nil || !reflect.DeepEqual(got, whole.In(tongue)) {
				t.Errorf("%s in %s has other files than Read gives: %v", name, tongue, err)
			}
		}
	}
}
