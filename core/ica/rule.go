package ica

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// rule estimates σ, the one thing in which the named rules differ, in Δw = η·(σ·v·g(O) − (‖w‖⁴ − 1)·w).
// From the means of O·g(O) and of g′(O), and from ‖w‖², it gives a moment to average. σ is the sign
// of that average less the threshold.
type rule func(product, slope, square float32) (moment, threshold float32)

const (
	defaultBatch   = 256
	defaultUpdates = 4000
	// fullRateRows is the least batch size whose noise is low enough for the highest stable rate.
	fullRateRows = 64
	// streamRows is how long a stream keeps its first rate.
	streamRows = 20000
	// maxAngle is how near a fixed point a named rule must end, in radians, to count as converged.
	maxAngle = 0.05
)

// Sign returns the σ that option sign fixes, or else the estimate.
func Sign[T float32 | float64](o *option.Set, estimate T) T {
	switch o.Sign {
	case "positive":
		return 1
	case "negative":
		return -1
	}
	return estimate
}

// trainRule applies the rule to shuffled batches. A rate set from the data falls to zero over the
// second half of them.
func (l *learner) trainRule(v *simd.Matrix, run *learn.Run) (learn.Status, error) {
	size := min(v.Rows, cmp.Or(l.Options.Batch, defaultBatch))
	batches := v.Rows / size
	updates := batches * cmp.Or(l.Options.Epochs, 2+defaultUpdates*max(1, fullRateRows/size)/batches)
	random := learn.Random(l.Options, learn.SampleStream)
	var order []int32
	var batch simd.Matrix
	for step := range updates {
		at := step % batches
		if at == 0 {
			order = learn.Order(random, v.Rows)
		}
		run.Steps = step + 1
		run.Done = float64(step) / float64(updates)
		schedule := min(1, 2-2*run.Done)
		if err := l.applyRule(batch.Gather(v, order[simd.MulDiv(at, v.Rows, batches):simd.MulDiv(at+1, v.Rows, batches)]), schedule*schedule, run); err != nil {
			return "", err
		}
	}
	units := l.w.Clone()
	run.AddWork(l.decorrelator.decorrelateDirections(units))
	next := l.fixedPoint(units, v, 0, run)
	for i := range next.Rows {
		if simd.Dot(units.Row(i), next.Row(i)) < 1-maxAngle*maxAngle/2 {
			return learn.Budget, nil
		}
	}
	return learn.Converged, nil
}

// applyRule makes one update from the white rows v. Schedule scales a rate that is set from the data.
func (l *learner) applyRule(v *simd.Matrix, schedule float64, run *learn.Run) error {
	e := &l.means
	nu := l.countRows(v.Rows)
	e.compute(&l.w, v, run)
	l.lengths = l.lengths[:0]
	run.Cost = 0
	for i := range l.w.Rows {
		w := l.w.Row(i)
		hebb := e.hebb.Row(i)
		square := simd.Dot(w, w)
		product := simd.Dot(w, hebb)
		moment, threshold := l.rule(product, e.slope.Data[i], square)
		l.moment[i] += nu * (moment - l.moment[i])
		sign := signOf(l.moment[i] - threshold)
		run.Cost -= float64(sign*(l.moment[i]-threshold)) / float64(l.w.Rows)
		sign = Sign(l.Options, sign)
		rate := float32(l.Options.Rate)
		if rate == 0 {
			// The term that holds the length limits the stable rate. Also, no batch may move a unit by
			// more than a quarter of its length.
			rate = float32(schedule) * min(1, float32(v.Rows)/fullRateRows) / (2 + 4*square*square)
			rate = min(rate, 0.25*float32(simd.Length(w))/max(2*simd.MaxAbs(hebb), max(product, -product)/float32(simd.Length(w)), simd.Tiny))
		}
		simd.AddAxpby(w, rate*sign, hebb, rate*(1-square*square), w)
		size := float32(simd.Length(w))
		l.lengths = append(l.lengths, size)
		if !(size > 1e-9 && size < 1e4 && simd.Finite(l.moment[i])) {
			return learn.Diverged(l.Options)
		}
	}
	flops := l.decorrelator.decorrelateDirections(&l.w)
	for i, size := range l.lengths {
		simd.Scale(l.w.Row(i), size, l.w.Row(i))
	}
	run.AddWork(flops)
	return nil
}
