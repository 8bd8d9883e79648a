package scale

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

const rows, cols = 600, 5

// offsetColumns returns columns of unlike size, far from zero, with one gap.
func offsetColumns() *data.Batch {
	random := rand.New(rand.NewPCG(1, 2))
	b := &data.Batch{Rows: rows, Cols: cols}
	for at := range rows * cols {
		b.Float64 = append(b.Float64, 1.7e9+math.Pow(10, float64(at%cols))*random.NormFloat64())
	}
	b.Float64[7] = math.NaN()
	return b
}

// fitted runs the stages one by one or, if fused, sums the rows as they are read.
func fitted(t *testing.T, b *data.Batch, fused bool) (*Standardizer, *simd.Matrix) {
	s := New(cols, &option.Set{Scale: Standard})
	s.Conditioner.ChooseOrigin(b)
	x := simd.NewMatrix(rows, cols)
	if !fused {
		s.Conditioner.Read(x, b)
	} else if err := s.Gather(x, 0, b, func(int, int) error { return nil }); err != nil {
		t.Fatal(err)
	}
	z, err := learn.Chain{s.Imputer, s.Scaler}.Fit(x, new(learn.Run))
	if err != nil {
		t.Fatal(err)
	}
	return s, z
}

func TestStagesGiveStandardScoresAndMapBack(t *testing.T) {
	b := offsetColumns()
	s, z := fitted(t, b, false)
	restored := s.Output.Restore(z)
	for j := range cols {
		var column []float64
		for i := range rows {
			column = append(column, float64(z.At(i, j)))
			if want := b.At(i, j); math.Abs(restored[i*cols+j]-want) > 1e-5*math.Pow(10, float64(j)) {
				t.Fatalf("row %d, column %d comes back as %v, want %v", i, j, restored[i*cols+j], want)
			}
		}
		if mean, std := stat.PopMeanStdDev(column, nil); !(math.Abs(mean) < 1e-5 && math.Abs(std-1) < 1e-5) {
			t.Errorf("column %d has the mean %g and the deviation %g", j, mean, std)
		}
	}
}

func TestFusedPassesEqualTheStages(t *testing.T) {
	b := offsetColumns()
	staged, want := fitted(t, b, false)
	fused, got := fitted(t, b, true)
	if !slices.Equal(got.Data, want.Data) {
		t.Error("Gather changes the fit")
	}
	stages := learn.Chain{staged.Imputer, staged.Scaler}
	for i := 2; i < 50; i++ {
		row := b.Slice(i, i+1)
		staged.Conditioner.Read(want, &row)
		if _, err := stages.Apply(want); err != nil || !fused.TryApply(got, &row) || !slices.Equal(got.Data, want.Data) {
			t.Fatalf("TryApply gives %v, want %v (%v)", got.Data, want.Data, err)
		}
		staged.Conditioner.Read(want, &row)
		if _, err := stages.Update(want); err != nil || !fused.TryUpdate(got, &row) || !slices.Equal(got.Data, want.Data) {
			t.Fatalf("TryUpdate gives %v, want %v (%v)", got.Data, want.Data, err)
		}
	}
}
