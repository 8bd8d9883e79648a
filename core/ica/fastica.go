package ica

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	defaultPasses = 300
	// A fit ends when no weight moves by more than tolerance.
	tolerance = 1e-4
	// sampleTolerance is looser, because the fit on a sample is only a starting point.
	sampleTolerance = 5e-3
	// Units in directions without a source never stop moving. So a fit also ends when a window of
	// passes changes the cost by less than minImprovement times its standard error.
	window         = 10
	minImprovement = 0.25
	// sampleRows is the least size of a sample, for each white column.
	sampleRows = 256
)

// trainFixedPoint iterates on a sample of the rows, and then on all.
func (l *learner) trainFixedPoint(v *simd.Matrix, run *learn.Run) (learn.Status, error) {
	if rows := max(sampleRows*v.Cols, v.Rows/16); 4*rows <= v.Rows {
		// The sample is stratified, since a fixed stride could alias with a periodic signal.
		random := learn.Random(l.Options, learn.SampleStream)
		picked := make([]int32, rows)
		for i := range picked {
			picked[i] = int32(simd.MulDiv(i, v.Rows, rows) + random.IntN(v.Rows/rows))
		}
		l.iterate(new(simd.Matrix).Gather(v, picked), 100, sampleTolerance, run)
	}
	return l.iterate(v, cmp.Or(l.Options.Epochs, defaultPasses), tolerance, run), nil
}

// iterate takes fixed-point steps. Where sources are nearly normal, plain steps can oscillate or
// converge slowly. So a step that undoes the last one raises the damping, and steps that agree gain momentum.
func (l *learner) iterate(v *simd.Matrix, limit int, tolerance float32, run *learn.Run) learn.Status {
	var damping, streak float32
	move := l.w.Clone()
	last := simd.NewMatrix(l.w.Rows, l.w.Cols)
	velocity := l.w.Clone()
	earlierCost := 0.0 // the cost, one window ago
	for pass := range limit {
		next := l.fixedPoint(&l.w, v, damping, run)
		simd.Axpby(move.Data, 1, next.Data, -1, l.w.Data)
		for i := range l.w.Rows {
			l.moment[i] = l.excess[i]
			l.power[i] = 1
		}
		l.seen = int64(v.Rows)
		run.Done += (1 - run.Done) / float64(min(20, limit-pass+1))
		converged := simd.MaxAbs(move.Data) < tolerance
		if pass%window == 0 {
			improvement := (earlierCost - run.Cost) * math.Sqrt(float64(v.Rows)) / float64(l.means.std)
			converged = converged || pass >= 3*window && math.Abs(improvement) < minImprovement
			earlierCost = run.Cost
		}
		run.Steps++
		if converged {
			l.w = *next
			return learn.Converged
		}
		if simd.Dot(move.Data, last.Data) < -0.5*simd.Dot(last.Data, last.Data) {
			damping = max(2*damping, 0.1*l.means.std)
		} else {
			damping *= 0.9
		}
		streak++
		if pass < window || simd.Dot(move.Data, velocity.Data) <= 0 {
			streak = 0
		}
		simd.Axpby(velocity.Data, 1, move.Data, min(0.9, streak/(streak+3)), velocity.Data)
		simd.AddScaled(l.w.Data, 1, velocity.Data)
		if streak > 0 {
			run.AddWork(l.decorrelator.decorrelate(&l.w))
		}
		move, last = last, move
	}
	return learn.Budget
}

// fixedPoint returns the orthonormal units w after a step of Hyvärinen's FastICA,
// w ← E[g(O)·v] − E[g′(O)]·w, signed so that none flips. It leaves in l.excess each unit's
// E[O·g(O) − g′(O)], which is 0 for a normal response, and reports minus their mean size as the cost.
func (l *learner) fixedPoint(w, v *simd.Matrix, damping float32, run *learn.Run) *simd.Matrix {
	e := &l.means
	next := w.Clone()
	e.compute(w, v, run)
	l.excess = l.excess[:0]
	run.Cost = 0
	var longest float32
	for i := range w.Rows {
		hebb := e.hebb.Row(i)
		slope := e.slope.Data[i]
		excess := simd.Dot(hebb, w.Row(i)) - slope
		sign := signOf(excess)
		simd.Axpby(hebb, sign, hebb, damping+1e-3*e.std-sign*slope, w.Row(i))
		l.excess = append(l.excess, excess)
		longest = max(longest, float32(simd.Length(hebb)))
		run.Cost -= float64(sign*excess) / float64(w.Rows)
	}
	simd.Scale(next.Data, 1/longest, e.hebb.Data)
	run.AddWork(l.decorrelator.decorrelate(next))
	return next
}

func signOf(x float32) float32 { return float32(math.Copysign(1, float64(x))) }
