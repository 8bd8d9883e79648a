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
	// A unit has converged when its mean update is below tolerance times its rate, variance and length.
	tolerance = 5e-5
	// batchRate is the rate times the variance. At 1 the length of an Oja unit would oscillate.
	batchRate = 0.7
)

// trainer runs the rule over the rows of a fit.
type trainer struct {
	*Layer
	run        *learn.Run
	means      expectations
	columns    []float32 // the variance of each column
	damping    []float64
	lastChange simd.Matrix // each unit's last change
	residuals  []float64   // each unit's residual, divided by its tolerance
}

// TrainRule runs the rule from the present weights. By default it repeats the mean update over all the
// rows until every unit has converged. After flops of work, it stops once the first unit is nearly converged.
func (l *Layer) TrainRule(m *linalg.Moments, run *learn.Run, flops float64) (learn.Status, error) {
	t := &trainer{Layer: l, run: run, columns: l.Input.Variances(), residuals: make([]float64, l.W.Rows)}
	t.damping = slices.Repeat([]float64{1}, l.W.Rows)
	t.lastChange = *simd.NewMatrix(l.W.Rows, l.W.Cols)
	run.Show = l.Invalidate
	batch := l.Options.Batch
	if batch == 0 && l.Options.Rate > 0 {
		batch = 1 // a rate on its own means the rule as it is written, row by row
	}
	var err error
	if batch == 0 || batch >= m.X.Rows {
		err = t.trainFullBatch(m, flops)
	} else {
		err = t.trainMiniBatches(m.X, batch)
	}
	if err != nil {
		return "", err
	}
	l.MeasureVariance(m, run)
	l.Finish()
	if slices.Max(t.residuals) > 1 {
		return learn.Budget, l.checkDivergence()
	}
	return learn.Converged, l.checkDivergence()
}

// trainFullBatch repeats the mean update over all the rows.
func (t *trainer) trainFullBatch(m *linalg.Moments, flops float64) error {
	began := t.run.Work
	epochs := t.Options.Epochs
	for epoch := 1; ; epoch++ {
		if err := t.update(m, 1); err != nil {
			return err
		}
		work := float64(t.run.Work - began)
		t.run.Done = min(1, work/flops)
		if epochs > 0 {
			t.run.Done = float64(epoch) / float64(epochs)
		}
		outOfWork := work > flops && t.residuals[0] < 10 || work > RuleFlops && epoch >= 100
		if slices.Max(t.residuals) <= 1 || epoch == epochs || epochs == 0 && outOfWork {
			return nil
		}
	}
}

// trainMiniBatches makes passes over shuffled batches.
func (t *trainer) trainMiniBatches(x *simd.Matrix, batch int) error {
	const wantedRows = 50000
	epochs := t.Options.Epochs
	seen := 0
	if epochs == 0 {
		epochs = wantedRows/x.Rows + 1
	}
	random := learn.Random(t.Options, learn.ShuffleStream)
	rows := new(simd.Matrix)
	for range epochs {
		for picked := range slices.Chunk(learn.Order(random, x.Rows), batch) {
			rows.Gather(x, picked)
			seen += len(picked)
			alpha := max(float64(len(picked))/float64(seen), MinAlpha)
			var err error
			if batch == 1 {
				err = t.learnRow(rows.Data, alpha)
				t.run.Steps++
				t.run.AddWork(t.W.Rows * (norm.Flops(t.Norm, x.Cols) + 3000))
			} else {
				err = t.update(&linalg.Moments{X: rows, AddWork: t.run.AddWork}, alpha)
			}
			t.run.Done = float64(seen) / (float64(epochs) * float64(x.Rows))
			if err != nil {
				return err
			}
		}
	}
	t.residuals[0] = math.Inf(1) // the noise of batches never lets a unit converge
	return nil
}

// update moves every unit once. Alpha is the batch's weight in a running mean.
func (t *trainer) update(m *linalg.Moments, alpha float64) error {
	e := &t.means
	u := &t.unit
	t.expect(e, m)
	u.Total = t.Total()
	u.Response = 1
	for i := range t.W.Rows {
		t.trackVariance(i, e.linear[i], alpha)
		u.W = t.W.Row(i)
		u.Length = t.lengths[i]
		u.Input = e.hebb.Row(i)
		u.Power = e.power[i]
		u.Variance = t.Variance[i]
		t.move(i, min(batchRate, rateOverAlpha*alpha), alpha == 1)
		if t.Rule.Coupling == Lateral && t.Options.Rate > 0 {
			simd.AddScaled(t.lateral.Row(i), float32(-lateralOverRate*u.Rate), e.products.Row(i))
			clear(t.lateral.Row(i)[i:])
		}
	}
	t.separate()
	t.run.Steps++
	t.run.Cost = t.Cost()
	t.run.AddWork(t.W.Rows * norm.Flops(t.Norm, t.W.Cols))
	return t.checkDivergence()
}

// move applies the rule to unit i, and records its residual. Exact says that the batch is all the rows.
func (t *trainer) move(i int, relativeRate float64, exact bool) {
	u := &t.unit
	change := t.input
	length := max(simd.Length(u.W), simd.Tiny)
	// A variance is a sum over pairs of columns, and is known only to float32's precision of its terms.
	simd.MulElem(change, t.dual.Row(i), t.dual.Row(i))
	noise := 2e-7*float64(simd.Dot(change, t.columns)*t.inverseSquare(i)) + 1e-14*u.Total + simd.Tiny
	u.Rate = t.Options.Rate
	if u.Rate == 0 {
		u.Rate = relativeRate * t.damping[i] / max(t.curvature(), simd.Length(u.Input)/length*batchRate, 30*noise)
		if t.Rule.Bounded && exact { // a weight with a tiny gradient must reach its bound too
			u.Rate *= 1 + min(float64(t.run.Steps)*float64(t.run.Steps), 1e4)
		}
	}
	copy(change, u.W)
	t.Rule.Update(u)
	simd.Axpby(change, 1, u.W, -1, change)
	// A unit that turns back has overshot, as happens where a norm's gradient is steep.
	if exact && simd.Dot(change, t.lastChange.Row(i)) < 0 {
		t.damping[i] = max(t.damping[i]*0.7, 0.01)
	} else {
		t.damping[i] = min(t.damping[i]*1.1, 1)
	}
	copy(t.lastChange.Row(i), change)
	t.residuals[i] = simd.Length(change) / (length * (u.Rate*(tolerance*u.Variance+noise) + 2e-8))
	if t.Rule.Bounded {
		// A bounded rule counts as converged only after 100 steps, when its rate has finished rising.
		t.residuals[i] = max(100/float64(t.run.Steps+1), 1000*float64(simd.MaxAbs(change)))
	}
}
