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

func TestTheBundledRoutesAndToursPassAndReadMostOfEachStory(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	for _, name := range scenario.Bundled() {
		routes, _ := filepath.Glob("testdata/*/" + name + "-*.play") // routes win, and byways take turnings that no search offers
		c := b.command("", append([]string{"test", name, "--json", "--cover", "testdata/tours/" + name}, routes...)...)
		out, err := c.Output()
		var totals suite.Totals
		if err != nil || json.Unmarshal(out, &totals) != nil || len(routes) == 0 {
			t.Fatalf("%s, with %d routes: %v\n%s\nAfter changing a story's rules, `make tours` writes its tours afresh.", name, len(routes), err, c.Stderr)
		}
		if cover := totals.Cover; cover.Reached*100 < cover.Total*90 {
			t.Errorf("%s: %d of %d passages are reached", name, cover.Reached, cover.Total)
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
