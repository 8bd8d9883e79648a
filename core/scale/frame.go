// Package frame converts between the user's units and the standardised rows that learners see.
//
// A value v becomes z = (x − mean)·gain, where x = (v − origin)·unit. The origin is a value from the
// column itself and is subtracted before narrowing to float32, so a large offset costs no precision.
// The unit is 1 unless float32 could not hold the data.
package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// The values of the scale option.
const (
	None     = "none"
	Standard = "standard"
	Common   = "common"
)

// Frame is the standardisation of a model's columns, and the statistics behind it.
type Frame struct {
	Cols  int
	Count int64 // rows seen
	// Follower, if set, makes Observe hold the frame still between occasional moves.
	Follower Follower

	options *option.Set
	origin  []float64
	unit    float64
	mean    []float32
	gain    []float32
	// ruler is a power of two that brings x near 1, or 0 while every row has been the same.
	ruler float64

	// Running statistics of x. The running mean is high + low.
	high, low, spread, peak []float32
	variance                float64 // summed over the columns
	nextMove                int64   // the count at which a followed frame moves next
	undecided               int64   // rows for which a stream may still change its choice of scale

	origin32    []float32 // nil unless float32 input gives the same x through it
	zeros, ones []float32
	wide        []float64   // float32 rows, where origin32 cannot serve
	narrow      simd.Matrix // x, for rows that are not read in place
	live, shift []float32
}

// New returns a frame that has seen no rows. If options has no scale, the frame writes its choice there.
func New(cols int, options *option.Set) *Frame {
	f := &Frame{Cols: cols, options: options, unit: 1, origin: simd.Make[float64](cols)}
	for _, v := range []*[]float32{&f.mean, &f.gain, &f.high, &f.low, &f.spread, &f.peak, &f.zeros, &f.live, &f.shift} {
		*v = simd.NewVector(cols)
	}
	f.ones = simd.Ones(cols)
	return f
}

// InternalScale is the size of a standardised row over its size in the space that the scale option defines.
// Unscaled data is brought near 1 by a power of two, which keeps squares and cubes within float32
// and changes no digit. Learners divide it out of what they report.
func (f *Frame) InternalScale() float64 {
	if f.options.Scale != None || f.ruler == 0 {
		return 1
	}
	return f.ruler * f.unit
}

// Alpha is the weight of the latest row in a running mean: 1/n, but no less than forget asks for.
func (f *Frame) Alpha() float64 {
	share := 1 / float64(f.Count)
	if f.options.Forget > 0 {
		share = max(share, f.options.ForgetRate())
	}
	return share
}

// Scales returns the factor that the scale option applies to each column.
func (f *Frame) Scales() []float64 {
	scales := f.Gains()
	for j := range scales {
		scales[j] /= f.InternalScale()
	}
	return scales
}

// Uniform reports whether all columns are scaled by one factor.
func (f *Frame) Uniform() bool { return f.options.Scale != Standard }

// Restore converts standardised rows to the user's units.
func (f *Frame) Restore(z *simd.Matrix) []float64 {
	values := simd.Make[float64](z.Rows * f.Cols)
	Restore(f, values, z)
	return values
}

// Variance is the total variance of the standardised rows, divided by n.
func (f *Frame) Variance() float64 {
	if f.options.Scale == None {
		return f.variance * f.ruler * f.ruler
	}
	simd.MulElem(f.shift, f.spread, f.gain)
	return float64(simd.Dot(f.shift, f.shift))
}

// Variances returns the variance of each standardised column, padded. Only a followed or a scaled
// frame keeps them up in a stream.
func (f *Frame) Variances() []float32 {
	variances := simd.NewVector(f.Cols)
	simd.MulElem(variances, f.spread, f.gain)
	simd.MulElem(variances, variances, variances)
	return variances
}

// Mean returns the mean of each column, in the user's units.
func (f *Frame) Mean() []float64 {
	mean := make([]float64, f.Cols)
	for j := range mean {
		mean[j] = f.origin[j] + (float64(f.high[j])+float64(f.low[j]))/f.unit
	}
	return mean
}

// Gains returns the factor that takes each column from the user's units to standardised ones. It
// is 0 for a constant column under standard scaling.
func (f *Frame) Gains() []float64 {
	gains := make([]float64, f.Cols)
	for j := range gains {
		gains[j] = float64(f.gain[j]) * f.unit
	}
	return gains
}

// Restore converts standardised rows to the user's units, and writes them to dst without padding.
func Restore[T float32 | float64](f *Frame, dst []T, z *simd.Matrix) {
	for j, gain := range f.gain[:f.Cols] {
		centre, size := f.origin[j]+float64(f.mean[j])/f.unit, 0.0
		if gain != 0 {
			size = 1 / (float64(gain) * f.unit)
		}
		for i := range z.Rows {
			dst[i*f.Cols+j] = T(centre + float64(z.Data[i*z.Stride+j])*size)
		}
	}
}

// Serialize saves or loads the frame.
func (f *Frame) Serialize(a *archive.Archive) {
	a.Count("frame.count", &f.Count)
	a.Count("frame.next_move", &f.nextMove)
	a.Count("frame.undecided", &f.undecided)
	a.Float64s("frame.origin", &f.origin, f.Cols)
	a.Float64("frame.unit", &f.unit)
	a.Float64("frame.ruler", &f.ruler)
	a.Float64("frame.variance", &f.variance)
	a.Vector("frame.mean", &f.mean, f.Cols)
	a.Vector("frame.gain", &f.gain, f.Cols)
	a.Vector("frame.running_mean", &f.high, f.Cols)
	a.Vector("frame.running_mean_rest", &f.low, f.Cols)
	a.Vector("frame.spread", &f.spread, f.Cols)
	a.Vector("frame.peak", &f.peak, f.Cols)
	a.Require(f.Count > 0 && f.unit > 0 && f.ruler >= 0 && f.variance >= 0 && f.options.Scale != "", "the frame")
	if a.Loading() {
		f.narrowOrigin()
	}
}

// anchor takes the origin and the unit from the first rows to arrive. The median of three rows
// keeps one outlier from becoming the origin.
func (f *Frame) anchor(b *data.Batch) {
	largest := 0.0
	for j := range f.origin {
		p, q, r := b.At(0, j), b.At(b.Rows/2, j), b.At(b.Rows-1, j)
		origin := max(min(p, q), min(max(p, q), r))
		for i := 0; !simd.Finite(origin); i++ {
			if origin = 0; i < b.Rows {
				origin = b.At(i, j)
			}
		}
		f.origin[j], largest = origin, max(largest, math.Abs(origin))
	}
	if f.unit = 1; largest > 0x1p80 || largest < 0x1p-80 && largest > 0 {
		f.unit = reciprocalPower(largest)
	}
	f.narrowOrigin()
}

func (f *Frame) narrowOrigin() {
	f.origin32 = simd.NewVector(f.Cols)
	for j, origin := range f.origin {
		if f.origin32[j] = float32(origin); float64(f.origin32[j]) != origin || f.unit != 1 {
			f.origin32 = nil
			return
		}
	}
}

// reciprocalPower returns the power of two that brings x into [½, 1).
func reciprocalPower(x float64) float64 {
	_, exponent := math.Frexp(x)
	return math.Ldexp(1, min(-exponent, 1000))
}
