package tui

import (
	"context"
	"image/color"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/language"

	"countersign/engine"
	"countersign/game/internal/play/library"
	"countersign/game/internal/play/session"
	"countersign/game/internal/ui/madeup"
	"countersign/internal/lang"
	"countersign/internal/present"
	"countersign/internal/scenario"
)

const koreanStory = "testdata/korean.yaml"

// A twoTongued shelf opens the story, with no move made, in the language asked for.
type twoTongued struct {
	Shelf
	p *player
}

func (s twoTongued) Speak(_ context.Context, tongue language.Tag) (*session.Session, []string, error) {
	game := newSession(s.p.t, load(s.p.t, koreanStory), engine.Options{})
	game.Printer = lang.For(tongue)
	present.SetPrinter(game.Planner, game.Printer)
	return game, nil, nil
}

// koreanTour turns to Korean in the game menu, and wins by way of every screen.
func koreanTour(p *player, look func(name string)) {
	at := func(name string, keys ...string) { p.keys(keys...).pause(); look(name) }
	leaf := func(book, key string) {
		for n := range p.keys(key).book.tabs {
			at(book + " " + string(rune('1'+n)))
			p.keys("right")
		}
		p.keys("esc").pause()
	}
	p.Shelf = twoTongued{p: p}
	p.keys("ctrl+g").pause().pick("Language", "한국어")
	at("morning")
	p.readOn()
	at("scene")
	at("preview", "민서, 배에 무슨 문제가 있나요")
	p.keys("enter").readOn().sees("물이 새요")
	at("verbs", "enter")
	p.pick("알리기", "한결", "물이 새는 배")
	at("citations")
	at("advisor", "esc", "tell captain fog citing loop", "enter")
	p.keys("left", "enter").readOn().enter("wait").readOn().sees("1,002는 한도")
	at("hold")
	at("amending", "amend", "enter", "902")
	at("amended", "enter")
	at("tables", "ctrl+t")
	at("a row", "down", "enter")
	p.keys("esc", "esc").pause().enter("승인").readOn().enter("wait").readOn()
	at("critical hold")
	p.enter("거절").readOn()
	at("later scene")
	at("log", "log", "enter")
	at("board", "esc", "orders", "enter")
	at("map", "esc", "map", "enter")
	p.keys("esc").pause()
	leaf("inspector", "ctrl+o")
	leaf("help", "f1")
	p.enter("sleep")
	for n := 1; p.story != nil || p.waiting() || p.log.unread; n++ {
		at("night " + string(rune('0'+n)))
		p.keys("enter")
	}
	leaf("notebook", "ctrl+n")
	at("game menu", "ctrl+g")
	p.pick("언어")
	at("languages")
	p.keys("esc").enter("tell captain leak citing mate").readOn().enter("request captain moor").readOn().enter("sleep").readOn()
	for n := 1; p.menus == nil; n++ {
		at("end " + string(rune('0'+n)))
		p.keys("enter")
	}
}

// koreanMenus visits what koreanTour passes by.
func koreanMenus(p *player, look func(name string)) {
	at := func(name string, keys ...string) { p.keys(keys...).pause(); look(name) }
	picked := func(name string, labels ...string) { p.pick(labels...); look(name) }
	p.Shelf = twoTongued{p: p}
	p.keys("ctrl+g").pause().pick("Language", "한국어").readOn()
	p.door = &entrance{app: p.app, w: p.w, h: p.h, Door: &Door{Covers: []library.Cover{
		{Cover: scenario.Cover{Title: "나루터", Blurb: "마지막 배는 정오에 떠난다. 그 배에 실리는 짐과 나가는 돈에는 모두 서명이 필요하다.", Length: "십 분쯤"}},
		{Cover: scenario.Cover{Title: "등대", Blurb: "불이 꺼진 밤.", Length: "한 시간쯤"}},
	}}}
	at("door")
	p.door = nil
	at("nearest moves", "보라색 원숭이", "enter")
	at("talk", "esc", "esc", "민서와 대화", "enter")
	picked("topics", "묻기")
	p.pick("선체").readOn()
	picked("things", "물건")
	picked("one thing", "등불")
	p.pick("등불 집기").readOn()
	at("inventory", "소지품", "enter")
	picked("picking notes", "추리", "열 시의 안개")
	p.keys("esc").pause()
	picked("a row picker", "사용", "청구서 대조")
	at("argument", "down", "enter", "300")
	p.keys("esc").pause().enter("기다리기").readOn()
	at("questioned", "왜요?", "enter")
	p.enter("거절").readOn()
	at("log, flagged", "1번 신고", "enter")
	p.readOn()
	at("board, full", "다른 금액 게시", "enter")
	p.keys("esc").pause()
	at("hint", "힌트", "enter")
	p.readOn().enter("잠자기").readOn()
	at("debrief", "결산", "enter")
	p.readOn().enter("메뉴")
	picked("afresh", "새로 시작")
}

func TestFramesInKorean(t *testing.T) {
	for _, c := range []framing{{60, 18, color.Black}, {80, 24, color.White}} {
		c.compare(t, "korean", load(t, koreanStory), koreanTour)
		c.compare(t, "korean-menus", load(t, koreanStory), koreanMenus)
	}
}

func TestOrdersAndHoldsTakeKoreanAlone(t *testing.T) {
	p := open(t, newSession(t, load(t, koreanStory), engine.Options{}), 80, 24)
	p.Shelf = twoTongued{p: p}
	p.keys("ctrl+g").pause().pick("Language", "한국어").readOn()
	p.enter("큰 지출 규정을 내려 줘").readOn().sees("규정을 내린다").atStep(1)
	p.enter("다른 금액 게시").readOn().sees("규정을 게시한다").atStep(2)
	p.enter("wait").readOn().enter("거절").readOn().atStep(4)
	p.enter("wait").readOn().sees("“망보기 없이 출항” 입력").enter("승인").atStep(5)
	p.keys("esc").pause().enter("망보기없이 출항").atStep(6).sees("호출을 승인한다")
}

// An input method holds the last syllable back, and sends it together with Enter.
func TestAKoreanVerbNeedsNoSecondEnter(t *testing.T) {
	p := open(t, newSession(t, load(t, koreanStory), engine.Options{}), 80, 24)
	p.Shelf = twoTongued{p: p}
	p.keys("ctrl+g").pause().pick("Language", "한국어").readOn().enter("wait").readOn()
	p.keys("알았").together("어", "enter").atStep(1)
	p.keys("esc").pause().keys("승").together("인", "enter").atStep(2)
}

func TestKoreanBreaksBetweenWords(t *testing.T) {
	const prose = "안개는 건너편 둑을 먼저 삼키고 부표를 하나씩 지운 뒤에야 “선착장” 끝에 닿는다."
	for w := 10; w < 60; w++ {
		rows := wrap(prose, w)
		if !slices.Equal(strings.Fields(strings.Join(rows, " ")), strings.Fields(prose)) || slices.ContainsFunc(rows, func(row string) bool { return width(row) > w }) {
			t.Errorf("in %d columns: %q", w, rows)
		}
	}
}

func TestKoreanShowsNoEnglish(t *testing.T) {
	madeup.InKorean(t, func(t *testing.T, g *madeup.KoreanGame) {
		p := open(t, g.Session, 80, 24)
		p.Shelf = twoTongued{p: p}
		looks := 0
		look := func(keys ...string) {
			if g.Read(p.keys(keys...).pause().screen()); looks > 100 {
				t.Fatalf("there is no way on from:\n%s", p.screen())
			}
			looks++
		}
		var commands []string // which only the help shows
		for _, usage := range g.Usage() {
			commands = append(commands, strings.FieldsFunc(usage[0], func(r rune) bool { return r < 'a' || r > 'z' })...)
		}
		for range p.readOn().enter("도움말").book.tabs {
			g.Read(p.screen()+"\n"+p.keys("pgdown").screen(), commands...)
			p.keys("right")
		}
		g.Read(p.keys("esc").pause().enter("메뉴").sees("시나리오 바꾸기").screen())
		p.keys("esc").pause()
		for _, line := range slices.Concat([]string{"힌트", "힌트", "힌트", "보라색 원숭이"}, g.Lines) {
			looks = 0
			for look(); p.modal == nil && !p.view.Over() && (p.story != nil || p.waiting() || p.log.unread); {
				look("enter")
			}
			p.send(tea.PasteMsg{Content: line})
			look()
			look("enter")
			if p.book != nil {
				for range p.book.tabs {
					look("right")
				}
				look("down", "enter")
			}
			for p.book != nil || p.menus != nil && !p.view.Over() {
				look("esc")
			}
		}
		for p.menus == nil {
			look("enter")
		}
		if !p.view.Won {
			t.Errorf("the route did not win:\n%s", p.screen())
		}
	})
}
