package ica

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	defaultPasses = 300
	// A fit ends when no weight moves by more than tolerance. A sample need only come near.
	tolerance, sampleTolerance = 1e-4, 5e-3
	// Units in directions without a source wander among chance patterns. So a fit also ends when a
	// stretch of passes changes the cost by less than leastGain of its standard error.
	stretch, leastGain = 10, 0.25
	// sampleRows is the least size of a sample, for each white column.
	sampleRows = 256
)

// trainFixedPoint iterates on a sample of the rows, and then on all.
func (l *learner) trainFixedPoint(v *simd.Matrix, run *learn.Run) (learn.Status, error) {
	if rows := max(sampleRows*v.Cols, v.Rows/16); 4*rows <= v.Rows {
		// One row from each stretch, at random, since a fixed stride could keep time with a signal.
		random, picked := learn.Random(l.Options, learn.SampleStream), make([]int32, rows)
		for i := range picked {
			picked[i] = int32(i*v.Rows/rows + random.IntN(v.Rows/rows))
		}
		l.iterate(new(simd.Matrix).Gather(v, picked), 100, sampleTolerance, run)
	}
	return l.iterate(v, cmp.Or(l.Options.Epochs, defaultPasses), tolerance, run), nil
}

// iterate takes fixed-point steps. Where sources are nearly normal, plain ones can swing for ever, or
// creep. So a step that undoes the last one raises the damping, and steps that agree gain momentum.
func (l *learner) iterate(v *simd.Matrix, limit int, tolerance float32, run *learn.Run) learn.Status {
	var damping, streak float32
	move, last, velocity := l.w.Clone(), simd.NewMatrix(l.w.Rows, l.w.Cols), l.w.Clone()
	earlier := 0.0 // the cost, a stretch of passes ago
	for pass := range limit {
		next := l.fixedPoint(&l.w, v, damping, run)
		simd.Axpby(move.Data, 1, next.Data, -1, l.w.Data)
		for i := range l.w.Rows {
			l.moment[i], l.power[i] = l.sizes[i], 1
		}
		l.seen, run.Done = int64(v.Rows), run.Done+(1-run.Done)/float64(min(20, limit-pass+1))
		still := simd.MaxAbs(move.Data) < tolerance
		if pass%stretch == 0 {
			gain := (earlier - run.Cost) * math.Sqrt(float64(v.Rows)) / float64(l.field.deviation)
			still, earlier = still || pass >= 3*stretch && math.Abs(gain) < leastGain, run.Cost
		}
		if run.Steps++; still {
			l.w = *next
			return learn.Converged
		}
		if simd.Dot(move.Data, last.Data) < -0.5*simd.Dot(last.Data, last.Data) {
			damping = max(2*damping, 0.1*l.field.deviation)
		} else {
			damping *= 0.9
		}
		if streak++; pass < stretch || simd.Dot(move.Data, velocity.Data) <= 0 {
			streak = 0
		}
		simd.Axpby(velocity.Data, 1, move.Data, min(0.9, streak/(streak+3)), velocity.Data)
		if simd.AddScaled(l.w.Data, 1, velocity.Data); streak > 0 {
			run.AddWork(l.apart.decorrelate(&l.w))
		}
		move, last = last, move
	}
	return learn.Budget
}

// fixedPoint returns the orthonormal units w after a step of Hyvärinen's FastICA,
// w ← E[g(O)·v] − E[g′(O)]·w, signed so that none flips. It leaves in l.sizes each unit's
// E[O·g(O) − g′(O)], which is 0 for a normal response, and reports minus their mean size as the cost.
func (l *learner) fixedPoint(w, v *simd.Matrix, damping float32, run *learn.Run) *simd.Matrix {
	f, next := &l.field, w.Clone()
	f.measure(w, v, run)
	l.sizes, run.Cost = l.sizes[:0], 0
	var longest float32
	for i := range w.Rows {
		hebb, slope := f.hebb.Row(i), f.slope.Data[i]
		excess := simd.Dot(hebb, w.Row(i)) - slope
		sign := signOf(excess)
		simd.Axpby(hebb, sign, hebb, damping+1e-3*f.deviation-sign*slope, w.Row(i))
		l.sizes, longest = append(l.sizes, excess), max(longest, float32(simd.Length(hebb)))
		run.Cost -= float64(sign*excess) / float64(w.Rows)
	}
	simd.Scale(next.Data, 1/longest, f.hebb.Data)
	run.AddWork(l.apart.decorrelate(next))
	return next
}

func signOf(x float32) float32 { return float32(math.Copysign(1, float64(x))) }

const (
	// memoryRows is the span of the running means that decide a unit's sign.
	memoryRows = 512
	// turnRows is the fewest rows of a stream between two decorrelations, whose cost grows with the
	// cube of the units.
	turnRows = 8
)

// remember counts rows into the running means, and returns their weight ν there.
func (l *learner) remember(rows int) float32 {
	l.seen += int64(rows)
	return min(1, float32(rows)/float32(min(l.seen, memoryRows)))
}

// stepGradient is the fixed-point step for one row: Δw = η·σ·(g(O) − c·O)·v. The linear part c·O of g
// says nothing about white rows, and leaving it out removes most of the noise. The rate is a few
// times the row's share over the curvature, so it stays high until the sources stand out.
func (l *learner) stepGradient(v *simd.Matrix, share float32) {
	f, nu, k := &l.field, l.remember(1), l.w.Rows
	responses := simd.MulT(&f.o, v, &l.w).Data[:k]
	f.respond()
	curvature, limit := float32(0), 50*f.deviation
	for i, o := range responses {
		bent := f.g.Data[i] - f.linear*o
		excess := bent*o + f.linear - f.offset - f.factor*f.s.Data[i]
		l.moment[i] += nu * (max(-limit, min(limit, excess)) - l.moment[i])
		l.power[i] += nu * (min(o*o, 50) - l.power[i])
		sign := max(-1, min(1, l.moment[i]/(0.1*f.deviation)))
		// The second term draws a unit out of any direction in which the rows do not vary.
		f.g.Data[i] = sign*bent + max(0, 0.8-l.power[i])*f.linear*o
		curvature += sign * l.moment[i] * min(1, l.power[i])
	}
	rate := min(0.005/f.deviation, 4*share*float32(k)/max(curvature, simd.Tiny))
	// An outlier may turn the units by no more than a tenth.
	rate = min(rate, 0.1/max(simd.MaxAbs(f.g.Data)*float32(simd.Length(v.Data)), simd.Tiny))
	simd.Scale(f.g.Data, rate, f.g.Data)
	if simd.AddTMul(&l.w, &f.g, v); l.Input.Count%int64(max(turnRows, k/4)) == 0 {
		l.apart.decorrelate(&l.w)
	}
}
