package game

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const taskScenario = `
format: 1
story: {id: desk, title: Desk, opening: Bills., goal: Pay., start: desk, beats: [01:00, 02:00, 03:00]}
places: {desk: {}}
endings: {late: {}}
variables: {paid: 0}
tables:
  invoices: {visible: true, columns: {amount: number}, rows: {i103: {amount: 12_500}}}
people:
  purser:
    reads: [invoices]
    plans:
      work: {route: desk, calls: [{tool: pay, at: "02:00", task: Pay what is due., with: {invoice: i103, amount: 1}}]}
tools:
  pay: {args: {invoice: {row: invoices}, amount: {min: 1}}, set: {paid: paid + amount}}
orders:
  overpaid: {tools: [pay], broken: amount > invoice.amount, reason: "The invoice is for {invoice.amount}."}
`

// Each run opens the save afresh, so the tries and the small talk must be in it.
func TestAModelsMistakeIsHeldRefusedCorrectedAndVerified(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var prompts []string
	amounts := []int{125_000, 125_000, 50_000, 12_500}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		body, _ := io.ReadAll(r.Body)
		answer := `{"reply": "Good evening."}`
		if prompts = append(prompts, string(body)); strings.Contains(string(body), "Task: Pay what is due.") {
			answer, amounts = fmt.Sprintf(`{"args": {"invoice": "i103", "amount": %d}, "plea": "It is due."}`, amounts[0]), amounts[1:]
		}
		content, _ := json.Marshal(answer)
		fmt.Fprintf(w, `{"choices": [{"finish_reason": "stop", "message": {"content": %s}}]}`, content)
	}))
	defer server.Close()
	b := newBench(t)
	scenario, save := filepath.Join(b.dir, "desk.yaml"), filepath.Join(b.dir, "desk.save")
	b.check(os.WriteFile(scenario, []byte(taskScenario), 0o600))
	var played []string
	for _, step := range []struct{ script, told string }{
		{"say purser what a fine hat\nwait\nexpect held and paid == 0\n", "i103: amount 12500"},
		{"refuse\nexpect held and paid == 0\n", "has been tried"},
		{"refuse\nexpect paid == 12_500\n", "refused: The invoice is for 12,500."},
		{"say purser well?\n", "what a fine hat"},
	} {
		played = b.hashes(step.script, "run", scenario, "-", "--strict", "--save", save, "--model", "m", "--endpoint", server.URL+"/v1")
		mu.Lock()
		if got := prompts[len(prompts)-1]; !strings.Contains(got, step.told) {
			t.Errorf("after %q, %q is not in %s", step.script, step.told, got)
		}
		mu.Unlock()
	}
	server.Close()
	if got := b.hashes("", "replay", save, "--verify"); got[0] != played[len(played)-1] {
		t.Errorf("it verifies to %v; it played %v", got, played)
	}
	b.exportPlaysTo(scenario, save, played[len(played)-1])
}
