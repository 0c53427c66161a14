//go:build linux

package serve

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"html"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/play/session"
	"countersign/saves"
)

var (
	webVisitors = flag.Int("web", 100, "visitors to the page in BenchmarkLoad")
	sshVisitors = flag.Int("ssh", 20, "visitors to the app in BenchmarkLoad")
	movesEach   = flag.Int("moves", 12, "that each makes in BenchmarkLoad")
)

const (
	loadStory = "high-water"
	loadRoute = "../../testdata/routes/high-water-signed.play"
	moveEvery = 5 * time.Second
)

// A mover makes a visitor's nth move, and says how long the answer took to arrive whole.
type mover func(n int) (time.Duration, error)

// BenchmarkLoad has visitors arrive, and then each move every five seconds. Those on the web play a winning
// route, with free text as every fourth line. Those in the app make a move and undo it, by turns.
func BenchmarkLoad(b *testing.B) {
	route, steps := webLines(b)
	undoable := undoableLine(b)
	for b.Loop() {
		dir := b.TempDir()
		p := launch(b, dir, loadStory, "--per-address", "0")
		var onWeb, inApp []mover
		for range *webVisitors {
			onWeb = append(onWeb, browse(b, "http://"+p.HTTP+"/", route))
		}
		var screens []*screen
		for range *sshVisitors {
			screens = append(screens, dial(b, p.SSH, newKey(b)).screen(80, 24))
		}
		var arriving sync.WaitGroup
		for _, s := range screens {
			arriving.Go(func() { s.enterUntil(atInput) })
			inApp = append(inApp, s.mover(undoable))
		}
		arriving.Wait()
		var playing sync.WaitGroup
		var webTimes, appTimes []time.Duration
		arrived := cpuTime(b, p)
		playing.Go(func() { webTimes = keepMoving(b, onWeb) })
		playing.Go(func() { appTimes = keepMoving(b, inApp) })
		playing.Wait()
		b.ReportMetric((cpuTime(b, p)-arrived).Seconds()*1000/float64(len(webTimes)+len(appTimes)), "CPU-ms/move")
		for name, times := range map[string][]time.Duration{"web": webTimes, "ssh": appTimes} {
			if slices.Sort(times); len(times) > 0 {
				b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
				b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-p99-ms")
			}
		}
		b.ReportMetric(peakMegabytes(b, p), "MB-peak")
		check(b, p.stop(syscall.SIGTERM))
		b.ReportMetric((p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()).Seconds(), "CPU-s")
		checkSteps(b, filepath.Join(dir, "guests"), *webVisitors, steps)
		checkSteps(b, filepath.Join(dir, "keys"), *sshVisitors, *movesEach)
		if strings.Contains(p.log.String(), `"level":"ERROR"`) {
			b.Error("the server logged an error")
		}
	}
}

// keepMoving spreads the visitors evenly over each five seconds.
func keepMoving(b *testing.B, visitors []mover) (times []time.Duration) {
	var all sync.WaitGroup
	var mu sync.Mutex
	start := time.Now()
	for i, move := range visitors {
		all.Go(func() {
			for n := range *movesEach {
				time.Sleep(time.Until(start.Add(time.Duration(n)*moveEvery + time.Duration(i)*moveEvery/time.Duration(len(visitors)))))
				took, err := move(n)
				if err != nil {
					b.Errorf("move %d: %v", n, err)
					return
				}
				mu.Lock()
				times = append(times, took)
				mu.Unlock()
			}
		})
	}
	all.Wait()
	return times
}

// rehearsal returns a way to type lines into a game of the benchmark's own.
func rehearsal(b *testing.B) (*session.Session, func(line string) session.Reply) {
	l := library.New(&profile.Profile{Scratch: b.TempDir()}, new(library.Stories))
	d, _, err := l.Load(loadStory)
	check(b, err)
	g, err := l.Unsaved(b.Context(), d, 1, nil)
	check(b, err)
	b.Cleanup(func() { _ = g.Close() })
	return g.Session, func(line string) session.Reply {
		reply, err := g.Line(b.Context(), g.Ticket(), line)
		check(b, err)
		return reply
	}
}

// webLines returns what each web visitor types, and the steps that it must come to.
func webLines(b *testing.B) (lines []string, steps int) {
	script, err := os.ReadFile(loadRoute)
	check(b, err)
	route := slices.DeleteFunc(strings.Split(string(script), "\n"), func(l string) bool { return l == "" || l[0] == '#' || session.Expects(l) })
	s, play := rehearsal(b)
	for wait := session.ForMove; len(lines) <= *movesEach && len(route) > 0; {
		var line string
		switch {
		case wait == session.ForAdvice:
			line = "yes"
		case wait.Asks():
			line = "no"
		case wait == session.ForMove && len(lines)%4 == 3:
			line = "how high will the water come tonight?"
		default:
			line, route = route[0], route[1:]
		}
		lines, wait = append(lines, line), play(line).Wait
	}
	if len(lines) <= *movesEach {
		b.Fatalf("the route has only %d moves", len(lines))
	}
	return lines, s.Planner.Last().Step.N
}

// undoableLine finds a short first move that changes the app's top row, asks nothing and can be undone.
func undoableLine(b *testing.B) string {
	s, _ := rehearsal(b)
	for _, move := range s.Planner.Moves(nil) {
		trial, play := rehearsal(b)
		reply := play(move.String())
		spent := trial.View().Voice != s.View().Voice
		if spent && reply.Wait == session.ForMove && len(reply.Lines) < 5 && play("undo").Result.Changed && play(move.String()).Result.Changed {
			return move.String()
		}
	}
	b.Fatal("no first move can be undone")
	return ""
}

// topRow spares the rest of the screen, as the clients share the server's cores.
func (s *screen) topRow() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var row strings.Builder
	for x := range s.vt.Width() {
		row.WriteString(s.vt.CellAt(x, 0).Content)
	}
	return row.String()
}

func (s *screen) mover(line string) mover {
	return func(n int) (time.Duration, error) {
		typed := []string{line, "undo"}[n%2]
		s.press(typed)
		time.Sleep(moveEvery / 5) // as the preview is read
		before := s.topRow()
		start := time.Now()
		if !s.press("\r").until(func() bool { return s.topRow() != before }) {
			now, _ := s.read()
			return 0, fmt.Errorf("%s changed nothing:\n%s", typed, now)
		}
		return time.Since(start), nil
	}
}

var (
	inputs       = regexp.MustCompile(`<(?:input|form)\b[^>]*>`)
	attributes   = regexp.MustCompile(`([\w-]+)="([^"]*)"`)
	errNoLineBox = errors.New("the page has no form with a line")
)

// lineForm finds where a typed line is posted, and the hidden fields that go with it.
func lineForm(page string) (action string, fields url.Values, err error) {
	for form := range strings.SplitSeq(page, "</form>") {
		start := strings.LastIndex(form, "<form")
		if start < 0 || !strings.Contains(form[start:], `name="line"`) {
			continue
		}
		form, fields = form[start:], url.Values{}
		takesLine := false
		for i, tag := range inputs.FindAllString(form, -1) {
			has := map[string]string{}
			for _, pair := range attributes.FindAllStringSubmatch(tag, -1) {
				has[pair[1]] = html.UnescapeString(pair[2])
			}
			switch {
			case i == 0:
				action = has["action"]
			case has["type"] == "hidden":
				fields.Set(has["name"], has["value"])
			case has["name"] == "line":
				takesLine = true
			}
		}
		if takesLine {
			return action, fields, nil
		}
	}
	return "", nil, errNoLineBox
}

// browse opens the page as a browser with scripts off would, on a connection of its own, and begins a game with the first line.
func browse(b *testing.B, address string, lines []string) mover {
	jar, _ := cookiejar.New(nil)
	browser, page := &http.Client{Jar: jar, Transport: &http.Transport{}, Timeout: patience}, ""
	b.Cleanup(browser.CloseIdleConnections)
	var body bytes.Buffer
	read := func(r *http.Response, err error) error {
		if err != nil {
			return err
		}
		defer r.Body.Close()
		body.Reset()
		_, err = body.ReadFrom(r.Body)
		if page = body.String(); r.StatusCode != http.StatusOK {
			return fmt.Errorf("%s: %.200s", r.Status, page)
		}
		return err
	}
	home, _ := url.Parse(address)
	post := func(line string) (time.Duration, error) {
		action, fields, err := lineForm(page)
		if err != nil {
			return 0, err
		}
		to, err := home.Parse(action)
		if err != nil {
			return 0, err
		}
		fields.Set("line", line)
		start := time.Now()
		err = read(browser.PostForm(to.String(), fields)) //nolint:bodyclose // read closes it
		return time.Since(start), err
	}
	check(b, read(browser.Get(address))) //nolint:bodyclose // read closes it
	_, err := post(lines[0])
	check(b, err)
	return func(n int) (time.Duration, error) { return post(lines[n+1]) }
}

func cpuTime(b *testing.B, p *process) time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.cmd.Process.Pid))
	check(b, err)
	const userField, tick = 13, 10 * time.Millisecond // the system's time is the next field
	var user, system int64
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[userField:], " "), &user, &system)
	check(b, err)
	return time.Duration(user+system) * tick
}

func peakMegabytes(b *testing.B, p *process) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	check(b, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kB float64
	_, err = fmt.Sscan(peak, &kB)
	check(b, err)
	return kB * 1024 / 1e6
}

func checkSteps(b *testing.B, folder string, visitors, steps int) {
	paths, err := filepath.Glob(filepath.Join(folder, "*", "*.save"))
	if check(b, err); len(paths) != visitors {
		b.Errorf("%d visitors have %d saves", visitors, len(paths))
	}
	for _, path := range paths {
		if _, last, _, err := saves.Peek(path); err != nil || last != steps {
			b.Fatalf("a save in %s has %d steps, of %d: %v", filepath.Base(folder), last, steps, err)
		}
	}
}
