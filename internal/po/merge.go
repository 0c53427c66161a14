package po

import "slices"

const (
	leastLikeness   = 0.5       // at which an old translation is worth offering for new words
	mostComparisons = 2_000_000 // in one merge; after them, nothing more is offered
)

// Merge gives the wanted entries their translations from an old file, and keeps
// its header. One whose source has changed is offered as fuzzy. What is left over
// follows as obsolete, so that no translator's work is lost.
func Merge(wanted, old []Entry) []Entry {
	left := map[Key]Entry{}
	for _, e := range old {
		if _, taken := left[e.Key]; !taken || !e.Obsolete {
			left[e.Key] = e
		}
	}
	merged := slices.Clone(wanted)
	for i := range merged {
		if e, ok := left[merged[i].Key]; ok {
			merged[i].inherit(e)
			delete(left, e.Key)
		}
	}
	var spare []Entry
	for _, e := range old {
		if kept, ok := left[e.Key]; ok && (kept.Text != "" || kept.Comments != nil) {
			spare = append(spare, kept)
			delete(left, e.Key)
		}
	}
	for _, e := range offer(merged, spare) {
		e.Obsolete, e.Hints, e.Places = true, nil, nil
		merged = append(merged, e)
	}
	return merged
}

func (e *Entry) inherit(old Entry) {
	e.Text, e.Comments, e.Flags, e.Previous = old.Text, old.Comments, old.Flags, old.Previous
}

// offer gives untranslated entries the likest of the spare ones, and returns the rest of those.
func offer(entries, spare []Entry) []Entry {
	sharing := map[string]int{} // how many entries have each context
	for _, e := range entries {
		sharing[e.Context]++
	}
	pairs := make([]letterPairs, len(spare))
	for i, e := range spare {
		pairs[i] = pairsOf(e.Source)
	}
	for i, work := 0, 0; i < len(entries) && len(spare) > 0 && work < mostComparisons; i++ {
		e := &entries[i]
		if e.Text != "" || e.Comments != nil {
			continue
		}
		own, best, most := pairsOf(e.Source), -1, leastLikeness
		for j, old := range spare {
			likeness := 0.0
			switch {
			case old.Text == "":
			case old.Context == e.Context && sharing[e.Context] == 1:
				likeness = 2
			case old.Context == e.Context:
				likeness = own.likeness(pairs[j])
			case old.Source == e.Source: // its id was changed
				likeness = 1
			}
			if likeness > most {
				best, most = j, likeness
			}
		}
		if work += len(spare); best >= 0 {
			if e.inherit(spare[best]); !e.Fuzzy() {
				e.Flags, e.Previous = append(slices.Clip(e.Flags), fuzzy), spare[best].Source
			}
			spare, pairs = slices.Delete(spare, best, best+1), slices.Delete(pairs, best, best+1)
		}
	}
	return spare
}

// letterPairs are the neighbouring letters in some words, which need no spaces between them.
type letterPairs map[[2]rune]bool

func pairsOf(words string) letterPairs {
	pairs, last := letterPairs{}, ' '
	for _, r := range words + " " {
		pairs[[2]rune{last, r}], last = true, r
	}
	return pairs
}

// likeness is Dice's coefficient, from 0 to 1.
func (a letterPairs) likeness(b letterPairs) float64 {
	shared := 0
	for pair := range a {
		if b[pair] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(len(a)+len(b))
}
