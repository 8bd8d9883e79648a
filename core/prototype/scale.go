package prototype

import (
	"math"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/simd"
)

// Scale follows the size of the mapped rows. Two parts of a cost depend on it: the smoothing, whose
// alpha is relative to that size, and a kernel whose gamma is set from the data.
type Scale struct {
	// MeanSquare is the running mean square of a mapped value.
	MeanSquare float64
	// MeanDistance is the running mean of d⁺ + d⁻ while Gamma follows it, and otherwise 0.
	MeanDistance float64
	// Gamma is the kernel's scale, in the units of the mapped rows. It is 0 without a kernel. With
	// one, a Gamma of 0 is set from the next rows, and then follows them.
	Gamma float64
}

// UpdateScale adds the rows of the latest Forward to the running means, with the weight alpha.
func (o *Objective) UpdateScale(alpha float64) {
	y := &o.y
	if o.Distance.Smoothed {
		squares := min(float64(simd.Dot(y.Data, y.Data)), distance.Max)
		o.MeanSquare += alpha * (squares/float64(y.Rows*y.Cols) - o.MeanSquare)
	}
	if o.options.Kernel == "" || o.Gamma > 0 && o.MeanDistance == 0 {
		return
	}
	sum := 0.0
	for i := range y.Rows {
		sum += float64(o.Correct.Distance[i]) + float64(o.Incorrect.Distance[i])
	}
	if o.MeanDistance == 0 {
		alpha = 1
	}
	o.MeanDistance += alpha * (sum/float64(y.Rows) - o.MeanDistance)
	if o.MeanDistance > 0 {
		o.Gamma = 1 / o.MeanDistance
	}
}

// adaptSmoothing sets the smoothing for the present size of the rows.
func (o *Objective) adaptSmoothing() {
	alpha := o.options.Alpha
	if o.MeanSquare > distance.Epsilon {
		alpha /= math.Sqrt(o.MeanSquare)
	}
	o.Distance.Smoothing.Alpha = float32(alpha)
}

// DistanceFactor is the factor by which distances grow when the mapped rows grow by rowFactor.
func (o *Objective) DistanceFactor(rowFactor float64) float64 {
	return simd.Pow64(rowFactor, o.Distance.Power)
}

// Grown returns the scale for mapped rows that have grown by a factor. Its Gamma is fixed.
func (o *Objective) Grown(factor float64) Scale {
	return Scale{MeanSquare: o.MeanSquare * factor * factor, Gamma: o.Gamma / o.DistanceFactor(factor)}
}
