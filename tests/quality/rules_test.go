package quality

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// literalRules gives each rule for one unit as its equation has it: Δw = η·(hebb·v − decay·w).
var literalRules = map[string]func(w []float64, o float64) (hebb, decay float64){
	"oja":      func(_ []float64, o float64) (float64, float64) { return o, o * o },
	"hebb":     func(_ []float64, o float64) (float64, float64) { return o, 0 },
	"linsker":  func(_ []float64, o float64) (float64, float64) { return o, 0 },
	"yuille":   func(w []float64, o float64) (float64, float64) { return o, floats.Dot(w, w) },
	"hassoun":  func(w []float64, o float64) (float64, float64) { return o, 9 * (1 - 1/floats.Norm(w, 2)) },
	"oja-xu":   func(_ []float64, o float64) (float64, float64) { return -o, -o * o },
	"ojan":     func(w []float64, o float64) (float64, float64) { return -o, -o * o / floats.Dot(w, w) },
	"oja-plus": func(w []float64, o float64) (float64, float64) { return -o, -(o*o + 1 - floats.Dot(w, w)) },

	"normalized": func(_ []float64, o float64) (float64, float64) { return -o, -o * o },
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
		hebb, decay := single(w[0], o[0])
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

// literalUpdate applies the mean change over some rows, and then the constraint of the rule.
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
