package regressor

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
	"github.com/hebb-ml/hebb/core/vote"
)

// CannotFail holds because the rows and the targets are bounded, and every fit has a penalty.
func (l *learner) CannotFail() bool { return true }

// Step adds the row to the summary, and refits the model to that whenever enough of it is new.
func (l *learner) Step(z []float32, target learn.Target) error {
	const newsPerFit, mostRowsPerFit, forgetRows = 0.1, 8192, 8
	cols := l.input.Cols
	if l.stretch == nil {
		l.summaries.Groups = []*summary.Summary{summary.New(cols + 1)}
		l.stretch = simd.Ones(cols + 1)
		l.target.mean = target.Value
	}
	if l.target.std == 0 && target.Value != l.target.mean {
		// The first difference may be mere rounding, and the next must not be out of range for that.
		l.target.std = min(max(math.Abs(target.Value-l.target.mean), 1e-9*math.Abs(l.target.mean)), math.MaxFloat64)
		l.news = newsPerFit
	}
	l.stepNovelty(z)
	s := l.summary()
	joint := l.joint.Resize(1, cols+1).Data
	y := l.target.standardize(target.Value)
	l.join(joint, y, z)
	s.Add(joint, l.capacity(), false, &l.scratch)
	if l.options.Forget > 0 && s.Rows%forgetRows == 0 {
		s.Forget(float32(simd.Pow64(1-l.options.ForgetRate(), forgetRows)))
	}
	alpha := max(1/s.Weight(), newsPerFit/mostRowsPerFit)
	l.news += alpha
	if l.news >= newsPerFit {
		l.refit(s.Means.Rows > vote.DefaultPrototypes)
	} else {
		l.followLevel(z, y, alpha)
	}
	return nil
}

// followLevel takes a fraction alpha of a row's error out of the intercept, so that no row is without effect until the next fit.
func (l *learner) followLevel(z []float32, y float32, alpha float64) {
	const maxError = 1 // in standard deviations, since the target may yet turn out to be wild
	l.block = simd.AsRow(z, l.input.Cols)
	residual := y - l.Evaluate(&l.block).Data[0]
	l.Intercepts[0] += float32(float32(alpha) * max(-maxError, min(maxError, residual)))
}

// refit fits the model to the examples of the summary, and returns them. A warm fit goes on from the present
// metric, which takes a fifth of the time.
func (l *learner) refit(warm bool) vote.Examples {
	stretch, target := l.stretch, l.target
	var earlier *simd.Matrix
	if warm {
		earlier = l.axes.Clone()
	}
	d := l.recall()
	l.fit(d, earlier, new(learn.Run))
	l.stretch = l.wantedStretch()
	l.convert(l.summary(), stretch, target, nil, nil)
	l.news = 0
	return d
}

// Rescale is as in learn.Follower. The model's answers stay as they are.
func (l *learner) Rescale(ratio, shift []float32) {
	if l.stretch == nil {
		return
	}
	l.convert(l.summary(), l.stretch, l.target, ratio, shift)
	l.Network.Rescale(ratio, shift, &l.axes)
}

// AddColumn is as in learn.Widener. The new column has no weight until the next fit.
func (l *learner) AddColumn() {
	if l.stretch == nil {
		return
	}
	cols := l.input.Cols
	l.Network.AddColumn()
	l.axes = *l.axes.Enlarged(l.rank(), cols)
	stretch := simd.Ones(cols + 1)
	copy(stretch, l.stretch[:cols])
	l.stretch = stretch
	l.summary().AddColumn()
}
