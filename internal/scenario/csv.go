package scenario

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"countersign/engine/world"
	"countersign/internal/text"
)

// keyColumn heads the column of a CSV file that holds each row's key.
const keyColumn = "id"

// mostTitleRows is how far down a file its header is looked for.
const mostTitleRows = 20

// A csvFile is a table's rows as a spreadsheet saved them.
type csvFile struct {
	*compiler
	path      string
	separator rune
	columns   []int // for each field of a line, its column, or one of those below
	records   [][]string
	lines     []int
}

const (
	strayField   = -3 // under a heading that is no column's
	keyField     = -2
	unnamedField = world.None
)

func (f *csvFile) at(line int) world.Pos { return world.Pos{File: f.path, Line: line, Column: 1} }

func (c *compiler) csvSheet(t *world.Table, n *node) sheet {
	f := &csvFile{compiler: c}
	content, ok := f.open(n)
	if !ok {
		c.stopped = true // every mention of one of its rows would be an error too
		return sheet{}
	}
	errors := c.errors
	keys := f.readRecords(f.readHeader(t, content))
	c.stopped = c.stopped || c.errors > errors
	return sheet{keys, f.cells}
}

func (f *csvFile) open(n *node) (content string, ok bool) {
	name := n.items[0].raw.Value
	i := slices.IndexFunc(f.source.Files, func(file File) bool { return file.Name == name })
	switch {
	case !isCSV(name):
		f.errorf(n.pos(), "expected rows here, each under its key, or the name of a .csv file beside this one, with no folder")
		return "", false
	case i < 0:
		f.errorf(n.pos(), "there is no file %s beside this one; its name must match, capitals too", quote(name))
		return "", false
	}
	f.path = f.source.Path(f.source.Files[i])
	content = text.Of(f.source.Files[i].Data)
	if at := strings.IndexAny(content, string(utf8.RuneError)+"\x00"); at >= 0 {
		f.errorf(f.at(1+strings.Count(content[:at], "\n")), `this is not UTF-8 text; in a spreadsheet, save it as "CSV UTF-8"`)
		return "", false
	}
	return content, true
}

func newCSVReader(content string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(content))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// readHeader finds the line, and the separator, that name the most columns beside
// the key. It returns a reader of the lines after it, or nil.
func (f *csvFile) readHeader(t *world.Table, content string) *csv.Reader {
	var header []string
	var line, most int
	top := strings.SplitAfterN(content, "\n", mostTitleRows+1)
	for i, written := range top[:min(len(top), mostTitleRows)] {
		for _, separator := range ",;\t|" {
			record, err := newCSVReader(written, separator).Read() // a title need not be sound CSV
			if named := namedColumns(t, record); err == nil && named > most {
				header, line, most, f.separator = record, i+1, named, separator
			}
		}
	}
	if header == nil {
		f.errorf(f.at(1), "no line near the top is a header; one must name %s, and then %s", keyColumn, strings.Join(columnIDs(t), ", "))
		return nil
	}
	if !f.matchHeader(t, header, line) {
		return nil
	}
	// Blank lines in place of the title and the header keep the line numbers true.
	return newCSVReader(strings.Repeat("\n", line)+strings.Join(top[line:], ""), f.separator)
}

// field says which column a heading names: by its id or its name, in any case.
func field(t *world.Table, heading string) int {
	id := strings.ReplaceAll(MakeID(heading), "-", "_")
	if id == keyColumn {
		return keyField
	}
	if i := columnIndex(t, id); i != world.None || id == "" {
		return i
	}
	return slices.IndexFunc(t.Columns, func(c world.Column) bool { return MakeID(c.Name) == id })
}

func namedColumns(t *world.Table, record []string) (n int) {
	for _, heading := range record[:min(len(record), 2*maxColumns)] {
		if field(t, heading) != unnamedField {
			n++
		}
	}
	return n
}

func (f *csvFile) matchHeader(t *world.Table, header []string, line int) bool {
	errors := f.errors
	var strays []string
	for _, heading := range header {
		column := field(t, heading)
		switch {
		case column == unnamedField && strings.TrimSpace(heading) != "":
			column, strays = strayField, append(strays, heading)
		case column != unnamedField && slices.Contains(f.columns, column):
			f.errorf(f.at(line), "the header names %s twice", quote(heading))
		}
		f.columns = append(f.columns, column)
	}
	if !slices.Contains(f.columns, keyField) {
		f.errorf(f.at(line), "the header needs a column %s, for each row's key", quote(keyColumn))
	}
	for i, column := range t.Columns {
		if f.errors == errors && !slices.Contains(f.columns, i) {
			f.errorf(f.at(line), "the header lacks the column %s%s", quote(column.ID), misspeltAs(column.ID, strays))
		}
	}
	for _, heading := range strays {
		f.warnf(f.at(line), "%s has no column %s, so it is left out", t.ID, quote(heading))
	}
	return f.errors == errors
}

func misspeltAs(column string, headings []string) string {
	for _, heading := range headings {
		if nearest(heading, []string{column}) != "" {
			return "; is " + quote(heading) + " meant for it?"
		}
	}
	return ""
}

// readRecords reads the lines under the header, and returns their keys.
func (f *csvFile) readRecords(r *csv.Reader) (keys []string) {
	first := map[string]int{}
	for r != nil && !f.stopped {
		record, err := r.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			f.errorf(f.at(fault.StartLine), `a quotation mark here is out of place; put the whole cell in "quotes", and double each one inside it`)
		}
		if err != nil {
			break
		}
		line, _ := r.FieldPos(0)
		if !slices.ContainsFunc(record, filled) || !f.fits(record, line) {
			continue
		}
		record = append(record, make([]string, max(0, len(f.columns)-len(record)))...)
		written := record[slices.Index(f.columns, keyField)]
		switch key := cellID(written); {
		case key == "":
			f.errorf(f.at(line), "a row's %s must be up to %d letters, digits, _ and -, not %s", keyColumn, maxID, quote(written))
		case first[key] != 0:
			f.errorf(f.at(line), "the row %s is here twice: on this line and on line %d", quote(key), first[key])
		case len(keys) == maxRows:
			f.stop(f.at(line), "too many rows: a table may start with %s", figure(maxRows))
		default:
			first[key], keys = line, append(keys, key)
			f.records, f.lines = append(f.records, record), append(f.lines, line)
		}
	}
	return keys
}

func filled(cell string) bool { return strings.TrimSpace(cell) != "" }

// fits reports a line that has something under no heading.
func (f *csvFile) fits(record []string, line int) bool {
	for i, cell := range record {
		if unnamed := i >= len(f.columns) || f.columns[i] == unnamedField; unnamed && filled(cell) {
			f.errorf(f.at(line), `%s is under no heading; if it is part of the cell before it, put that cell in "quotes"`, quote(cell))
			return false
		}
	}
	return true
}

func (f *csvFile) cells(t *world.Table, into []int64) {
	for row, record := range f.records {
		for i, column := range f.columns {
			if column < 0 || f.stopped {
				continue
			}
			v, err := f.csvCell(&t.Columns[column], record[i], f.separator)
			if err != nil {
				f.errorf(f.at(f.lines[row]), "in the column %s, %v", t.Columns[column].ID, err)
			}
			into[row*len(t.Columns)+column] = v
		}
	}
}
