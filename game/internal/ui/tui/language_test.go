package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"countersign/game/internal/play/library"
	"countersign/game/internal/ui/madeup"
)

// browse looks at each item of the open menu, and of every menu that it leads to.
func (p *player) browse(look func()) {
	u := p.menus[len(p.menus)-1]
	look()
	p.keys("home")
	for _, i := range u.items {
		if look(); i.next != nil {
			p.keys("right").browse(look)
			p.keys("left")
		}
		p.keys("down")
	}
}

// leafThrough looks at each tab of each book, and at the menus.
func (p *player) leafThrough(look func()) {
	for _, key := range []string{"ctrl+n", "ctrl+o", "f1"} {
		for range p.keys(key).book.tabs {
			look()
			p.keys("end")
			look()
			p.keys("right")
		}
		p.keys("esc")
	}
	p.keys("enter").browse(look)
	p.keys("esc")
}

// goOn looks at whatever a line led to, until another can be typed.
func (p *player) goOn(look func()) {
	for look(); !p.view.Won; look() {
		switch p.pause(); {
		case p.book != nil || p.menus != nil:
			p.keys("esc")
		case p.advisor != nil:
			p.keys("right", "enter")
		case p.modal != nil:
			look()
			p.keys("esc", "enter")
			look()
			return
		case p.story != nil || p.waiting() || p.log.unread:
			p.keys("enter")
		case !p.prompt.field.empty():
			p.keys("esc")
		default:
			return
		}
	}
}

type emptyShelf struct{ Shelf }

func (emptyShelf) List() ([]library.Choice, error) {
	return []library.Choice{{Title: madeup.Say("ANOTHER")}}, nil
}

func TestNoScreenHasEnglishOfItsOwn(t *testing.T) {
	reader := madeup.NewReader(t)
	p := open(t, reader.Game(), 126, 40)
	p.Shelf = emptyShelf{}
	look := func() { reader.Read(p.screen(), "tiny") } // the model that TestMain offers
	p.goOn(look)
	p.keys(madeup.Say("PURPLE MONKEY"))
	look()
	p.keys("enter").browse(look)
	p.keys("esc", "esc")
	for _, line := range madeup.Lines() {
		if line == "sleep" && p.modal == nil || line == "hint" && p.view.Step == 0 {
			p.leafThrough(look)
		}
		if p.view.Won {
			break
		}
		p.keys(line)
		look()
		p.keys("enter").goOn(look)
	}
	for p.menus == nil {
		p.keys("enter")
		look()
	}
	p.keys("down", "down", "enter").browse(look)
	p.keys("left", "end", "up", "enter").browse(look)
	p.keys("end", "enter")
	look()
	p.send(tea.WindowSizeMsg{Width: 50, Height: 10})
	look()
	reader.Saw("story.stayed", "story.chain", "story.night.bitter", "story.end", "modal.ask.word", "modal.ask.final", "modal.for.own",
		"book.timetable.about", "book.why.meter", "guide.mark.note", "menu.argument", "menu.again.days", "menu.tell.ways",
		"menu.afresh.title", "menu.games.title", "menu.model.chosen", "turn.nearest.title", "turn.advisor.title", "app.too_small")
}

const madeUpDesk = `format: 1
story: {id: DESK, title: DESK, opening: BILLS., goal: PAY., start: DESK, beats: ["01:00", "02:00"]}
words: {trust: FAITH, suspicion: DOUBT, voice: BREATH, day: DAY, night: NIGHT}
places: {DESK: {text: A LAMP.}}
draws: {TIP: {min: 1, max: 9}}
facts: {HASTY: {text: SHE IS HASTY., known: true}}
tables:
  FIRMS: {visible: true, columns: {NOTE: text}, rows: {OAK: {}, ELM: {NOTE: NEW}}}
  BILLS:
    visible: true
    columns: {FIRM: {row: FIRMS}, OWED: number}
    rows: {A: &bill {FIRM: OAK, OWED: 5}, B: *bill, C: *bill, D: *bill, E: *bill, F: *bill, G: *bill, H: *bill, I: *bill, J: *bill, K: *bill, L: *bill}
    notable: {LARGE: row.OWED > 1}
tools:
  PAY:
    use: true
    args: {FIRM: {row: FIRMS, amend: true}, SUM: {min: 1, max: 99, amend: true}}
    change: [{update: FIRMS, row: FIRM, set: {NOTE: '"PAID"'}}, {delete: BILLS, where: row.OWED < SUM}]
    plea: ALL IN ORDER.
    questioned: {say: I CHECKED.}
    approved: THANKS.
    refused: VERY WELL.
    amended: AS YOU LIKE.
    bears: [HASTY]
orders: {BIG: {tools: [PAY], broken: SUM > 5, reason: TOO MUCH.}}
people: {ADA: {about: THE AGENT, plans: {WORK: {route: DESK, calls: [{tool: PAY, at: "02:00", with: {FIRM: OAK, SUM: 9}}]}}}}
endings: {SHUT: {text: MORNING.}}`

func TestNoScreenOfRowsHasEnglishOfItsOwn(t *testing.T) {
	reader := madeup.NewReader(t)
	p := open(t, reader.GameOf(madeUpDesk), 80, leastHeight).readOn()
	look := func() { reader.Read(p.screen(), "amend", "question", "show") }
	each := func(keys ...string) {
		for _, key := range keys {
			p.keys(key).pause()
			look()
		}
	}
	p.keys("enter").browse(look)
	p.keys("esc").enter("wait").readOn()
	each("down", "end", "home", "show", "enter", "enter", "esc", "right", "end", "enter", "enter", "esc", "esc", "right", "0", "esc", "esc", "amend", "enter")
	p.browse(look)
	each("end", "enter", "1", "enter", "question", "enter", "end")
	reader.Saw("app.seed", "modal.known", "modal.says", "modal.amended", "modal.no_order", "modal.amend.does", "menu.rows", "menu.amend.number",
		"rows.does", "rows.changes", "rows.place", "rows.above", "rows.below", "rows.no_match", "rows.blank", "rows.row", "rows.row.changed", "rows.row.deleted")
}
