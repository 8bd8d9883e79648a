package evaluate

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/hebb-ml/hebb/host"
)

func TestFoldsAreStratified(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		codes, n := rapid.SliceOf(rapid.Int32Range(0, 4)).Draw(t, "codes"), rapid.IntRange(2, 7).Draw(t, "folds")
		const all = 5
		var counts [all + 1][7]int
		for row, fold := range Folds(codes, n, rapid.Uint64().Draw(t, "seed")) {
			counts[codes[row]][fold]++
			counts[all][fold]++
		}
		for class, sizes := range counts {
			if slices.Max(sizes[:n])-slices.Min(sizes[:n]) > 1 {
				t.Fatalf("class %d has %v rows in the folds", class, sizes[:n])
			}
		}
	})
}

func TestFoldsFollowTheSeed(t *testing.T) {
	codes := make([]int32, 50)
	if !slices.Equal(Folds(codes, 5, 1), Folds(codes, 5, 1)) || slices.Equal(Folds(codes, 5, 1), Folds(codes, 5, 2)) {
		t.Error("the folds should depend on the seed, and on nothing else")
	}
}

func TestSplitKeepsRowsWithTheirLabels(t *testing.T) {
	a, b := host.Text("a"), host.Text("b")
	all := host.Batch{Float32: []float32{1, 2, 3, 4, 5, 6}, Rows: 3, Cols: 2}.WithLabels([]host.Label{a, b, a})
	train, test := Split(all, []int{0, 1, 0}, 1)
	if !slices.Equal(train.Float32, []float32{1, 2, 5, 6}) || !slices.Equal(train.Classes, []host.Label{a}) {
		t.Errorf("train is %+v", train)
	}
	if !slices.Equal(test.Float32, []float32{3, 4}) || test.Classes[test.Codes[0]] != b {
		t.Errorf("test is %+v", test)
	}
}

func TestSpreadMatchesGonum(t *testing.T) {
	r := Result{ByFold: []Tally{{Rows: 10, Right: 9}, {Rows: 10, Right: 6}, {Rows: 8, Right: 8}}}
	if want := stat.StdDev([]float64{0.9, 0.6, 1}, nil); math.Abs(r.Spread()-want) > 1e-15 {
		t.Errorf("the spread is %v, want %v", r.Spread(), want)
	}
}
