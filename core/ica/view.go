package ica

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// view is what answers need. It is derived from the units when they have changed.
type view struct {
	current          bool
	unmixing, mixing simd.Matrix // both components × columns, for standardised rows

	apart              decorrelator
	units, y, z, score simd.Matrix
}

func (l *learner) look() *view {
	v := &l.view
	if !v.current {
		// Orthonormal units have uncorrelated responses of variance 1.
		copy(v.units.Resize(l.w.Rows, l.w.Cols).Data, l.w.Data)
		v.apart.directions(&v.units)
		simd.Mul(&v.unmixing, &v.units, &l.white.Forward)
		simd.Mul(&v.mixing, &v.units, &l.white.Back)
		v.current = true
	}
	return v
}

// arrange orders the units by the variance that they add to a row, and makes the largest entry of
// each component positive.
func (l *learner) arrange() {
	l.view.current = false
	mixing, unmixing, k := &l.look().mixing, l.unmixing(), l.w.Rows
	order, moment, spreads := make([]int32, k), simd.NewVector(k), make([]float64, k)
	for i := range k {
		spreads[i] = simd.Length(mixing.Row(i))
		peak := 0.0
		for _, weight := range unmixing.Data[i*unmixing.Cols:][:unmixing.Cols] {
			if math.Abs(weight) > 1.00001*math.Abs(peak) { // among equals the first decides, not rounding
				peak = weight
			}
		}
		simd.Scale(l.w.Row(i), float32(math.Copysign(1, peak)), l.w.Row(i))
		at := i
		for ; at > 0 && spreads[order[at-1]] < spreads[i]; at-- {
			order[at], moment[at] = order[at-1], moment[at-1]
		}
		order[at], moment[at] = int32(i), l.moment[i]
	}
	l.w, l.moment, l.view.current = *new(simd.Matrix).Gather(&l.w, order), moment, false
}

func (l *learner) Projection() (cols, degree int) { return l.w.Rows, 0 }

func (l *learner) Project(z *simd.Matrix) learn.Answer {
	v := l.look()
	return learn.Answer{Values: simd.MulT(&v.y, z, &v.unmixing), Unit: 1}
}

// Reconstruct mixes sources. With fewer than the rank, that is the least-squares estimate of a row.
func (l *learner) Reconstruct(y *simd.Matrix) (*simd.Matrix, error) {
	v := l.look()
	return simd.Mul(&v.z, y, &v.mixing), nil
}

// Score returns each row's squared distance from its reconstruction.
func (l *learner) Score(z *simd.Matrix) learn.Answer {
	v := l.look()
	missed := simd.Mul(&v.z, l.Project(z).Values, &v.mixing)
	simd.AddScaled(missed.Data, -1, z.Data)
	return learn.SquaredLengths(&v.score, missed)
}

// Properties are in the user's units whatever the scale, so they apply to centred rows as they are.
func (l *learner) Properties() []learn.Property {
	return []learn.Property{{Name: "components", Get: l.unmixing}, {Name: "unmixing", Get: l.unmixing}, {Name: "mixing", Get: l.mixing}}
}

func (l *learner) unmixing() learn.Values {
	values, gains := learn.Table(&l.look().unmixing, 1), l.Input.Gains()
	for at := range values.Data {
		values.Data[at] *= gains[at%values.Cols]
	}
	return values
}

func (l *learner) mixing() learn.Values {
	values, gains := learn.Table(new(simd.Matrix).Transpose(&l.look().mixing), 1), l.Input.Gains()
	for at, value := range values.Data {
		values.Data[at] = over(value, gains[at/values.Cols])
	}
	return values
}
