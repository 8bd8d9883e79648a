package monitor

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// divide splits a row by the k principal components of some rows.
func divide(rows *mat.Dense, row []float64, k int) (y []float32, variances []float64, hotelling float64, rest []float64) {
	n, cols := rows.Dims()
	var pc stat.PC
	var axes mat.Dense
	pc.PrincipalComponents(rows, nil)
	pc.VectorsTo(&axes)
	variances = pc.VarsTo(nil)[:k]
	floats.Scale(float64(n-1)/float64(n), variances)
	for j := range cols {
		rest = append(rest, row[j]-stat.Mean(mat.Col(nil, j, rows), nil))
	}
	for i, variance := range variances {
		axis := mat.Col(nil, i, &axes)
		coordinate := floats.Dot(axis, rest)
		floats.AddScaled(rest, -coordinate, axis)
		y = append(y, float32(coordinate))
		hotelling += coordinate * coordinate / variance
	}
	return y, variances, hotelling, rest
}

func TestDowndatingMatchesARefitWithoutTheRow(t *testing.T) {
	for _, c := range []struct {
		rows, cols, k int
		tolerance     float64
	}{{30, 4, 3, 0.01}, {100, 20, 3, 0.05}, {40, 200, 3, 0.1}, {40, 200, 30, 0.2}} {
		random := rand.New(rand.NewPCG(1, 2))
		x := mat.NewDense(c.rows, c.cols, nil)
		x.Apply(func(_, j int, _ float64) float64 { return random.NormFloat64() / math.Sqrt(0.01+float64(j)) }, x)
		var gotRest, wantRest, gotHotelling, wantHotelling float64
		for range c.rows {
			row := mat.Row(nil, 0, x)
			others := mat.DenseCopyOf(x.Slice(1, c.rows, 0, c.cols))
			y, variances, own, rest := divide(x, row, c.k)
			square := floats.Dot(rest, rest)
			var along mat.VecDense
			along.MulVec(x, mat.NewVecDense(c.cols, rest))
			n := float64(c.rows)
			d := newDowndate(c.rows, variances)
			hotelling, newRest := d.turned(y, own, square, stat.PopVariance(along.RawVector().Data, nil)/square-square/n)
			gotHotelling += hotelling
			gotRest += newRest
			_, _, hotelling, rest = divide(others, row, c.k)
			wantHotelling += hotelling
			wantRest += floats.Dot(rest, rest)
			x.Stack(others, mat.NewDense(1, c.cols, row))
		}
		t.Logf("%+v: rest %.3f, T² %.3f of a refit's", c, gotRest/wantRest, gotHotelling/wantHotelling)
		// In wide rows the rest has nearly all the weight in a score.
		if math.Abs(gotRest/wantRest-1) > c.tolerance || c.cols < c.rows && math.Abs(gotHotelling/wantHotelling-1) > 3*c.tolerance {
			t.Errorf("%+v: too far from a refit", c)
		}
	}
}
