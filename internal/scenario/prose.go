package scenario

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"countersign/engine/world"
)

func squeeze(words string) string {
	// Cleaning left no other white space.
	if !slices.ContainsFunc([]string{"  ", "\n", "\t", "\u3000"}, func(gap string) bool { return strings.Contains(words, gap) }) {
		return strings.TrimSpace(words)
	}
	return strings.Join(strings.Fields(words), " ")
}

func oneLine(n *node) string { return squeeze(n.string()) }

// A manner is how prose reaches the player.
type manner uint8

const (
	stated   manner = iota
	narrated        // a line may name its speaker
	spoken          // the screen puts it in quotation marks
)

// unquoted takes off quotation marks that enclose the whole of some speech.
func unquoted(words string) string {
	open, size := utf8.DecodeRuneInString(words)
	shut := string(closeQuote[open])
	inner, ends := strings.CutSuffix(words[size:], shut)
	// In `"Go," he said, "now"` the first mark is closed early.
	first, _, shutInside := strings.Cut(inner, shut+" ")
	closedEarly := shutInside && !strings.ContainsRune(first, open)
	if !ends || closedEarly || strings.TrimSpace(inner) == "" {
		return words
	}
	return strings.TrimSpace(inner)
}

// paragraphs reflows prose to one line for each paragraph.
func (c *compiler) paragraphs(n *node, how manner) string {
	prose := c.reflow(n, how)
	if c.readings != nil {
		c.readings[n] = reading{how, prose}
	}
	return prose
}

func (c *compiler) reflow(n *node, how manner) string {
	if !n.ok() {
		return ""
	}
	// Outside a | block, YAML has joined the lines, and a break was a blank line.
	wrapped := n.raw.Style&yaml.LiteralStyle != 0
	var b strings.Builder
	fresh, next := false, 0
	for line := range strings.SplitSeq(n.text, "\n") {
		start := next
		next += len(line) + 1
		if line = squeeze(line); line == "" {
			fresh = true
			continue
		}
		if id, words, ok := strings.Cut(line, ":"); ok && how == narrated && c.find(world.People, id) != world.None {
			line, fresh = strings.TrimSpace(id+": "+strings.TrimSpace(words)), true
		} else if how == narrated {
			c.checkSpeaker(n, start, line)
		}
		switch {
		case b.Len() == 0:
		case fresh || !wrapped:
			b.WriteByte('\n')
		default:
			b.WriteByte(' ')
		}
		b.WriteString(line)
		fresh = false
	}
	if how == spoken {
		return unquoted(b.String())
	}
	lines := strings.Split(b.String(), "\n")
	for i, line := range lines {
		if id, words, ok := strings.Cut(line, ": "); ok && how == narrated && c.find(world.People, id) != world.None {
			lines[i] = id + ": " + unquoted(words)
		}
	}
	return strings.Join(lines, "\n")
}

func (c *compiler) narration(n *node) world.Text { return c.text(n, narrated) }

func (c *compiler) speech(n *node) world.Text { return c.text(n, spoken) }

func (c *compiler) text(n *node, how manner) world.Text {
	var text world.Text
	for _, item := range n.all() {
		when := c.condition(item.get("when"))
		if words := item.get("text"); words.ok() && !c.stopped {
			prose := c.paragraphs(words, how)
			line := c.line(prose, c.pieces(prose, words.cursor()))
			line.When = when
			text = append(text, line)
		}
	}
	return text
}

// orStock adds a bland line to text that could otherwise have none to give.
func (c *compiler) orStock(text world.Text, bland string) world.Text {
	if slices.ContainsFunc(text, func(l world.Line) bool { return l.When == nil }) {
		return text
	}
	if c.stock[bland] == nil {
		c.stock[bland] = world.Text{c.line(bland, []world.Piece{{Words: bland}})}
	}
	return append(text, c.stock[bland]...)
}

// pieces splits prose at each {EXPRESSION}.
func (c *compiler) pieces(prose string, at cursor) []world.Piece {
	var pieces []world.Piece
	var words strings.Builder
	for !c.stopped {
		i := strings.IndexAny(prose, "{}")
		if i < 0 {
			break
		}
		words.WriteString(prose[:i])
		at.skip(prose[:i])
		brace, rest := prose[i:i+1], prose[i+1:]
		offset := at.next(rune(brace[0]))
		if strings.HasPrefix(rest, brace) {
			words.WriteString(brace)
			at.skip(brace)
			prose = rest[1:]
			continue
		}
		inside, after, closed := strings.Cut(rest, "}")
		if brace == "}" || !closed {
			c.errorf(at.file.pos(offset), "this %s has no partner; write %s for the sign itself", brace, brace+brace)
			return nil
		}
		pieces = append(pieces, world.Piece{Words: words.String(), Value: c.expression(inside, &at, anyType)})
		words.Reset()
		at.skip("}")
		prose = after
	}
	if prose = words.String() + prose; prose != "" {
		pieces = append(pieces, world.Piece{Words: prose})
	}
	return pieces
}
