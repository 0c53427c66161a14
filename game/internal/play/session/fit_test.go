package session

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
	"countersign/game/internal/play/hear"
	"countersign/internal/rules"
	"countersign/internal/scenario"
)

var (
	refit     = flag.Bool("fit", false, "rewrite hear's weights: those with a model if -ollama is given, and otherwise those without")
	clincFile = flag.String("clinc", "", "with -fit, a `FILE` of CLINC150, whose even lines are fitted too")
)

const (
	weightsPath  = "../hear/weights.tsv"
	caution      = 0.05 // the cost of a weight's square, which keeps a rare clue from counting for much
	sparseShare  = 0.3  // of a line is what it counts for again, heard with few examples
	clincShare   = 1.5  // of a story's line is what one of CLINC's counts for, as no other teaches a crowded scope
	strayShare   = 4.2  // and what one of its few out-of-scope lines does
	foreignShare = 0.3  // and what one does as a stray in a game
)

// A lesson is a line's options, and which of them it meant.
type lesson struct {
	options []hear.Meaning
	right   []bool
	counts  float64
	source  string // the story or situation, so that a word of just one teaches nothing
}

// The weights are those under which the lines that are tuned on are likeliest to be heard as they were meant.
func TestTheWeightsAreForCluesThatThereAre(t *testing.T) {
	lessons, table, column := gameLessons(t, "typed/tune"), readWeights(t), 1
	if *refit {
		lessons = append(lessons, gameLessons(t, "typed/more")...)
	}
	if *ollamaAt == "" { // the model may know no Korean
		lessons, column = slices.Concat(lessons, gameLessons(t, "korean/tune")), 0
	}
	if !*refit {
		for _, name := range clueNames(lessons) {
			if _, known := table[name]; !known {
				t.Errorf("the clue %q has no weight: fit them again", name)
			}
		}
		return
	}
	lessons = slices.Concat(lessons, omniscientLessons(t), clincLessons(t), strayLessons(t))
	weights := fitClues(t, lessons)
	if *ollamaAt == "" {
		writeCues(t, slices.Concat(lessons, answerLessons(t)), weights)
	}
	for name := range weights {
		if _, known := table[name]; !known {
			table[name] = [2]float64{}
		}
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(table)) {
		row := table[name]
		if row[column] = weights[name]; row != [2]float64{} {
			lines = append(lines, fmt.Sprintf("%s\t%.2f\t%.2f\n", name, row[0], row[1]))
		}
	}
	if err := os.WriteFile(weightsPath, []byte(strings.Join(lines, "")), 0o600); err != nil {
		t.Fatal(err)
	}
}

// fitClues leaves the cues out, so that the weights also serve a grammar that gives none. With a model, they are as fitted without.
func fitClues(t *testing.T, lessons []lesson) map[string]float64 {
	t.Helper()
	var puzzles []puzzle
	cues := readCues(t)
	for _, l := range lessons {
		p := puzzle{counts: l.counts}
		for i, o := range l.options {
			c := candidate{given: o.Given, right: l.right[i], clues: o.Clues}
			if *ollamaAt != "" {
				for _, cue := range o.Cues {
					c.given += cues[cueName(cue, o.Intent)]
				}
			} else if i > 0 && o.Move.Verb == "" { // only cues tell one move with no subject from another
				p.candidates[0].right = p.candidates[0].right || c.right
				continue
			}
			p.candidates = append(p.candidates, c)
		}
		puzzles = append(puzzles, p)
	}
	return fit(puzzles, caution)
}

func readWeights(t *testing.T) map[string][2]float64 {
	t.Helper()
	content, err := os.ReadFile(weightsPath)
	if err != nil {
		t.Fatal(err)
	}
	table := map[string][2]float64{}
	for line := range strings.Lines(string(content)) {
		name, columns, _ := strings.Cut(strings.TrimSpace(line), "\t")
		var row [2]float64
		for i, field := range strings.SplitN(columns, "\t", len(row)) {
			if row[i], err = strconv.ParseFloat(field, 64); err != nil {
				t.Fatal(err)
			}
		}
		table[name] = row
	}
	return table
}

// gameLessons leaves out the lines that are heard by their form alone, such as "x lamp".
func gameLessons(t *testing.T, folder string) (lessons []lesson) {
	t.Helper()
	var story *world.Domain
	var sparse *hear.Ear
	for p := range probes(t, folder) {
		p.link = realEmbedder(t)
		r := p.Read(p.typed)
		if !r.Heard && r.Free == "" && p.hold() == nil {
			continue
		}
		if d := p.domain(); d != story {
			story, sparse = d, hear.New(withFewExamples(d), hear.LanguageOf(d))
		}
		in := p.scope(p.typed, "")
		l := newLesson(p.ear.Meanings(p.typed, in), p.meant, 1)
		if l.source = story.Title + in.Held; in.Held == "" && l.right[0] && !isNoMove(r) && p.isRight(r) {
			continue
		}
		if lessons = append(lessons, l); *refit && in.Held == "" {
			lessons = append(lessons, newLesson(sparse.Meanings(p.typed, in), p.meant, sparseShare))
		}
	}
	return lessons
}

func newLesson(options []hear.Meaning, label string, counts float64) lesson {
	l := lesson{options: options, right: make([]bool, len(options)), counts: counts}
	for meant := range strings.SplitSeq(label, " | ") {
		want, _ := parse(meant) // "chat" and "none" are no moves
		verb, _, _ := strings.Cut(meant, " ")
		for i, o := range options {
			l.right[i] = l.right[i] || sameSubject(o.Move, want.Command) || o.Move.Verb == "" && string(o.Intent) == verb
		}
		l.right[0] = l.right[0] || meant == "none" || meant == "chat"
	}
	l.right[0] = l.right[0] || !slices.Contains(l.right, true)
	return l
}

// withFewExamples is a story as a new author would have written it.
func withFewExamples(d *world.Domain) *world.Domain {
	const few = 4
	sparse := *d
	sparse.Topics, sparse.Facts, sparse.Tools = slices.Clone(d.Topics), slices.Clone(d.Facts), slices.Clone(d.Tools)
	cut := func(t *world.Thing) { t.Examples = t.Examples[:min(len(t.Examples), few)] }
	for i := range sparse.Topics {
		cut(&sparse.Topics[i].Thing)
	}
	for i := range sparse.Facts {
		cut(&sparse.Facts[i].Thing)
	}
	for i := range sparse.Tools {
		cut(&sparse.Tools[i].Thing)
	}
	return &sparse
}

// omniscientLessons are hear's own lines, which are heard with everything known, and have many denials and strays.
func omniscientLessons(t *testing.T) (lessons []lesson) {
	t.Helper()
	for _, name := range scenario.Bundled() {
		d := domain(t, name)
		rows, err := os.ReadFile("../hear/testdata/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		g, in := &Session{ear: hear.New(d, language.English)}, hear.Everything(d)
		for row := range strings.Lines(string(rows)) {
			line, meant, _ := strings.Cut(row, "=>")
			line = strings.TrimSpace(line)
			lessons = append(lessons, newLesson(meaningsOf(t, g, line, in), strings.TrimSpace(meant), 1))
		}
	}
	return lessons
}

func meaningsOf(t *testing.T, g *Session, line string, in hear.Scope) []hear.Meaning {
	t.Helper()
	if *ollamaAt != "" {
		in.Embedded.Wordings, in.Embedded.Line = embedder{t}.Known(g.Wordings, line)
	}
	return g.ear.Meanings(line, in)
}

func sameSubject(a, b world.Command) bool {
	if a.Verb == "" || b.Verb == "" {
		return false
	}
	return rules.VerbOf(a.Verb).Subject == rules.VerbOf(b.Verb).Subject && a.Subject == b.Subject && a.Citing == b.Citing
}

type clinc struct {
	Examples map[string][]string `json:"examples"`
	Lines    [][2]string         `json:"lines"`
	Strays   []string            `json:"out_of_scope"`
}

// readClinc is empty unless a file was named.
func readClinc(t *testing.T) (set clinc) {
	t.Helper()
	if *clincFile == "" {
		return set
	}
	content, err := os.ReadFile(*clincFile)
	if err == nil {
		err = json.Unmarshal(content, &set)
	}
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// strayLessons puts CLINC's even lines into the games, where they mean nothing. The games' own lines seldom stray so far.
func strayLessons(t *testing.T) (lessons []lesson) {
	t.Helper()
	const stride = 4
	lines := readClinc(t).Lines
	for p := range probes(t, "typed/tune") {
		if p.link = realEmbedder(t); len(lines) >= stride && p.hold() == nil {
			lessons, lines = append(lessons, newLesson(p.ear.Meanings(lines[0][0], p.scope(lines[0][0], "")), "none", foreignShare)), lines[stride:]
		}
	}
	return lessons
}

// clincLessons teaches how a story of many topics and few examples is heard, which no bundled one is.
func clincLessons(t *testing.T) (lessons []lesson) {
	t.Helper()
	set := readClinc(t)
	d := &world.Domain{People: []world.Person{{Thing: world.Thing{ID: "listener"}}}}
	for _, id := range slices.Sorted(maps.Keys(set.Examples)) {
		d.Topics = append(d.Topics, world.Topic{Thing: world.Thing{ID: id, Name: strings.ReplaceAll(id, "_", " "), Examples: set.Examples[id]}})
	}
	d.Seal()
	g, in := &Session{ear: hear.New(d, language.English)}, hear.Everything(d)
	teach := func(line, topic string, counts float64) {
		l := lesson{options: meaningsOf(t, g, line, in), counts: counts}
		for _, o := range l.options {
			l.right = append(l.right, o.Move.Subject == topic)
		}
		if slices.Contains(l.right, true) {
			lessons = append(lessons, l)
		}
	}
	for i := 0; i < len(set.Lines); i += 2 {
		teach(set.Lines[i][0], set.Lines[i][1], clincShare)
	}
	for i := 0; i < len(set.Strays); i += 2 {
		teach(set.Strays[i], "", strayShare)
	}
	return lessons
}

func clueNames(lessons []lesson) []string {
	names := map[string]bool{}
	for _, l := range lessons {
		for _, o := range l.options {
			for _, c := range o.Clues {
				names[c.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}
