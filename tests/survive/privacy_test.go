package survive

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// rowsInTheFile counts the vectors in some tensors of a model's file that are, in the user's units, rows of b.
func (s subject) rowsInTheFile(m *core.Model, b core.Batch, tensors ...string) (count int) {
	a, err := archive.Decode(s.save(m))
	s.must(err)
	var origin []float64
	var unit float64
	a.Float64s("frame.origin", &origin, b.Cols)
	a.Float64("frame.unit", &unit)
	mean := s.tensor(m, "frame.mean", b.Cols)
	gain := s.tensor(m, "frame.gain", b.Cols)
	for _, name := range tensors {
		var vectors simd.Matrix
		stretch := simd.Ones(b.Cols)[:b.Cols]
		if name == "summary.means" && s.predicts() == abi.Number { // each mean starts with a target
			stretch = s.tensor(m, "regressor.stretch", b.Cols+1)
		}
		a.Matrix(name, &vectors, archive.Any, len(stretch))
		for vector := range slices.Chunk(vectors.Float64(), len(stretch)) {
			for j, factor := range stretch {
				vector[j] /= float64(factor)
			}
			vector = vector[len(vector)-b.Cols:]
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

func TestAFileHoldsRowsOnlyWhileTheyAreFew(t *testing.T) {
	for kind, prototypes := range map[string]string{"lvq": "lvq.prototypes", "vq": "vq.prototypes", "regressor": "regressor.prototypes"} {
		t.Run(kind, func(t *testing.T) {
			holdsRowsOnlyWhileTheyAreFew(subject{T: t, kind: kind}, prototypes, "summary.means")
		})
	}
}

func holdsRowsOnlyWhileTheyAreFew(s subject, tensors ...string) {
	rows := labelled(1, 600, 10, 3, func(r *rand.Rand, class, j int) float64 { return 50 + float64(class*(j%2)) + r.NormFloat64() })
	// The last row is a new form of its class.
	for j := range rows.Cols {
		rows.Float64[len(rows.Float64)-1-j] = 50 + 3*float64(j%3-1)
	}
	for way, m := range map[string]*core.Model{"train": s.train(rows), "step": s.stream(rows), "class after class": s.stream(dataset.ByClass(rows))} {
		if count := s.rowsInTheFile(m, rows, tensors...); count > 0 {
			s.Errorf("after %s, the file holds %d rows", way, count)
		}
	}
	few := rows.Slice(0, 30)
	if count := s.rowsInTheFile(s.stream(few), few, tensors...); count < few.Rows {
		s.Errorf("the search finds only %d of the rows of a small file", count)
	}
}
