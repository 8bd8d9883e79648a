package hebbian

import (
	"math"

	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// MinAlpha is where a falling gain stops. Float32 weights would not register a smaller step.
	MinAlpha = 0x1p-20
	// gainOverShare makes the rate 6/(n·variance). An error then fades faster than the noise does
	// wherever two eigenvalues are a tenth apart or more.
	gainOverShare = 6
)

// StepRule applies the rule to one row of a stream, which it overwrites.
func (l *Layer) StepRule(z []float32) error {
	if l.W.Rows == 0 {
		l.Adopt(l.Guess())
	}
	share := max(l.Input.Alpha(), MinAlpha)
	l.TrackTotal(z, 2*share/(1+share))
	return l.learnRow(z, share)
}

// learnRow applies the rule to v. Share is the weight of v in a running mean.
func (l *Layer) learnRow(v []float32, share float64) error {
	l.Changed()
	l.refresh()
	responses := l.respond(v)
	if l.Rule.Coupling == Symmetric {
		for j := range l.W.Rows {
			simd.AddScaled(v, -responses[j], l.W.Row(j))
		}
	}
	u := &l.unit
	u.Total, u.Input = l.Total(), l.input
	for i := range l.W.Rows {
		u.W, u.Length = l.W.Row(i), l.lengths[i]
		response := l.couple(i, v, responses)
		u.Response, u.Power = float64(response), float64(response)*float64(response)
		linear := u.Power
		if l.Rule.Squash != nil {
			linear = float64(l.linear.Data[i]) * float64(l.linear.Data[i])
		}
		// Early responses come from weights that were still wrong, so they count for less.
		l.Variance[i] += 2 * share / (1 + share) * (linear*float64(l.inverseSquare(i)) - l.Variance[i])
		u.Variance = l.Variance[i]
		l.setRowRate(i, share, linear)
		l.Rule.Update(u)
		if l.Rule.Coupling == Lateral {
			for j := range i {
				l.lateral.Row(i)[j] -= float32(lateralOverRate*u.Rate) * response * responses[j]
			}
		}
	}
	l.separateMinor()
	return l.check()
}

// respond returns each unit's response to a row, before any coupling.
func (l *Layer) respond(v []float32) []float32 {
	l.row = simd.AsRow(v, l.W.Cols)
	responses := simd.MulT(&l.responses, &l.row, &l.dual)
	if l.Rule.Squash != nil {
		copy(l.linear.Resize(1, responses.Cols).Data, responses.Data)
		l.Rule.Squash(l, responses)
	}
	return responses.Data
}

// couple sets the unit's Input to what unit i sees of the row, and returns its response. It leaves
// in v what the next unit starts from.
func (l *Layer) couple(i int, v, responses []float32) float32 {
	w, input := l.W.Row(i), l.unit.Input
	copy(input, v)
	switch l.Rule.Coupling {
	case Deflation:
		responses[i] = simd.Dot(v, l.dual.Row(i))
		simd.AddScaled(v, -responses[i]*l.inverseSquare(i), w)
	case Ordered:
		simd.AddScaled(v, -responses[i], w)
	case Symmetric:
		simd.AddScaled(input, responses[i], w)
	case Lateral:
		responses[i] += simd.Dot(l.lateral.Row(i), responses)
	}
	return responses[i]
}

// lateralOverRate is γ/η. Lateral weights must learn faster than forward ones, or the units merge.
const lateralOverRate = 2

// setRowRate sets the unit's rate for one row whose squared linear response is given.
func (l *Layer) setRowRate(i int, share, power float64) {
	u := &l.unit
	if u.Rate = l.Options.Rate; u.Rate > 0 {
		return
	}
	stiffness := l.stiffness()
	if l.Rule.Minor || l.Rule.Coupling == Lateral {
		// These are stable only at rates that suit the largest variance, and then need a long time.
		u.Rate = min(gainOverShare*share/max(u.Variance, simd.Tiny), math.Sqrt(share)/max(stiffness, u.Total, simd.Tiny))
	} else {
		u.Rate = gainOverShare * share / max(stiffness, simd.Tiny)
	}
	// No one row may move a unit by more than half its length.
	reach := math.Sqrt(power * float64(simd.Dot(u.Input, u.Input)) / max(float64(simd.Dot(u.W, u.W)), simd.Tiny))
	worst := max(reach, power*float64(l.inverseSquare(i)), stiffness, 1e-12*u.Total)
	if l.Rule.Coupling == Lateral {
		worst = max(worst, lateralOverRate*float64(simd.Dot(u.Input, u.Input)))
	}
	if u.Rate = min(u.Rate, 0.5/max(worst, simd.Tiny)); u.Total == 0 {
		u.Rate = 0
	}
}

// stiffness is the variance that bounds the unit's rate.
func (l *Layer) stiffness() float64 {
	switch u := &l.unit; {
	case l.Rule.Stiffness != nil:
		return l.Rule.Stiffness(u)
	case l.Rule.Minor:
		return u.Total
	default:
		return u.Variance * max(1, u.Length*u.Length)
	}
}

// separateMinor keeps each minor unit out of the directions of those before it. Deflated data has
// no variance there, which is just what a minor unit seeks.
func (l *Layer) separateMinor() {
	if !l.Rule.Minor || l.W.Rows == 1 {
		return
	}
	for i := range l.W.Rows {
		w := l.W.Row(i)
		before := norm.Dual(l.Norm, l.spare, w, l.scratch)
		l.deflate(w, i)
		if after := norm.Dual(l.Norm, l.dual.Row(i), w, l.scratch); after > 0 {
			simd.Scale(w, float32(before/after), w)
			simd.Scale(l.dual.Row(i), float32(before/after), l.dual.Row(i))
		}
		l.lengths[i] = before
	}
}
