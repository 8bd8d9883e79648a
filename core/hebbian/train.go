package hebbian

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// RuleFlops is the work that a named rule may do by default: about a second.
	RuleFlops = 1e10
	// tolerance is the mean-field residual, over the unit's variance, at which a unit has converged.
	tolerance = 5e-5
	// batchGain is the rate times the variance. At 1 the length of an Oja unit would oscillate.
	batchGain = 0.7
)

// trainer runs the rule over the rows of a fit.
type trainer struct {
	*Layer
	run     *learn.Run
	field   field
	columns []float32 // the variance of each column
	damping []float64
	moved   simd.Matrix // each unit's last change
	unrest  []float64   // each unit's residual, over what counts as converged
}

// TrainRule runs the rule from the present weights. By default each update follows the mean field of
// all the rows, until it vanishes. Past flops of work it is content with the first unit's being small.
func (l *Layer) TrainRule(m *linalg.Moments, run *learn.Run, flops float64) (learn.Status, error) {
	t := &trainer{Layer: l, run: run, columns: l.Input.Variances(), unrest: make([]float64, l.W.Rows)}
	t.damping, t.moved = slices.Repeat([]float64{1}, l.W.Rows), *simd.NewMatrix(l.W.Rows, l.W.Cols)
	run.Show = l.Changed
	batch := l.Options.Batch
	if batch == 0 && l.Options.Rate > 0 {
		batch = 1 // a rate on its own means the rule as it is written, row by row
	}
	var err error
	if batch == 0 || batch >= m.X.Rows {
		err = t.followField(m, flops)
	} else {
		err = t.followBatches(m.X, batch)
	}
	if err != nil {
		return "", err
	}
	l.MeasureVariance(m, run)
	if l.Finish(); slices.Max(t.unrest) > 1 {
		return learn.Budget, l.check()
	}
	return learn.Converged, l.check()
}

func (t *trainer) followField(m *linalg.Moments, flops float64) error {
	began, epochs := t.run.Work, t.Options.Epochs
	for epoch := 1; ; epoch++ {
		if err := t.update(m, 1); err != nil {
			return err
		}
		work := float64(t.run.Work - began)
		if t.run.Done = min(1, work/flops); epochs > 0 {
			t.run.Done = float64(epoch) / float64(epochs)
		}
		spent := work > flops && t.unrest[0] < 10 || work > RuleFlops && epoch >= 100
		if slices.Max(t.unrest) <= 1 || epoch == epochs || epochs == 0 && spent {
			return nil
		}
	}
}

// followBatches makes passes over shuffled batches.
func (t *trainer) followBatches(x *simd.Matrix, batch int) error {
	const wantedRows = 50000
	epochs, seen := t.Options.Epochs, 0
	if epochs == 0 {
		epochs = wantedRows/x.Rows + 1
	}
	random, rows := learn.Random(t.Options, learn.ShuffleStream), new(simd.Matrix)
	for range epochs {
		for picked := range slices.Chunk(learn.Order(random, x.Rows), batch) {
			rows.Gather(x, picked)
			seen += len(picked)
			share := max(float64(len(picked))/float64(seen), MinAlpha)
			var err error
			if batch == 1 {
				err = t.learnRow(rows.Data, share)
				t.run.Steps++
				t.run.AddWork(t.W.Rows * (norm.Flops(t.Norm, x.Cols) + 3000))
			} else {
				err = t.update(&linalg.Moments{X: rows, AddWork: t.run.AddWork}, share)
			}
			if t.run.Done = float64(seen) / float64(epochs*x.Rows); err != nil {
				return err
			}
		}
	}
	t.unrest[0] = math.Inf(1) // batches never settle
	return nil
}

// update moves every unit once. Share is the batch's weight in a running mean.
func (t *trainer) update(m *linalg.Moments, share float64) error {
	f, u := &t.field, &t.unit
	t.measure(f, m)
	u.Total, u.Response = t.Total(), 1
	for i := range t.W.Rows {
		t.Variance[i] += 2 * share / (1 + share) * (f.linear[i]*float64(t.inverseSquare(i)) - t.Variance[i])
		u.W, u.Length, u.Input, u.Power, u.Variance = t.W.Row(i), t.lengths[i], f.hebb.Row(i), f.power[i], t.Variance[i]
		t.move(i, min(batchGain, gainOverShare*share), share == 1)
		if t.Rule.Coupling == Lateral && t.Options.Rate > 0 {
			simd.AddScaled(t.lateral.Row(i), float32(-lateralOverRate*u.Rate), f.products.Row(i))
			clear(t.lateral.Row(i)[i:])
		}
	}
	t.separateMinor()
	t.run.Steps++
	t.run.Cost = t.Cost()
	t.run.AddWork(t.W.Rows * norm.Flops(t.Norm, t.W.Cols))
	return t.check()
}

// move applies the rule to unit i, and notes how far it is from rest.
func (t *trainer) move(i int, gain float64, exact bool) {
	u, change := &t.unit, t.input
	size := max(simd.Length(u.W), simd.Tiny)
	// A variance is a sum over pairs of columns, and is known only to float32's precision of its terms.
	simd.MulElem(change, t.dual.Row(i), t.dual.Row(i))
	noise := 2e-7*float64(simd.Dot(change, t.columns)*t.inverseSquare(i)) + 1e-14*u.Total + simd.Tiny
	if u.Rate = t.Options.Rate; u.Rate == 0 {
		u.Rate = gain * t.damping[i] / max(t.stiffness(), simd.Length(u.Input)/size*batchGain, 30*noise)
		if t.Rule.Bounded && exact { // a weight with a tiny gradient must reach its bound too
			u.Rate *= 1 + min(float64(t.run.Steps*t.run.Steps), 1e4)
		}
	}
	copy(change, u.W)
	t.Rule.Update(u)
	simd.Axpby(change, 1, u.W, -1, change)
	// A unit that turns back has overshot, as happens where a norm's gradient is steep.
	if exact && simd.Dot(change, t.moved.Row(i)) < 0 {
		t.damping[i] = max(t.damping[i]*0.7, 0.01)
	} else {
		t.damping[i] = min(t.damping[i]*1.1, 1)
	}
	copy(t.moved.Row(i), change)
	if t.unrest[i] = simd.Length(change) / (size * (u.Rate*(tolerance*u.Variance+noise) + 2e-8)); t.Rule.Bounded {
		t.unrest[i] = max(100/float64(t.run.Steps+1), 1000*float64(simd.MaxAbs(change))) // once the rate has risen
	}
}

// MeasureVariance sets the variances from the final weights.
func (l *Layer) MeasureVariance(m *linalg.Moments, run *learn.Run) {
	l.refresh()
	covariance := m.ResponseCovariance(&l.dual)
	for i := range l.K {
		l.Variance[i] = covariance[i*l.K+i] * float64(l.inverseSquare(i))
	}
	run.Cost = l.Cost()
}
