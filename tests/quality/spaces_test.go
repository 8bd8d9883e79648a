package quality

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// banded is a positive definite matrix that is far from the identity.
func banded(n int) *mat.Dense {
	return dataset.Dense(dataset.Generate(n, n, func(i, j int) float64 {
		return math.Pow(0.6, math.Abs(float64(i-j))) * math.Sqrt(float64((1+i%3)*(1+j%3)))
	}))
}

// sobolevMatrix is I + DᵀD.
func sobolevMatrix(n int, spacing float64) *mat.Dense {
	d := dataset.Dense(dataset.Generate(n-1, n, func(i, j int) float64 { return map[int]float64{0: -1, 1: 1}[j-i] / spacing }))
	m := matProduct(d.T(), d)
	m.Add(m, mat.NewDiagDense(n, slices.Repeat([]float64{1}, n)))
	return m
}

// eigenOfProduct returns the eigenvalues and eigenvectors of C·M, largest first.
func eigenOfProduct(c mat.Matrix, m *mat.Dense) (s spectrum) {
	var eigen mat.Eigen
	var vectors mat.CDense
	eigen.Factorize(matProduct(c, m), mat.EigenRight)
	eigen.VectorsTo(&vectors)
	for _, value := range eigen.Values(nil) {
		s.values = append(s.values, -real(value))
	}
	order := make([]int, len(s.values))
	floats.Argsort(s.values, order)
	floats.Scale(-1, s.values)
	for _, j := range order {
		s.vectors = append(s.vectors, dataset.Generate(1, len(order), func(_, i int) float64 { return real(vectors.At(i, j)) }).Float64)
	}
	return s
}

func TestQuadraticSpacesMatchGonum(t *testing.T) {
	for name, shape := range map[string][2]int{"wdbc": {5, 6}, "digits": {8, 8}, "tecator": {10, 10}, "usps": {16, 16}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := dataset.Load(t, name)
			c, omega := spectrumOf(b).covariance, dataset.Dense(mixed(5, 4, b.Cols, func(int) float64 { return 1 }))
			var kronecker, lowRank mat.Dense
			kronecker.Kronecker(banded(shape[0]), banded(shape[1]))
			lowRank.Mul(omega.T(), omega)
			for i, space := range []struct {
				options core.Options
				m       *mat.Dense
			}{
				{core.Options{Norm: "sobolev", Spacing: 0.2}, sobolevMatrix(b.Cols, 0.2)},
				{core.Options{Norm: "sobolev", Spacing: 1, Rule: "sanger"}, sobolevMatrix(b.Cols, 1)},
				{core.Options{Metric: &option.Metric{M: rowsOf(banded(b.Cols))}}, banded(b.Cols)},
				{core.Options{Metric: &option.Metric{Q: rowsOf(banded(shape[0])), R: rowsOf(banded(shape[1]))}}, &kronecker},
				{core.Options{Metric: &option.Metric{Omega: rowsOf(omega)}}, &lowRank},
			} {
				space.options.Components = 3
				m, want := fitted(t, "pca", space.options, b), eigenOfProduct(c, space.m)
				for unit := range 3 {
					w, variance := property(t, m, "components").RowView(unit), property(t, m, "explainedVariance").At(0, unit)
					cos, length := cosine(mat.Col(nil, 0, w), want.vectors[unit]), mat.Inner(w, space.m, w)
					if want.separated(unit) && (cos < 0.999 || math.Abs(length-1) > 5e-3 || math.Abs(variance/want.values[unit]-1) > 5e-3) {
						t.Errorf("space %d, unit %d: cosine %.5f, wᵀMw = %g, variance %g for %g", i, unit, cos, length, variance, want.values[unit])
					}
				}
			}
		})
	}
}

// lpResidual is ‖C·J − (JᵀCJ)·w‖ over the response's variance, for J = J(w) in lp.
func lpResidual(c mat.Matrix, w []float64, p float64) float64 {
	dual := mat.NewVecDense(len(w), nil)
	for j, x := range w {
		if x != 0 {
			dual.SetVec(j, math.Copysign(math.Pow(math.Abs(x), p-1), x)*math.Pow(floats.Norm(w, p), 2-p))
		}
	}
	var field mat.VecDense
	field.MulVec(c, dual)
	variance := mat.Dot(&field, dual)
	field.AddScaledVec(&field, -variance, mat.NewVecDense(len(w), w))
	return mat.Norm(&field, 2) / variance
}

func TestLpUnitsReachTheirFixedPoints(t *testing.T) {
	rawAndZScored(t, []string{"iris", "wine", "wdbc", "tecator"}, func(t *testing.T, b core.Batch, s spectrum) {
		for _, p := range []float64{1, 1.5, 3, 5} {
			for _, rule := range []string{"auto", "oja"} {
				m := fitted(t, "pca", core.Options{P: p, Rule: rule, Components: 3, Epochs: map[string]int{"oja": 500}[rule]}, b)
				if left := lpResidual(s.covariance, property(t, m, "components").RawRowView(0), p); left > 1e-3 {
					t.Errorf("%s at p = %g leaves a residual of %g", rule, p, left)
				}
				y := asked(t, m.Project, b)
				back := asked(t, m.Reconstruct, y)
				if again := asked(t, m.Project, back); floats.Distance(again.Float64, y.Float64, 2) > 1e-3*floats.Norm(y.Float64, 2) {
					t.Errorf("%s at p = %g: reconstructions project elsewhere", rule, p)
				}
			}
		}
	})
}

func TestMinorComponentsInOtherSpaces(t *testing.T) {
	b := centredAs(dataset.Load(t, "wine"), true)
	c := spectrumOf(b).covariance
	for _, rule := range []string{"auto", "normalized"} {
		t.Run(rule, func(t *testing.T) {
			for _, p := range []float64{1.5, 3} {
				w := property(t, fitted(t, "mca", core.Options{Rule: rule, P: p}, b), "components").RawRowView(0)
				if left := lpResidual(c, w, p); left > 2e-3 {
					t.Errorf("p = %g leaves a residual of %g", p, left)
				}
			}
			w := property(t, fitted(t, "mca", core.Options{Rule: rule, Norm: "sobolev", Spacing: 1}, b), "components")
			for i := range 2 {
				if cos := cosine(w.RawRowView(i), eigenOfProduct(c, sobolevMatrix(b.Cols, 1)).vectors[b.Cols-1-i]); cos < 0.999 {
					t.Errorf("Sobolev unit %d has cosine %g", i, cos)
				}
			}
		})
	}
}
