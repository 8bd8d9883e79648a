package summary

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

const cols, capacity = 12, 64

// correlated returns rows whose neighbouring columns are correlated, around the mean 3.
func correlated(seed uint64, rows int) *simd.Matrix {
	random := rand.New(rand.NewPCG(seed, 0))
	x := simd.NewMatrix(rows, cols)
	for i := range rows {
		value := random.NormFloat64()
		for j := range cols {
			value = 0.6*value + 0.8*random.NormFloat64()
			x.Set(i, j, float32(3+value))
		}
	}
	return x
}

func summarized(x *simd.Matrix) *Summary {
	s, scratch := New(cols), new(Scratch)
	for i := range x.Rows {
		s.Add(x.Row(i), capacity, false, scratch)
	}
	return s
}

// drawn returns about so many rows from a summary.
func drawn(s *Summary, rows int) *simd.Matrix {
	random := rand.New(rand.NewPCG(1, 1))
	x, row := simd.NewMatrix(0, cols), simd.NewVector(cols)
	for i, weight := range s.Weights {
		for range int(math.Round(float64(rows) * float64(weight) / s.Weight())) {
			s.Draw(row, i, s.DrawScale(), random)
			x.Append(row)
		}
	}
	return x
}

func covariance(x *simd.Matrix) *mat.SymDense {
	var c mat.SymDense
	stat.CovarianceMatrix(&c, mat.NewDense(x.Rows, x.Cols, x.Float64()), nil)
	return &c
}

func TestDrawsHaveTheMeanAndTheCovarianceOfTheRows(t *testing.T) {
	for seed := range uint64(3) {
		x := correlated(seed, 4000)
		merged := summarized(x.Slice(0, 1000))
		merged.Merge(summarized(x.Slice(1000, 4000)), capacity, new(Scratch))
		for way, s := range map[string]*Summary{"added": summarized(x), "merged": merged} {
			if s.Means.Rows > capacity || s.Sketch.Rows > SketchRows(capacity) || s.Weight() != 4000 {
				t.Fatalf("%s: %d means and %d sums of the weight %g", way, s.Means.Rows, s.Sketch.Rows, s.Weight())
			}
			mean := simd.NewVector(cols)
			s.Mean(mean)
			if slices.Min(mean) < 2.9 || slices.Max(mean) > 3.1 {
				t.Errorf("%s: the mean is %v", way, mean)
			}
			var difference mat.Dense
			difference.Sub(covariance(drawn(s, 8000)), covariance(x))
			// The sketch has the error of a sample of its size, and holds over half of the variance.
			limit := 0.6 * math.Sqrt(cols/float64(s.Sketch.Rows))
			if relative := difference.Norm(2) / covariance(x).Norm(2); relative > limit {
				t.Errorf("%s: the covariance is off by %.2f", way, relative)
			}
		}
	}
}

func TestFewRowsAreKeptAndManyAreNot(t *testing.T) {
	x := correlated(1, 200)
	simd.Scale(x.Row(199), 50, x.Row(199))
	copy(x.Row(150), x.Row(149))
	isRow := func(mean []float32) bool {
		for i := range x.Rows {
			if slices.Equal(mean, x.Row(i)) {
				return true
			}
		}
		return false
	}
	for rows, want := range map[int]int{ExactRows: ExactRows, 200: 0} {
		s, kept := summarized(x.Slice(0, rows)), 0
		for i := range s.Means.Rows {
			if isRow(s.Means.Row(i)) {
				kept++
			}
		}
		if kept != want {
			t.Errorf("of %d rows, %d are kept", rows, kept)
		}
	}
}

func TestALoadedSummaryGoesOnAsTheSavedOne(t *testing.T) {
	x := correlated(2, 400)
	var a archive.Archive
	saved := List{Groups: []*Summary{summarized(x.Slice(0, 3)), summarized(x.Slice(0, 200))}}
	saved.Serialize(&a, 2, cols)
	a.Rewind()
	var loaded List
	loaded.Serialize(&a, 2, cols)
	for i := 200; i < x.Rows; i++ {
		loaded.Groups[1].Add(x.Row(i), capacity, false, new(Scratch))
	}
	whole := summarized(x)
	if !slices.Equal(loaded.Groups[1].Means.Data, whole.Means.Data) || !slices.Equal(loaded.Groups[1].Sketch.Data, whole.Sketch.Data) {
		t.Error("the summaries differ")
	}
}
