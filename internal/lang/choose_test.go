package lang

import "testing"

func TestTheLocaleNamesALanguage(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want string
	}{
		{nil, "en"},
		{map[string]string{"LANG": "C.UTF-8"}, "en"},
		{map[string]string{"LANG": "POSIX", "LANGUAGE": "ko"}, "en"},
		{map[string]string{"LANG": "ko_KR.UTF-8"}, "ko-KR"},
		{map[string]string{"LANG": "de_DE@euro"}, "de-DE"},
		{map[string]string{"LANG": "ko_KR.UTF-8", "LC_MESSAGES": "fr_FR"}, "fr-FR"},
		{map[string]string{"LC_MESSAGES": "fr_FR", "LC_ALL": "C"}, "en"},
		{map[string]string{"LANG": "en_GB.UTF-8", "LANGUAGE": "ko:en"}, "ko"},
	} {
		if got := OfLocale(func(name string) string { return c.env[name] }); got.String() != c.want {
			t.Errorf("%v gives %s, want %s", c.env, got, c.want)
		}
	}
}
