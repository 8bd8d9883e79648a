package lvq

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// Unless told otherwise, a class has at most mostEach prototypes, with rowsEach rows behind
	// each, and all classes together at most mostPrototypes.
	mostEach, rowsEach, mostPrototypes = 24, 20, 1024
	// settled is the greatest fall in the cost, late in a fit, that counts as convergence.
	settled = 0.02
	// viewTurns is how many steps of orthogonal iteration find the axes of Project.
	viewTurns = 16
)

// fit is the state of Train.
type fit struct {
	*learner
	data    *examples
	basis   *basis       // nil, unless the map is a matrix that may mix the columns freely
	size    float32      // of the coordinates, before they were brought to 1
	gamma   float64      // of the kernel in those coordinates, if the user has given it
	start   *simd.Matrix // the first weights of the map
	initial *simd.Matrix // the user's prototypes, or nil
	outside *simd.Matrix // the part of them that the basis does not span

	current trial // the one that Show shows
}

// Train tries up to three candidates on four fifths of the rows. From the most cautious on, they are
// one prototype a class on blurred rows, the same on sharp rows, and many prototypes. Each must beat
// those before it on the other fifth. The winner goes on with all the rows.
func (l *learner) Train(x *simd.Matrix, labels []int32, run *learn.Run) (learn.Status, error) {
	f := &fit{learner: l, data: newExamples(x, labels, l.options, run)}
	few, many, err := f.counts()
	if err != nil {
		return "", err
	}
	if err := l.checkWeights(); err != nil {
		return "", err
	}
	probe := f.probe()
	f.prepare(run)
	best := f.try(few, nil)
	if few == 1 && !isClassic(l.options) {
		best = better(f.try(few, f.noise()), best)
	}
	if many > few {
		best = better(best, f.try(many, nil))
	}
	f.current = best
	f.calibrate()
	_, final := f.stages()
	fall := best.follow(final)
	if !simd.Finite(run.Cost) || l.options.Rate > 0 && f.flung() {
		return "", learn.Diverged(l.options)
	}
	f.publish()
	run.Show, run.Done = nil, 1
	l.measureReach(probe, run.AddWork)
	l.turnView(viewTurns, run.AddWork)
	if fall > settled {
		return learn.Budget, nil
	}
	return learn.Converged, nil
}

// flung reports that the prototypes have ended far outside both the data and their start.
func (f *fit) flung() bool {
	const far = 100
	reach := simd.MaxAbs(f.data.x.Data)
	if f.initial != nil {
		reach = max(reach, simd.MaxAbs(f.initial.Data)/f.size)
	}
	return !(simd.MaxAbs(f.current.w.Data) <= far*reach)
}

// counts returns the least and the greatest number of prototypes for each class that is worth a trial.
func (f *fit) counts() (few, many int, err error) {
	o, classes := f.options, len(f.data.members)
	if rows := len(o.Initial); rows > 0 {
		if rows%classes != 0 || o.Prototypes > 0 && rows != o.Prototypes*classes {
			return 0, 0, fault.New(fault.Option, "option initial has %d rows, but needs %d for each of the %d classes, class after class",
				rows, cmp.Or(o.Prototypes, max(1, rows/classes)), classes)
		}
		f.initial, err = f.input.StandardizeRows("initial", o.Initial)
		return rows / classes, rows / classes, err
	}
	if o.Prototypes > 0 {
		return o.Prototypes, o.Prototypes, nil
	}
	// Beyond a few, each further prototype gains less and needs more rows.
	rows := f.data.x.Rows / classes
	return 1, min(mostEach, rows/rowsEach, int(0.6*math.Sqrt(float64(rows))), mostPrototypes/classes), nil
}

// prepare moves the rows to the coordinates of the fit, and chooses the first map.
func (f *fit) prepare(run *learn.Run) {
	o, d := f.options, f.data
	chooseRank(o, d.x.Cols, len(d.members))
	f.contest = newContest(o, &f.codebook, d.x.Cols)
	rank := denseRank(o)
	// A given gamma is stated for a map of trace 1 on the data's own columns.
	if rank > 0 && !isCurve(o) && o.Gamma == 0 {
		f.basis = newBasis(d, rank, run)
		d.x = f.basis.enter(d.x, run)
		if f.initial != nil {
			f.outside, f.initial = f.initial, f.basis.enter(f.initial.Clone(), run)
			simd.AddScaled(f.outside.Data, -1, simd.Mul(new(simd.Matrix), f.initial, f.basis.back).Data)
		}
	}
	f.size = d.shrink()
	f.gamma = o.Gamma * f.contest.unit(float64(f.size)/f.input.InternalScale())
	metric := newRelevance(o, d.x.Cols, len(d.members))
	f.start = metric.weights()
	if 0 < rank && rank < d.x.Cols && (rank <= basisWidth || f.basis == nil) && !isCurve(o) {
		// Too few rows to keep every direction: those that part the class means come first.
		means, first := d.means(), f.start.Slice(0, rank)
		if f.basis == nil {
			first = f.anyAxes(rank, d.x.Cols)
		}
		for range 2 {
			new(aligner).align(first, means, run.AddWork)
		}
		repeat(f.start, first)
	}
	if metric.learns() && !isSided(o) && simd.MaxAbs(d.spreads) > 0 {
		// No gradient would ever lower the weight of a constant column.
		for at := range f.start.Data {
			if d.spreads[at%f.start.Stride] == 0 {
				f.start.Data[at] *= 1e-3
			}
		}
	}
}

// begin returns the codebook from which a trial starts.
func (f *fit) begin(count int) *codebook {
	metric := newRelevance(f.options, f.data.x.Cols, len(f.data.members))
	copy(metric.weights().Data, f.start.Data)
	metric.normalize()
	if f.initial == nil {
		return seed(f.data, metric, count)
	}
	b := &codebook{w: f.initial.Clone(), metric: metric}
	simd.Scale(b.w.Data, 1/f.size, b.w.Data)
	for p := range b.w.Rows {
		b.classes = append(b.classes, int32(p/count))
	}
	return b
}

// publish makes the learner a copy of the current codebook, in the frame's coordinates.
func (f *fit) publish() {
	l, b := f.learner, f.current.codebook
	l.options.Prototypes = f.current.count
	l.w, l.classes = b.w.Clone(), b.classes
	simd.Scale(l.w.Data, f.size, l.w.Data)
	l.metric = newRelevance(l.options, l.input.Cols, len(f.data.members))
	if f.basis == nil {
		copy(l.metric.weights().Data, b.metric.weights().Data)
	} else {
		l.w = simd.Mul(new(simd.Matrix), l.w, f.basis.back)
		simd.Mul(l.metric.weights(), b.metric.weights(), f.basis.into)
	}
	if f.outside != nil {
		simd.AddScaled(l.w.Data, 1, f.outside.Data)
	}
	growth, trained := float64(f.size)/l.metric.normalize(), f.current.contest
	l.contest.gauge = gauge{square: trained.square * growth * growth, gamma: trained.gamma / trained.unit(growth)}
	if f.gamma == 0 {
		l.writeGamma()
	}
	l.remap()
	l.resume(f.data.members)
	l.view.axes = *l.anyAxes(l.directions(), l.mapped.Cols)
	l.turnView(1, linalg.Unmetered)
}
