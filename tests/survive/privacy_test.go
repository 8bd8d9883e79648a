package survive

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// rowsInTheFile counts the vectors of a classifier's file that are, in the user's units, rows of b.
func (s subject) rowsInTheFile(m *core.Model, b core.Batch) (count int) {
	a, err := archive.Decode(s.save(m))
	s.must(err)
	var origin []float64
	var unit float64
	a.Float64s("frame.origin", &origin, b.Cols)
	a.Float64("frame.unit", &unit)
	mean := s.tensor(m, "frame.mean", b.Cols)
	gain := s.tensor(m, "frame.gain", b.Cols)
	for _, name := range []string{"lvq.prototypes", "summary.means"} {
		var vectors simd.Matrix
		a.Matrix(name, &vectors, archive.Any, b.Cols)
		for vector := range slices.Chunk(vectors.Float64(), b.Cols) {
			for j, z := range vector {
				vector[j] = (z/float64(gain[j])+float64(mean[j]))/unit + origin[j]
			}
			for row := range slices.Chunk(b.Float64, b.Cols) {
				if floats.Distance(vector, row, 2) < 0.01 {
					count++
				}
			}
		}
	}
	return count
}

func TestAClassifiersFileHoldsRowsOnlyWhileTheyAreFew(t *testing.T) {
	s := classifier(t)
	rows := labelled(1, 600, 10, 3, func(r *rand.Rand, class, j int) float64 { return 50 + float64(class*(j%2)) + r.NormFloat64() })
	// The last row is a new form of its class.
	for j := range rows.Cols {
		rows.Float64[len(rows.Float64)-1-j] = 50 + 3*float64(j%3-1)
	}
	for way, m := range map[string]*core.Model{"train": s.train(rows), "step": s.stream(rows), "class after class": s.stream(dataset.ByClass(rows))} {
		if count := s.rowsInTheFile(m, rows); count > 0 {
			t.Errorf("after %s, the file holds %d rows", way, count)
		}
	}
	few := rows.Slice(0, 30)
	if count := s.rowsInTheFile(s.stream(few), few); count < few.Rows {
		t.Errorf("the search finds only %d of the rows of a small file", count)
	}
}
