package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

// writeLine writes a table in which y is 2x + 1, with decimal commas and an empty target.
func writeLine(t *testing.T, rows int) {
	text := []byte("x;batch;y\n1;a;\n")
	for i := range rows {
		x := math.Sin(float64(i))
		text = fmt.Appendf(text, "%.6f;%c;%.6f\n", x, 'a'+i%5, 2*x+1)
	}
	check(t, os.WriteFile("line.csv", []byte(strings.ReplaceAll(string(text), ".", ",")), 0o600))
}

func TestARegressorThroughEveryCommand(t *testing.T) {
	inFolder(t)
	writeLine(t, 5000)
	_, message := hebb(t, exitFailure, "", "train lvq line.csv --label y -o m")
	contains(t, message, "use regressor")
	_, notes := hebb(t, 0, "", "train regressor line.csv --label y --ignore batch --prototypes 8 -o m")
	contains(t, notes, "left out 1 row without a label", "5000 rows of 1 column")
	_, notes = hebb(t, 0, "x,y\n0.1,1.2\n0.2,tall\n0.3,1.6\n", "step m")
	contains(t, notes, `"tall" is not a number`, "learned 2 rows and skipped 1")
	hebb(t, 0, "", "merge m m -o both")
	out, _ := hebb(t, 0, "x\n0.25\n", "predict both --json")
	var answer struct{ Prediction float64 }
	if check(t, json.Unmarshal([]byte(out), &answer)); math.Abs(answer.Prediction-1.5) > 0.05 {
		t.Errorf("the answer is %s, want 1.5", out)
	}
	out, _ = hebb(t, 0, "", "info both")
	contains(t, out, "regressor", "10004", "relevances", ": x = ")
	_, message = hebb(t, exitFailure, "", "classes m")
	contains(t, message, "has no classes")
}

func TestEvalMeasuresARegressor(t *testing.T) {
	inFolder(t)
	writeLine(t, 100)
	out, _ := hebb(t, 0, "", "eval regressor line.csv --label y --groups batch --json")
	var result struct {
		Rows     int
		RMSE, R2 float64
		Folds    []struct{ Rows int }
		HeldOut  any
	}
	check(t, json.Unmarshal([]byte(out), &result))
	if result.Rows != 100 || result.R2 < 0.999 || result.RMSE > 0.05 || result.Folds[4].Rows != 20 || result.HeldOut != nil {
		t.Errorf("the result is %s", out)
	}
	out, _ = hebb(t, 0, "", "eval regressor line.csv --label y")
	contains(t, out, "RMS error: ", "R²: ")
}

func TestClustersAndAnomalies(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train vq iris.csv --label label --rule som --grid 2x3 --false-alarms 0.05 -o m")
	const rows = "sepal_length,sepal_width,petal_length,petal_width\n5,3.4,1.5,0.2\n5,30,1.5,0.2\n"
	out, _ := hebb(t, 0, rows, "predict m --is-anomaly --explain")
	contains(t, out, "cluster,is_anomaly,share_sepal_length,", ",false,", ",true,", "sepal_width = 30")
	out, _ = hebb(t, 0, "", "info m")
	contains(t, out, "threshold:", "5: sepal_length = ")
	hebb(t, 0, "", "train pca iris.csv -o p")
	out, _ = hebb(t, 0, rows, "project p --is-anomaly --residual --hotelling --explain --json")
	contains(t, out, `"is_anomaly":true`, `"residual":`, `"hotelling":`, `"reason":"sepal_width = 30"`)
}
