package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/vote"
)

// fit is the state of Train.
type fit struct {
	*learner
	data   *examples
	counts []int            // the rows of each class, before any sampling
	basis  *prototype.Basis // nil, unless the map has free axes
	rms    float32          // of the coordinates, before they were normalised

	firstWeights *simd.Matrix // of the map
	initial      *simd.Matrix // the user's prototypes, or nil
	residual     *simd.Matrix // the part of them that the basis does not span

	current candidate // the one that is being trained
}

// Train selects a candidate on four fifths of the rows, calibrates it on the other fifth, and then
// trains it on all the rows.
func (l *learner) Train(x *simd.Matrix, targets learn.Targets, run *learn.Run) (learn.Status, error) {
	// convergedFall is the greatest fall in the cost, late in a fit, that counts as convergence.
	const convergedFall = 0.02
	counts := countClasses(targets.Classes)
	x, labels := l.sample(x, targets.Classes, counts, run)
	f := &fit{learner: l, data: newExamples(x, labels, l.options, run), counts: counts}
	few, many, err := f.prototypeCounts()
	if err != nil {
		return "", err
	}
	if err := l.checkWeights(); err != nil {
		return "", err
	}
	if l.summarizes() {
		l.summarize(f.data, counts)
	}
	if l.allowsExemplars() && l.hasFewRows() {
		f.trainExemplars()
		return learn.Converged, nil
	}
	if l.options.Decision == decideVote {
		f.trainVotes()
		return learn.Converged, nil
	}
	var voters vote.Examples
	if f.mayVote() {
		voters = f.voteExamples()
	}
	sample, held := noveltySample(f.data, f.data.training), noveltySample(f.data, f.data.validation)
	f.prepare()
	f.current = f.selectCandidate(few, many)
	f.calibrate()
	f.testCandidate(sample, held)
	l.errorRate = f.current.errorRate()
	_, final := f.schedules()
	fall := f.current.Run(final, run)
	if !simd.Finite(run.Cost) || l.options.Rate > 0 && f.diverged() {
		return "", learn.Diverged(l.options)
	}
	f.publish()
	run.Show = nil
	l.fitNovelty(sample, run.AddWork)
	l.updateProjection(projectionSteps, run.AddWork)
	if voters.X != nil && f.errorRate > minVoteErrors {
		f.tryVote(voters)
	}
	run.Done = 1
	if fall > convergedFall && !l.votes() {
		return learn.Budget, nil
	}
	return learn.Converged, nil
}

// calibrate fits the probabilities to the validation rows, which the current candidate has not seen.
func (f *fit) calibrate() {
	const maxValues, maxRows = 1 << 18, 2048
	rows := f.weighted(f.data.validation)
	rows = rows[:min(len(rows), maxRows, maxValues/len(f.data.members))]
	f.calibrateOn(f.current.Optimizer, &f.data.Data, rows, f.data.run.AddWork)
}

// calibrateOn fits the probabilities to the listed rows of an optimiser's data.
func (l *learner) calibrateOn(o *prototype.Optimizer, d *prototype.Data, rows []int32, addWork func(int)) {
	distances := func(from, to int) *simd.Matrix {
		o.Evaluate(rows[from:to])
		return &o.Objective.Table
	}
	l.softmax.Fit(d.LabelsOf(rows), o.Classes, int(slices.Max(o.Classes))+1, distances, addWork)
}

// diverged reports that the prototypes have ended far outside both the data and their start.
func (f *fit) diverged() bool {
	const maxRatio = 100
	extent := simd.MaxAbs(f.data.X.Data)
	if f.initial != nil {
		extent = max(extent, simd.MaxAbs(f.initial.Data)/f.rms)
	}
	return !(simd.MaxAbs(f.current.W.Data) <= maxRatio*extent)
}

// publish makes the learner a copy of the current candidate, converted back from the coordinates of the fit.
func (f *fit) publish() {
	l, c := f.learner, f.current
	l.prototypesPerClass = c.perClass
	l.Codebook.Classes = c.Classes
	l.W = c.W.Clone()
	simd.Scale(l.W.Data, f.rms, l.W.Data)
	if f.basis == nil {
		copy(l.Map.Weights().Data, c.Map.Weights().Data)
	} else {
		l.W = simd.Mul(new(simd.Matrix), l.W, f.basis.Inverse)
		simd.Mul(l.Map.Weights(), c.Map.Weights(), f.basis.Forward)
	}
	if f.residual != nil {
		simd.AddScaled(l.W.Data, 1, f.residual.Data)
	}
	// The learner's mapped rows are larger than the candidate's by this factor.
	growth := float64(f.rms) / l.Map.Normalize()
	l.objective.Scale = c.Objective.Grown(growth)
	if l.options.Gamma == 0 {
		l.recordGamma()
	}
	l.Remap()
	l.resumeStream(f.counts)
	l.resetProjection()
	l.updateProjection(1, linalg.Unmetered)
}
