package quality

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// centredAs returns b less its means and, if asked, over its standard deviations.
func centredAs(b core.Batch, zScored bool) core.Batch {
	var means, spreads []float64
	for j := range b.Cols {
		mean, spread := stat.PopMeanStdDev(mat.Col(nil, j, dataset.Dense(b)), nil)
		if !zScored {
			spread = 1
		}
		means, spreads = append(means, mean), append(spreads, spread)
	}
	return dataset.Map(b, func(value float64, j int) float64 { return (value - means[j]) / spreads[j] })
}

// rawAndZScored runs a check on both forms of some data sets.
func rawAndZScored(t *testing.T, names []string, check func(t *testing.T, b core.Batch, s spectrum)) {
	for _, name := range names {
		raw := dataset.Load(t, name)
		for form, b := range map[string]core.Batch{"raw": raw, "z-scored": centredAs(raw, true)} {
			t.Run(form+" "+name, func(t *testing.T) {
				t.Parallel()
				check(t, b, spectrumOf(b))
			})
		}
	}
}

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

func TestDivergenceIsAnErrorAndChangesNothing(t *testing.T) {
	b := dataset.Load(t, "wine")
	for _, c := range []struct {
		kind    string
		options core.Options
	}{
		{"pca", core.Options{Rule: "oja", Rate: 0.1}},
		{"pca", core.Options{Rule: "hassoun", Lambda: 10}},
		{"mca", core.Options{Rule: "oja-xu", Rate: 1e-4}},
	} {
		m := create(t, c.kind, c.options)
		_, training := m.Train(b)
		if fault.From(training).Code != fault.Diverged || m.Info().Trained {
			t.Errorf("%s: train says %v", c.options.Rule, training)
		}
		if err := m.Step(b); c.options.Rate > 0 && (fault.From(err).Code != fault.Diverged || m.Info().Trained) {
			t.Errorf("%s: step says %v", c.options.Rule, err)
		}
	}
}

// literalRules gives each rule's Δw/η for one unit, as its equation has it.
var literalRules = map[string]func(w, v []float64, o float64) (hebb, decay float64){
	"oja":      func(_, _ []float64, o float64) (float64, float64) { return o, o * o },
	"hebb":     func(_, _ []float64, o float64) (float64, float64) { return o, 0 },
	"linsker":  func(_, _ []float64, o float64) (float64, float64) { return o, 0 },
	"yuille":   func(w, _ []float64, o float64) (float64, float64) { return o, floats.Dot(w, w) },
	"hassoun":  func(w, _ []float64, o float64) (float64, float64) { return o, 9 * (1 - 1/floats.Norm(w, 2)) },
	"oja-xu":   func(_, _ []float64, o float64) (float64, float64) { return -o, -o * o },
	"ojan":     func(w, _ []float64, o float64) (float64, float64) { return -o, -o * o / floats.Dot(w, w) },
	"oja-plus": func(w, _ []float64, o float64) (float64, float64) { return -o, -(o*o + 1 - floats.Dot(w, w)) },

	"normalized": func(_, _ []float64, o float64) (float64, float64) { return -o, -o * o },
}

// literalChange returns Δw of each unit for one row, and Δu for the lateral weight of two units.
func literalChange(rule string, w [][]float64, u float64, v []float64, rate float64) (change [][]float64, du float64) {
	o := make([]float64, len(w))
	for i := range w {
		change, o[i] = append(change, make([]float64, len(v))), floats.Dot(w[i], v)
		if rule == "nonlinear" {
			o[i] = math.Tanh(o[i])
		}
	}
	if single := literalRules[rule]; single != nil {
		hebb, decay := single(w[0], v, o[0])
		floats.AddScaled(change[0], rate*hebb, v)
		if floats.AddScaled(change[0], -rate*decay, w[0]); rule == "linsker" {
			floats.AddConst(rate*9*(1-floats.Sum(w[0])), change[0])
		}
		return change, 0
	}
	o[1] += u * o[0]
	for i := range w {
		floats.AddScaled(change[i], rate*o[i], v)
		for j := range w {
			if rule == "subspace" || rule != "rubner-tavan" && j <= i {
				floats.AddScaled(change[i], -rate*o[i]*o[j], w[j])
			}
		}
	}
	if rule == "rubner-tavan" {
		du = -2 * rate * o[0] * o[1]
	}
	return change, du
}

func literalUpdate(rule string, w [][]float64, u *float64, rows [][]float64, rate float64) {
	start, lateral := [][]float64{slices.Clone(w[0]), slices.Clone(w[len(w)-1])}[:len(w)], *u
	for _, v := range rows {
		change, du := literalChange(rule, start, lateral, v, rate/float64(len(rows)))
		for i := range w {
			floats.Add(w[i], change[i])
		}
		*u += du
	}
	for _, row := range w {
		if rule == "hebb" || rule == "normalized" || rule == "rubner-tavan" {
			floats.Scale(1/floats.Norm(row, 2), row)
		}
		for j := 0; rule == "linsker" && j < len(row); j++ {
			row[j] = max(-1, min(1, row[j]))
		}
	}
}

func TestLiteralStepsMatchFloat64(t *testing.T) {
	const rate = 0.02
	b := dataset.Shuffle(dataset.Load(t, "iris"), 1).Slice(0, 12)
	for kind, rules := range map[string][]string{
		"pca": {"hebb", "oja", "yuille", "hassoun", "linsker", "subspace", "sanger", "rubner-tavan", "nonlinear"},
		"mca": {"oja-xu", "ojan", "oja-plus", "normalized"},
	} {
		for _, rule := range rules {
			for _, how := range []string{"step", "train"} {
				t.Run(fmt.Sprint(rule, " by ", how), func(t *testing.T) {
					w, u := [][]float64{{0.3, -0.2, 0.9, 0.1}, {0.1, 0.9, -0.1, 0.4}}, 0.0
					if literalRules[rule] != nil {
						w = w[:1]
					}
					o := core.Options{Rule: rule, Rate: rate, Components: float64(len(w)), Initial: w, Batch: b.Rows, Epochs: 3}
					if rule == "hassoun" || rule == "linsker" {
						o.Lambda = 9
					}
					var m *core.Model
					if how == "step" {
						m = streamed(t, kind, o, b)
						for i := range b.Rows { // a stream's row is its deviation from the mean so far, scaled as Welford does
							v := dataset.Dense(centredAs(b.Slice(0, i+1), false)).RawRowView(i)
							floats.Scale(math.Sqrt(float64(i+1)/float64(max(i, 1))), v)
							literalUpdate(rule, w, &u, [][]float64{v}, rate)
						}
					} else {
						m = fitted(t, kind, o, b)
						for range o.Epochs {
							literalUpdate(rule, w, &u, slices.Collect(slices.Chunk(centredAs(b, false).Float64, b.Cols)), rate)
						}
					}
					if got := property(t, m, "components").RawMatrix().Data; !floats.EqualApprox(got, slices.Concat(w...), 1e-5) {
						t.Errorf("got %.6f, want %.6f", got, w)
					}
				})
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
