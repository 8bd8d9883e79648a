package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/simd"
)

// Follower holds points in standardised units, and must move them when the frame moves.
type Follower interface {
	// Rescale is told that what was z is now z ∘ ratio + shift. The ratio is 0 for a column that
	// was constant.
	Rescale(ratio, shift []float32)
}

const (
	// WarmUpRows is how long a stream may revise what it sets from the data. It is a power of two.
	WarmUpRows = 512
	// surprise is the standardised value that makes a young followed frame move at once.
	surprise = 8
)

// Observe adds one row to the statistics, and makes z that row, standardised. After an error the
// frame is as it was.
//
// Without a Follower the frame moves with every row, and z is scaled so that the mean of z·zᵀ is
// Welford's estimate of the covariance. The first row then gives zeros.
func (f *Frame) Observe(z *simd.Matrix, row *data.Batch) error {
	if f.Count == 0 {
		f.anchor(row)
	}
	bound := float32(maxDeviation)
	if f.ruler > 0 && f.options.Scale == None {
		bound = float32(min(maxDeviation, maxStandard/f.ruler))
	}
	if err := f.read(z.Resize(1, f.Cols), row, f.zeros, f.ones, bound); err != nil {
		return err
	}
	f.Count++
	f.reviseScale(z)
	share, x := f.Alpha(), z.Data
	if f.Follower != nil {
		return f.observeHeld(z, share)
	}
	simd.TrackMean(x, f.high, f.low, float32(share))
	copy(f.mean, f.high)
	if f.options.Scale == None && f.ruler > 0 { // the common case, in the fewest passes
		weight := f.ruler * math.Sqrt(1-share)
		simd.Scale(x, float32(weight), x)
		f.variance += share * (float64(simd.Dot(x, x))/(f.ruler*f.ruler) - f.variance)
		return nil
	}
	f.track(x, share)
	copy(f.gain, f.live)
	simd.MulElem(x, x, f.gain)
	simd.Scale(x, float32(math.Sqrt(1-share)), x)
	return nil
}

// reviseScale chooses the scale anew during the first rows of a stream, if the user left it open.
func (f *Frame) reviseScale(x *simd.Matrix) {
	if f.options.Scale == "" {
		f.undecided = WarmUpRows
	}
	if f.undecided == 0 {
		return
	}
	f.undecided--
	simd.ShiftAndSum(x, x.Data, x.Stride, f.zeros, f.shift, f.peak)
	if f.Count&(f.Count-1) == 0 { // at each power of two
		f.options.Scale, f.nextMove = f.chooseScale(), f.Count
	}
}

// track adds a deviation from the old mean to the spreads, and sets live to the gains they imply.
func (f *Frame) track(deviation []float32, share float64) {
	peak := simd.MaxAbs(deviation)
	if f.ruler == 0 {
		f.measure(peak)
	}
	f.variance *= 1 - share
	if peak > simd.Tiny {
		simd.Scale(f.live, 1/peak, deviation)
		f.variance += share * (1 - share) * float64(simd.Dot(f.live, f.live)) * float64(peak) * float64(peak)
	}
	f.liveGain(deviation, 1-share, share*(1-share))
}

// liveGain updates the spreads as simd.TrackStd does, and sets live to the gains they imply.
func (f *Frame) liveGain(deviation []float32, keep, take float64) {
	simd.TrackStd(f.spread, f.live, deviation, float32(keep), float32(take))
	if f.options.Scale != Standard {
		simd.Scale(f.live, f.uniformGain(), f.ones)
	}
}

// observeHeld is the end of Observe for a followed frame.
func (f *Frame) observeHeld(z *simd.Matrix, share float64) error {
	x := f.narrow.Resize(1, f.Cols).Data
	copy(x, z.Data)
	simd.TrackMean(z.Data, f.high, f.low, float32(share))
	f.track(z.Data, share)
	peak := simd.Standardize(z, x, len(x), f.zeros, f.mean, f.gain)
	// No row can lie further than √n deviations from the mean of n rows that include it.
	if f.Count >= f.nextMove || peak > surprise && (f.Count < WarmUpRows || float64(peak) > math.Sqrt(1/share)) {
		f.move()
		simd.Standardize(z, x, len(x), f.zeros, f.mean, f.gain)
	}
	return nil
}

// move brings a followed frame up to its running statistics.
func (f *Frame) move() {
	ratio := f.gain
	for j, gain := range f.gain[:f.Cols] {
		if gain != 0 {
			ratio[j] = f.live[j] / gain
		}
		f.shift[j] = (f.mean[j] - f.high[j]) * f.live[j]
	}
	f.Follower.Rescale(ratio, f.shift)
	copy(f.mean, f.high)
	copy(f.gain, f.live)
	f.scheduleMove()
}

// scheduleMove waits until a quarter of the statistics will be new.
func (f *Frame) scheduleMove() { f.nextMove = f.Count + int64(0.25/f.Alpha()) }
