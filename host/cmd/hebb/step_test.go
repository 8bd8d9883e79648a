package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
	"time"
)

func TestStepStartsResumesAndSkips(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "step lvq m --label kind --ignore id --prototypes 1")
	out, notes := hebb(t, 0, "kind,y,x\nlow,0,1\nlow,oops,1\nlow,1\nlow,1e300,1\nnew,-9,-9\n"+strings.Repeat("low,0,1\n", 25), "step m --json")
	contains(t, out, `"learned":27,"notes":[{"code":"label","column":"kind",`, `"rows":33,"skipped":3`)
	contains(t, notes, `took column "kind" as the label`, "skipped: line 3", "skipped: line 4")
	out, _ = hebb(t, 0, "x,y\n-9,-9\n", "predict m --json")
	contains(t, out, `{"label":"new"}`)
	hebb(t, 0, points, "step lvq m --label kind --ignore id --prototypes 1")
	before, _ := os.ReadFile("m")
	for _, c := range []struct {
		line, rows, message string
		exitCode            int
	}{
		{"step m", points, "cannot tell which column", exitUsage},
		{"step m", "x,y,id\n1,2," + strings.Join(strings.Split("abcdefghijklmnopq", ""), "\n1,2,") + "\n", "as ids do", exitUsage},
		{"step pca m", points, "of kind lvq", exitUsage},
		{"step m --prototypes 3", points, "cannot change", exitUsage},
		{"step m", "x,y,kind\n1,oops,low\n", "no row could be learned", exitFailure},
		{"step absent", points, "name its kind", exitFailure},
	} {
		_, message := hebb(t, c.exitCode, c.rows, c.line)
		contains(t, message, c.message)
	}
	if after, _ := os.ReadFile("m"); !bytes.Equal(before, after) {
		t.Error("a refused run changed the model")
	}
}

func TestJSONAndLabelFiles(t *testing.T) {
	inFolder(t)
	check(t, os.WriteFile("labels", []byte("a\na\na\nb\nb\nb\n"), 0o600))
	out, _ := hebb(t, 0, "", "train lvq points.csv --labels labels --ignore id -o m --json")
	contains(t, out, `"classes":["a","b"]`, `"rows":6`)
	hebb(t, 0, "", "step m points.csv --labels labels")
	out, _ = hebb(t, 0, "", "info m --json")
	contains(t, out, `"rows":12`, `"relevances":[`)
}

func TestALivePipeIsAnsweredLineByLine(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "train lvq - --label kind --ignore id -o m")
	stdin, rows := io.Pipe()
	answers, stdout := io.Pipe()
	defer discard(rows)
	defer time.AfterFunc(time.Minute, func() { discard(stdout) }).Stop()
	go (&app{stdin: stdin, stdout: stdout, stderr: io.Discard}).run(t.Context(), []string{"predict", "m", "--json"})
	lines := bufio.NewReader(answers)
	for _, c := range [][2]string{{"x,y\n0,0\n", "low"}, {"9,5\n", `"=1+1"`}} {
		go io.WriteString(rows, c[0]) //nolint:errcheck // a lost row shows as a missing answer
		line, err := lines.ReadString('\n')
		check(t, err)
		contains(t, line, c[1])
	}
}
