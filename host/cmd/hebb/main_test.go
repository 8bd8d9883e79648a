package main

import (
	"encoding/csv"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/samples"
)

const points = "id,x,y,kind\n1,0,0,low\n2,1,0,low\n3,0,1,low\n4,9,5,=1+1\n5,8,5,=1+1\n6,9,4,=1+1\n"

// hebb runs a command line, and checks its exit code.
func hebb(t *testing.T, exitCode int, stdin, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	a := &app{stdin: strings.NewReader(stdin), stdout: &out, stderr: &errs}
	if got := a.run(t.Context(), strings.Fields(line)); got != exitCode {
		t.Fatalf("hebb %s: exit code %d, want %d\n%s", line, got, exitCode, &errs)
	}
	return out.String(), errs.String()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// inFolder moves to a new folder that holds points.csv and the samples.
func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.CopyFS(".", samples.Files))
	check(t, os.WriteFile("points.csv", []byte(points), 0o600))
}

func TestTrainAndProject(t *testing.T) {
	inFolder(t)
	_, notes := hebb(t, 0, "", "train pca iris.csv --components 3 -o m")
	contains(t, notes, `note: left out column "label"`, "150 rows of 4 columns")
	out, _ := hebb(t, 0, "", "project m iris.csv")
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	check(t, err)
	if len(rows) != 151 || !slices.Equal(rows[0], []string{"component_1", "component_2", "component_3"}) {
		t.Fatalf("%d rows under %v", len(rows), rows[0])
	}
	// scikit-learn gives −2.6841.
	if first, _ := strconv.ParseFloat(rows[1][0], 64); first < -2.685 || first > -2.683 {
		t.Errorf("the first coordinate is %v", first)
	}
	out, _ = hebb(t, 0, "", "info m")
	contains(t, out, "pca", "150", "4 (sepal_length,", "--components 3", "92.5%")
	_, message := hebb(t, exitFailure, "", "predict m iris.csv")
	contains(t, message, "use hebb project")
}

func TestTrainAndPredict(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train lvq points.csv --label kind --ignore 1 -o m")
	const want = "label\n'=1+1\nlow\n"
	for _, rows := range []string{"x,y\n9,5\n0,0\n", "Y;note;X\n5;a;8,5\n0;b;0\n", "9 5\n0 0\n", "x,y,kind\n9,5,\n0,,?\n"} {
		if got, _ := hebb(t, 0, rows, "predict m"); got != want {
			t.Errorf("%q: got %q, want %q", rows, got, want)
		}
	}
	_, message := hebb(t, exitFailure, "x,z\n1,2\n", "predict m -")
	contains(t, message, `standard input: the table has no column "y"`)
	out, _ := hebb(t, 0, "", "info m")
	contains(t, out, "classes:", "relevances:")
}

func TestLongInputGetsOneHeaderAndEveryRow(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "train pca - --ignore id --label kind -o m")
	out, _ := hebb(t, 0, "x,y\n"+strings.Repeat("1.25,2.5\n", 70000), "project m")
	if lines := strings.Split(out, "\n"); len(lines) != 70002 || len(slices.Compact(lines)) != 3 {
		t.Errorf("got %d lines", len(lines))
	}
}

func TestRowsBeforeABadOneAreAnswered(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "low\nlow\nlow\nhigh\nhigh\nhigh\n", "train lvq points.csv --labels - --ignore id,kind -o m")
	for _, bad := range []string{"1e300", "inf"} {
		out, message := hebb(t, exitFailure, "x,y\n0,0\n9,5\n0,0\n"+bad+",0\n0,0\n", "predict m")
		if contains(t, message, "standard input: ", `column "x"`); out != "label\nlow\nhigh\nlow\n" {
			t.Errorf("before %s came %q", bad, out)
		}
	}
}

func TestOutputNeverReplacesStandardInput(t *testing.T) {
	inFolder(t)
	file, err := os.Open("points.csv")
	check(t, err)
	defer discard(file)
	if err := (&app{stdin: file}).checkOutput("points.csv", modelOutput, standard); err == nil {
		t.Error("the output may replace the file that is being read")
	}
}

func TestMistakes(t *testing.T) {
	inFolder(t)
	for _, c := range []struct {
		line, message string
		exitCode      int
	}{
		{"trian", "unknown command", exitUsage},
		{"train", "needs a kind", exitUsage},
		{"train svm points.csv -o m", `unknown kind of model "svm"`, exitUsage},
		{"train pca", "usage: hebb train pca DATA.csv", exitUsage},
		{"train pca points.csv", "needs -o", exitUsage},
		{"train lvq points.csv -o m", "needs --label", exitUsage},
		{"train pca points.csv -o m --rank 2", "rank is for lvq", exitUsage},
		{"train pca points.csv -o m --scale odd", "one of none, standard, common", exitUsage},
		{"train pca points.csv -o m --label sort", `the columns are "id"`, exitUsage},
		{"train pca points.csv -o m --memoryLimit 1", "memory limit", exitUsage},
		{"train pca points.csv -o ./points.csv", "would replace the data", exitUsage},
		{"train lvq iris.csv --labels points.csv -o points.csv", "would replace the data", exitUsage},
		{"train lvq points.csv --labels absent -o m", "absent", exitFailure},
		{"train lvq - --labels - -o m", "cannot both", exitUsage},
		{"train pca points.csv -o nowhere/m", "cannot save", exitFailure},
		{"train pca absent.csv -o m", "absent.csv", exitFailure},
		{"info points.csv", "points.csv: ", exitFailure},
	} {
		out, message := hebb(t, c.exitCode, "", c.line)
		contains(t, message, c.message)
		if _, err := os.Stat("m"); out != "" || err == nil {
			t.Errorf("hebb %s left output", c.line)
		}
	}
}

func TestHelpListsEveryOption(t *testing.T) {
	for _, field := range option.Fields() {
		for _, kind := range field.Kinds {
			help, _ := hebb(t, 0, "", "train "+kind+" --help")
			contains(t, help, "--"+string(normalizeFlag(nil, field.Name))+" ", field.Help, "Examples:")
		}
	}
}

func TestSaveKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("model", []byte("old"), 0o600))
	check(t, os.Symlink("model", "link"))
	check(t, (&app{}).save("link", []byte("new")))
	content, err := os.ReadFile("model")
	check(t, err)
	stat, err := os.Stat("model")
	check(t, err)
	entries, err := os.ReadDir(".")
	check(t, err)
	if string(content) != "new" || stat.Mode() != 0o600 || len(entries) != 2 || entries[0].Type() != fs.ModeSymlink {
		t.Errorf("content %q, mode %v, folder %v", content, stat.Mode(), entries)
	}
}

func TestAnswersThatCanBeTrusted(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train lvq iris.csv --label label --reject 0.99 --class-weights balanced -o m")
	out, _ := hebb(t, 0, "", "predict m iris.csv --score --explain")
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	check(t, err)
	contains(t, strings.Join(rows[0], " "), "label p_setosa p_versicolor p_virginica score rival margin share_")
	if len(rows) != 151 || rows[1][0] != "setosa" || !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == "" }) {
		t.Errorf("%d rows, of which the first is %v, and none rejected", len(rows), rows[1])
	}
	hebb(t, 0, "", "train pca iris.csv --metric m -o under")
	out, _ = hebb(t, 0, "", "info under")
	contains(t, out, "--norm weighted")
	hebb(t, 0, "", "train pca iris.csv --norm schatten --p 1 --shape 2X2 -o matrices")
}
