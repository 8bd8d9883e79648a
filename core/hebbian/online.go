package hebbian

import (
	"math"

	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// MinAlpha is the least weight of a new row in a running mean. A smaller update would be lost
	// in the rounding of float32 weights.
	MinAlpha = 0x1p-20
	// rateOverAlpha makes the rate 6/(n·variance). An error then fades faster than the noise does
	// wherever two eigenvalues are a tenth apart or more.
	rateOverAlpha = 6
)

// StepRule applies the rule to one row of a stream, which it overwrites.
func (l *Layer) StepRule(z []float32) error {
	if l.W.Rows == 0 {
		l.SetWeights(l.InitialWeights())
	}
	alpha := max(l.Input.Alpha(), MinAlpha)
	l.TrackTotal(z, varianceAlpha(alpha))
	return l.learnRow(z, alpha)
}

// learnRow applies the rule to v. Alpha is the weight of v in a running mean.
func (l *Layer) learnRow(v []float32, alpha float64) error {
	l.Invalidate()
	l.updateDuals()
	responses := l.respond(v)
	if l.Rule.Coupling == Symmetric {
		for j := range l.W.Rows {
			simd.AddScaled(v, -responses[j], l.W.Row(j))
		}
	}
	u := &l.unit
	u.Total = l.Total()
	u.Input = l.input
	for i := range l.W.Rows {
		u.W = l.W.Row(i)
		u.Length = l.lengths[i]
		response := l.couple(i, v, responses)
		u.Response = float64(response)
		u.Power = float64(response) * float64(response)
		linear := u.Power
		if l.Rule.Nonlinearity != nil {
			linear = float64(l.linear.Data[i]) * float64(l.linear.Data[i])
		}
		l.trackVariance(i, linear, alpha)
		u.Variance = l.Variance[i]
		l.setRowRate(i, alpha, linear)
		l.Rule.Update(u)
		if l.Rule.Coupling == Lateral {
			for j := range i {
				l.lateral.Row(i)[j] -= float32(lateralOverRate*u.Rate) * response * responses[j]
			}
		}
	}
	l.separate()
	return l.checkDivergence()
}

// respond returns each unit's response to a row, before any coupling.
func (l *Layer) respond(v []float32) []float32 {
	l.row = simd.AsRow(v, l.W.Cols)
	responses := simd.MulT(&l.responses, &l.row, &l.dual)
	if l.Rule.Nonlinearity != nil {
		copy(l.linear.Resize(1, responses.Cols).Data, responses.Data)
		l.Rule.Nonlinearity(l, responses)
	}
	return responses.Data
}

// couple sets the unit's Input to what unit i sees of the row, and returns its response. It leaves
// in v what the next unit starts from.
func (l *Layer) couple(i int, v, responses []float32) float32 {
	w := l.W.Row(i)
	input := l.unit.Input
	copy(input, v)
	switch l.Rule.Coupling {
	case Deflation:
		responses[i] = simd.Dot(v, l.dual.Row(i))
		simd.AddScaled(v, -responses[i]*l.inverseSquare(i), w)
	case Ordered:
		simd.AddScaled(v, -responses[i], w)
		if l.separated { // a saturating response leaves some of the row along its unit
			l.deflate(input, i)
		}
	case Symmetric:
		simd.AddScaled(input, responses[i], w)
	case Lateral:
		responses[i] += simd.Dot(l.lateral.Row(i), responses)
	}
	return responses[i]
}

// lateralOverRate is γ/η. Lateral weights must learn faster than forward ones, or the units merge.
const lateralOverRate = 2

// setRowRate sets the unit's rate for one row whose squared linear response is power.
func (l *Layer) setRowRate(i int, alpha, power float64) {
	u := &l.unit
	u.Rate = l.Options.Rate
	if u.Rate > 0 {
		return
	}
	curvature := l.curvature()
	if l.Rule.Minor || l.Rule.Coupling == Lateral {
		// These rules are stable only at a rate that suits the largest variance. They converge slowly at
		// that rate, so it falls with the square root of alpha.
		u.Rate = min(rateOverAlpha*alpha/max(u.Variance, simd.Tiny), math.Sqrt(alpha)/max(curvature, u.Total, simd.Tiny))
	} else {
		u.Rate = rateOverAlpha * alpha / max(curvature, simd.Tiny)
	}
	// No one row may move a unit by more than half its length.
	relativeStep := math.Sqrt(power * float64(simd.Dot(u.Input, u.Input)) / max(float64(simd.Dot(u.W, u.W)), simd.Tiny))
	worst := max(relativeStep, power*float64(l.inverseSquare(i)), curvature, 1e-12*u.Total)
	if l.Rule.Coupling == Lateral {
		worst = max(worst, lateralOverRate*float64(simd.Dot(u.Input, u.Input)))
	}
	u.Rate = min(u.Rate, 0.5/max(worst, simd.Tiny))
	if u.Total == 0 {
		u.Rate = 0
	}
}

// curvature returns the variance that limits the unit's rate: a stable rate is below its inverse.
func (l *Layer) curvature() float64 {
	switch u := &l.unit; {
	case l.Rule.Curvature != nil:
		return l.Rule.Curvature(u)
	case l.Rule.Minor:
		return u.Total
	default:
		return u.Variance * max(1, u.Length*u.Length)
	}
}

// separate removes from each unit its parts along the earlier units. Deflated data has no variance in
// those directions, so a minor unit would otherwise converge to them. At a large p, a principal unit near
// an earlier one has almost the same J(w), so its coupled response vanishes and it would never leave.
func (l *Layer) separate() {
	if !l.separated || l.W.Rows == 1 {
		return
	}
	for i := range l.W.Rows {
		w := l.W.Row(i)
		before := norm.Dual(l.Norm, l.temp, w, l.scratch)
		l.deflate(w, i)
		if after := norm.Dual(l.Norm, l.dual.Row(i), w, l.scratch); after > 0 {
			simd.Scale(w, float32(before/after), w)
			simd.Scale(l.dual.Row(i), float32(before/after), l.dual.Row(i))
		}
		l.lengths[i] = before
	}
}
