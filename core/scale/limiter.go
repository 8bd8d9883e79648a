package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Limiter is the stage that tames heavy tails. It leaves a column as it is between two bounds, and takes a
// logarithm of what lies beyond them, as simd.Limit says. Standardizer.Screen chooses the columns and their
// bounds. A stream does not change them.
type Limiter struct {
	cols int
	// The vectors are nil while no column has bounds. A column without bounds has a width of 0.
	low, high, width []float32
}

// bound gives column j its bounds.
func (l *Limiter) bound(j int, low, high, width float32) {
	if l.width == nil {
		l.extend(0)
	}
	l.low[j] = low
	l.high[j] = high
	l.width[j] = width
}

// extend lengthens the vectors to cols values, and leaves the columns from first on without bounds.
func (l *Limiter) extend(first int) {
	widen(l.cols, &l.low, &l.high, &l.width)
	for j := first; j < l.cols; j++ {
		l.bound(j, -math.MaxFloat32, math.MaxFloat32, 0)
	}
}

func (l *Limiter) addIndicator() {
	l.cols++
	if l.width != nil {
		l.extend(l.cols - 1)
	}
}

func (l *Limiter) limit(x *simd.Matrix) {
	if l.width != nil {
		simd.Limit(x, l.low, l.high, l.width)
	}
}

// limitOne is limit for a value of column j.
func (l *Limiter) limitOne(x float64, j int) float64 {
	if l.width == nil || l.width[j] == 0 {
		return x
	}
	width := float64(l.width[j])
	inside := min(max(x, float64(l.low[j])), float64(l.high[j]))
	fraction, exponent := math.Frexp(1 + math.Abs(x-inside)/width)
	return inside + math.Copysign(width*(float64(exponent-2)+float64(2*fraction)), x-inside)
}

// unlimit is the inverse of limit for a value of column j.
func (l *Limiter) unlimit(y float64, j int) float64 {
	if l.width == nil {
		return y
	}
	return simd.Unlimit(y, l.low[j], l.high[j], l.width[j])
}

// Fit changes nothing, since Standardizer.Screen has limited the rows of the fit.
func (l *Limiter) Fit(x *simd.Matrix, _ *learn.Run) (*simd.Matrix, error) { return x, nil }

// Update is Apply.
func (l *Limiter) Update(row *simd.Matrix) (*simd.Matrix, error) { return l.Apply(row) }

// Apply limits x in place.
func (l *Limiter) Apply(x *simd.Matrix) (*simd.Matrix, error) {
	l.limit(x)
	return x, nil
}

// MapBack changes nothing, so the map is that of the values within the bounds.
func (*Limiter) MapBack(*learn.ColumnMap) {}

// Serialize saves or loads the bounds, if there are any.
func (l *Limiter) Serialize(a *archive.Archive) {
	tamed := 0
	for _, width := range l.width {
		if width != 0 {
			tamed++
		}
	}
	a.Int("frame.tamed", &tamed)
	if tamed == 0 {
		*l = Limiter{cols: l.cols}
		return
	}
	a.Vector("frame.low", &l.low, l.cols)
	a.Vector("frame.high", &l.high, l.cols)
	a.Vector("frame.width", &l.width, l.cols)
	if a.Loading() {
		for j, width := range l.width {
			a.Require(width >= 0 && l.low[j] <= l.high[j], "frame.width")
		}
	}
}
