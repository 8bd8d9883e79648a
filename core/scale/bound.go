package scale

import (
	"github.com/hebb-ml/hebb/core/simd"
)

// A robust scaler has a bound on standardised values, and compresses what lies beyond it as simd.Limit
// does, with a width of 1. The bound is the same in every column, so the largest magnitude of a batch, which
// standardising finds anyway, shows that there is nothing to do. It moves with the mean and the gain.
const (
	minBound = 6
	// boundMargin is the bound over the largest value of the fit.
	boundMargin = 1.25
	// boundedFrom is the number of rows after which a stream's statistics are firm enough to judge a row by.
	boundedFrom = 8
)

// setBound sets the bound. With 0 there is none.
func (s *Scaler) setBound(bound float64) {
	s.bound = bound
	s.passable = MaxStandard
	if bound == 0 {
		return
	}
	s.passable = float32(bound)
	simd.NewVectors(s.moments.cols, &s.low, &s.high)
	simd.Scale(s.low, -s.passable, s.ones)
	simd.Scale(s.high, s.passable, s.ones)
}

// fitBound puts the bound somewhat beyond the rows of the fit.
func (s *Scaler) fitBound(z *simd.Matrix) {
	if s.bound > 0 {
		s.setBound(max(minBound, boundMargin*float64(simd.MaxAbs(z.Data))))
	}
}

// compress applies the bound to standardised rows, given their largest magnitude. It reports false, and
// changes nothing, if a value is NaN or too large to compute with.
func (s *Scaler) compress(z *simd.Matrix, maxAbs float32) bool {
	if !(maxAbs <= MaxStandard) {
		return false
	}
	if maxAbs > s.passable {
		simd.Limit(z, s.low, s.high, s.ones)
	}
	return true
}

// holdBack moves the cells of a stream's row that lie beyond the bound onto it, so that each has a limited
// pull on the statistics and on the learner. Values that keep coming still widen the scale until they fit.
func (s *Scaler) holdBack(row *simd.Matrix) {
	m := s.moments
	z := s.row.Resize(1, m.cols)
	if m.Count < boundedFrom || simd.Standardize(z, row.Data, row.Stride, s.zeros, s.mean, s.gain) <= minBound {
		return
	}
	if j := largestAt(z.Data, 1); s.OnFarCell != nil && abs(z.Data[j]) > gapRatio*s.passable {
		s.OnFarCell(j)
	}
	for j, value := range z.Data {
		if abs(value) <= minBound {
			continue
		}
		// Where a sparse column has raised the bound, the other columns do not get its room.
		bound := min(s.passable, max(minBound, boundMargin*m.maxAbs[j]*s.gain[j]))
		if held := min(max(value, -bound), bound); held != value {
			row.Data[j] = s.mean[j] + held/s.gain[j]
		}
	}
}

// unbound undoes the compression of one standardised value.
func (s *Scaler) unbound(z float32) float64 {
	if s.bound == 0 {
		return float64(z)
	}
	return simd.Unlimit(float64(z), -s.passable, s.passable, 1)
}
