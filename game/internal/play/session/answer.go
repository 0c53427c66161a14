package session

import (
	"slices"
	"strings"
	"unicode"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// The short ways to answer a question, and the words that front ends keep for themselves.
var (
	yeses    = []string{"y", "yes", "네", "예", "응"}
	noes     = []string{"n", "no", "아니요", "아니오", "아니"}
	signings = []string{string(world.VerbApprove), "countersign", "sign", "승인", "서명"}
	leavings = []string{"quit", "exit", "끝내기", "종료"}
	menus    = []string{"menu", "메뉴", "게임 메뉴"}
	screens  = append([]string{"notebook"}, menus...)
)

// shortAnswers are the words that answer a hold by themselves. Any other verb that
// the rules allow at a hold is typed in its usual form, and needs no row.
var shortAnswers = []struct {
	verb  world.Verb
	words []string
}{
	{world.VerbRefuse, append([]string{string(world.VerbRefuse), "거절"}, noes...)},
	{world.VerbApprove, slices.Concat(yeses, signings)},
}

// Leaves reports whether a line asks to quit.
func Leaves(line string) bool { return slices.Contains(leavings, strings.ToLower(text.Line(line))) }

// OpensMenu reports whether a line asks for the game menu.
func OpensMenu(line string) bool { return slices.Contains(menus, strings.ToLower(text.Line(line))) }

// Answer reads a line as an answer to a hold: yes or no, or the call's word or
// code, alone or after any word for signing. It is the one rule for every front end.
// A line that means something else keeps that meaning, whatever the tool is called.
func Answer(line string, h *engine.Hold) (c world.Command, ok bool) {
	words, _, _ := strings.Cut(text.Line(line), " #")
	words = strings.ToLower(strings.Trim(words, `"“”`))
	for _, short := range shortAnswers {
		if slices.Contains(short.words, words) {
			return world.Command{Verb: short.verb}, true
		}
	}
	parsed, err := parse(words)
	// A tool may be called drop_table or map, and its word still signs it.
	yields := onlySomeHave(parsed.Command.Verb) || parsed.Command.Verb == world.VerbQuestion || slices.Contains([]Free{Map, Inventory, Show}, parsed.Free)
	isMove := err == nil && parsed.Command.Verb != world.VerbApprove && !yields
	if isMove || Leaves(words) || slices.Contains(screens, words) {
		return c, false
	}
	proof, ok := signature(words, h)
	if verb, rest, _ := strings.Cut(words, " "); !ok && slices.Contains(signings, verb) {
		proof, ok = signature(strings.Trim(rest, `"“”`), h)
	}
	return world.Command{Verb: world.VerbApprove, Subject: proof}, ok
}

// signature reads a hold's word, or what could be its code.
func signature(words string, h *engine.Hold) (proof string, ok bool) {
	isDigits := words != "" && strings.Trim(words, "0123456789 ") == ""
	switch {
	case h.Code && isDigits:
		return strings.ReplaceAll(words, " ", ""), true // authenticators show "123 456"
	case spaces.Replace(words) == spaces.Replace(h.Tool), unspaced(words) == unspaced(byname(h)) && byname(h) != h.Tool:
		return h.Tool, true
	default:
		return "", false
	}
}

// byname is what a player is asked to call a held tool: its id or, where that would take another keyboard, its name.
func byname(h *engine.Hold) string {
	if strings.ContainsFunc(h.ToolName, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }) {
		return text.Line(h.ToolName)
	}
	return h.Tool
}

func unspaced(words string) string { return strings.ToLower(strings.ReplaceAll(words, " ", "")) }

// Word is the shortest line that names a held call and signs it.
func Word(h *engine.Hold) string {
	for _, word := range []string{strings.ReplaceAll(byname(h), "_", " "), h.Tool} {
		if c, ok := Answer(word, h); ok && c.Subject == h.Tool {
			return word
		}
	}
	return world.Command{Verb: world.VerbApprove, Subject: h.Tool}.String()
}

// answer is the reading of a line that Answer takes. A bare yes or no is only heard, so it may be read back.
func (s *Session) answer(typed string) (Reading, bool) {
	hold := s.hold()
	if hold == nil {
		return Reading{}, false
	}
	c, ok := Answer(typed, hold)
	if !ok {
		return Reading{}, false
	}
	c.Typed = text.Line(typed)
	r := s.Of(c)
	_, err := parse(typed)
	isVerb := strings.EqualFold(c.Typed, r.Forecast.Label) // in the player's language
	r.Heard = err != nil && c.Subject == "" && !isVerb
	return r, true
}

// unsigned says why a reading would not sign a critical call, before the player is asked to confirm it.
func (s *Session) unsigned(c world.Command) string {
	if c.Verb != world.VerbApprove || c.Subject != "" {
		return ""
	}
	switch h := s.hold(); {
	case h == nil || h.Risk != world.Critical:
		return ""
	case h.Code:
		return s.Printer.Say("hold.needs_code")
	default:
		return s.Printer.Say("hold.needs_word", lang.Text("tool", byname(h)))
	}
}
