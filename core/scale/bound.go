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
)

// setBound sets the bound. With 0 there is none.
func (s *Scaler) setBound(bound float64) {
	s.bound = bound
	s.passable = MaxStandard
	if bound == 0 {
		return
	}
	s.passable = float32(bound)
	if len(s.low) != len(s.ones) {
		simd.NewVectors(s.moments.cols, &s.low, &s.high)
	}
	simd.Scale(s.low, -s.passable, s.ones)
	simd.Scale(s.high, s.passable, s.ones)
}

// fitBound puts the bound somewhat beyond the rows of the fit.
func (s *Scaler) fitBound(z *simd.Matrix) {
	if s.bound > 0 {
		s.setBoundBeyond(simd.MaxAbs(z.Data))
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

// followBound puts the bound somewhat beyond the rows that a stream or a merge has admitted.
func (s *Scaler) followBound() {
	if s.bound == 0 {
		return
	}
	largest := float32(0)
	for j, gain := range s.gain[:s.moments.cols] {
		largest = max(largest, s.moments.reach(j)*gain)
	}
	s.setBoundBeyond(largest)
}

func (s *Scaler) setBoundBeyond(largest float32) {
	s.setBound(min(roundUp(max(minBound, boundMargin*float64(largest))), MaxStandard))
}

// unbound undoes the compression of one standardised value.
func (s *Scaler) unbound(z float32) float64 {
	if s.bound == 0 {
		return float64(z)
	}
	return simd.Unlimit(float64(z), -s.passable, s.passable, 1)
}
