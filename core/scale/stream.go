package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// surprise is the standardised value that, during the warm-up, rescales a Follower at once.
const surprise = 8

// Update adds one row to the statistics, and standardises it in place. After an error nothing has changed.
//
// Without a Follower the mean and the gain move with every row, and the result z is scaled so that the
// mean of z·zᵀ is Welford's estimate of the covariance. The first row then gives zeros.
func (s *Scaler) Update(row *simd.Matrix) (*simd.Matrix, error) {
	if bound := s.updateBound(); !(simd.MaxAbs(row.Data) <= bound) {
		return nil, firstBeyond(row, bound)
	}
	s.update(row)
	s.endRow()
	return row, nil
}

// endRow moves the origin whenever the rows have doubled.
func (s *Scaler) endRow() {
	if count := s.moments.Count; count&(count-1) == 0 {
		s.moveOrigin()
	}
}

// updateBound is the largest magnitude that Update accepts.
func (s *Scaler) updateBound() float32 {
	if s.internalScale > 0 && s.method == unscaled {
		return float32(min(MaxDeviation, MaxStandard/s.internalScale))
	}
	return MaxDeviation
}

func (s *Scaler) update(row *simd.Matrix) {
	if len(s.constant) > 0 {
		s.clearRounding(row.Data)
	}
	if s.method == undecided {
		s.undecided = 1
		s.method = s.chooseAgain()
	}
	if s.conditioner.wary {
		s.admit(row)
	}
	m := s.moments
	m.Count++
	alpha := m.Alpha()
	if s.Follower != nil {
		s.updateAtIntervals(row, alpha)
		return
	}
	x := row.Data
	simd.TrackMean(x, m.mean, m.meanRest, float32(alpha))
	copy(s.mean, m.mean)
	if scale := s.internalScale; s.method == unscaled && scale > 0 { // the common case, in the fewest passes
		simd.Scale(x, float32(scale*math.Sqrt(1-alpha)), x)
		m.variance += alpha * (float64(simd.Dot(x, x))/(scale*scale) - m.variance)
		return
	}
	s.trackDeviation(x, alpha)
	copy(s.gain, s.runningGain)
	simd.MulElem(x, x, s.gain)
	simd.Scale(x, float32(math.Sqrt(1-alpha)), x)
}

// trackDeviation adds a deviation from the old mean to the variances, and updates the running gain.
func (s *Scaler) trackDeviation(deviation []float32, alpha float64) {
	m := s.moments
	maxAbs := simd.MaxAbs(deviation)
	if s.internalScale == 0 {
		s.setInternalScale(maxAbs)
	}
	m.variance *= 1 - alpha
	if maxAbs > simd.Tiny {
		simd.Scale(s.sum, 1/maxAbs, deviation)
		m.variance += alpha * (1 - alpha) * float64(simd.Dot(s.sum, s.sum)) * float64(maxAbs) * float64(maxAbs)
	}
	s.trackStd(deviation, 1-alpha, alpha*(1-alpha))
}

// trackStd updates the standard deviations as simd.TrackStd does, and sets the running gain from them.
func (s *Scaler) trackStd(deviation []float32, keep, take float64) {
	simd.TrackStd(s.moments.std, s.runningGain, deviation, float32(keep), float32(take))
	if s.method != standard {
		simd.Scale(s.runningGain, s.uniformGain(), s.ones)
	}
	if m := s.moments; s.method != unscaled {
		for j := m.numeric; j < m.cols; j++ {
			s.runningGain[j] = indicatorGain
		}
	}
}

// setRunningGain sets the running gain from the statistics as they are.
func (s *Scaler) setRunningGain() { s.trackStd(s.zeros, 1, 0) }

// updateAtIntervals is the end of Update where there is a Follower.
func (s *Scaler) updateAtIntervals(row *simd.Matrix, alpha float64) {
	m := s.moments
	x := s.row.Resize(1, m.cols).Data
	copy(x, row.Data)
	simd.TrackMean(row.Data, m.mean, m.meanRest, float32(alpha))
	s.trackDeviation(row.Data, alpha)
	maxAbs := simd.Standardize(row, x, len(x), s.zeros, s.mean, s.gain)
	// No row can lie further than √n deviations from the mean of n rows that include it.
	surprised := maxAbs > surprise && (m.Count < learn.WarmUpRows || float64(maxAbs) > math.Sqrt(1/alpha))
	if m.Count >= s.nextRescale || surprised {
		s.rescale()
		simd.Standardize(row, x, len(x), s.zeros, s.mean, s.gain)
	}
}

// rescale brings the mean and the gain up to the running statistics, and tells the Follower.
func (s *Scaler) rescale() {
	m := s.moments
	if s.undecided > 0 && s.options.Scale == "" {
		s.method = s.chooseAgain()
		s.setRunningGain()
	}
	ratio, shift := s.gain, s.sum
	for j, gain := range s.gain[:m.cols] {
		if gain != 0 {
			ratio[j] = s.runningGain[j] / gain
		}
		shift[j] = (s.mean[j] - m.mean[j]) * s.runningGain[j]
	}
	s.Follower.Rescale(ratio, shift)
	s.adoptStatistics()
}

// adoptStatistics standardises by the running statistics from now on.
func (s *Scaler) adoptStatistics() {
	copy(s.mean, s.moments.mean)
	copy(s.gain, s.runningGain)
	s.followBound()
	s.scheduleRescale()
}

// scheduleRescale waits until a quarter of the statistics will be new.
func (s *Scaler) scheduleRescale() { s.nextRescale = s.moments.Count + int64(0.25/s.moments.Alpha()) }
