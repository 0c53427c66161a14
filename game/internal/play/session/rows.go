package session

import (
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/play/hear"
)

// mostWorded is the size of the largest table whose rows can be named by their words, since that is done at every key.
const mostWorded = 2_000

// sight is the rows that the player can see, for hearing. It lasts as long as its view.
type sight struct {
	*Session
	view  *engine.View
	words map[string][]hear.Row // by table

	labels map[string][]world.Command // the legal moves, once they are needed
	legal  map[deed]bool              // and those that are not speech
}

// A deed is a move less its arguments.
type deed struct {
	verb            world.Verb
	person, subject string
}

// isClosed is true of a call or a walk that cannot be made now, with any arguments.
func (s *sight) isClosed(c world.Command) bool {
	if s.legal == nil {
		s.legal = map[deed]bool{}
		for _, m := range s.Planner.Moves(nil) {
			if m.Verb != world.VerbAsk && m.Verb != world.VerbTell {
				s.legal[deed{m.Verb, m.Person, m.Subject}] = true
			}
		}
	}
	return !s.legal[deed{c.Verb, c.Person, c.Subject}]
}

func (s *Session) sight() *sight {
	if v := s.View(); s.seen == nil || s.seen.view != v {
		s.seen = &sight{Session: s, view: v, words: map[string][]hear.Row{}}
	}
	return s.seen
}

func (s *sight) Has(table, key string) bool {
	t := s.table(table)
	if t == nil {
		return false
	}
	row, ok := t.Row(key)
	return ok && row.Key == key
}

func (s *sight) Rows(table string) []hear.Row {
	rows, made := s.words[table]
	t := s.table(table)
	if made || t == nil {
		return rows
	}
	if count, nth := t.Rows(""); count <= mostWorded {
		for n := range count {
			row := nth(n)
			rows = append(rows, hear.NewRow(row.Key, append(s.texts(t, row, true), row.Label)))
		}
	}
	s.words[table] = rows
	return rows
}

// texts lists a row's words and, one step on, those of the rows that it names: an invoice is known by its payee's title.
func (s *sight) texts(t *engine.Table, row engine.Row, follow bool) (all []string) {
	for i, v := range row.Values {
		if _, isWord := v.JSON.(string); !isWord {
			continue
		}
		all = append(all, v.Text)
		if other := s.table(t.Columns[i].Table); other != nil && follow {
			if named, ok := other.Row(v.Text); ok {
				all = append(all, s.texts(other, named, false)...)
			}
		}
	}
	return all
}

// labelsNamed puts ids in place of the labels in a call's arguments, and returns its tool, or "" if it has none.
func (s *Session) labelsNamed(c *world.Command) (tool string) {
	tool = c.Subject
	if h := s.hold(); h != nil && c.Verb == world.VerbAmend {
		tool = h.Tool
	}
	index := s.domain().Find(world.Tools, tool)
	if c.Args == nil || index == world.None {
		return ""
	}
	c.Args = slices.Clone(c.Args)
	for i, a := range c.Args {
		c.Args[i] = s.unlabelled(&s.domain().Tools[index], a)
	}
	return tool
}

// rowsNamed is labelsNamed, and also puts a key in place of a typed argument that is a word of one visible row. It reports whether it did that.
func (s *Session) rowsNamed(c *world.Command) (guessed bool) {
	tool := s.labelsNamed(c)
	if tool == "" {
		return false
	}
	for i, a := range c.Args {
		table := s.TableOf(tool, a.Name)
		if table == "" || s.sight().Has(table, a.Value) {
			continue
		}
		if keys := hear.Matching(s.sight().Rows(table), s.ear.Meaningful(strings.ReplaceAll(a.Value, "_", " "))); len(keys) == 1 {
			c.Args[i].Value, guessed = keys[0], true
		}
	}
	return guessed
}
