package replay

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/textinput"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"countersign/engine/world"
	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
	"countersign/internal/text"
	"countersign/saves"
)

const (
	leastWidth, leastHeight = 40, 8
	chromeRows              = 4 // a heading, two rules and the keys
	mostDigits              = 7
)

var (
	bold  = lipgloss.NewStyle().Bold(true)
	faint = lipgloss.NewStyle().Faint(true)
)

// A viewer shows one step at a time. The journal is in memory, so turning a page does no I/O.
type viewer struct {
	*lang.Printer
	ctx     context.Context
	journal *saves.Journal
	domain  *world.Domain

	page          page
	body          viewport.Model
	width, height int
	number        string // typed so far
	secrets       bool
	err           error

	query  textinput.Model // focused while it is being written
	search *Search         // the latest, if any
	status string          // in place of the keys, until the next one
	found  string          // what about this page matched
}

// View runs the viewer in the terminal from a step, until it is quit.
func View(ctx context.Context, p *profile.Profile, j *saves.Journal, d *world.Domain, step int) error {
	v := newViewer(ctx, p.Printer, j, d)
	if v.turnTo(step); v.err != nil {
		return v.err
	}
	program := tea.NewProgram(v, tea.WithContext(ctx), tea.WithoutSignalHandler(),
		tea.WithInput(p.In), tea.WithOutput(p.Out), tea.WithEnvironment(p.Environ), tea.WithWindowSize(p.Terminal.Width, p.Terminal.Height))
	if _, err := program.Run(); err != nil && ctx.Err() == nil {
		return err
	}
	return v.err
}

func newViewer(ctx context.Context, say *lang.Printer, j *saves.Journal, d *world.Domain) *viewer {
	v := &viewer{Printer: say, ctx: ctx, journal: j, domain: d, body: viewport.New(), query: textinput.New()}
	v.query.Prompt, v.query.Placeholder, v.query.CharLimit = "/", v.Say("replay.find.hint"), mostQuery
	v.query.SetStyles(textinput.Styles{Focused: textinput.StyleState{Placeholder: faint}})
	v.turnTo(0)
	return v
}

func (v *viewer) Init() tea.Cmd { return nil }

func (v *viewer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		v.width, v.height = msg.Width, msg.Height
		v.query.SetWidth(max(v.width, leastWidth) - 2)
		v.lay()
	case searchMsg:
		if msg.Search == v.search {
			cmd = v.searchOn()
		}
	case tea.PasteMsg:
		cmd = v.typeQuery(msg)
	case tea.KeyPressMsg:
		cmd = v.key(msg)
	}
	if v.err != nil {
		return v, tea.Quit
	}
	return v, cmd
}

func (v *viewer) key(msg tea.KeyPressMsg) tea.Cmd {
	key, closes := msg.String(), v.number != "" || v.status != ""
	if v.status = ""; v.searching() { // any key stops it
		v.search = nil
	}
	switch {
	case v.query.Focused() && key != "ctrl+c":
		return v.typeQuery(msg)
	case key == "q" || key == "ctrl+c" || key == "esc" && !closes:
		return tea.Quit
	}
	v.press(key)
	return nil
}

func (v *viewer) press(key string) {
	n, typed := v.page.step.N, v.number
	number, _ := strconv.Atoi(typed)
	v.number = ""
	switch {
	case len(key) == 1 && key >= "0" && key <= "9":
		v.number = (typed + key)[:min(len(typed)+1, mostDigits)]
	case typed != "" && key == "backspace":
		v.number = typed[:len(typed)-1]
	case typed != "" && key == "enter":
		v.turnTo(number)
	case typed != "" && key == "d":
		v.turnTo(firstOf(v.journal, number))
	case key == "right" || key == "l" || key == "space" || key == "enter":
		v.turnTo(n + 1)
	case key == "left" || key == "h":
		v.turnTo(n - 1)
	case key == "]":
		v.turnTo(firstOf(v.journal, max(v.page.step.Day, 1)+1))
	case key == "[":
		v.turnTo(firstOf(v.journal, dayOf(v.journal, max(n-1, 0))))
	case key == "home" || key == "g":
		v.turnTo(0)
	case key == "end" || key == "G":
		v.turnTo(v.journal.Last())
	case key == "/":
		v.openQuery()
	case key == "n":
		v.turnToMatch(n+1, 1)
	case key == "N" || key == "p":
		v.turnToMatch(n-1, -1)
	case key == "s":
		v.secrets = !v.secrets
		v.lay()
		v.body.GotoBottom()
	default:
		v.scroll(key)
	}
}

func (v *viewer) scroll(key string) {
	switch key {
	case "up", "k":
		v.body.ScrollUp(1)
	case "down", "j":
		v.body.ScrollDown(1)
	case "pgup":
		v.body.PageUp()
	case "pgdown":
		v.body.PageDown()
	}
}

func (v *viewer) turnTo(n int) {
	p, err := readPage(v.ctx, v.Printer, v.journal, v.domain, min(max(n, 0), v.journal.Last()))
	if v.err = err; err == nil {
		v.page, v.found = p, ""
		v.lay()
		v.body.GotoTop()
	}
}

func (v *viewer) lay() {
	width := max(v.width, leastWidth)
	rows := wrap(v.page.story, width)
	if v.found != "" {
		rows = slices.Concat(wrap([]string{v.Say("replay.find.line", lang.Text("detail", clip(v.found)))}, width), []string{""}, rows)
	}
	section := func(title string, lines []string) {
		rows = append(append(rows, "", bold.Render(title)), wrap(lines, width)...)
	}
	section(v.Say("replay.inspector"), v.page.inspector)
	section(v.Say("replay.meters"), v.page.meters)
	if v.secrets {
		section(v.Say("replay.secrets"), v.page.secrets)
	}
	v.body.SetWidth(width)
	v.body.SetHeight(max(v.height, leastHeight) - chromeRows)
	v.body.SetContentLines(rows)
}

// wrap cleans lines and breaks them, with the rest of each under its beginning.
func wrap(lines []string, width int) (rows []string) {
	for _, line := range lines {
		line = text.Clean(line)
		words := strings.TrimLeft(line, " ")
		indent := strings.Repeat(" ", min(len(line)-len(words), 2)+1)
		for row := range strings.SplitSeq(ansi.Wrap(words, width-len(indent)-1, ""), "\n") {
			rows = append(rows, indent+row)
		}
	}
	return rows
}

func (v *viewer) View() tea.View {
	view := tea.NewView(v.frame())
	view.AltScreen = true
	return view
}

func (v *viewer) frame() string {
	fit := func(s string) string { return ansi.Truncate(s, v.width, "…") }
	if v.width < leastWidth || v.height < leastHeight {
		return fit(v.Say("replay.too_small", lang.Int("width", leastWidth), lang.Int("height", leastHeight)))
	}
	keys, more := v.Say("replay.keys"), ""
	switch {
	case v.query.Focused():
		keys = v.query.View()
	case v.number != "":
		keys = v.Say("replay.keys.number", lang.Text("number", v.number))
	case v.status != "":
		keys = text.Line(v.status)
	}
	if !v.body.AtBottom() {
		more = fit(" " + v.Say("replay.more") + " ")
	}
	rule := func(label string) string {
		return faint.Render(strings.Repeat("─", v.width-ansi.StringWidth(label)) + label)
	}
	return strings.Join([]string{bold.Render(fit(text.Line(v.page.heading))), rule(""), v.body.View(), rule(more), fit(keys)}, "\n")
}
