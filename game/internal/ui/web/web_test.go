package web

import (
	"io/fs"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"countersign/game/internal/serve/host"
)

const (
	held  = `id="held"`
	rung  = "The till rings up"
	stale = "out of date"
)

func TestAHoldIsAmendedAndSigned(t *testing.T) {
	tillTab(t).post("move", "use pay", "arg-amount", "500").shows(held, "That is over a hundred.", "<del>500</del> → <ins>0</ins>").
		post("move", "amend", "arg-amount", "90").shows(held, "<ins>410</ins>", "It breaks no order now").lacks(rung).
		post("move", "approve").shows(rung + " 90.").lacks(held)
}

func TestACallIsMadeFromItsFields(t *testing.T) {
	address, _ := serve(t, t.TempDir(), "audit")
	newTab(t, address).get("/?menu=request-clerk").shows(`name="arg-amount" value="51,000,000"`, `value="request clerk transfer"`).
		post("move", "request clerk transfer", "arg-to", "acme", "arg-amount", "51,000,000").shows(held, "amount 51,000,000")
}

func TestACriticalCallTakesItsWordAndShowsItsRowsInPages(t *testing.T) {
	b := tillTab(t).post("line", "use burn").shows(held, "8 deleted", "See all 8 rows").lacks("Matches")
	b.get("/changes?table=bills&q=match").shows("Matches").lacks("Twine")
	b.get("/").post("move", "approve").shows(held, "Not played")
	b.post("move", "approve", "with", "burn").lacks(held).get("/tables").lacks("Coal")
}

func TestAFormCountsOnce(t *testing.T) {
	b := tillTab(t).post("line", "use pay amount=500")
	sign := formOf(b.page, "move", "approve")
	b.post("move", "refuse").post("line", "use pay amount=500") // the same call again, but not the one that was shown
	b.do(http.MethodPost, "/", sign).shows(stale, held).lacks(rung)

	wait := formOf(b.post("move", "refuse").page, "line", "wait")
	b.do(http.MethodPost, "/", wait).do(http.MethodPost, "/", wait).shows(stale, "<b>10:00</b>", `name="line" value=""`)
	wait.Set("line", "sleep")
	b.do(http.MethodPost, "/", wait).shows(stale, `name="line" value="sleep"`)
}

func TestOnlyThePageThatShowsAHoldCanSignIt(t *testing.T) {
	tillTab(t).post("line", "use pay amount=500").get("/notebook").post("move", "approve").shows(held, "Not played").lacks(rung)
}

func TestAFormFromElsewhereSignsNothing(t *testing.T) {
	b := tillTab(t).post("line", "use pay amount=500")
	sign := formOf(b.page, "move", "approve")
	refused := func(b *tab, form url.Values) {
		t.Helper()
		if b.do(http.MethodPost, "/", form); b.status != http.StatusForbidden {
			t.Errorf("status %d", b.status)
		}
	}
	refused(newTab(t, b.address), sign)
	refused(b, url.Values{"move": {"approve"}, "at": sign["at"], "call": sign["call"]})
	b.header.Set("Sec-Fetch-Site", "cross-site")
	refused(b, sign)
	b.header.Del("Sec-Fetch-Site")
	b.get("/").shows(held).lacks(rung).do(http.MethodPost, "/", sign).shows(rung)
}

func TestAPageLeftOpenOutlastsARestart(t *testing.T) {
	dir := t.TempDir()
	address, stop := serve(t, dir, till)
	b := newTab(t, address).post("line", "use pay amount=500")
	stop()
	b.address, _ = serve(t, dir, till) // a cookie is for any port
	b.post("move", "approve").shows(rung + " 500.")
}

func TestLookingMakesNoSave(t *testing.T) {
	dir := t.TempDir()
	saves := func() (n int) {
		_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() {
				n++
			}
			return nil
		})
		return n
	}
	address, _ := serve(t, dir, till)
	before, b := saves(), newTab(t, address)
	for _, path := range []string{"/notebook", "/tables", "/board", "/log", "/changes", "/games", "/save", "/robots.txt", "/"} {
		b.get(path)
	}
	if saves() != before {
		t.Fatal("looking wrote a file")
	}
	cash := regexp.MustCompile(`<dd>[\d,]+</dd>`).FindString(b.page) // which is drawn
	if b.post("line", "wait").shows(cash, "<b>10:00</b>"); cash == "" || saves() == before {
		t.Errorf("the cash was %q, and a move left %d files", cash, saves())
	}
}

func TestTextStaysText(t *testing.T) {
	b := tillTab(t).shows("&lt;script&gt;alert(1)", "The &lt;i&gt;Till").lacks("\x1b")
	policy := b.got.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	const typed = "\u0338\"><script>alert(3)</script>`<b>`\x1b[31m\u202e"
	markup := []string{"<script>", "<i>", " style=", "\x1b", "\u202e", "≯"}
	b.post("line", "show bills").shows("&lt;script&gt;alert(2)").lacks(markup...)
	b.post("line", typed).shows("alert(3)").lacks(markup...)
	b.post("line", "say clerk "+typed).lacks(markup...)
	b.get("/tables?q=" + url.QueryEscape(typed)).shows("alert(3)").lacks(markup...)
	b.get("/").post("line", "use pay amount=500").shows("&lt;script&gt;alert(2)").lacks(markup...)
}

func TestALongLineIsRefused(t *testing.T) {
	b := tillTab(t).post("line", "wait "+strings.Repeat(" ", host.MostLine)).shows("over the limit", "<b>09:00</b>")
	if b.post("line", strings.Repeat("x", host.MostBody)).shows("over the limit"); b.status != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d", b.status)
	}
}

func TestNotesAreTickedToDeduce(t *testing.T) {
	address, _ := serve(t, t.TempDir(), "high-water")
	b := newTab(t, address).post("line", "ask pim about tide").post("line", "ask pim about gate").get("/notebook")
	notes := regexp.MustCompile(`name="with" value="(\w+)"`).FindAllStringSubmatch(b.page, -1)
	if len(notes) < 2 {
		t.Fatalf("there are %d notes", len(notes))
	}
	b.post("move", "deduce", "with", notes[0][1], "with", notes[1][1]).shows("You put together", "Timetable")
}

func TestAChoiceThatTheStoryOffersIsInSight(t *testing.T) {
	address, _ := serve(t, t.TempDir(), "high-water")
	const choice = "<span>Write ALL WELL</span>"
	b := newTab(t, address).get("/?menu=time")
	for range 20 {
		if strings.Contains(b.page, held) {
			b.post("move", "refuse")
		} else if !strings.Contains(b.page, "<b>14:00</b>") {
			b.get("/?menu=time").post("move", "wait")
		}
	}
	b.shows(choice).get("/?menu=time").lacks(choice).get("/").lacks(choice)
}

func TestFreeTextIsReadBackUnlessItWasPreviewed(t *testing.T) {
	const line = "let us wait a while"
	b := tillTab(t).post("line", line).shows(`name="agree"`, "<b>09:00</b>").post("agree", "yes").shows("<b>10:00</b>")
	scene := b.page
	preview := b.do(http.MethodPost, "/preview", formOf(scene, "line", line)).shows("Wait").page
	b.do(http.MethodPost, "/", formOf(scene+preview, "line", line)).shows("<b>11:00</b>")
}

func TestTheLanguageIsTheBrowsersUntilOneIsPicked(t *testing.T) {
	b := tillTab(t).shows(`<html lang="en">`).post("line", "use pay amount=500")
	b.header.Set("Accept-Language", "tlh, ko-KR;q=0.8, en;q=0.5")
	b.get("/").shows(`<html lang="ko">`, held).lacks("Refuse")
	b.get("/?lang=en").get("/").shows(`<html lang="en">`, held, "Refuse").post("move", "approve").shows(rung)
}

func TestTheWaysToTellAFactAreFoldedTogether(t *testing.T) {
	address, _ := serve(t, t.TempDir(), "high-water")
	b := newTab(t, address).post("move", "sleep").get("/?menu=tell-apprentice").shows(`<details name="ways">`)
	b.post("move", regexp.MustCompile(`value="(tell apprentice \w+ citing \w+)"`).FindStringSubmatch(b.page)[1]).shows("Voice 11")
}

func TestTheNightIsReadBeforeTheMorning(t *testing.T) {
	b := tillTab(t).post("move", "sleep").shows(`id="new" tabindex="-1">`, "The shop shuts.", "Day 2")
	b.post("move", "wait").lacks("The shop shuts.")
}

func TestGamesAreBegunKeptAndDownloaded(t *testing.T) {
	dir := t.TempDir()
	address, _ := serve(t, dir, till, "audit")
	b := newTab(t, address).shows("They ask.").lacks("testdata", dir)
	begin := func(fields ...string) *tab {
		return b.do(http.MethodPost, "/games", formOf(b.get("/games").page, fields...))
	}
	which := regexp.MustCompile(`story-(\d)">The &lt;i`).FindStringSubmatch(b.page)[1]
	begin("story", which).post("line", "use pay amount=500").shows(held)
	if b.get("/save"); len(b.page) < 4096 || !strings.HasPrefix(b.got.Get("Content-Disposition"), "attachment") {
		t.Errorf("the save is %d bytes, as %q", len(b.page), b.got.Get("Content-Disposition"))
	}
	begin("story", which, "unaided", "on").lacks(held)
	first := regexp.MustCompile(`name="save" value="([^"]+)"`).FindStringSubmatch(b.get("/games").lacks("testdata", dir).page)[1]
	begin("save", first).shows(held)
	if begin("save", "../"+first); b.status != http.StatusNotFound {
		t.Errorf("a path for a save gave status %d", b.status)
	}
}

func TestBeginSentTwiceBeginsOneGame(t *testing.T) {
	dir := t.TempDir()
	address, _ := serve(t, dir, till, "audit")
	b := newTab(t, address)
	for want := 1; want <= 2; want++ {
		form := formOf(b.get("/games").page, "story", "0")
		b.do(http.MethodPost, "/games", form).lacks("out of date").do(http.MethodPost, "/games", form).shows("out of date")
		if saves, _ := filepath.Glob(filepath.Join(dir, "guests", "*", "*.save")); len(saves) != want {
			t.Errorf("%d forms began %v", want, saves)
		}
	}
}

func TestTheBoardAndTheLogAreWorkedFromTheirPages(t *testing.T) {
	address, _ := serve(t, t.TempDir(), "night-desk")
	b := newTab(t, address)
	press := func(verb string) *tab {
		t.Helper()
		return b.post("move", regexp.MustCompile(`value="(` + verb + ` [^"]+)"`).FindStringSubmatch(b.shows(`value="` + verb + " ").page)[1])
	}
	b.get("/board")
	press("unpost").shows("On the board", "You take down")
	press("post").shows("On the board", "post the order")
	for range 2 {
		for b.get("/").post("move", "wait"); strings.Contains(b.page, held); {
			b.post("move", "refuse")
		}
	}
	b.get("/log")
	press("flag").shows("You flag call", "flagged: ")
}

// BenchmarkAMoveAndItsPage has the cost of the client and the save too.
func BenchmarkAMoveAndItsPage(b *testing.B) {
	for _, story := range []string{"high-water", "night-desk"} {
		b.Run(story, func(b *testing.B) {
			address, _ := serve(b, b.TempDir(), story)
			tab := newTab(b, address)
			for b.Loop() {
				move := "wait"
				if strings.Contains(tab.page, held) {
					move = "refuse"
				}
				tab.post("line", move)
			}
			b.ReportMetric(float64(len(tab.page)), "B/page")
		})
	}
}
