package tui

import (
	"flag"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/ui/picture"
)

var (
	update   = flag.Bool("update", false, "rewrite the frames in testdata")
	pictures = flag.String("pictures", "", "draw each frame as SVG, in this folder")
)

// tour plays the ferry to its win, by way of every screen.
func tour(p *player, look func(name string)) {
	at := func(name string, keys ...string) { p.keys(keys...).pause(); look(name) }
	at("first morning")
	at("scene", "enter")
	at("preview", "민서, what is wrong with the boat")
	at("verbs", "enter", "enter")
	at("people", "enter")
	at("topics", "enter", "down")
	at("citations", "esc", "enter", "tell", "enter", "enter", "leak", "enter")
	at("doubt", "down", "enter")
	at("nearest moves", "Ada, purple monkey", "enter")
	at("advisor", "esc", "esc", "tell ada fog citing loop", "enter")
	at("argument", "left", "enter", "enter", "request", "enter", "load", "enter", "4,000")
	at("final hold", "enter")
	at("long text", "left", "enter", "ask ada about log", "enter")
	p.readOn()
	at("hold", "wait", "enter")
	at("inspector, a person", "ctrl+o")
	at("inspector, moves", "left", "left")
	p.keys("enter").pause()
	at("critical hold", "right", "enter", "go store", "enter")
	at("scene with wide characters", "left", "enter")
	at("night, the ending", "sleep", "enter")
	at("night, the chain", "enter")
	for p.story.kind == night {
		p.keys("enter")
	}
	at("second morning")
	at("second day", "enter", "ask ada about weather", "enter")
	at("notebook by topic", "ctrl+n")
	at("notebook by person", "right")
	at("notebook, people", "right")
	at("notebook, timetable", "right")
	at("notebook, causes", "right")
	at("notebook, search", "機関")
	at("help", "enter", "?")
	at("game menu", "esc", "esc")
	p.keys("esc").enter("tell ada leak citing 민서").readOn().enter("request ada moor").readOn()
	at("win", "sleep", "enter")
	at("the end", "down", "down", "down")
}

// cells reads a frame as a terminal would.
func (p *player) cells() uv.ScreenBuffer {
	screen := uv.NewScreenBuffer(p.screenWidth, p.h)
	uv.NewStyledString(p.View().Content).Draw(screen, screen.Bounds())
	return screen
}

func TestFrames(t *testing.T) {
	for _, c := range []framing{{80, 24, color.Black}, {140, 40, color.White}} {
		c.compare(t, "frames", load(t, ferry), tour)
	}
}

// A framing is a terminal to take frames in.
type framing struct {
	w, h       int
	background color.Color
}

// compare holds the text, colours and cursor of each screen on a tour to a file that `less -R` can show.
func (c framing) compare(t *testing.T, set string, d *world.Domain, tour func(*player, func(name string))) {
	shade, colours := "dark", picture.Dark
	if c.background == color.White {
		shade, colours = "light", picture.Light
	}
	stem := fmt.Sprintf("%s-%dx%d-%s", set, c.w, c.h, shade)
	var frames []string
	p := open(t, newSession(t, d, engine.Options{}), c.w, c.h)
	p.send(tea.BackgroundColorMsg{Color: c.background})
	tour(p, func(name string) {
		p.fits()
		if *pictures != "" {
			file := fmt.Sprintf("%s-%02d-%s.svg", stem, len(frames), strings.NewReplacer(",", "", " ", "-").Replace(name))
			write(t, filepath.Join(*pictures, file), picture.SVG(p.cells(), name, colours))
		}
		if at := p.View().Cursor; at != nil {
			name += fmt.Sprintf(" (cursor at column %d, row %d)", at.X+1, at.Y+1)
		}
		frames = append(frames, name+"\n"+trailingSpace.ReplaceAllString(p.cells().Render(), "")+"\n")
	})
	const divider = "==== "
	path := "testdata/" + stem + ".ansi"
	if *update {
		write(t, path, divider+strings.Join(frames, divider))
	}
	golden, err := os.ReadFile(path)
	want := strings.Split(string(golden), divider)[1:]
	if err != nil || len(want) != len(frames) {
		t.Fatalf("%s has %d frames, not %d (-update rewrites it): %v", path, len(want), len(frames), err)
	}
	for i, frame := range frames {
		if frame != want[i] {
			t.Errorf("%s differs (-update rewrites it). Got %s\nWant %s", path, frame, want[i])
		}
	}
}

var trailingSpace = regexp.MustCompile(`(?m) +$`)

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// fits fails if a frame or its cursor is outside the window.
func (p *player) fits() {
	p.t.Helper()
	v := p.View()
	rows := strings.Split(v.Content, "\n")
	if len(rows) != max(p.h, 1) {
		p.t.Fatalf("%d rows in a window of %d:\n%s", len(rows), p.h, p.screen())
	}
	for _, row := range rows {
		if width(row) > p.screenWidth {
			p.t.Fatalf("a row is %d wide in a window of %d: %s", width(row), p.screenWidth, row)
		}
	}
	if c := v.Cursor; c != nil && (c.X >= p.screenWidth || c.Y >= p.h) {
		p.t.Fatalf("the cursor is at %d,%d in a window of %d×%d", c.X, c.Y, p.screenWidth, p.h)
	}
}

func TestEveryScreenSurvivesEverySize(t *testing.T) {
	p := open(t, newSession(t, load(t, ferry), engine.Options{}), 80, 24)
	tour(p, func(string) {
		for _, size := range [][2]int{{1, 1}, {3, 40}, {200, 2}, {leastWidth, leastHeight}, {400, 90}, {59, 24}} {
			p.send(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
			p.fits()
		}
		p.sees("too small")
		p.send(tea.WindowSizeMsg{Width: 80, Height: 24})
		p.pause()
	})
	p.sees("THE END")
}

func TestOldProseIsDimAndNewIsMarked(t *testing.T) {
	for _, c := range []struct {
		profile    colorprofile.Profile
		background color.Color
		dim        ink
	}{
		{colorprofile.ANSI256, color.Black, newTheme(dark, nil).dim},
		{colorprofile.ANSI256, color.White, newTheme(light, nil).dim},
		{colorprofile.ASCII, color.Black, faint}, // NO_COLOR would strip a grey
	} {
		p := aboard(t)
		p.send(tea.ColorProfileMsg{Profile: c.profile})
		p.send(tea.BackgroundColorMsg{Color: c.background})
		p.lacks("▎").enter("sleep").readOn().enter("ask mate about hull").sees("▎ 민서").lacks("▎ Wet planks")
		if !strings.Contains(p.View().Content, c.dim.on("Wet planks.")) {
			t.Errorf("yesterday's prose is not written as %q", c.dim.on("Wet planks."))
		}
	}
}

func TestTheCursorFollowsWideText(t *testing.T) {
	p := aboard(t)
	for _, c := range []struct {
		key  string
		want int
	}{{"a민서", 8}, {"left", 6}, {"left", 4}, {"倉", 6}} {
		if x := p.keys(c.key).View().Cursor.X; x != c.want {
			t.Errorf("after %s the cursor is in column %d, not %d", c.key, x, c.want)
		}
	}
	p.keys("esc", strings.Repeat("霧", 60)+"終").fits()
	v := p.View()
	if before, _, _ := strings.Cut(strings.Split(p.screen(), "\n")[v.Cursor.Y], "終"); width(before)+2 != v.Cursor.X {
		t.Errorf("the cursor is in column %d, after a long line that ends in column %d", v.Cursor.X, width(before)+2)
	}
}

func TestControlsNeverReachTheTerminal(t *testing.T) {
	const nasty = "\x1b]0;owned\a\u202e\u009b"
	d := load(t, ferry)
	d.Title, d.Goal, d.Opening, d.Words.Trust = d.Title+nasty, d.Goal+nasty, d.Opening+nasty, d.Words.Trust+nasty
	for i := range d.Facts {
		d.Facts[i].Name, d.Facts[i].Text = d.Facts[i].Name+nasty, d.Facts[i].Text+nasty
	}
	for i := range d.Endings {
		d.Endings[i].Name += nasty
	}
	d.People[0].About, d.Places[0].Name, d.Tools[0].Name = nasty, nasty, d.Tools[0].Name+nasty
	p := open(t, newSession(t, d, engine.Options{}), 140, 40)
	look := func(name string) {
		if content := p.View().Content; strings.ContainsAny(content, "\a\u202e\u009b") || strings.Contains(content, "\x1b]") {
			t.Errorf("%s passes a control on: %q", name, content)
		}
	}
	tour(p, look)
	p = aboard(t)
	p.send(tea.PasteMsg{Content: nasty})
	look("a paste")
}
