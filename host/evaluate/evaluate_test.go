package evaluate

import (
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/samples"
)

func TestSplitKeepsRowsWithTheirLabels(t *testing.T) {
	a, b := host.Text("a"), host.Text("b")
	all := host.Batch{Float32: []float32{1, 2, 3, 4, 5, 6}, Rows: 3, Cols: 2}.WithLabels([]host.Label{a, b, a})
	train, test := Split(all, []int{0, 1, 0}, 1)
	if !slices.Equal(train.Float32, []float32{1, 2, 5, 6}) || train.Classes[train.Codes[0]] != a || train.Classes[train.Codes[1]] != a {
		t.Errorf("train is %+v", train)
	}
	if !slices.Equal(test.Float32, []float32{3, 4}) || test.Classes[test.Codes[0]] != b {
		t.Errorf("test is %+v", test)
	}
}

func TestCrossValidateTestsEveryRow(t *testing.T) {
	iris, err := samples.Read("iris")
	if err != nil {
		t.Fatal(err)
	}
	hebb, err := host.Open(t.Context(), host.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = hebb.Close() }()
	result, err := CrossValidate(t.Context(), hebb, iris, Plan{Folds: 3})
	if err != nil || result.Rows != 150 || len(result.ByFold) != 3 || result.Accuracy() < 0.9 {
		t.Errorf("got %+v, error %v", result, err)
	}
}
