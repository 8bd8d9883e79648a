package table

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// show spells a batch as "names | values | labels".
func show(b data.Batch) string {
	var labels []data.Label
	for _, code := range b.Codes {
		labels = append(labels, b.Classes[code])
	}
	rows := make([][]any, b.Rows)
	for i := range rows {
		for j := range b.Cols {
			var value any = b.At(i, j)
			if words := b.Field(j).Words; words != nil && !math.IsNaN(b.At(i, j)) {
				value = "'" + words[int(b.At(i, j))] + "'"
			}
			rows[i] = append(rows[i], value)
		}
	}
	text := fmt.Sprintf("%s | %v", strings.Join(b.Columns, ","), rows)
	if labels != nil {
		text += " | " + string(jsonval.Append(nil, jsonval.Array(labels)))
	}
	return text
}

// stream reads all of source through a Reader.
func stream(source io.Reader, options Options) (all data.Batch, err error) {
	r, err := NewReader(source, options)
	for err == nil {
		var b data.Batch
		if b, err = r.Read(); err == nil {
			b.Float64, b.Codes = append(all.Float64, b.Float64...), append(all.Codes, b.Codes...)
			b.Rows += all.Rows
			all = b
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return all, err
}

func label(name string) Options { return Options{Label: Column{Name: name}} }

func TestSameTableSavedInManyWays(t *testing.T) {
	const want = `a,b | [[1.5 -2] [3 4.25] [5 6000]] | ["x","y z","x"]`
	for name, text := range map[string]string{
		"clean":              "a,b,c\n1.5,-2,x\n3,4.25,y z\n5,6000,x\n",
		"no last line end":   "a,b,c\n1.5,-2,x\n3,4.25,y z\n5,6000,x",
		"line ends and mark": "\ufeffa,b,c\r\n1.5,-2,x\r3,4.25,y z\n5,6000,x\r\n",
		"tabs":               "a\tb\tc\n1.5\t-2\tx\n3\t4.25\ty z\n5\t6000\tx\n",
		"bars":               "a|b|c\n1.5|-2|x\n3|4.25|y z\n5|6000|x\n",
		"aligned spaces":     "  a    b c\n1.5   -2 x  \n  3 4.25\t\"y z\"\n  5 6000 x\n",
		"decimal commas":     "a;b;c\n1,5;-2;x\n3;4,25;y z\n5;6.000;x\n",
		"quoted commas":      "a,b,c\n\"1,5\",-2,x\n3,\"4,25\",y z\n5,6 000,x\n",
		"thousands":          "a,b,c\n1.5,−2,x\n3,4.25,y z\n5,\"6,000\",x\n",
		"exponents":          "a,b,c\n15e-1,-2.,x\n+3,.425E1,y z\n5,6e+03,x\n",
		"quotes and spaces":  "\"a\", \"b\" ,c \n\"1.5\", -2 , x\n3, 4.25, \"y z\"\n5,6000,\u00a0x\x00\n",
		"blank rows":         "\n\na,b,c\n \n1.5,-2,x\n,,\n3,4.25,y z\n\n5,6000,x\n,,\n\n",
		"trailing separator": "a,b,c,\n1.5,-2,x,\n3,4.25,y z,\n5,6000,x,\n",
		"on the rows alone":  "a,b,c\n1.5,-2,x,\n3,4.25,y z,\n5,6000,x,\n",
		"titles":             "My data; 2024\nRows,3\n\na,b,c\n1.5,-2,x\n3,4.25,y z\n5,6000,x\n",
		"padded titles":      "My data,,\nRows,3,\n,,\na,b,c\n1.5,-2,x\n3,4.25,y z\n5,6000,x\n",
		"groups and units":   "size,,kind\na,b,c\ncm,kg,\n1.5,-2,x\n3,4.25,y z\n5,6000,x\n",
		"Excel's hint":       "sep=;\na;b;c\n1.5;-2;x\n3;4.25;y z\n5;6000;x\n",
		"NumPy's header":     "# a,b,c\n1.5,-2,x\n3,4.25,y z\n5,6000,x\n",
		"pandas' index":      ",a,b,c\n0,1.5,-2,x\n1,3,4.25,y z\n2,5,6000,x\n",
		"R's row names":      "\"a\" \"b\" \"c\"\n\"1\" 1.5 -2 \"x\"\n\"2\" 3 4.25 \"y z\"\n\"3\" 5 6000 \"x\"\n",
		"closing semicolon":  "a,b,c;\n1.5,-2,x;\n3,4.25,\"y z\";\n5,6000,x;\n",
		"footer":             "a,b,c\n1.5,-2,x\n3,4.25,y z\n5,6000,x\n\nSource: a survey,,\n(3 rows)\n",
		"accounts":           "a,b,c\n1.5,(2),x\n3,4.25,y z\n5,6000,x\n",
		"amounts":            "a;b;c\n1,5 %;-2 €;x\n3%;4,25 €;y z\n5%;6.000 €;x\n",
		"JSON lines":         `{"a":1.5,"b":-2,"c":"x"}` + "\n" + `{"c":"y\u0020z","b":4.25,"a":3}` + "\n" + `{"a":5,"b":6e3,"c":"x"}`,
		"JSON objects":       "\ufeff[\n" + `{"a":1.5,"b":-2,"c":"x"},{"a":3,"b":4.25,` + "\n" + `"c":"y z"},{"a":7},{"a":"5","b":6000,"c":"x"}]`,
		"JSON arrays":        `[["a","b","c"],[1.5,-2,"x"],[3,4.25,"y z"],[5,6000,"x"]]`,
		"empty column":       "a,,b,c\n1.5,,-2,x\n3,NA,4.25,y z\n5,,6000,x\n",
		"joined files":       "a,b,c\n1.5,-2,x\na,b,c\n3,4.25,y z\n5,6000,x\n",
		"a row lacks label":  "a,b,c\n1.5,-2,x\n7,7,NA\n3,4.25,y z\n5,6000,x\n",
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Parse([]byte(text), label("c"))
			if err != nil || show(got.Batch) != want {
				t.Fatalf("got %+v, %v", got, err)
			}
			if b, err := stream(iotest.OneByteReader(strings.NewReader(text)), label("c")); err != nil || show(b) != want {
				t.Errorf("streamed: got %+v, %v", b, err)
			}
		})
	}
}

func TestReadings(t *testing.T) {
	for _, c := range []struct {
		name, text string
		options    Options
		want, note string
	}{
		{"no header", "1,2,3\n4,5,6\n", Options{}, " | [[1 2 3] [4 5 6]]", "no header"},
		{"one row", "1,2", Options{}, " | [[1 2]]", ""},
		{"one column", "body mass\n1\n2\n3\n", Options{}, "body mass | [[1] [2] [3]]", ""},
		{"no header, decimal commas", "5,1;3,5\n4,9;3\n", Options{}, " | [[5.1 3.5] [4.9 3]]", ""},
		{"spaces and decimal commas", "5,1 3,5\n4,9 3,1\n", Options{}, " | [[5.1 3.5] [4.9 3.1]]", ""},
		{"times are text", "2024-01-01 10:00,1\n2024-01-01 11:00,2\n", Options{}, " | [['2024-01-01 10:00' 1] ['2024-01-01 11:00' 2]]", ""},
		{"quoted words", "a,b\n1,\"x, \"\"y\"\"\nz\"\n3,\"Big\" Joe\n5,\n", Options{}, "a,b | [[1 'x, \"y\"\nz'] [3 '\"Big\" Joe'] [5 NaN]]", ""},
		{"words alone", "a,b\nx,y\na,b\nz,w\n", Options{}, "a,b | [['x' 'y'] ['z' 'w']]", ""},
		{"words without a header", "x,y\nx,w\nz,y\n", Options{}, " | [['x' 'y'] ['x' 'w'] ['z' 'y']]", "no header"},
		{"another width is for the model to judge", "1,2,3\n", Options{Width: 2}, " | [[1 2 3]]", ""},
		{"by number", "7,M,1\n8,B,2\n", Options{Label: Column{Name: "2"}, Ignore: []Column{{Number: 1}}}, ` | [[1] [2]] | ["M","B"]`, ""},
		{"missing cells", "a,b\n1,?\nNA,2\n,3\nnan,4\n", Options{}, "a,b | [[1 NaN] [NaN 2] [NaN 3] [NaN 4]]", ""},
		{"first row mostly missing", "?,?,1\n1,2,3\n4,5,6\n", Options{}, " | [[NaN NaN 1] [1 2 3] [4 5 6]]", ""},
		{"title without header", "Results\n1.5,2,3\n4,5,6\n", Options{}, " | [[1.5 2 3] [4 5 6]]", `"Results"`},
		{"row names", "\"\",\"a\"\n\"Ohio\",1\n\"Utah\",2\n", Options{}, "a | [[1] [2]]", "row names"},
		{"twin names", "a,a,\n1,2,3\n", Options{}, "a,a (column 2),column 3 | [[1 2 3]]", ""},
		{"wavelengths", "850,852,854\n1,2,3\n2,3,1\n3,1,2\n", Options{}, "850,852,854 | [[1 2 3] [2 3 1] [3 1 2]]", "took the numbers"},
		{"pandas' names", "0,1,2\n.5,2,3\n2,3,1\n3,.5,2\n", Options{}, "0,1,2 | [[0.5 2 3] [2 3 1] [3 0.5 2]]", "took the numbers"},
		{"years", "name,2019,2020\nA,1,5\nB,30000,4\n", Options{}, "name,2019,2020 | [['A' 1 5] ['B' 30000 4]]", "took the numbers"},
		{"pandas' names and index", ",0,1\n0,.5,2\n1,3,7\n", Options{}, "0,1 | [[0.5 2] [3 7]]", "row names"},
		{"counting is data", "1,2,3,4,5\n2,4,6,8,9\n", Options{}, " | [[1 2 3 4 5] [2 4 6 8 9]]", "no header"},
		{"numbers and a named label", "7,3,kind\n1,2,x\n", label("kind"), `7,3 | [[1 2]] | ["x"]`, ""},
		{"an outlier is data", "90,95,300\n1,2,3\n2,3,1\n3,1,2\n", Options{}, " | [[90 95 300] [1 2 3] [2 3 1] [3 1 2]]", ""},
		{"header by order", "7,3\n1,2\n", Options{Header: new(true)}, "7,3 | [[1 2]]", ""},
		{"decimal by order", "a;b\n1,234;2\n", Options{Decimal: ","}, "a,b | [[1.234 2]]", ""},
		{"totals", "n,a\nx,1\ny,2\nTotal,3\n", label("n"), `a | [[1] [2]] | ["x","y"]`, "totals"},
		{"a class named total", "n,a\nx,1\ny,2\ntotal,9\n", label("n"), `a | [[1] [2] [9]] | ["x","y","total"]`, ""},
		{"number labels", "a,c\n1,3\n2,-1\n3,3.0\n", label("c"), "a | [[1] [2] [3]] | [3,-1,3]", ""},
		{"codes stay text", "a,c\n1,007\n2,7\n", label("c"), `a | [[1] [2]] | ["007","7"]`, ""},
		{"sections stay text", "a,c\n1,1.1\n2,1.10\n", label("c"), `a | [[1] [2]] | ["1.1","1.10"]`, ""},
		{"letter case", "a,c\n1,a\n2,A\n", label("c"), `a | [[1] [2]] | ["a","A"]`, "look alike"},
		{"accents", "a,c\n1,\u00e9\n2,e\u0301\n", label("c"), "a | [[1] [2]] | [\"e\u0301\",\"e\u0301\"]", ""},
		{"a dash among the units", "a,b,c\n-,cm,kg\n1,2,3\n", Options{}, "a,b,c | [[1 2 3]]", `"-,cm,kg"`},
		{"twin names selected", "a,a\n1,2\n", Options{Columns: []string{"a (column 2)", "a"}}, "a (column 2),a | [[2 1]]", ""},
		{"selection", "Leaf Size,x,a\n1,2,\n3,no,4\n", Options{Columns: []string{"a", "leaf_size"}}, "a,leaf_size | [[NaN 1] [4 3]]", ""},
		{"selection by position", "1,,3,x\n", Options{Columns: []string{"a", "b", "c"}}, " | [[1 NaN 3]]", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := Parse([]byte(c.text), c.options)
			if err != nil || show(got.Batch) != c.want || !strings.Contains(fmt.Sprint(got.Notes), c.note) {
				t.Errorf("got %+v, %v\nwant %s with the note %q", got, err, c.want, c.note)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		code    fault.Code
		want    string
	}{
		{"", Options{}, fault.Table, "no rows"},
		{"a,b\n", Options{}, fault.Table, "no rows"},
		{"a\nx\ny\n", label("a"), fault.Table, "no column left"},
		{"a,b\n1,2\n\n3,oops\n5,6\n", Options{}, fault.Table, `line 4, column "b": "oops" is not a number`},
		{"a,c\noops,x\n1,y\n2,y\n", Options{}, fault.Table, `line 2, column "a"`},
		{"oops,2\n3,4\n5,6\n", Options{}, fault.Table, `line 1, column 1`},
		{"a,b\n1,2\n3,oops\n", Options{}, fault.Table, `line 3, column "b"`},
		{"a,b\n1,<LOD\n2,<LOD\n3,<LOD\n4,5\n", Options{}, fault.Table, `"<LOD" is not a number`},
		{"a,b\n1,$5\n2,6%\n", Options{}, fault.Table, `"6%" has a different unit`},
		{"a,b\n1,2\n3,inf\n4,5\n", Options{}, fault.Table, `"inf"`},
		{"a,b\n1,2\n3,1e999\n4,5\n", Options{}, fault.Table, `"1e999"`},
		{"a;b\n1,234;2\n", Options{}, fault.Table, "decimal comma or a thousands separator"},
		{"a;b\n1.5;2.5\n1,5;2\n", Options{}, fault.Table, "different decimal mark"},
		{"a\n1,5\n2,25\n", Options{}, fault.Table, "one column with decimal commas"},
		{"a,b,c\n1,2,3\n4,5\n6,7,8\n", Options{}, fault.Table, "line 3 has 2 cells"},
		{"a b c\n1 2 3\n4 5 \n6 7 8\n1.000 2.000 3.000\n1 2 3\n", Options{}, fault.Table, "line 3 has 2 cells"},
		{"1,2\n1,2,3\n4,5,6\n", Options{}, fault.Table, "line 1 has 2 cells"},
		{"a,b\n1,2\n3,4,5\n6,7\n", Options{}, fault.Table, `line 3 has "5" beyond`},
		{"a,b\n1,2,3,4\n5,6,7,8\n", Options{}, fault.Table, "line 1 has 2 names"},
		{"a,b\n1,\"x\n2,y\n", Options{}, fault.Table, "line 2 has a quote"},
		{"a,c\n1,caf\xe9\n", label("c"), fault.Table, "not UTF-8"},
		{"\xff\xfea\x00", Options{}, fault.Table, "UTF-16"},
		{"a,c\n1,\n2,\n", label("c"), fault.Label, "empty in every row"},
		{"a,b\n1,2\n", label("c"), fault.Option, `the columns are "a", "b"`},
		{"1,x\n2,x\n", label("x"), fault.Option, "no header"},
		{"a,b\n1,2\n", label("3"), fault.Option, "from 1 to 2"},
		{"a,b\n1,2\n", Options{Separator: "ab"}, fault.Option, "one character"},
		{"a,b\n1,2\n", Options{Columns: []string{"a", "z"}}, fault.Shape, `no column "z"`},
		{"a b,A_B\n1,2\n", Options{Columns: []string{"ab"}}, fault.Shape, `more than one column could be "ab"`},
		{"a b,A_B\n1,2\n", label("ab"), fault.Shape, `more than one column could be "ab"`},
		{"a,b,a\n1,2,3\n", Options{Columns: []string{"a", "b"}}, fault.Shape, `columns 1 and 3 are both named "a"`},
		{"1,2,3\n", Options{Columns: []string{"a", "b"}}, fault.Shape, "3 columns, but 2"},
		{"1,2\n3,4\n", Options{MaxValues: 3}, fault.Limit, "3 values"},
		{strings.Repeat("1,", maxCells+1), Options{}, fault.Limit, "columns"},
	} {
		_, err := Parse([]byte(c.text), c.options)
		if err == nil || fault.From(err).Code != c.code || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want a %s error with %q", c.text, err, c.code, c.want)
		}
	}
}

func TestTextColumnsAreListed(t *testing.T) {
	for text, want := range map[string][]Column{
		"a,b,c\nx,1,y\nz,2,y\n": {{Name: "a"}, {Name: "c"}},
		"1,x\n2,y\n":            {{Number: 2}},
	} {
		if got, err := Parse([]byte(text), Options{}); err != nil || !slices.Equal(got.TextColumns, want) {
			t.Errorf("%q: got %v, %v", text, got.TextColumns, err)
		}
	}
}

func TestLateRowsOverruleTheFirst(t *testing.T) {
	for _, c := range []struct{ early, late, want string }{
		{"1;\n", "2;7\n", "a,b | [[2 7]]"},
		{"1;\n", "2;word\n", "a,b | [[2 'word']]"},
		{"1;2\n", "2;0,5\n", "a,b | [[2 0.5]]"},
	} {
		got, err := Parse([]byte("a;b\n"+strings.Repeat(c.early, 2*sampleLines)+c.late), Options{})
		if err != nil || show(got.Slice(got.Rows-1, got.Rows)) != c.want {
			t.Errorf("%q then %q: got %v, %v", c.early, c.late, got.Columns, err)
		}
	}
	measurements := ""
	for i := range 20 {
		measurements += fmt.Sprintf("2,%d.5\n", i)
	}
	_, err := Parse([]byte("a,b\n"+strings.Repeat("1,pending\n", 2*sampleLines)+measurements), Options{})
	if err == nil || !strings.Contains(err.Error(), `"pending" is not a number`) {
		t.Errorf("a column of numbers that starts with words: got %v", err)
	}
}

func TestReaderGoesOnAfterABadRow(t *testing.T) {
	r, err := NewReader(strings.NewReader("a,b\n1,2\n3,oops\n5,6\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"0 [1 2] <nil>", "0 [] line 3", "1 [5 6] <nil>", "0 [] EOF"} {
		if b, err := r.Read(); !strings.HasPrefix(fmt.Sprint(b.First, b.Float64, err), want) {
			t.Fatalf("got %+v, %v; want %s", b, err, want)
		}
	}
}

func TestRareSpellingsJoinTheUsualOne(t *testing.T) {
	got, err := Parse([]byte("x,c\n1,ROSE\n1,rose.\n1,A\n"+strings.Repeat("2,rose\n3,a\n", 10)), label("c"))
	if err != nil || fmt.Sprint(got.Classes, got.Codes[:5]) != "[rose A a] [0 0 1 0 2]" || len(got.Notes) != 3 {
		t.Errorf("got %+v, %v", got, err)
	}
}
