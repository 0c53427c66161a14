package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"countersign/engine/world"
	"countersign/internal/text"
)

// cellID reads a key or a choice, which a spreadsheet's user may have capitalised or spaced.
func cellID(written string) string {
	if validID(written) && isASCII(written) {
		return written
	}
	id := strings.ReplaceAll(strings.ToLower(text.Line(width.Fold.String(written))), " ", "_")
	if !validID(id) {
		return ""
	}
	return id
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' })
}

// csvCell reads a value as a spreadsheet writes it. It is never an expression.
func (c *compiler) csvCell(column *world.Column, written string, separator rune) (int64, error) {
	if !isASCII(written) {
		written = text.Line(written)
	}
	if column.Type != world.Phrase {
		written = width.Fold.String(written)
	}
	written = squeeze(written)
	table := column.Type.Table()
	switch {
	case column.Type == world.Phrase && utf8.RuneCountInString(written) > maxCellText:
		return 0, fmt.Errorf("a cell may have at most %s characters", figure(maxCellText))
	case column.Type == world.Phrase:
		return c.intern(written), nil
	case written == "" && table != world.None:
		return world.None, nil
	case written == "":
		return 0, fmt.Errorf("the cell is empty, where %s is needed", c.typeName(column.Type))
	case column.Type == world.Number:
		return spreadsheetNumber(written, separator)
	}
	if v, ok := c.plainCell(column, tidyCell(column.Type, written)); ok {
		return v, nil
	}
	switch {
	case table != world.None:
		return 0, fmt.Errorf("%s has no row %s%s", c.d.Tables[table].ID, quote(written), c.rowAdvice(table, written))
	case column.Choices != nil:
		return 0, fmt.Errorf("%s is not one of the choices%s", quote(written), suggest(written, c.spelled(column.Choices)))
	default:
		return 0, fmt.Errorf("expected %s, not %s", c.typeName(column.Type), quote(written))
	}
}

var (
	spreadsheetTruths = map[string]string{"1": "true", "y": "true", "0": "false", "n": "false"}
	noSeconds         = regexp.MustCompile(`^(\d\d?:\d\d):00`)
)

// tidyCell respells a value as it would be written in YAML.
func tidyCell(t world.Type, written string) string {
	switch t {
	case world.Truth:
		return cmp.Or(spreadsheetTruths[strings.ToLower(written)], written)
	case world.Time:
		return noSeconds.ReplaceAllString(written, "$1")
	default:
		return cellID(written)
	}
}

var (
	noPence = regexp.MustCompile(`([.,])00?$`)
	groups  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?: \d{3})+|(?:_\d{3})+|(?:['’]\d{3})+)$`)
)

// spreadsheetNumber reads a whole number with any digit groups, currency sign and
// zero fraction. It does not guess whether one mark before three digits is a decimal point.
func spreadsheetNumber(written string, separator rune) (int64, error) {
	if n, err := strconv.ParseInt(written, 10, 64); err == nil {
		return n, nil
	}
	whole := strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Sc, r):
			return -1
		case r == '−':
			return '-'
		default:
			return r
		}
	}, written))
	point := ""
	if m := noPence.FindStringSubmatch(whole); m != nil {
		whole, point = strings.TrimSuffix(whole, m[0]), m[1]
	}
	if groups.MatchString(whole) && (point == "" || !strings.Contains(whole, point)) {
		// Where commas part the cells, the decimal point is not a comma.
		mayBeFraction := strings.Count(whole, ".") == 1 || strings.Count(whole, ",") == 1 && separator != ','
		digits := strings.NewReplacer(",", "", ".", "", " ", "", "_", "", "'", "", "’", "").Replace(whole)
		if point == "" && mayBeFraction {
			return 0, fmt.Errorf("%s could be %s or a fraction; save numbers with no digit groups", quote(written), digits)
		}
		whole = digits
	}
	n, err := strconv.ParseInt(whole, 10, 64)
	if strings.Contains(whole, "E+") {
		return 0, fmt.Errorf("%s may have lost digits; give the column a plain number format, and save it again", quote(written))
	} else if err != nil {
		return 0, fmt.Errorf("expected a whole number, not %s", quote(written))
	}
	return n, nil
}
