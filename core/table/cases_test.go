package table

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/iotest"
)

func readCase(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile("../../tests/cases/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAwkwardFiles(t *testing.T) {
	for name, firstRow := range map[string]string{
		"trailing-semicolon.txt": " | [[7 'sit' 0.155 -0.864 1.165]]",
		"two-axis-rows.csv":      "[['s0' 0.3014 0.3172",
		"footer.txt":             " | [[400.5 0.475]]",
		"multi-header.csv":       "1 1 l,1 2 r,2 1 l,2 2 r | [[0.14 0.81 0.17 -0.49]]",
		"dates-and-units.csv":    "[[1 '01.03.2024' '10:00' 5.1 3.5 1.4 0.2 'setosa']]",
		"rows.jsonl":             "u,v,kind | [[0.65 0.27 'p']]",
	} {
		text := readCase(t, name)
		got, err := Parse(text, Options{})
		if err != nil || !strings.Contains(show(got.Slice(0, 1)), firstRow) {
			t.Errorf("%s: got %.300s, %v", name, show(got.Batch), err)
		}
		if b, err := stream(iotest.OneByteReader(bytes.NewReader(text)), Options{}); err != nil || b.Rows != got.Rows {
			t.Errorf("%s, streamed: got %d rows for %d, %v", name, b.Rows, got.Rows, err)
		}
	}
}

func TestOtherFormatsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		string(readCase(t, "small.arff")):       "ARFF",
		string(readCase(t, "wide.arff")):        "ARFF",
		string(readCase(t, "sparse.libsvm")):    "LIBSVM",
		string(readCase(t, "series.ts.txt")):    ".ts format",
		string(readCase(t, "windows-1252.csv")): "set encoding",

		"% iris\n\n@RELATION iris\n": "ARFF",
		"3 qid:1 1:1 2:0 # a\n":      "LIBSVM",
		"\xff\xd8\xff\xe0":           "JPEG",
		"\x89PNG\r\n":                "PNG",
		"%PDF-1.7\n":                 "PDF",
		"PAR1\x15\x04":               "Parquet",
		"\xfe\xff\x00a":              "set encoding",

		`{"a":1,"b":{"c":2}}`:       `row 1, column "b": {"c":2} is nested`,
		`[{"a":1},{"a":2}`:          "cut short after 2 rows",
		`{"a":1}` + "\n" + `{"a":}`: "row 2: it is not JSON",
		`[{"a":1},[2]]`:             "all objects or all arrays",
		`[[1,2],[3]]`:               "row 2 has 1 value",
	} {
		if _, err := Parse([]byte(text), Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestColumnsAndRowsOfOtherKinds(t *testing.T) {
	const axes = "900,950,1000,1050,1100\n11111,10526,10000,9524,9091\n"
	const spectra = "1,3,2,5,4\n2,1,4,3,3\n5,1,2,2,4\n"
	named := func(name string) []Column { return []Column{{Name: name}} }
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{axes + spectra, Options{}, "900,950,1000,1050,1100 | [[1 3 2 5 4] [2 1 4 3 3] [5 1 2 2 4]]"},
		{"year,2020,2020,2021\nitem,a,b,a\nid,,,\n0,1.5,2,3\n1,4,5,6\n2,7,8,9\n3,1,1,1\n", Options{}, "2020 a,2020 b,2021 a | [[1.5 2 3] [4 5 6] [7 8 9] [1 1 1]]"},
		{"a,b\nmore,more\n1,1\n1,more\nmore,1\n1,1\n1,1\n", Options{}, "a,b | [['more' 'more'] ['1' '1'] ['1' 'more'] ['more' '1'] ['1' '1'] ['1' '1']]"},
		{"1 10:30\n2 10:45\n", Options{}, " | [[1 '10:30'] [2 '10:45']]"},
		{"[m],[s]\n1,2\n", Options{}, "[m],[s] | [[1 2]]"},
		{`{"a":true}{"b":2,"a":null}`, Options{}, "a,b | [['true' NaN] [NaN 2]]"},
		{"a,b\n,\n1,x\n\n,\n", Options{EmptyRows: true}, "a,b | [[NaN NaN] [1 'x'] [NaN NaN]]"},
		{`[{},{"a":1}]`, Options{EmptyRows: true}, "a | [[NaN] [1]]"},
		{",a\n0,5\n1,6\n", Options{Keep: named("column 1")}, "column 1,a | [[0 5] [1 6]] &{[] [column 1] [] }"},
		{"x,01,5\ny,1,6\n", Options{Ignore: named("1"), Categorical: named("2")}, " | [['01' 5] ['1' 6]] &{[] [] [1] }"},
		{"1,2\n", Options{Columns: []string{"a", "b"}, Categorical: named("b")}, " | [[1 '2']] &{[] [] [2] }"},
		{"a,take\n1,07\n", Options{Groups: Column{Number: 2}}, "a,take | [[1 '07']] &{[] [] [] take}"},
		{"take,t,b,a\n07,5,2,1\n", Options{Columns: []string{"a"}, Optional: []string{"t", "take"}, Groups: Column{Name: "take"}}, "a,take,t | [[1 '07' 5]] &{[] [] [] take}"},
		{"b,a\n2,1\n", Options{Columns: []string{"a"}, Optional: []string{"t", "take"}, Groups: Column{Name: "take"}}, "a | [[1]] <nil>"},
		{"b,a\nx,1\n", Options{Columns: []string{"a", "b"}}, "a,b | [[1 'x']]"},
		{"1,x,2\n", Options{Width: 3}, " | [[1 'x' 2]]"},
		{"1,x,2\n", Options{Width: 2}, " | [[1 2]]"},
		{"id,a\n007,1.50\n8,2\n", Options{Ignore: named("id"), Copy: []Column{{Name: "id"}, {Name: "a"}}}, "a | [[1.5] [2]] <nil> [{id [007 8]} {a [1.50 2]}]"},
	} {
		got, err := Parse([]byte(c.text), c.options)
		if text := fmt.Sprintln(show(got.Batch), got.Selection, got.Copies); err != nil || !strings.HasPrefix(text, c.want) {
			t.Errorf("%q: got %s%v\nwant %s", c.text, text, err, c.want)
		}
	}
}

func TestEachBatchOfAStreamHasItsOwnWords(t *testing.T) {
	r, err := NewReader(&slowLines{[]string{`{"a":1,"b":"x"}`, `{"a":2,"b":"y"}`, `{"a":3,"c":1}`, `{"a":4}`}}, Options{Copy: []Column{{Name: "a"}}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"[{[] false} {[x] false}] [{a [1]}]", "{[y] false}] [{a [2]}]", `row 3 has the key "c"`, "{[] false}] [{a [4]}]", "EOF"} {
		if b, err := r.Read(); !strings.Contains(fmt.Sprint(b.Fields, r.Copies(), err), want) {
			t.Fatalf("got %+v, %v; want %s", b, err, want)
		}
	}
}

func TestJoin(t *testing.T) {
	var tables []Table
	for i, text := range []string{"a,b\n1,x\n2,y\n", "B,a,c\ny,3,9\n", "a,b\n4,7\n", "p,q\n1,2\n"} {
		table, err := Parse([]byte(text), Options{})
		if err != nil {
			t.Fatal(err)
		}
		table.SetClass([]string{"cat", "7"}[i%2])
		tables = append(tables, table)
	}
	names := []string{"one", "two", "three", "four"}
	const want = `a,b,c | [[1 'x' NaN] [2 'y' NaN] [3 'y' 9] [4 '7' NaN]] | ["cat","cat","7","cat"]`
	if got, err := Join(tables[:3], names); err != nil || show(got.Batch) != want || len(got.Notes) != 2 {
		t.Errorf("got %s, %v, %v", show(got.Batch), got.Notes, err)
	}
	if _, err := Join(tables, names); !strings.Contains(fmt.Sprint(err), "four does not fit one") {
		t.Errorf("got %v", err)
	}
}

func TestAWholeTableHandsOnANamedEmptyColumn(t *testing.T) {
	empty := "a,gap\n" + strings.Repeat("1,\n", 2*sampleLines)
	got, err := Parse([]byte(empty), Options{})
	if err != nil || got.Cols != 2 || got.Field(1).Words == nil {
		t.Errorf("got %d columns, %v, %v", got.Cols, got.Fields, err)
	}
	got, err = Parse([]byte(empty+"2,$5\n"), Options{})
	if err != nil || got.Fields != nil || got.At(got.Rows-1, 1) != 5 {
		t.Errorf("a late amount gives %v, %v", got.Fields, err)
	}
}
