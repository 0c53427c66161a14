package scenario

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"countersign/engine/world"
)

const tablesFrame = `format: 1
story: {id: t, title: t, opening: x, goal: x, start: desk, beats: ["01:00"]}
places: {desk: {}}
endings: {won: {outcome: win}}
`

const billsFromCSV = tablesFrame + `tables:
  payees: {columns: {title: text}, rows: {birch: {title: Birch}}}
  bills:
    columns: {payee: {row: payees}, amount: number, paid: truth, due_at: time, note: text, status: {choices: [open, on_hold]}}
    rows: bills.csv
`

const cleanCSV = `id,payee,amount,paid,due_at,note,status
b1,birch,12500,true,09:30,"Rope, café ""best""",open
b2,,-1234567,false,14:00,,on_hold
`

func startingRows(csv string) ([]string, error) {
	d, err := Build(Source{Files: []File{{"a.yaml", []byte(billsFromCSV)}, {"bills.csv", []byte(csv)}}})
	if err != nil {
		return nil, err
	}
	var rows []string
	s, t := world.Blank(d), &d.Tables[1]
	for id := range s.Rows(1, nil) {
		row := t.Key(id)
		for i, v := range s.Row(1, id) {
			row += "|" + d.Format(t.Columns[i].Type, v)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func asUTF16(s string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		b = append(b, byte(unit), byte(unit>>8))
	}
	return string(b)
}

func TestACSVFileAsPeopleSaveItGivesTheSameRows(t *testing.T) {
	want := []string{`b1|birch|12,500|yes|09:30|Rope, café "best"|open`, "b2||-1,234,567|no|14:00||on hold"}
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanCSV) }
	for name, csv := range map[string]string{
		"clean":          cleanCSV,
		"BOM and CRLF":   "\ufeff" + edited("\n", "\r\n"),
		"old Mac":        edited("\n", "\r"),
		"semicolons":     "sep=;\n" + edited(", ", ", ", ",", ";"),
		"UTF-16 tabs":    asUTF16(edited(", ", ", ", ",", "\t")),
		"title":          "Bills, \"March\" id list,,\nAmount\n\n" + cleanCSV,
		"headings":       edited("id,payee", "ID, Payee", "due_at", "Due At"),
		"empty rows":     edited("\nb2", "\n\n,,,,,,\nb2") + ",,,,,,\n\n",
		"spare columns":  edited("\n", ",,\n"),
		"remarks":        edited("status", "status,Remarks", "open", "open,Rang them"),
		"full width":     edited("12500", "１２５００", "birch", "ｂｉｒｃｈ"),
		"values":         edited("b1,birch", "B1 , Birch", "true", "TRUE", "false", "0", "14:00", "2:00:00 PM", "on_hold", "On hold", "é", "e\u0301"),
		"grouped digits": edited("12500", `"£12,500.00"`, "-1234567", "−1\u00a0234\u00a0567"),
	} {
		if got, err := startingRows(csv); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestACSVFileThatCannotBeReadSaysWhereAndWhy(t *testing.T) {
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanCSV) }
	for want, csv := range map[string]string{
		`:2:1: in the column amount, "12.500" could be 12500 or a fraction`: edited("12500", "12.500"),
		`:2:1: in the column amount, "12,500" could be 12500 or a fraction`: edited(", ", ", ", "12500", "12,500", ",", ";"),
		`:2:1: in the column amount, expected a whole number, not "125.5"`:  edited("12500", "125.5"),
		`:3:1: in the column amount, the cell is empty`:                     edited("-1234567", ""),
		`:2:1: "open" is under no heading`:                                  edited("12500", "12,500"),
		`:4:1: the row "b1" is here twice: on this line and on line 3`:      "Bills\n" + edited("b2", "B1"),
		`:2:1: in the column payee, payees has no row "brich"; did you`:     edited("birch", "brich"),
		`:1:1: the header lacks the column "amount"; is "amuont" meant`:     edited("amount", "amuont"),
		`:1:1: the header needs a column "id"`:                              edited("id,payee", ",payee"),
		`:1:1: no line near the top is a header`:                            "b1,2\n",
		`:2:1: this is not UTF-8 text`:                                      edited("é", "\xe9"),
		`:2:1: a quotation mark here is out of place`:                       edited(`""best""`, `"best"`),
	} {
		if _, err := startingRows(csv); err == nil || !strings.Contains(err.Error(), "bills.csv"+want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestOnlyTheCSVFilesThatAScenarioNamesTravelWithIt(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{"a.yaml": billsFromCSV, "bills.csv": cleanCSV, "salaries.csv": "private"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, origin := range []string{dir, filepath.Join(dir, "a.yaml")} {
		_, source, err := Load(origin)
		if err != nil || len(source.Files) != 2 || source.Path(source.Files[1]) != filepath.Join(dir, "bills.csv") {
			t.Fatalf("%s: %q, %v", origin, source.Files, err)
		}
		if source, err = Unpack(source.Pack()); err == nil {
			_, err = Build(source)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestMistakesWithTablesAndDrawsAreFoundOnTheirLine(t *testing.T) {
	const sound = tablesFrame + `draws: {owed: {min: 1, max: 9}}
variables: {cash: owed * 2}
tables:
  payees: {columns: {title: text}, rows: {birch: {title: Birch}, 103: {}, a-b: {}}}
  bills: {columns: {payee: {row: payees}, sum: number, status: {choices: [open, paid]}}, rows: {b1: {payee: birch, sum: owed}}}
tools:
  pay:
    use: true
    args: {bill: {row: bills}}
    needs: ['bill.payee in [birch, 103, a-b] or payees.103.title == payees["a-b"].title']
    set: {cash: cash - bill.sum}
    change: {update: bills, row: bill, set: {status: paid}}
`
	build := func(yaml string) error {
		_, err := Build(Source{Files: []File{{"a.yaml", []byte(yaml)}}})
		return err
	}
	if err := build(sound); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"bill.sum}", "bill.sun}", `15:29: bills has no column "sun"; did you mean "sum"?`},
		{"bill.sum}", "bills.b2.sum}", `15:24: bills has no row "b2"`},
		{"bill.sum}", "bill.payee}", "needs numbers, and here has a number and a row of payees"},
		{"bill.sum}", "cash.sum}", `"cash" is a number, and only a row has columns`},
		{"bill.sum}", "row.sum}", "there is a row at hand only in"},
		{"{cash: cash", "{owed: cash", "15:11: \"owed\" is a draw"},
		{"status: paid}}\n", "status: payed}}\n", `16:54: status can never be "payed"`},
		{"row: bill, ", "", "`update` needs either `row` or `where`"},
		{"row: bill, ", "where: sum > 1, ", "that is a column, so write row.sum"},
		{"row: bill, ", "row: bill.payee, ", "is a row of payees, where a row of bills is needed"},
		{"row: bill, set", "row: bill, values", "`values` does not go with `update`"},
		{"payee: birch, sum", "payee: beech, sum", `9:109: payees has no row "beech"`},
		{"sum: owed", "sum: cash", "a starting value can read only draws"},
		{"sum: number", "sum: numbr", `did you mean "number"?`},
		{"{row: bills}", "{row: bill}", `there is no table "bill"`},
		{"{min: 1, max: 9}", "{min: 1}", "a draw needs"},
		{"{b1: {payee: birch, sum: owed}}", "gone.csv", `there is no file "gone.csv" beside this one`},
		{"{b1: {payee: birch, sum: owed}}", "../up.csv", "with no folder"},
		{`["01:00"]`, `["22:00", "01:00", "23:00"]`, "23:00 cannot follow 01:00"},
	} {
		if err := build(strings.Replace(sound, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: want %s, got %v", c[1], c[2], err)
		}
	}
}
