package proofread

import (
	"testing"

	"countersign/internal/text"
)

func TestMarksStayText(t *testing.T) {
	for line, want := range map[string]string{
		"It's late; go home!":   "It's late; go home!",
		"- or so. 3) Then":      `\- or so. 3) Then`,
		"1999) was the year":    `1999\) was the year`,
		"# <i>a</i> &amp; b|c":  `\# &lt;i&gt;a&lt;/i&gt; &amp;amp; b\|c`,
		"![x](http://a.b) `y`":  "!\\[x\\](http\\://a.b) \\`y\\`",
		`~~a~~ __b__ $5 \ me@x`: `\~\~a\~\~ \_\_b\_\_ \$5 \\ me\@x`,
	} {
		if got := text.Markdown(line); got != want {
			t.Errorf("%s becomes %s, want %s", line, got, want)
		}
	}
	if got := code("`a`` b"); got != "``` `a`` b ```" {
		t.Errorf("the code span is %s", got)
	}
}

func TestAnExpressionIsOneWord(t *testing.T) {
	if got := countWords("It's {a + b}% over — by 3.\nStop"); got != 6 {
		t.Errorf("counted %d", got)
	}
}
