package game

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"countersign/game/internal/tools/suite"
	"countersign/internal/scenario"
)

func TestTheBundledRoutesPass(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	for _, name := range scenario.Bundled() {
		routes, _ := filepath.Glob("testdata/routes/" + name + "-*.play")
		c := b.command("", append([]string{"test", name, "--json"}, routes...)...)
		out, err := c.Output()
		var totals suite.Totals
		if err != nil || json.Unmarshal(out, &totals) != nil || totals.Passed != len(routes) {
			t.Errorf("%s: %v\n%s%s", name, err, out, c.Stderr)
		}
	}
}

func TestJUnitKeepsAnyNameAndFailureAsText(t *testing.T) {
	if t.Parallel(); runtime.GOOS == "windows" {
		t.Skip("no file can have this name")
	}
	b := newBench(t)
	script, report := filepath.Join(b.dir, `a<b>&"c".play`), filepath.Join(b.dir, "report.xml")
	b.check(os.WriteFile(script, []byte("wait\nexpect shown(\"]]></failure>\x01\x1b[2J\\u0007\")\n"), 0o600))
	c := b.command("", "test", tillScenario, script, "--junit", report)
	if _ = c.Run(); c.ProcessState.ExitCode() != exitFault {
		t.Fatal(c.ProcessState, fmt.Sprint(c.Stderr))
	}
	data, err := os.ReadFile(report)
	b.check(err)
	var read struct {
		Case struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	b.check(xml.Unmarshal(data, &read))
	if read.Case.Name != script || !strings.Contains(read.Case.Failure, ".play:2: ") || !strings.Contains(read.Case.Failure, "]]></failure>") {
		t.Errorf("%s", data)
	}
}
