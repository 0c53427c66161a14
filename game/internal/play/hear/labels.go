package hear

import (
	"maps"
	"slices"
	"strings"

	"countersign/internal/prose"
)

// longestLabel is the most words that are tried as a row's label.
const longestLabel = 3

// rowLabels gives keys by their rows' labels, both as written and as the grammar reduces
// them, so that "아홉 시" is "9시". A reduction that two rows share means neither.
func (c *corpus) rowLabels(story *prose.Translation) map[prose.RowLabel]string {
	if story == nil {
		return nil
	}
	keys := map[prose.RowLabel]string{}
	for written, key := range story.Keys {
		reduced := prose.RowLabel{Table: written.Table, Label: c.reduced(story.Label(key))}
		if _, shared := keys[reduced]; shared {
			key = ""
		}
		keys[reduced] = key
	}
	maps.Copy(keys, story.Keys)
	return keys
}

func (c *corpus) reduced(words string) string {
	phrase, _ := c.grammar.Wording(words)
	return prose.Loose(string(phrase))
}

// labelled finds the visible rows whose labels are among some words, and returns the words that are left.
func (h *hearing) labelled(table string, words []string) (n naming, rest []string) {
	if len(h.labels) == 0 {
		return n, words
	}
	for len(words) > 0 {
		key, length := h.labelAt(table, words)
		if length == 0 {
			rest, words = append(rest, words[0]), words[1:]
			continue
		}
		if !slices.Contains(n.keys, key) {
			n.keys = append(n.keys, key)
		}
		n.spent, words = append(n.spent, words[:length]...), words[length:]
	}
	return n, rest
}

// labelAt finds the longest label that some words begin with.
func (h *hearing) labelAt(table string, words []string) (key string, length int) {
	for length = min(len(words), longestLabel); length > 0; length-- {
		said := strings.Join(words[:length], " ")
		for _, form := range []string{prose.Loose(said), h.reduced(said)} {
			if key = h.labels[prose.RowLabel{Table: table, Label: form}]; form != "" && key != "" && h.Sight.Has(table, key) {
				return key, length
			}
		}
	}
	return "", 0
}
