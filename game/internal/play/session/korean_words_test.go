package session

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/assets"
	"countersign/engine/world"
	"countersign/internal/lang"
)

func (g table) hears(pairs ...string) {
	g.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if r := g.Read(pair[0]); spelled(r) != pair[1] {
			g.t.Errorf("%s is %q, not %q; %s %s", pair[0], spelled(r), pair[1], r.Problem, r.Doubt)
		}
	}
}

// holding plays a Korean route until a call to a tool is held.
func holding(t *testing.T, story, tool string) table {
	t.Helper()
	g := sitIn(t, story, language.Korean)
	for _, line := range koreanRoute(t, story) {
		if h := g.hold(); h != nil && h.Tool == tool {
			return g
		}
		if _, meant, isTyped := strings.Cut(line, " => "); isTyped && !strings.HasPrefix(line, "?") {
			g.play(meant)
		}
	}
	t.Fatalf("no %s was held", tool)
	return g
}

func TestRowsChoicesAndArgumentsAreNamedInKorean(t *testing.T) {
	g := holding(t, "night-desk", "pay")
	for _, row := range []string{"kerr", "harbour", "mutual", "baird", "bairds", "nicol", "nichol", "lamont", "lamond", "orr", "orrs", "crew", "pilots"} {
		label, meant := g.Translation().Label(row), "amend payee="+row
		g.hears("거래처를 "+label+lang.Agree(label, "(으)로 수정"), meant, "수정 거래처="+label, meant, "amend 거래처="+label, meant)
	}
	g.hears(
		"베어드 제과로 바꿔 줘", "amend payee=baird",
		"항만 공사로 수정", "amend payee=harbour",
		"수정 거래처=니콜 금액=5백", "amend payee=nicol amount=500",
		"amend 금액=500", "amend amount=500",
		"변경 보기", "show 변경",
		"청구서 니콜 보기", "show invoices 니콜",
		"show 배편 정오", "show 배편 정오",
	)
	g.shows("show 배편 정오", "정오: 선박")
	g.shows("show 청구서 니콜", "거래처 니콜")
	for typed, complaint := range map[string]string{
		"amend 거래처=없는곳": "거래처에는", "amend 청구서=i2": "거래처, 금액", "amend 금액=0": "금액은 1부터",
		"수정": "수정 거래처=값 금액=값",
	} {
		if problem := g.Read(typed).Problem; !strings.Contains(problem, complaint) {
			t.Errorf("%s: %s", typed, problem)
		}
	}

	if offered := g.Read("금액을 0으로 수정").Candidates; len(offered) != 1 || !strings.HasPrefix(offered[0].Problem, "금액이") {
		t.Errorf("an amount out of range is offered as %+v", offered)
	}
	if problem := sitIn(t, "night-desk", language.Korean).Read("북쪽").Problem; !strings.Contains(problem, `"북쪽"이라는`) {
		t.Error(problem)
	}

	g = holding(t, "night-desk", "refund")
	g.hears("카드를 512로 수정", "amend card=512", "512번 카드로 바꿔 줘", "amend card=512", "수정 카드=512", "amend card=512")
	g.play("refuse", "sleep", "post every_booking instead of big")
	for g.hold() == nil || g.hold().Tool != "move" {
		if g.hold() == nil {
			g.play("wait")
		} else {
			g.play("refuse")
		}
	}
	g.hears(
		"배편을 9시로 수정", "amend sailing=nine",
		"아홉 시 배로 바꿔 줘", "amend sailing=nine",
		"정오 배편으로 변경", "amend sailing=noon",
		"수정 배편=3시", "amend sailing=three",
		"amend 배편=세 시", "amend sailing=three",
	)
	holding(t, "night-desk", "load").hears("냉장실로 수정", "amend stow=chiller", "수정 위치=갑판", "amend stow=deck", "amend 위치=화물칸", "amend stow=hold")
}

// A hint gives a move by its label, so the label must be a way to type it.
func TestAMoveIsPlayedByItsKoreanLabel(t *testing.T) {
	for _, story := range []string{"high-water", "night-desk"} {
		g, tried := sitIn(t, story, language.Korean), map[string]bool{}
		for _, line := range koreanRoute(t, story) {
			_, meant, isTyped := strings.Cut(line, " => ")
			if !isTyped || strings.HasPrefix(line, "?") {
				continue
			}
			for _, c := range append(g.Planner.Moves(nil), g.Read(meant).Command) {
				if label := g.spell(c); !tried[label] {
					tried[label] = true
					g.hears(label, c.String())
				}
			}
			g.play(meant)
		}
	}
}

var helpQuotation = regexp.MustCompile(`“(.*?)”`)

func TestWhatTheKoreanHelpOffersIsHeard(t *testing.T) {
	harbour, desk, held := sitIn(t, "high-water", language.Korean), sitIn(t, "night-desk", language.Korean), holding(t, "night-desk", "pay")
	harbour.play("sleep")
	gaps := map[string][]string{
		"go": {"수문실"}, "ask": {"물때"}, "tell": {"같은 화요일이에"}, "request": {"수문을 닫아"}, "use": {"이슈벨 깨우"},
		"amend": {"500원"}, "talk": {"오딜"}, "examine": {"해도"}, "show": {"해도", "핌"}, "post": {"위험한 호출"}, "unpost": {"위험한 호출"},
		"deduce": {"해 질 녘에 바다가 들어온다", "같은 화요일이다"},
	}
	keeper := holding(t, "high-water", "move_money")
	keeper.play("approve move_money")
	for _, usage := range slices.Concat(harbour.Usage(), desk.Usage()) {
		word, _, _ := strings.Cut(usage[0], " ")
		quoted := helpQuotation.FindStringSubmatch(usage[1])
		if quoted == nil {
			continue
		}
		typed := strings.Replace(quoted[1], "인물", "핌", 1)
		for _, filler := range gaps[word] {
			typed = strings.Replace(typed, "…", filler, 1)
		}
		hears := func(g table) bool { return strings.HasPrefix(spelled(g.Read(typed))+" ", word+" ") }
		if !slices.ContainsFunc([]table{harbour, desk, held, keeper}, hears) {
			t.Errorf("%s is nowhere heard as %s", typed, word)
		}
	}
}

var offeredLine = regexp.MustCompile("`([가-힣0-9][가-힣 0-9]*[가-힣0-9]|표)`")

func TestWhatKoreanMessagesSayToTypeIsHeard(t *testing.T) {
	desk, held := sitIn(t, "night-desk", language.Korean), holding(t, "night-desk", "pay")
	desk.play("wait", "refuse", "sleep")
	gaps := strings.NewReplacer("내릴 규정", "위험한 호출", "올릴 규정", desk.domain().NameOf(world.Postings, "every_payment"), "규정 이름", "위험한 호출", "인물과", "브룸과", "인물", "브룸", "물건", "책상")
	files, _ := fs.Glob(assets.Files, "lang/ko/*.yaml")
	for _, name := range files {
		content, _ := fs.ReadFile(assets.Files, name)
		for _, m := range offeredLine.FindAllStringSubmatch(string(content), -1) {
			typed := gaps.Replace(m[1])
			hears := func(g table) bool { r := g.Read(typed); return !r.Blank() && r.Command.Verb != world.VerbSay }
			needsNotes := strings.HasPrefix(typed, "사실") // as the help's test has
			if !hears(desk) && !hears(held) && !OpensMenu(typed) && !Leaves(typed) && !needsNotes {
				t.Errorf("%s says to type %s, which is not heard", name, typed)
			}
		}
	}
}

func TestTheKoreanInterfaceIsHeardInAnEnglishStory(t *testing.T) {
	g := sit(t, "high-water")
	g.Printer = lang.For(language.Korean)
	g.hears("수첩", "notes", "잠자기", "sleep", "10시까지 기다리기", "wait until 10:00", "Pim과 대화", "talk pim", "Pim, how high is the tide?", "ask apprentice about tide")
}

func TestAScriptNamesAnArgumentInKorean(t *testing.T) {
	g := holding(t, "night-desk", "pay")
	reply, err := g.Script(t.Context(), "amend 금액=1234")
	if err != nil || reply.Rejected != "" || !strings.Contains(g.hold().Call, "1,234") {
		t.Errorf("%v, %q; the call is %s", err, reply.Rejected, g.hold().Call)
	}
}
