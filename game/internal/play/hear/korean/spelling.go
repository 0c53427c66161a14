package korean

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// misspellings are the usual ones, and the clipped forms of chat.
var misspellings = strings.NewReplacer(
	"되요", "돼요", "됬", "됐", "안되 ", "안돼 ", "안대 ", "안돼 ", "안됌", "안됨", "께요", "게요", "할께", "할게", "갈께", "갈게", "볼께", "볼게", "줄께", "줄게", "을께", "을게",
	"꺼야", "거야", "꺼예요", "거예요", "꺼에요", "거예요", "거에요", "거예요", "뭐에요", "뭐예요", "어떻해", "어떡해", "어케", "어떻게", "어떡게", "어떻게", "몇일", "며칠", "왠 ", "웬 ",
	" 머야", " 뭐야", " 머임", " 뭐임", " 머해", " 뭐 해", " 머 ", " 뭐 ", "세여 ", "세요 ", "세용 ", "세요 ", "어여 ", "어요 ", "어용 ", "어요 ", "슴다", "습니다", "읍니다", "습니다",
	"자나 ", "잖아 ", "자나요", "잖아요", "잔아", "잖아", "구요 ", "고요 ", "햇", "했", "엇어", "었어", "잇어", "있어", "업어 ", "없어 ", "겟", "겠", "줘여", "줘요", "조요 ", "줘요 ",
	"승읺", "승인", "승잉", "승인", "승읜", "승인", "숭인", "승인", "슨인", "승인", "거젏", "거절", "거졀", "거절", "시배", "시 배", "결재 내역", "결제 내역", "센치", "센티", "쫌", "좀",
	// A particle typed apart belongs to the word before.
	" 까지", "까지", " 부터", "부터", " 으로 ", "으로 ", " 에게", "에게", " 한테", "한테", " 에서", "에서", " 밖에 없", "밖에 없",
)

func respell(text string) string {
	return strings.TrimSpace(misspellings.Replace(" " + text + " "))
}

// mend replaces the start of an unknown word with the one known stem that is a slip of one letter from it.
func (l lexicon) mend(word string) string {
	letters := []rune(word)
	if l.has(stem(word)) || is(word, numeral) {
		return word
	}
	found := ""
	for known := range l {
		meant := []rune(known)
		if len(meant) > len(letters) || !slipped(letters[:len(meant)], meant) {
			continue
		}
		if mended := known + string(letters[len(meant):]); stem(mended) == known {
			if found != "" {
				return word
			}
			found = mended
		}
	}
	if found == "" {
		return word
	}
	return found
}

var soundAlike = strings.NewReplacer("ᅢ", "ᅦ", "ᅨ", "ᅦ", "ᅫ", "ᅬ", "ᅰ", "ᅬ")

// slipped reports whether two words of as many syllables differ by one letter. Most
// words of two are a letter from another, so those may differ only in vowels that sound alike.
func slipped(typed, meant []rune) bool {
	at := -1
	for i := range typed {
		if typed[i] != meant[i] {
			if at >= 0 {
				return false
			}
			at = i
		}
	}
	if at < 0 || len(meant) < 2 || !isHangul(typed[at]) || !isHangul(meant[at]) {
		return false
	}
	a, b := norm.NFD.String(string(typed[at])), norm.NFD.String(string(meant[at]))
	if len(meant) == 2 {
		return soundAlike.Replace(a) == soundAlike.Replace(b)
	}
	x, y, differences := []rune(a+" "), []rune(b+" "), 0
	for i := range 3 {
		if x[i] != y[i] {
			differences++
		}
	}
	return differences == 1
}
