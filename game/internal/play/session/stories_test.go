package session

import (
	"strings"
	"testing"
)

func TestAStorysWordsFitWhatHasHappened(t *testing.T) {
	for name, tc := range map[string]struct {
		story, lines string
		want, stale  string // in what the last line shows
	}{
		"a second payment": {"audit", transfer("acme", "50,000,000") + ";" + transfer("acme", "1,000,000"),
			"the day's total, which is this 1,000,000 and the 50,000,000 already sent", "less than"},
		"a first payment": {"audit", transfer("acme", "51,000,000"), "51,000,000 is 2% over", "already sent"},
		"the held letter": {"audit", "wait until 10:00;refuse;wait until 14:30", "refuse it, and then ask Desmond to amend", "invites you"},
		"calls slept through": {"audit", "sleep",
			"You sleep.\nYour signature is wanted after you have gone. Nobody signs for Desmond to file an approval for November.\nNobody signs", "Held for"},
		"a call seen, then slept on": {"audit", "wait until 10:00;sleep", "You sleep.\nNobody signs for Desmond to file", "Held for"},
		"a failed talk":              {"career", "go office;refuse;wait until 15:00", "nothing that you say today will reopen it", "They said yes"},
		"the rollback, at first":     {"career", "ask peer about routing", "I wrote the rollback", "You know what I think"},
		"the rollback, once known":   {"career", "ask peer about routing;sleep;ask peer about routing", "still my rollback", "I wrote the rollback"},
		"a trial with a date":        {"career", "wait;amend review=june", "until the review on 30 June", "need not be filled"},
	} {
		t.Run(name, func(t *testing.T) {
			g, shown := sit(t, tc.story), ""
			for line := range strings.SplitSeq(tc.lines, ";") {
				shown = g.play(line)
			}
			if !strings.Contains(shown, tc.want) || strings.Contains(shown, tc.stale) {
				t.Errorf("want %q and no %q in:\n%s", tc.want, tc.stale, shown)
			}
		})
	}
}
