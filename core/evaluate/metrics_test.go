package evaluate

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core/data"
)

// measure scores answers given as probabilities in eighths, each of which predicts its likeliest class.
func measure(t *testing.T, truth []int32, eighths [][]float64) *Result {
	classes := []data.Label{data.Text("a"), data.Text("b"), data.Text("c")}[:len(eighths[0])]
	v, err := New(data.Batch{Rows: len(truth), Codes: truth, Classes: classes}, Plan{Folds: 2}, 1)
	if err != nil {
		t.Fatal(err)
	}
	for row, p := range eighths {
		floats.Scale(1.0/8, p)
		v.Record([]int{row}, classes, []data.Label{classes[floats.MaxIdx(p)]}, data.Batch{Float64: p, Rows: 1, Cols: len(p)})
	}
	return v.Result(func(int) {})
}

// The expected values are those of scikit-learn 1.9: balanced_accuracy_score, precision_score and
// roc_auc_score as means over the classes, log_loss of float32 probabilities, and confusion_matrix.
func TestMetricsMatchScikitLearn(t *testing.T) {
	for name, c := range map[string]struct {
		truth     string
		eighths   [][]float64
		metrics   []float64
		confusion [][]int
	}{
		"ties, a probability of 0 and a class that is never predicted": {
			"0000011122",
			[][]float64{{6, 1, 1}, {4, 3, 1}, {2, 5, 1}, {4, 2, 2}, {0, 8, 0}, {2, 5, 1}, {4, 3, 1}, {1, 6, 1}, {1, 4, 3}, {5, 1, 2}},
			[]float64{0.4222222222222222, 0.3333333333333333, 0.7543452380952381, 2.3108291625976562},
			[][]int{{3, 2, 0}, {1, 2, 0}, {1, 1, 0}},
		},
		"two classes": {
			"0000111",
			[][]float64{{7, 1}, {5, 3}, {3, 5}, {6, 2}, {3, 5}, {6, 2}, {1, 7}},
			[]float64{0.7083333333333333, 0.7083333333333333, 0.75, 0.5516965389251709},
			[][]int{{3, 1}, {1, 2}},
		},
	} {
		r := measure(t, digits[int32](c.truth), c.eighths)
		got := []float64{r.BalancedAccuracy, r.Precision, r.AUC, r.LogLoss}
		if !floats.EqualApprox(got, c.metrics, 1e-6) || !reflect.DeepEqual(r.Confusion, c.confusion) {
			t.Errorf("%s: got %v and %v, want %v and %v", name, got, r.Confusion, c.metrics, c.confusion)
		}
	}
}

func TestRecordMatchesAModelsClassesByLabel(t *testing.T) {
	a, b, c := data.Text("a"), data.Text("b"), data.Text("c")
	v, err := New(data.Batch{Rows: 3}.WithLabels([]data.Label{c, a, b}), Plan{Folds: 3}, 1)
	if err != nil {
		t.Fatal(err)
	}
	probabilities := data.Batch{Float32: []float32{0, 1, 0.5, 0.5, 1, 0}, Rows: 3, Cols: 2}
	v.Record([]int{0, 1, 2}, []data.Label{a, c}, []data.Label{c, data.Rejected, a}, probabilities)
	r := v.Result(func(int) {})
	wantLoss := (0 + math.Ln2 + 23*math.Ln2) / 3
	if r.Tally != (Tally{Rows: 3, Right: 1, Rejected: 1}) || !slices.Equal(r.Confusion[1], []int{1, 0, 0}) || math.Abs(r.LogLoss-wantLoss) > 1e-9 {
		t.Errorf("got %+v", r)
	}
}

func TestSpreadMatchesGonum(t *testing.T) {
	r := Result{ByFold: []Tally{{Rows: 10, Right: 9}, {Rows: 10, Right: 6}, {Rows: 8, Right: 8}}}
	if want := stat.StdDev([]float64{0.9, 0.6, 1}, nil); math.Abs(r.Spread()-want) > 1e-15 {
		t.Errorf("the spread is %v, want %v", r.Spread(), want)
	}
}
