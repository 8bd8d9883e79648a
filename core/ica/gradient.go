package ica

import (
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// memoryRows is the span of the running means that decide a unit's sign.
	memoryRows = 512
	// decorrelateRows is the fewest rows of a stream between two decorrelations, whose cost grows with the
	// cube of the units.
	decorrelateRows = 8
)

// countRows counts rows into the running means, and returns their weight ν there.
func (l *learner) countRows(rows int) float32 {
	l.seen += int64(rows)
	return min(1, float32(rows)/float32(min(l.seen, memoryRows)))
}

// stepGradient is the fixed-point step for one row: Δw = η·σ·(g(O) − c·O)·v. The linear part c·O of g
// says nothing about white rows, and leaving it out removes most of the noise. The rate is a few
// times alpha divided by the curvature, so it stays high until the sources stand out.
func (l *learner) stepGradient(v *simd.Matrix, alpha float32) {
	e := &l.means
	nu := l.countRows(1)
	k := l.w.Rows
	responses := simd.MulT(&e.o, v, &l.w).Data[:k]
	e.respond()
	curvature := float32(0)
	limit := 50 * e.std
	// A unit with little power lies partly in a direction in which the rows do not vary.
	shortfall := max(0, 0.8-slices.Min(l.power[:k]))
	for i, o := range responses {
		nonlinear := e.g.Data[i] - e.linear*o
		excess := nonlinear*o + e.linear - e.offset - e.factor*e.s.Data[i]
		l.moment[i] += nu * (max(-limit, min(limit, excess)) - l.moment[i])
		l.power[i] += nu * (min(o*o, 50) - l.power[i])
		sign := max(-1, min(1, l.moment[i]/(0.1*e.std)))
		// The second term draws the units out of such directions. It draws the stronger ones harder, so that
		// where there are more units than sources, one unit takes each source and the rest fall silent.
		e.g.Data[i] = sign*nonlinear + shortfall*(0.5+min(1, l.power[i]))*e.linear*o
		curvature += sign * l.moment[i] * min(1, l.power[i])
	}
	rate := min(0.005/e.std, 4*alpha*float32(k)/max(curvature, simd.Tiny))
	// An outlier may move the units by no more than a tenth of their length.
	rate = min(rate, 0.1/max(simd.MaxAbs(e.g.Data)*float32(simd.Length(v.Data)), simd.Tiny))
	simd.Scale(e.g.Data, rate, e.g.Data)
	simd.AddTMul(&l.w, &e.g, v)
	if l.Input.Count%int64(max(decorrelateRows, k/4)) == 0 {
		l.decorrelator.decorrelate(&l.w)
	}
}
