package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// noiseTable has labels that its numbers say nothing about.
func noiseTable(rows, cols, classes int) string {
	var text []byte
	random := rand.New(rand.NewPCG(1, 2))
	for j := range cols {
		text = fmt.Appendf(text, "x%d,", j)
	}
	text = append(text, "label\n"...)
	for i := range rows {
		for range cols {
			text = fmt.Appendf(text, "%.3f,", random.NormFloat64())
		}
		text = fmt.Appendf(text, "c%d\n", i%classes)
	}
	return string(text)
}

type evalResult struct {
	Accuracy              float64
	Rows, Right, Rejected int
	Classes               []string
	Confusion             [][]int
}

func evalJSON(t *testing.T, stdin, line string) (result evalResult, notes string) {
	t.Helper()
	out, notes := hebb(t, 0, stdin, "eval lvq --json "+line)
	check(t, json.Unmarshal([]byte(out), &result))
	return result, notes
}

func TestEvalCountsEveryRowOnce(t *testing.T) {
	result, notes := evalJSON(t, points+"7,-1,-1,once\n", "- --label kind --ignore id --folds 4")
	want := evalResult{6.0 / 7, 7, 6, 0, []string{"=1+1", "low", "once"}, [][]int{{3, 0, 0}, {0, 3, 0}, {0, 1, 0}}}
	if !reflect.DeepEqual(result, want) {
		t.Errorf("got %+v, want %+v", result, want)
	}
	contains(t, notes, "only some folds: =1+1, low", "count as wrong: once")
}

// A model can learn 60 rows of 100 columns by heart, so any leak into training would show.
func TestEvalHoldsRowsOut(t *testing.T) {
	if result, _ := evalJSON(t, noiseTable(60, 100, 2), "- --label label"); result.Accuracy > 0.7 {
		t.Errorf("noise is %v right", result.Accuracy)
	}
}

func TestEvalKeepsRejectedRowsApart(t *testing.T) {
	inFolder(t)
	result, _ := evalJSON(t, "", "iris.csv --label label --reject 0.99")
	answered := 0
	for _, counts := range result.Confusion {
		answered += counts[0] + counts[1] + counts[2]
	}
	if result.Rejected == 0 || answered+result.Rejected != 150 || result.Right > answered {
		t.Errorf("got %+v", result)
	}
	out, _ := hebb(t, 0, "", "eval lvq iris.csv --label label --reject 0.99")
	contains(t, out, fmt.Sprintf("(%d of 150 rows", result.Right), "±", "(rejected)", "versicolor")
}

func TestEvalOfManyClassesFitsATerminal(t *testing.T) {
	out, _ := hebb(t, 0, noiseTable(200, 2, 50), "eval lvq - --label label --folds 2")
	if contains(t, out, "commonest mistakes"); strings.Count(out, "\n") > 40 {
		t.Errorf("too long:\n%s", out)
	}
}

// Each subject's rows lie together, and have one class by chance, so only a leak between folds can predict them.
func TestEvalByManyGroupsOfWords(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	rows := []byte("kind,who,x\n,nobody,0\n")
	for subject := range 4200 {
		kind := random.IntN(2)
		for range 2 {
			rows = fmt.Appendf(rows, "c%d,s%d,%.3f\n", kind, subject, random.NormFloat64())
		}
	}
	byName, _ := evalJSON(t, string(rows), "- --label kind --groups who --folds 2 --epochs 1")
	byNumber, _ := evalJSON(t, string(rows), "- --label kind --groups 2 --folds 2 --epochs 1")
	if !reflect.DeepEqual(byName, byNumber) || byName.Rows != 8400 || byName.Accuracy > 0.55 {
		t.Errorf("got %+v by name, and %+v by number", byName, byNumber)
	}
}

func TestEvalMistakes(t *testing.T) {
	for line, cause := range map[string]string{
		"pca - --components 2":         "must be lvq",
		"lvq -":                        "needs --label",
		"lvq - --label kind --folds 1": "from 2 to the number of rows, 6",
		"lvq - --label kind --folds 7": "from 2 to the number of rows, 6",
	} {
		_, message := hebb(t, exitUsage, points, "eval "+line)
		contains(t, message, cause)
	}
}

func TestEvalMistakesInGroups(t *testing.T) {
	const rows = "x,kind,who\n1,a,p\n2,b,p\n3,a,q\n4,b,q\n"
	for _, c := range []struct {
		exitCode           int
		more, flags, cause string
	}{
		{exitUsage, "", "--groups who", "number of groups, 2, but is 5"},
		{exitUsage, "", "--groups kind", "the same column"},
		{exitUsage, "", "--groups whom", "whom"},
		{exitFailure, "5,a,\n", "--groups who", "row 5 has no group"},
		{exitFailure, "5,a,NA\n", "--groups 3", "row 5 has no group"},
		{exitFailure, "5,c,q\n", "--groups who --folds 2", `class "c" is in the group "q"`},
	} {
		_, message := hebb(t, c.exitCode, rows+c.more, "eval lvq - --label kind "+c.flags)
		contains(t, message, c.cause)
	}
}
