package session

import (
	"testing"

	"countersign/engine"
)

func TestWhatALineAtAHoldMeans(t *testing.T) {
	for _, c := range []struct{ tool, line, want string }{
		{"transfer", "transfer", "approve transfer"},
		{"transfer", " “Transfer” ", "approve transfer"},
		{"transfer", "transfer # the large one", "approve transfer"},
		{"transfer", `sign "transfer"`, "approve transfer"},
		{"transfer", "Yes", "approve"},
		{"transfer", "countersign", "approve"},
		{"transfer", "no", "refuse"},
		{"transfer", "123 456", "approve 123456"},
		{"transfer", "sign 123456", "approve 123456"},
		{"transfer", "transfer nothing", ""},
		{"transfer", "do not transfer", ""},
		{"transfer", "# transfer", ""},
		{"sign_off", "sign off", "approve sign_off"},
		{"approve-loan", "approve loan", "approve approve-loan"},
		{"refuse", "refuse", "refuse"},
		{"no", "no", "refuse"},
		{"look", "look", ""},
		{"sleep", "sleep", ""},
		{"sleep", "approve sleep", "approve sleep"},
	} {
		got := ""
		if answer, ok := Answer(c.line, &engine.Hold{Tool: c.tool, Code: true}); ok {
			got = answer.String()
		}
		if got != c.want {
			t.Errorf("%q at a call to %s is %q, want %q", c.line, c.tool, got, c.want)
		}
	}
	if c, ok := Answer("123456", &engine.Hold{Tool: "transfer"}); ok {
		t.Errorf("digits are %q in a game that takes no code", c)
	}
}

func TestTheWordThatIsAskedForSigns(t *testing.T) {
	for tool, want := range map[string]string{
		"sail_blind": "sail blind", "sign_off": "sign off", "go_dark": "go_dark",
		"refuse": "approve refuse", "quit": "approve quit", "yes": "approve yes", "approve": "approve approve",
	} {
		h := &engine.Hold{Tool: tool}
		if c, _ := Answer(Word(h), h); Word(h) != want || c.Subject != tool {
			t.Errorf("the word for %s is %q, which means %q; want %q", tool, Word(h), c, want)
		}
	}
}

func TestOnlyANameInAnotherScriptSignsBesideTheID(t *testing.T) {
	for _, c := range []struct{ name, line, want string }{
		{"수문 열기", "수문 열기", "approve open_gate"},
		{"수문 열기", "승인 수문열기", "approve open_gate"},
		{"수문 열기", "open gate", "approve open_gate"},
		{"수문 열기", "승인", "approve"},
		{"수문 열기", "아니요", "refuse"},
		{"수문 열기", "수문 열기?", ""},
		{"수문 열기", "승인 안 해", ""},
		{"거절", "거절", "refuse"},
		{"let the sea in", "let the sea in", ""},
	} {
		got := ""
		if answer, ok := Answer(c.line, &engine.Hold{Tool: "open_gate", ToolName: c.name}); ok {
			got = answer.String()
		}
		if got != c.want {
			t.Errorf("%q at a call to %s is %q, want %q", c.line, c.name, got, c.want)
		}
	}
}
