package main

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host"
)

// inCases moves to a new folder that holds the awkward tables of tests/cases.
func inCases(t *testing.T) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS("../../../tests/cases")))
	t.Chdir(folder)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	content := []byte(text)
	if strings.HasSuffix(path, ".gz") {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write(content)
		check(t, err)
		check(t, packer.Close())
		content = packed.Bytes()
	}
	check(t, os.WriteFile(path, content, 0o600))
}

// outcome is what train, step and eval print with --json.
type outcome struct {
	Rows, Cols int
	Accuracy   float64
	Columns    []string
	Classes    []any
	Notes      []host.Note
}

func outcomeOf(t *testing.T, stdin, line string) (result outcome) {
	t.Helper()
	out, printed := hebb(t, 0, stdin, line+" --json")
	check(t, json.Unmarshal([]byte(out), &result))
	for _, note := range result.Notes {
		contains(t, printed, "note: "+note.Text)
	}
	return result
}

func (o outcome) wantNote(t *testing.T, code data.NoteCode, column string) {
	t.Helper()
	others := slices.DeleteFunc(slices.Clone(o.Notes), func(n host.Note) bool { return n.Code == code && n.Column == column })
	if len(others) != len(o.Notes)-1 {
		t.Errorf("want one note of %s on %q, got %+v", code, column, o.Notes)
	}
}

func answers(t *testing.T, stdin, line string) [][]string {
	t.Helper()
	out, _ := hebb(t, 0, stdin, line)
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	check(t, err)
	return rows
}

// generated is a header and 60 rows.
func generated(header string, row func(i int, noise float64) string) string {
	random := rand.New(rand.NewPCG(5, 6))
	lines := []string{header}
	for i := range 60 {
		lines = append(lines, row(i, random.NormFloat64()))
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestIDsAndClocksAreLeftOutUnlessKept(t *testing.T) {
	inCases(t)
	write(t, "seconds.csv", generated("time_s,x", func(i int, x float64) string { return fmt.Sprintf("%.2f,%.3f", 0.02*float64(i), x) }))
	write(t, "wraps.csv", generated("counter,x", func(i int, x float64) string { return fmt.Sprintf("%d,%.3f", (i+230)%256, x) }))
	write(t, "dates.jsonl", generated("", func(i int, x float64) string {
		return fmt.Sprintf(`{"day":"2024-03-01T10:%02d:00Z","x":%.3f}`, i, x)
	}))
	for _, c := range []struct {
		file, column string
		code         data.NoteCode
	}{
		{"id-leak.csv", "Id", data.NoteID},
		{"salaries.csv", "id", data.NoteID},
		{"index-twice.csv", "Unnamed: 0", data.NoteID},
		{"wraps.csv", "counter", data.NoteID},
		{"timestamp.csv", "timestamp", data.NoteTime},
		{"seconds.csv", "time_s", data.NoteTime},
		{"dates.jsonl", "day", data.NoteTime},
	} {
		fit := outcomeOf(t, "", "train pca --components 1 -o m "+c.file)
		fit.wantNote(t, c.code, c.column)
		keep := strings.Replace(c.column, "Unnamed: 0", "2", 1)
		kept := outcomeOf(t, "", "train pca --components 1 -o m "+c.file+" --keep "+keep)
		if slices.Contains(fit.Columns, c.column) || !slices.Contains(kept.Columns, c.column) {
			t.Errorf("%s: the columns are %v, and with --keep %v", c.file, fit.Columns, kept.Columns)
		}
	}
}

func TestEvalJudgesTheWholeTableOnce(t *testing.T) {
	inCases(t)
	write(t, "counter.csv", generated("n,x,kind", func(i int, x float64) string { return fmt.Sprintf("%d,%.3f,c%d", i, x, i/20) }))
	for _, c := range []struct {
		line, column string
		code         data.NoteCode
		least, most  float64
	}{
		{"categories.csv --label grade", "colour", data.NoteLeak, 1, 1},
		{"id-leak.csv --label kind", "Id", data.NoteID, 0, 0.55},
		{"counter.csv --label kind", "n", data.NoteID, 0, 0.55},
		{"mostly-empty.csv --label Art", "rare", data.NoteMissing, 0.9, 1},
		{"mostly-empty.csv --label Art --folds 2", "rare", data.NoteMissing, 0.9, 1},
	} {
		result := outcomeOf(t, "", "eval lvq "+c.line)
		result.wantNote(t, c.code, c.column)
		if result.Accuracy < c.least || result.Accuracy > c.most {
			t.Errorf("%s: the accuracy is %v", c.line, result.Accuracy)
		}
	}
}

func TestLayoutsThatAreRead(t *testing.T) {
	inCases(t)
	for line, want := range map[string][2]int{
		"trailing-semicolon.txt": {40, 4},
		"two-axis-rows.csv":      {12, 8},
		"footer.txt":             {20, 2},
		"multi-header.csv":       {12, 4},
		"rows.jsonl":             {12, 2},
		"dates-and-units.csv":    {150, 4},

		"windows-1252.csv --encoding windows-1252": {40, 3},
	} {
		if fit := outcomeOf(t, "", "train pca -o m "+line); [2]int{fit.Rows, fit.Cols} != want {
			t.Errorf("%s: %d rows of %d, want %v", line, fit.Rows, fit.Cols, want)
		}
	}
}

func TestFilesThatAreRefusedNameTheWayOut(t *testing.T) {
	inCases(t)
	write(t, "photo.jpg", "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01")
	write(t, "measured.csv", generated("x,fat", func(i int, x float64) string { return fmt.Sprintf("%.3f,%.2f", x, 20+x) }))
	check(t, os.WriteFile("plain.gz", []byte(points), 0o600))
	write(t, "cut.gz", points)
	check(t, os.Truncate("cut.gz", 40))
	for _, c := range []struct {
		line, message string
		exitCode      int
	}{
		{"pca small.arff", "ARFF", exitFailure},
		{"pca wide.arff", "ARFF", exitFailure},
		{"pca sparse.libsvm", "LIBSVM", exitFailure},
		{"pca series.ts.txt", ".ts format", exitFailure},
		{"pca photo.jpg", "JPEG", exitFailure},
		{"pca windows-1252.csv", "encoding", exitFailure},
		{"pca room.csv --encoding morse", `unknown encoding "morse"`, exitUsage},
		{"pca plain.gz", "not gzip", exitFailure},
		{"pca cut.gz", "cut.gz: unexpected EOF", exitFailure},
		{"pca room.csv class-a.csv", "class-a.csv does not fit room.csv", exitFailure},
		{"pca - -", "cannot both", exitUsage},
		{"lvq measured.csv --label fat", "measurement", exitFailure},
		{"lvq - class-a.csv --label-from-name", "no name", exitUsage},
		{"lvq room.csv --label-from-name --label state", "takes the place", exitUsage},
		{"lvq class-a.csv class-b.csv --labels room.csv", "one file of rows", exitUsage},
	} {
		_, message := hebb(t, c.exitCode, "", "train "+c.line+" -o m")
		contains(t, message, c.message)
	}
}

func TestEveryFormatGivesTheSameModel(t *testing.T) {
	t.Chdir(t.TempDir())
	spell := func(header, format, empty string) string {
		return generated(header, func(i int, x float64) string {
			size := fmt.Sprintf("%.3f", x)
			if i%7 == 3 {
				size = empty
			}
			return fmt.Sprintf(format, i+1, size, []string{"grün", "rot", "blau"}[i%3], x > 0, i%2 == 0)
		})
	}
	const header = "id,size,colour,ripe,sold"
	text := spell(header, "%d,%s,%s,%t,%t", "")
	lines := strings.TrimSpace(spell("", `{"id":%d,"size":%s,"colour":%q,"ripe":%t,"sold":%t}`, "null"))
	half := strings.Index(text, "\n31,")
	write(t, "a.csv", text)
	write(t, "a.csv.gz", text)
	write(t, "a.jsonl", lines)
	write(t, "a.json.gz", "["+strings.ReplaceAll(lines, "\n", ",")+"]")
	write(t, "latin.csv.gz", strings.ReplaceAll(text, "ü", "\xfc"))
	write(t, "first.csv", text[:half])
	write(t, "second.jsonl", lines[strings.Index(lines, `{"id":31,`):])
	hebb(t, 0, "", "train lvq a.csv --label sold -o m")
	wantModel, err := os.ReadFile("m")
	check(t, err)
	want, _ := hebb(t, 0, "", "predict m a.csv --probabilities --copy id")
	for _, files := range []string{"a.csv.gz", "a.jsonl", "a.json.gz", "latin.csv.gz --encoding latin1", "first.csv second.jsonl"} {
		if model, _ := hebb(t, 0, "", "train lvq --label sold -o - "+files); model != string(wantModel) {
			t.Errorf("%s gives another model", files)
		}
		if got, _ := hebb(t, 0, "", "predict m --probabilities --copy id "+files); got != want {
			t.Errorf("%s gives other answers:\n%s", files, got)
		}
	}
}

func TestOneClassAFile(t *testing.T) {
	inCases(t)
	check(t, os.Mkdir("more", 0o700))
	write(t, "more/dose-0.5.csv.gz", "v,u\n9,-9\n9.5,-8\n8,-9.5\n")
	const files = "class-a.csv class-b.csv more/dose-0.5.csv.gz --label-from-name"
	for _, line := range []string{"eval lvq --folds 2 ", "train lvq -o m ", "step lvq stepped "} {
		if result := outcomeOf(t, "", line+files); result.Rows != 23 {
			t.Errorf("%s: got %+v", line, result)
		}
	}
	for _, model := range []string{"m", "stepped"} {
		out, _ := hebb(t, 0, "", "info "+model)
		contains(t, out, "3 (class-a, class-b, dose-0.5)")
		if got := answers(t, "u,v\n-9,9\n", "predict "+model); got[1][0] != "dose-0.5" {
			t.Errorf("%s predicts %v", model, got)
		}
	}
}

func TestEveryRowIsAnsweredBesideItsCopies(t *testing.T) {
	inCases(t)
	hebb(t, 0, "", "train lvq room.csv --label state -o m")
	if got := answers(t, "", "predict m empty-row.csv --copy temp"); len(got) != 5 || got[2][0] != "" || got[3][0] != "22.5" {
		t.Errorf("got %v", got)
	}
	const rows = "label;temp;hum;tilt\n007;17,50;49;1,7\n=A1;-3,5;49;1,7\n;;;\n\"-2+3, \"\"x\"\"\";17;49;1,7\n"
	var copies []string
	for _, row := range answers(t, rows, "predict m --copy label,temp") {
		copies = append(copies, row[0]+"|"+row[1])
	}
	if want := []string{"input_label|temp", "007|17,50", "'=A1|-3,5", "|", `'-2+3, "x"|17`}; !slices.Equal(copies, want) {
		t.Errorf("the copies are %q, want %q", copies, want)
	}
	out, _ := hebb(t, 0, rows, "predict m --copy 1 --json")
	contains(t, out, `{"input_label":"=A1","label":"`, `{"input_label":null,`)
	_, notes := hebb(t, 0, "17,49,2\n", "predict m --json")
	contains(t, notes, `{"code":"layout","text":"found no header`)
	long := "n,temp,hum,tilt\n"
	for i := range 3 * answerRows {
		long += fmt.Sprintf("%d,20,50,0\n", i)
	}
	for i, row := range answers(t, long, "project m --copy n")[1:] {
		if row[0] != fmt.Sprint(i) {
			t.Fatalf("row %d has the copy %q", i, row[0])
		}
	}
}

func TestCategoriesAreSpokenOfInTheUsersWords(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "codes.csv", generated("zip,x,kind", func(i int, x float64) string {
		return fmt.Sprintf("%s,%.3f,%s", []string{"007", "20", "300"}[i%3], x, []string{"ends", "middle", "ends"}[i%3])
	}))
	hebb(t, 0, "", "train lvq codes.csv --label kind --categorical zip -o m")
	out, _ := hebb(t, 0, "", "info m")
	contains(t, out, "zip: 3 (007, 20, 300)", "middle: zip = 20, x = ")
	out, _ = hebb(t, 0, "", "info m --json")
	contains(t, out, `"categories":[["007","20","300"],null]`, `"zip = 007"`)
	rows := "x,zip\n" + strings.Repeat("0,007\n", 200) + "0,EC1\n"
	got := answers(t, rows, "predict m --explain")
	if want := []string{"label", "rival", "margin", "share_zip", "share_x", "reason"}; !slices.Equal(got[0], want) || len(got) != 202 || got[1][5] != "zip = 007" {
		t.Errorf("got %d rows, beginning with %q", len(got), got[:2])
	}
	outcomeOf(t, "x,zip,kind\n0,20,middle\n0,EC1,middle\n", "step m").wantNote(t, data.NoteCategory, "zip")
}

func TestSpellingsOfALabelAreOneClass(t *testing.T) {
	t.Chdir(t.TempDir())
	rows := generated("x,kind", func(i int, x float64) string {
		kind := []string{"caf\u00e9", "cafe\u0301", "setosa"}[i%3]
		if i == 2 {
			kind = "Setosa"
		}
		return fmt.Sprintf("%.3f,%s", x, kind)
	})
	fit := outcomeOf(t, rows, "train lvq - --label kind -o m")
	if fit.wantNote(t, data.NoteLabel, ""); len(fit.Classes) != 2 {
		t.Errorf("the classes are %q", fit.Classes)
	}
}

func TestAWildCellOrRoundingNoiseCostsNoAccuracy(t *testing.T) {
	inCases(t)
	right := func(train, test string) (rows int) {
		hebb(t, 0, "", "train lvq --label state -o m "+train)
		for _, row := range answers(t, "", "predict m --copy state "+test) {
			if row[0] == row[1] {
				rows++
			}
		}
		return rows
	}
	if got, want := right("room-spike.csv", "room-test.csv"), right("room.csv", "room-test.csv"); got < want-1 {
		t.Errorf("%d rows are right with the spike, and %d without", got, want)
	}
	if got, want := right("near-constant.csv", "near-constant-new.csv"), right("near-constant.csv --ignore gain", "near-constant-new.csv"); got < want-1 {
		t.Errorf("%d rows are right with the constant column, and %d without", got, want)
	}
	outlierNote := func(line string) string {
		notes := outcomeOf(t, "", line+" room-spike.csv --label state").Notes
		return fmt.Sprint(slices.DeleteFunc(notes, func(n host.Note) bool { return n.Code != data.NoteOutlier }))
	}
	if trained, evaluated := outlierNote("train lvq -o m"), outlierNote("eval lvq"); trained != evaluated || !strings.Contains(trained, "row") {
		t.Errorf("train notes %s, and eval %s", trained, evaluated)
	}
}

func TestAnswersNameAnAbsentColumnAndEmptyCells(t *testing.T) {
	inCases(t)
	hebb(t, 0, "", "train lvq categories.csv --label grade -o m")
	_, printed := hebb(t, 1, "size,ripe\n1,True\n", "predict m")
	contains(t, printed, `the table has no column "colour"`)
	_, printed = hebb(t, 0, "size,colour,ripe\n1,red,True\n,red,\n", "predict m")
	contains(t, printed, `2 of the cells were empty, the first in row 2, column "size"`)
}
