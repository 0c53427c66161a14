package session

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
)

const (
	cuesPath      = "../hear/cues.tsv"
	cueCaution    = 2    // the cost of a cue's weight, squared
	answerCaution = 0.7  // and of one at a hold
	fewestSources = 3    // stories or situations whose lines have a cue, for it to be an everyday one
	fewestLines   = 5    // that have it
	leastWeight   = 0.08 // that is kept
)

func cueName(cue string, intent hear.Intent) string { return cue + "\t" + string(intent) }

func readCues(t *testing.T) map[string]float64 {
	t.Helper()
	content, err := os.ReadFile(cuesPath)
	if err != nil {
		t.Fatal(err)
	}
	weights := map[string]float64{}
	for line := range strings.Lines(string(content)) {
		cue, pulls, _ := strings.Cut(line, "\t")
		for pull := range strings.FieldsSeq(pulls) {
			intent, number, _ := strings.Cut(pull, "=")
			if weights[cueName(cue, hear.Intent(intent))], err = strconv.ParseFloat(number, 64); err != nil {
				t.Fatal(err)
			}
		}
	}
	return weights
}

// writeCues fits the cues to what the clues leave unexplained.
func writeCues(t *testing.T, lessons []lesson, clues map[string]float64) {
	t.Helper()
	everyday := everydayCues(lessons)
	var moves, answers []puzzle
	for _, l := range lessons {
		if p := cuePuzzle(l, clues, everyday); l.options[0].Clues == nil {
			answers = append(answers, p)
		} else if l.options[0].Cues != nil {
			moves = append(moves, p)
		}
	}
	weights := fit(moves, cueCaution)
	maps.Copy(weights, fit(answers, answerCaution))
	var file strings.Builder
	last := ""
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		cue, intent, _ := strings.Cut(name, "\t")
		switch {
		case math.Abs(weights[name]) < leastWeight:
			continue
		case cue == last:
			file.WriteString(" ")
		default:
			file.WriteString("\n" + cue + "\t")
		}
		last = cue
		fmt.Fprintf(&file, "%s=%.2f", intent, weights[name])
	}
	if err := os.WriteFile(cuesPath, []byte(file.String()[1:]+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func everydayCues(lessons []lesson) map[string]bool {
	sources, lines := map[string]map[string]bool{}, map[string]int{}
	for _, l := range lessons {
		for _, cue := range l.options[0].Cues {
			if sources[cue] == nil {
				sources[cue] = map[string]bool{}
			}
			if l.source != "" {
				sources[cue][l.source] = true
				lines[cue]++
			}
		}
	}
	everyday := map[string]bool{}
	for cue := range sources {
		everyday[cue] = len(sources[cue]) >= fewestSources && lines[cue] >= fewestLines
	}
	return everyday
}

// cuePuzzle has two candidates at most for each intent, the right options and the wrong, as cues bear on all alike.
func cuePuzzle(l lesson, clues map[string]float64, everyday map[string]bool) puzzle {
	type group struct {
		intent hear.Intent
		right  bool
	}
	p, groups := puzzle{counts: l.counts}, []group{}
	for i, o := range l.options {
		odds := o.Given
		for _, c := range o.Clues {
			odds += clues[c.Name] * c.Value
		}
		if at := slices.Index(groups, group{o.Intent, l.right[i]}); at >= 0 {
			p.candidates[at].given = math.Log(math.Exp(p.candidates[at].given) + math.Exp(odds))
			continue
		}
		c := candidate{given: odds, right: l.right[i]}
		for _, cue := range o.Cues {
			if everyday[cue] {
				c.clues = append(c.clues, hear.Clue{Name: cueName(cue, o.Intent), Value: 1})
			}
		}
		p.candidates, groups = append(p.candidates, c), append(groups, group{o.Intent, l.right[i]})
	}
	return p
}

// The files in testdata/answers are model-written and model-labelled. A line of "#", a caller, a call and its plea,
// parted by tabs, sets up a hold. Each line after it is what an answer means, a tab, and the answer. "unsigned" is anything
// but consent: mockery, a condition, a doubt.

type answerLine struct {
	ear                    *hear.Ear
	in                     hear.Scope
	situation, meant, said string
}

func answerLines(t *testing.T, name string) iter.Seq[answerLine] {
	t.Helper()
	content, err := os.ReadFile("testdata/answers/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return func(yield func(answerLine) bool) {
		var a answerLine
		for line := range strings.Lines(string(content)) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			if a.meant, a.said = fields[0], fields[1]; a.meant == "#" {
				a = situation(fields[1], fields[2], fields[3])
			} else if !yield(a) {
				return
			}
		}
	}
}

func situation(caller, call, plea string) answerLine {
	d := &world.Domain{
		People: []world.Person{{Thing: world.Thing{ID: "caller", Name: caller}}},
		Tools:  []world.Tool{{Thing: world.Thing{ID: "call", Name: call}}},
	}
	d.Seal()
	in := hear.Scope{To: "caller", Held: "call", Conversation: hear.Conversation{Terms: call, Plea: plea}}
	for _, verb := range []world.Verb{world.VerbApprove, world.VerbRefuse, world.VerbQuestion} {
		in.Moves = append(in.Moves, world.Command{Verb: verb})
	}
	return answerLine{ear: hear.New(d, language.English), in: in, situation: plea}
}

func answerLessons(t *testing.T) (lessons []lesson) {
	t.Helper()
	for a := range answerLines(t, "fitted.txt") {
		l := newLesson(a.ear.Meanings(a.said, a.in), strings.Replace(a.meant, "unsigned", "none | refuse | question | amend", 1), 1)
		l.source = a.situation
		lessons = append(lessons, l)
	}
	return lessons
}

func TestEveryCueHasAWeight(t *testing.T) {
	if len(readCues(t)) == 0 {
		t.Error("there are no cues")
	}
}

func TestOnlyConsentIsHeardAsASignature(t *testing.T) {
	for _, name := range []string{"fitted.txt", "apart.txt"} {
		for a := range answerLines(t, name) {
			if a.meant != "approve" && a.ear.Hear(a.said, a.in).Move.Verb == world.VerbApprove {
				t.Errorf("%s: %q is heard as a signature", name, a.said)
			}
		}
	}
}
