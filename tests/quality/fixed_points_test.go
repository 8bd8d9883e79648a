package quality

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func TestPrincipalRulesReachTheirFixedPoints(t *testing.T) {
	rawAndZScored(t, []string{"iris", "wine", "wdbc", "tecator"}, func(t *testing.T, b core.Batch, s spectrum) {
		n := float64(b.Rows)
		for rule, length := range map[string]func(variance float64) float64{
			"hebb": nil, "oja": nil, "sanger": nil, "rubner-tavan": nil,
			"yuille":  math.Sqrt,
			"hassoun": func(float64) float64 { return 2 },
		} {
			m := fitted(t, "pca", core.Options{Rule: rule, Components: 3}, b)
			for i := range 3 {
				w, want := property(t, m, "components").RawRowView(i), 1.0
				if length != nil {
					want = length(s.values[i] * (n - 1) / n)
				}
				variance := property(t, m, "explainedVariance").At(0, i)
				if c := cosine(w, s.vectors[i]); c < 0.999 || math.Abs(floats.Norm(w, 2)/want-1) > 2e-3 || math.Abs(variance/s.values[i]-1) > 5e-3 {
					t.Errorf("%s, unit %d: cosine %.5f, length %g for %g, variance %g for %g", rule, i, c, floats.Norm(w, 2), want, variance, s.values[i])
				}
			}
		}
		w := property(t, fitted(t, "pca", core.Options{Rule: "subspace", Components: 3}, b), "components")
		var gram mat.Dense
		if gram.Mul(w, w.T()); s.captured(w) < 0.9999 || !mat.EqualApprox(&gram, mat.NewDiagDense(3, []float64{1, 1, 1}), 2e-3) {
			t.Errorf("subspace captured %g, with products %.4f", s.captured(w), mat.Formatted(&gram))
		}
		top := s.values[0] * (n - 1) / n
		w = property(t, fitted(t, "pca", core.Options{Rule: "hassoun", Components: 1, Lambda: 3 * top}, b), "components")
		if length := mat.Norm(w, 2); math.Abs(length-1.5) > 2e-3 {
			t.Errorf("hassoun at λ = 3λ₁ has length %g", length)
		}
	})
}

func TestLinskerSaturates(t *testing.T) {
	rawAndZScored(t, []string{"iris", "wine", "wdbc"}, func(t *testing.T, b core.Batch, _ spectrum) {
		w := property(t, fitted(t, "pca", core.Options{Rule: "linsker", Components: 1}, b), "components").RawRowView(0)
		near := func(x float64) int { return floats.Count(func(v float64) bool { return math.Abs(v-x) < 0.02 }, w) }
		if near(1) != (b.Cols+1)/2 || near(0) != 1-b.Cols%2 || near(-1) != (b.Cols-1)/2 {
			t.Errorf("the weights are %.3f", w)
		}
	})
}

func TestMinorRulesReachTheirFixedPoints(t *testing.T) {
	rawAndZScored(t, []string{"iris", "wine", "wdbc"}, func(t *testing.T, b core.Batch, s spectrum) {
		for _, rule := range []string{"auto", "oja-xu", "ojan", "oja-plus", "normalized"} {
			m := fitted(t, "mca", core.Options{Rule: rule}, b)
			for i := range 2 {
				least, variance := b.Cols-1-i, property(t, m, "explainedVariance").At(0, i)
				if c := cosine(property(t, m, "components").RawRowView(i), s.vectors[least]); c < 0.999 || math.Abs(variance/s.values[least]-1) > 0.01 {
					t.Errorf("%s, unit %d: cosine %.5f, variance %g for %g", rule, i, c, variance, s.values[least])
				}
			}
		}
	})
}

func TestMinorRulesConvergeFromAnyStart(t *testing.T) {
	b := centredAs(dataset.Load(t, "wine"), true)
	for _, rule := range []string{"ojan", "oja-plus", "normalized"} {
		m := fitted(t, "mca", core.Options{Rule: rule, Components: 1, Initial: [][]float64{slices.Repeat([]float64{0.25}, b.Cols)}}, b)
		if c := cosine(property(t, m, "components").RawRowView(0), spectrumOf(b).vectors[b.Cols-1]); c < 0.999 {
			t.Errorf("%s reached a cosine of %g", rule, c)
		}
	}
}

func TestMinorComponentIsThePlanesNormal(t *testing.T) {
	for _, cols := range []int{3, 150} {
		for _, noise := range []float64{0.05, 0} {
			b := mixed(3, 4000, cols, func(j int) float64 { return noise + min(float64(j), 3) })
			normal := spectrumOf(b).vectors[cols-1]
			options := core.Options{Components: 1}
			for how, m := range map[string]*core.Model{"train": fitted(t, "mca", options, b), "step": streamed(t, "mca", options, b.Slice(0, 600))} {
				if c := cosine(property(t, m, "components").RawRowView(0), normal); c < 0.999 {
					t.Errorf("%s on %d columns with noise %g: cosine %g", how, cols, noise, c)
				}
			}
		}
	}
}

func TestRulesLearnFromAStream(t *testing.T) {
	b := mixed(4, 20000, 6, func(j int) float64 { return 100 * []float64{5, 3, 2, 2, 1, 0.3}[j] })
	s := spectrumOf(b)
	for kind, rules := range map[string][]string{
		"pca": {"hebb", "oja", "yuille", "hassoun", "sanger", "rubner-tavan"},
		"mca": {"auto", "ojan", "oja-plus", "normalized"},
	} {
		for _, rule := range rules {
			w := property(t, streamed(t, kind, core.Options{Rule: rule}, b), "components")
			for i := range 2 {
				if c := cosine(w.RawRowView(i), s.vectors[map[string]int{"pca": i, "mca": 5 - i}[kind]]); c < 0.99 {
					t.Errorf("%s, unit %d: cosine %.4f", rule, i, c)
				}
			}
		}
	}
}

func TestNonlinearRuleReachesAFixedPoint(t *testing.T) {
	rawAndZScored(t, []string{"iris", "wine"}, func(t *testing.T, b core.Batch, s spectrum) {
		w := property(t, fitted(t, "pca", core.Options{Rule: "nonlinear"}, b), "components")
		n, field := float64(b.Rows), make([]float64, 2*b.Cols)
		size := math.Sqrt(floats.Sum(s.values) * (n - 1) / n / float64(b.Cols))
		for v := range slices.Chunk(centredAs(b, false).Float64, b.Cols) {
			floats.Scale(1/size, v)
			change, _ := literalChange("nonlinear", [][]float64{w.RawRowView(0), w.RawRowView(1)}, 0, v, 1/n)
			floats.Add(field, slices.Concat(change...))
		}
		if left := floats.Norm(field, 2); left > 1e-3*s.values[0]/size/size {
			t.Errorf("the mean field is still %g", left)
		}
	})
}

func TestUnitsStayApartAtAnyP(t *testing.T) {
	b := drawn(1, 3000, 2, func(random *rand.Rand, row []float64) int {
		along, across := 0.9*random.NormFloat64(), 0.4*random.NormFloat64()
		row[0], row[1] = 0.87*along-0.5*across, 0.5*along+0.87*across
		return 0
	})
	for _, rule := range []string{"hebb", "oja", "yuille", "hassoun", "rubner-tavan", "nonlinear"} {
		for _, p := range []float64{1, 1.4, 3, 7, 16} {
			o := core.Options{Rule: rule, P: p, Initial: [][]float64{{0.05, 0.5}, {0.5, -0.05}}}
			literal := o
			literal.Rate = 0.02
			for how, m := range map[string]*core.Model{
				"train":  fitted(t, "pca", o, b),
				"step":   streamed(t, "pca", o, b),
				"a rate": streamed(t, "pca", literal, b),
			} {
				// The first unit does not respond to the second, which in the plane fixes its direction.
				w := rowsOf(property(t, m, "components"))
				dual := make([]float64, 2)
				for j, weight := range w[0] {
					dual[j] = math.Copysign(math.Pow(math.Abs(weight), p-1), weight)
				}
				if !(cosine(dual, w[1]) < 1e-3 && floats.Norm(w[1], p) > 0.1) {
					t.Errorf("%s by %s at p = %g: the units are %.3f", rule, how, p, w)
				}
			}
		}
	}
}
