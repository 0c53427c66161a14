package saves

import (
	"bytes"
	"io"
	"os"
	"slices"

	"countersign/internal/lang"
)

const mostSalvage = 1 << 30

// Salvage reads what it can of a damaged save: the steps from the opening to the
// last sound one. If the scenario inside is lost, spare is asked for a copy,
// which must be the same byte for byte.
func Salvage(path string, spare func(Header) []byte) (*Journal, error) {
	found, err := scan(path)
	if err != nil {
		return nil, err
	}
	lost := func(why lang.Message) error {
		return lang.M("saves.beyond_salvage", lang.Text("path", path), lang.Cause("cause", damage(why)))
	}
	if len(found[headerKind]) == 0 {
		return nil, lost(lang.M("saves.why.no_header"))
	}
	j := &Journal{path: path, steps: longestChain(found[stepKind], found[stateKind])}
	if j.header, err = found[headerKind][0].header(); err != nil {
		return nil, explain(path, err)
	}
	for _, r := range found[scenarioKind] {
		j.scenario, _ = r.inflate() // the digest is the judge
	}
	if !bytes.Equal(digest(j.scenario), j.header.Scenario) {
		j.scenario = spare(j.Header())
	}
	switch {
	case !bytes.Equal(digest(j.scenario), j.header.Scenario):
		return nil, lost(lang.M("saves.why.scenario_lost"))
	case len(j.steps) == 0:
		return nil, lost(lang.M("saves.why.journal_lost"))
	}
	return j, nil
}

// scan finds the sound records in a file by their marks, trusting none of its pages.
func scan(path string) (map[kind][]record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, explain(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostSalvage))
	if err != nil {
		return nil, explain(path, err)
	}
	found := map[kind][]record{}
	for at := bytes.Index(data, []byte(mark)); at >= 0; at = bytes.Index(data, []byte(mark)) {
		if r, ok := unseal(data[at:]); ok {
			if _, err := r.current(); err != nil {
				return nil, explain(path, err)
			}
			found[r.kind] = append(found[r.kind], r)
		}
		data = data[at+len(mark):]
	}
	return found, nil
}

// longestChain picks the journal out of the steps found. Free pages hold old
// copies of steps, and may hold one whose commit was cut off and played anew;
// of two last steps, the one that a state belongs to wins.
func longestChain(steps, states []record) []record {
	type place struct{ n, sum uint32 }
	slices.SortStableFunc(steps, func(a, b record) int { return int(a.n) - int(b.n) })
	reached := map[place]*record{}
	var tip *record
	for i := range steps {
		r := &steps[i]
		if !r.follows(reached[place{r.n - 1, r.link}]) {
			continue
		}
		reached[place{r.n, r.sum}] = r
		if tip == nil || r.n > tip.n || slices.ContainsFunc(states, func(s record) bool { return s.link == r.sum }) {
			tip = r
		}
	}
	var chain []record
	for ; tip != nil; tip = reached[place{tip.n - 1, tip.link}] {
		chain = append(chain, *tip)
	}
	slices.Reverse(chain)
	return chain
}
